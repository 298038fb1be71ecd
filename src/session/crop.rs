//! Which part of the board is shown.

use super::Session;
use super::problem::is_stray;
use crate::board::Position;
use crate::point::{Point, PointSet, Size};
use crate::record::{parse_points, point_text};

/// Empty lines shown beyond the outermost stone.
const PADDING: u8 = 1;
/// An edge this near is shown, because it bears on the position.
const NEAR_EDGE: u8 = 3;
const FEWEST_LINES: u8 = 7;
/// Boards up to this size are always shown whole.
const SMALL_BOARD: u8 = 9;

/// A rectangle of lines, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Window {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Window {
    pub fn whole(size: Size) -> Window {
        Window::between(Point::new(0, 0), size.last_point())
    }

    pub fn between(a: Point, b: Point) -> Window {
        Window {
            left: a.column().min(b.column()),
            top: a.row().min(b.row()),
            right: a.column().max(b.column()),
            bottom: a.row().max(b.row()),
        }
    }

    /// Reads two opposite corners, such as `A1:H6`.
    pub fn parse(text: &str, size: Size) -> Option<Window> {
        let colon = text.bytes().position(|byte| byte == b':')?;
        let a = size.parse_point(text.get(..colon)?).ok()?;
        let b = size.parse_point(text.get(colon + 1..)?).ok()?;
        Some(Window::between(a, b))
    }

    /// As the value of `VW`.
    pub fn to_value(self) -> String {
        let (first, last) = (
            Point::new(self.left, self.top),
            Point::new(self.right, self.bottom),
        );
        point_text(first) + ":" + &point_text(last)
    }

    fn around(points: PointSet) -> Option<Window> {
        points.bounds().map(|(a, b)| Window::between(a, b))
    }

    pub fn columns(&self) -> u8 {
        self.right - self.left + 1
    }

    pub fn rows(&self) -> u8 {
        self.bottom - self.top + 1
    }

    /// A square with room round this window, since a page keeps a square free for it.
    fn roomy(self, size: Size) -> Window {
        let across = padded(self.left, self.right, size.width());
        let down = padded(self.top, self.bottom, size.height());
        let gaps = (across.1 - across.0)
            .max(down.1 - down.0)
            .max(FEWEST_LINES - 1);
        let (left, right) = widened(across, gaps, size.width());
        let (top, bottom) = widened(down, gaps, size.height());
        Window {
            left,
            top,
            right,
            bottom,
        }
    }
}

fn padded(first: u8, last: u8, lines: u8) -> (u8, u8) {
    let edge = lines - 1;
    (
        if first <= NEAR_EDGE + PADDING {
            0
        } else {
            first - PADDING
        },
        if edge - last <= NEAR_EDGE + PADDING {
            edge
        } else {
            last + PADDING
        },
    )
}

fn widened((first, last): (u8, u8), gaps: u8, lines: u8) -> (u8, u8) {
    let gaps = gaps.min(lines - 1);
    let missing = gaps - (last - first);
    let first = first.saturating_sub(missing / 2).min(lines - 1 - gaps);
    (first, first + gaps)
}

impl Session {
    /// The values of a property that holds until a later node replaces it.
    pub(super) fn inherited(&self, id: &str) -> &[String] {
        let mut nodes = self.record.ancestors(self.node_id());
        let holder = nodes.find(|&node| self.record[node].has(id));
        holder.map_or(&[], |node| self.record[node].values(id))
    }

    /// The part that the record asks for with `VW`.
    pub fn recorded_window(&self) -> Option<Window> {
        Window::around(parse_points(self.inherited("VW"), self.size()))
    }

    /// Whether a crop would hide some of the board.
    pub fn can_be_cropped(&self) -> bool {
        self.used_window() != Window::whole(self.size())
    }

    /// With none, the record says nothing of it.
    pub fn set_window(&mut self, window: Option<Window>) {
        self.set_info("VW", &window.map(Window::to_value).unwrap_or_default());
    }

    /// The corner or side where everything in the record happens.
    pub fn used_window(&self) -> Window {
        let size = self.size();
        let mut used = PointSet::EMPTY;
        let mut stones = Position::new(size);
        for id in self
            .record
            .nodes()
            .filter(|&id| !is_stray(id, self.stray_try))
        {
            let node = &self.record[id];
            if let Some(point) = node.play.and_then(|play| play.action.point()) {
                used.insert(point);
            }
            if !node.properties.is_empty() {
                node.apply_setup(&mut stones);
                used |= stones.occupied() | node.marked_points(size);
            }
        }
        let is_large = size.width().max(size.height()) > SMALL_BOARD;
        let window = Window::around(used & size.points()).filter(|_| is_large);
        window.map_or(Window::whole(size), |window| window.roomy(size))
    }
}
