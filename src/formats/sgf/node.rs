//! One node's properties, brought to FF\[4\] as they are read.

use super::INFO;
use crate::color::Color;
use crate::formats::limits::{self, Room};
use crate::formats::{Loaded, ReadError};
use crate::game::Play;
use crate::point::{Move, Point, PointSet};
use crate::record::{Node, Property, parse_point, parse_points, point_text};
use crate::sgf::unescape;
use crate::text::is_one_of;

const SETUP: [&str; 3] = ["AB", "AW", "AE"];

pub(super) struct Draft {
    room: Room,
    node: Node,
    /// Boxed, so that the plain moves of a record stay cheap to start and finish.
    setup: Option<Box<Setup>>,
}

#[derive(Default)]
struct Setup {
    /// In the order of [`SETUP`]. The last word on a point decides where it is.
    points: [PointSet; 3],
    has_rectangles: bool,
}

impl Draft {
    pub fn new(room: Room) -> Draft {
        Draft {
            room,
            node: Node::default(),
            setup: None,
        }
    }

    pub fn has_move(&self) -> bool {
        self.node.play.is_some()
    }

    pub fn set_move(&mut self, color: Color, id: &str, raw: &str, game: &mut Loaded) {
        let size = game.record.size();
        let point = parse_point(raw, size).or_else(|| {
            let text = tidy_points(raw);
            let point = parse_point(&text, size);
            if point.is_none() && !matches!(text.as_bytes(), b"" | b"tt" | b"pass") {
                game.warn_dropped(id, raw);
            }
            point
        });
        let action = point.map_or(Move::Pass, Move::Play);
        self.node.play = Some(Play { color, action });
    }

    /// Adds a value with no regard to what it means.
    pub fn keep(&mut self, id: &str, raw: &str) -> Result<(), ReadError> {
        self.values(id)?.push(unescape(raw, '\n'));
        Ok(())
    }

    pub fn add(&mut self, id: &str, raw: &str, game: &mut Loaded) -> Result<(), ReadError> {
        if let Some(kind) = SETUP.iter().position(|&known| known == id) {
            self.values(id)?;
            self.set_up(kind, raw, game);
            return Ok(());
        }
        match id.as_bytes() {
            // The record knows these, and the writer states them.
            b"SZ" | b"GM" => {}
            b"C" | b"GC" => {
                let text = unescape(raw, '\n');
                match self.values(id)? {
                    values if values.is_empty() => values.push(text),
                    values => {
                        values[0].push('\n');
                        values[0].push_str(&text);
                    }
                }
            }
            // FF[3] has marks with no shape, and labels with no text.
            b"M" => self.keep("MA", raw)?,
            b"L" => {
                let labels = self.values("LB")?;
                let mut label = tidy_points(raw);
                label.push(':');
                label.push(char::from(b'a' + (labels.len() % 26) as u8));
                labels.push(label);
            }
            b"LB" => self.values(id)?.push(unescape(raw, ' ')),
            _ if id == "N" || is_one_of(id, INFO) => self.add_line(id, raw, game)?,
            _ => self.keep(id, raw)?,
        }
        Ok(())
    }

    /// One line of text that a node has once: the first one stays.
    fn add_line(&mut self, id: &str, raw: &str, game: &mut Loaded) -> Result<(), ReadError> {
        let text = unescape(raw, ' ');
        let text = text.trim();
        match self.node.text(id) {
            _ if text.is_empty() => {}
            None => self.values(id)?.push(text.to_owned()),
            Some(first) if first == text => {}
            Some(_) => game.warn_dropped(id, text),
        }
        Ok(())
    }

    fn set_up(&mut self, kind: usize, raw: &str, game: &mut Loaded) {
        let setup = self.setup.get_or_insert_default();
        let points = parse_points(&[tidy_points(raw)], game.record.size());
        if points.is_empty() && !raw.is_empty() {
            game.warn_dropped(SETUP[kind], raw);
        }
        setup.has_rectangles |= raw.as_bytes().contains(&b':');
        for others in &mut setup.points {
            *others -= points;
        }
        setup.points[kind] |= points;
    }

    /// The values of a property, which is added if it is new.
    fn values(&mut self, id: &str) -> Result<&mut Vec<String>, ReadError> {
        let properties = &mut self.node.properties;
        let known = properties.iter().rposition(|property| property.id == id);
        let place = known.unwrap_or(properties.len());
        if known.is_none() {
            limits::PROPERTIES.within(self.room).check(place + 1)?;
            if place == 0 {
                // Most nodes that have a property have only one.
                properties.reserve_exact(1);
            }
            properties.push(Property {
                id: id.to_owned(),
                values: Vec::with_capacity(1),
            });
        }
        Ok(&mut properties[place].values)
    }

    pub fn finish(&mut self) -> Node {
        if let Some(setup) = &self.setup {
            for (id, &points) in SETUP.iter().zip(&setup.points) {
                if setup.has_rectangles {
                    self.node.set(id, rectangle_values(points));
                } else {
                    self.node.set_points(id, points);
                }
            }
        }
        std::mem::take(&mut self.node)
    }
}

/// Mail wraps lines inside points, and no board here is large enough for capitals.
fn tidy_points(raw: &str) -> String {
    let mut text = String::new();
    for symbol in raw.chars() {
        if symbol > ' ' && symbol != '\\' {
            text.push(symbol.to_ascii_lowercase());
        }
    }
    text
}

/// Covers the points with rectangles, so that a few bytes never swell into hundreds of values.
fn rectangle_values(mut points: PointSet) -> Vec<String> {
    let mut values = Vec::new();
    while let Some(first) = points.first() {
        let fits = |last: Point| (PointSet::rectangle(first, last) - points).is_empty();
        let mut last = first;
        while points.contains(last.offset(1, 0)) {
            last = last.offset(1, 0);
        }
        while fits(last.offset(0, 1)) {
            last = last.offset(0, 1);
        }
        points -= PointSet::rectangle(first, last);
        let mut value = point_text(first);
        if last != first {
            value.push(':');
            value.push_str(&point_text(last));
        }
        values.push(value);
    }
    values
}
