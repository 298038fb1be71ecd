use super::{parse_points, point_values};
use crate::board::Position;
use crate::color::Color;
use crate::game::Play;
use crate::point::{PointSet, Size};

/// A property with its values, free of SGF's escapes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property {
    pub id: String,
    pub values: Vec<String>,
}

/// A move, a set-up or neither, with everything else that the file said about it.
///
/// Each property stands once, and no point is in more than one of `AB`, `AW` and `AE`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    /// `B` or `W`. It has a field of its own because most nodes hold nothing else.
    pub play: Option<Play>,
    pub properties: Vec<Property>,
}

const SETUP: [(&str, Option<Color>); 3] = [
    ("AE", None),
    ("AB", Some(Color::Black)),
    ("AW", Some(Color::White)),
];

impl Node {
    pub fn with_play(play: Play) -> Node {
        Node {
            play: Some(play),
            properties: Vec::new(),
        }
    }

    pub fn has(&self, id: &str) -> bool {
        !self.values(id).is_empty()
    }

    pub fn values(&self, id: &str) -> &[String] {
        let property = self.properties.iter().find(|property| property.id == id);
        property.map_or(&[], |property| &property.values)
    }

    /// The first value.
    pub fn text(&self, id: &str) -> Option<&str> {
        self.values(id).first().map(String::as_str)
    }

    /// The points of a list, with its rectangles filled in.
    pub fn points(&self, id: &str, size: Size) -> PointSet {
        parse_points(self.values(id), size)
    }

    /// With no values, the property goes.
    pub fn set(&mut self, id: &str, values: Vec<String>) {
        let place = self.properties.iter().position(|known| known.id == id);
        match place {
            Some(place) if values.is_empty() => drop(self.properties.remove(place)),
            Some(place) => self.properties[place].values = values,
            None if values.is_empty() => {}
            None => self.properties.push(Property {
                id: id.to_owned(),
                values,
            }),
        }
    }

    /// With empty text, the property goes.
    pub fn set_text(&mut self, id: &str, text: &str) {
        if text.is_empty() {
            self.remove(id);
        } else {
            self.set(id, vec![text.to_owned()]);
        }
    }

    pub fn set_points(&mut self, id: &str, points: PointSet) {
        self.set(id, point_values(points));
    }

    pub fn remove(&mut self, id: &str) {
        self.set(id, Vec::new());
    }

    /// Who plays next, by `PL`.
    pub fn turn(&self) -> Option<Color> {
        match self.text("PL")?.as_bytes().first()? {
            b'B' | b'b' | b'1' => Some(Color::Black),
            b'W' | b'w' | b'2' => Some(Color::White),
            _ => None,
        }
    }

    pub(crate) fn set_turn(&mut self, turn: Color) {
        self.set("PL", vec![turn.letter().into()]);
    }

    /// Whether the node adds or erases stones.
    pub(crate) fn has_setup(&self) -> bool {
        !self.properties.is_empty() && SETUP.iter().any(|(id, _)| self.has(id))
    }

    pub(crate) fn apply_setup(&self, position: &mut Position) {
        for (id, stone) in SETUP {
            position.fill(self.points(id, position.size()), stone);
        }
    }

    /// Writes the set-up that turns one position into another.
    pub(crate) fn set_setup(&mut self, before: &Position, after: &Position) {
        for (id, stone) in SETUP {
            let changed = match stone {
                Some(color) => after.stones(color) - before.stones(color),
                None => before.occupied() - after.occupied(),
            };
            self.set_points(id, changed);
        }
    }
}
