use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Point, STRIDE};

const ROWS: usize = STRIDE as usize;

/// A set of points, one bit each. It iterates in reading order.
// Whatever walks all rows is never inlined: unrolled at every call, it would swell the download.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "Point[]"))]
pub struct PointSet([u32; ROWS]);

impl PointSet {
    pub const EMPTY: PointSet = PointSet([0; ROWS]);

    pub fn single(point: Point) -> PointSet {
        let mut set = PointSet::EMPTY;
        set.insert(point);
        set
    }

    /// The rectangle with these opposite corners, in either order.
    #[inline(never)]
    pub fn rectangle(a: Point, b: Point) -> PointSet {
        let left = a.column().min(b.column());
        let right = a.column().max(b.column());
        let columns = (u32::MAX << left) & (u32::MAX >> (31 - right));
        let mut set = PointSet::EMPTY;
        for row in a.row().min(b.row())..=a.row().max(b.row()) {
            set.0[usize::from(row)] = columns;
        }
        set
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point.row())] >> point.column() & 1 == 1
    }

    /// Returns whether the point is new.
    #[inline]
    pub fn insert(&mut self, point: Point) -> bool {
        let is_new = !self.contains(point);
        self.0[usize::from(point.row())] |= 1 << point.column();
        is_new
    }

    #[inline]
    pub fn remove(&mut self, point: Point) {
        self.0[usize::from(point.row())] &= !(1 << point.column());
    }

    #[inline(never)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    #[inline(never)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    #[inline(never)]
    pub fn intersects(&self, other: &PointSet) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }

    #[inline(never)]
    pub fn first(&self) -> Option<Point> {
        self.iter().next()
    }

    pub fn iter(&self) -> Points {
        Points { set: *self, row: 0 }
    }

    pub fn to_vec(&self) -> Vec<Point> {
        self.iter().collect()
    }

    /// These points and their neighbours, some of which may be off the board.
    #[must_use]
    #[inline(never)]
    pub fn grown(&self) -> PointSet {
        let mut grown = PointSet::EMPTY;
        for (index, row) in self.0.iter().enumerate() {
            let above = self.0[(index + ROWS - 1) % ROWS];
            let below = self.0[(index + 1) % ROWS];
            grown.0[index] = row | row << 1 | row >> 1 | above | below;
        }
        grown
    }

    /// The top left and bottom right corners of the smallest rectangle round the set.
    pub(crate) fn bounds(&self) -> Option<(Point, Point)> {
        let top = self.0.iter().position(|&row| row != 0)?;
        let bottom = self.0.iter().rposition(|&row| row != 0)?;
        let columns = self.0.iter().fold(0, |all, row| all | row);
        Some((
            Point::new(columns.trailing_zeros() as u8, top as u8),
            Point::new(columns.ilog2() as u8, bottom as u8),
        ))
    }

    #[inline(never)]
    fn combine(&mut self, other: &PointSet, rows: impl Fn(u32, u32) -> u32) {
        for index in 0..ROWS {
            self.0[index] = rows(self.0[index], other.0[index]);
        }
    }

    #[inline(never)]
    fn combined(&self, other: &PointSet, rows: impl Fn(u32, u32) -> u32) -> PointSet {
        let mut set = *self;
        set.combine(other, rows);
        set
    }
}

/// The points of a [`PointSet`], in reading order.
#[derive(Clone)]
pub struct Points {
    set: PointSet,
    row: usize,
}

impl Iterator for Points {
    type Item = Point;

    #[inline(never)]
    fn next(&mut self) -> Option<Point> {
        loop {
            let bits = self.set.0.get_mut(self.row)?;
            if *bits != 0 {
                let column = bits.trailing_zeros();
                *bits &= *bits - 1;
                return Some(Point::new(column as u8, self.row as u8));
            }
            self.row += 1;
        }
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    fn into_iter(self) -> Points {
        self.iter()
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::EMPTY;
        for point in points {
            set.insert(point);
        }
        set
    }
}

/// The operators take sets by value, but only lend them on, so that no caller has to copy one.
macro_rules! operator {
    ($Binary:ident::$binary:ident, $Assign:ident::$assign:ident, $combine:expr) => {
        impl $Binary for PointSet {
            type Output = PointSet;

            #[inline(always)]
            fn $binary(self, other: PointSet) -> PointSet {
                self.combined(&other, $combine)
            }
        }

        impl $Assign for PointSet {
            #[inline(always)]
            fn $assign(&mut self, other: PointSet) {
                self.combine(&other, $combine);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for PointSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let coordinates = self.iter().map(|point| (point.column(), point.row()));
        f.debug_set().entries(coordinates).finish()
    }
}

#[cfg(feature = "wasm")]
impl serde::Serialize for PointSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
