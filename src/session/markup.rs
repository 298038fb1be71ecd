//! Shapes, labels and arrows on a node.

use crate::point::{Point, PointSet, Size};
use crate::record::{Node, parse_point, point_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Shape {
    Triangle,
    Square,
    Circle,
    Cross,
    Selected,
}

const SHAPES: [(Shape, &str); 5] = [
    (Shape::Triangle, "TR"),
    (Shape::Square, "SQ"),
    (Shape::Circle, "CR"),
    (Shape::Cross, "MA"),
    (Shape::Selected, "SL"),
];
const LABELS: &str = "LB";
const ARROWS: &str = "AR";
const LINES: &str = "LN";

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    pub point: Point,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Label {
    pub point: Point,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Arrow {
    pub from: Point,
    pub to: Point,
    pub has_head: bool,
}

/// Splits `aa:text`.
fn point_and_rest(value: &str, size: Size) -> Option<(Point, &str)> {
    let (point, rest) = value.split_at_checked(2)?;
    Some((parse_point(point, size)?, rest.strip_prefix(':')?))
}

fn composed(point: Point, rest: &str) -> String {
    point_text(point) + ":" + rest
}

impl Node {
    pub(super) fn marks(&self, size: Size) -> Vec<Mark> {
        let mut marks = Vec::new();
        for (shape, id) in SHAPES {
            for point in self.points(id, size) {
                marks.push(Mark { point, shape });
            }
        }
        marks
    }

    /// At most one a point, however many the file lists.
    pub(crate) fn labels(&self, size: Size) -> Vec<Label> {
        let mut labels = Vec::new();
        let mut taken = PointSet::EMPTY;
        for value in self.values(LABELS) {
            if let Some((point, text)) = point_and_rest(value, size)
                && taken.insert(point)
            {
                let text = text.to_owned();
                labels.push(Label { point, text });
            }
        }
        labels
    }

    pub(super) fn arrows(&self, size: Size) -> Vec<Arrow> {
        let mut arrows = Vec::new();
        for (id, has_head) in [(ARROWS, true), (LINES, false)] {
            for value in self.values(id).iter().take(size.area()) {
                if let Some((from, rest)) = point_and_rest(value, size)
                    && let Some(to) = parse_point(rest, size)
                {
                    arrows.push(Arrow { from, to, has_head });
                }
            }
        }
        arrows
    }

    /// Every point that carries a shape, a label or the end of an arrow.
    pub(super) fn marked_points(&self, size: Size) -> PointSet {
        let mut points = PointSet::EMPTY;
        for (_, id) in SHAPES {
            points |= self.points(id, size);
        }
        for label in self.labels(size) {
            points.insert(label.point);
        }
        for arrow in self.arrows(size) {
            points.insert(arrow.from);
            points.insert(arrow.to);
        }
        points
    }

    pub(super) fn toggle_shape(&mut self, point: Point, shape: Shape, size: Size) {
        let id = SHAPES[shape as usize].1;
        let had_it = self.points(id, size).contains(point);
        self.unmark(point, size);
        if !had_it {
            self.set_points(id, self.points(id, size) | PointSet::single(point));
        }
    }

    /// Removes the point's label, or gives it the first name that is not in use.
    pub(super) fn toggle_label(&mut self, point: Point, name: fn(usize) -> String, size: Size) {
        let labels = self.labels(size);
        self.unmark(point, size);
        if labels.iter().all(|label| label.point != point) {
            let is_free = |text: &String| labels.iter().all(|label| label.text != *text);
            let text = (0..=labels.len()).map(name).find(is_free);
            self.toggle_value(LABELS, composed(point, &text.unwrap_or_else(|| name(0))));
        }
    }

    pub(super) fn toggle_arrow(&mut self, from: Point, to: Point) {
        self.toggle_value(ARROWS, composed(from, &point_text(to)));
    }

    fn toggle_value(&mut self, id: &str, value: String) {
        let mut values = self.values(id).to_vec();
        match values.iter().position(|known| *known == value) {
            Some(place) => drop(values.remove(place)),
            None => values.push(value),
        }
        self.set(id, values);
    }

    /// Removes the shape and the label at a point.
    fn unmark(&mut self, point: Point, size: Size) {
        for (_, id) in SHAPES {
            self.set_points(id, self.points(id, size) - PointSet::single(point));
        }
        self.drop_values(LABELS, &|value| value.starts_with(&point_text(point)));
    }

    /// Removes all markup that touches a point.
    pub(super) fn erase_markup(&mut self, point: Point, size: Size) {
        self.unmark(point, size);
        let text = point_text(point);
        for id in [ARROWS, LINES] {
            self.drop_values(id, &|value| {
                value.starts_with(&text) || value.ends_with(&text)
            });
        }
    }

    fn drop_values(&mut self, id: &str, must_go: &dyn Fn(&str) -> bool) {
        let mut values = self.values(id).to_vec();
        values.retain(|value| !must_go(value));
        self.set(id, values);
    }

    pub(super) fn clear_markup(&mut self) {
        self.copy_markup(&Node::default());
    }

    fn copy_markup(&mut self, source: &Node) {
        let shapes = SHAPES.iter().map(|&(_, id)| id);
        for id in shapes.chain([LABELS, ARROWS, LINES]) {
            self.set(id, source.values(id).to_vec());
        }
    }

    /// Takes over another node's markup and comment.
    pub(super) fn copy_annotations(&mut self, source: &Node) {
        self.copy_markup(source);
        self.set("C", source.values("C").to_vec());
    }
}
