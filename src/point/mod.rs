//! Points, board sizes, and collections of points.

mod map;
mod set;
mod size;

pub(crate) use map::PointMap;
pub use set::PointSet;
pub use size::{BadPoint, BadSize, Size};

const STRIDE: u16 = 32;
const CELLS: usize = (STRIDE * STRIDE) as usize;
const WRAP: u16 = STRIDE * STRIDE - 1;

/// An intersection, counted from the top left.
///
/// Every board lies in one corner of a 32×32 grid that wraps round. A step off
/// any edge lands on an unused cell, so walking needs no bounds checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", derive(serde::Deserialize))]
#[cfg_attr(feature = "wasm", serde(transparent))]
pub struct Point(u16);

impl Point {
    /// Does not know the board: use [`Size::point`] for coordinates from outside.
    pub const fn new(column: u8, row: u8) -> Point {
        Point::from_id(row as u16 * STRIDE + column as u16)
    }

    #[inline]
    pub(crate) const fn from_id(id: u16) -> Point {
        Point(id & WRAP)
    }

    /// `row * 32 + column`, whatever the board's size.
    #[inline]
    pub(crate) const fn id(self) -> u16 {
        self.0
    }

    #[inline]
    pub const fn column(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    #[inline]
    pub const fn row(self) -> u8 {
        ((self.0 & WRAP) / STRIDE) as u8
    }

    /// A step that may leave the board.
    #[inline]
    #[must_use]
    pub(crate) const fn offset(self, right: i16, down: i16) -> Point {
        Point::from_id(self.0.wrapping_add_signed(down * STRIDE as i16 + right))
    }

    /// In steps that may be diagonal.
    pub(crate) fn distance(self, other: Point) -> u8 {
        let across = self.column().abs_diff(other.column());
        across.max(self.row().abs_diff(other.row()))
    }

    /// Above, left, right and below. Some may be off the board.
    #[inline]
    pub const fn neighbors(self) -> [Point; 4] {
        [
            self.offset(0, -1),
            self.offset(-1, 0),
            self.offset(1, 0),
            self.offset(0, 1),
        ]
    }

    /// The four corners, in reading order. Some may be off the board.
    #[inline]
    pub(crate) const fn diagonals(self) -> [Point; 4] {
        [
            self.offset(-1, -1),
            self.offset(1, -1),
            self.offset(-1, 1),
            self.offset(1, 1),
        ]
    }
}

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Play(Point),
    Pass,
}

impl Move {
    pub const fn point(self) -> Option<Point> {
        match self {
            Move::Play(point) => Some(point),
            Move::Pass => None,
        }
    }
}
