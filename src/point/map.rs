use std::ops::{Index, IndexMut};

use super::{CELLS, Point};

/// A value for every point, on the board or off it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PointMap<T>([T; CELLS]);

impl<T: Copy> PointMap<T> {
    pub const fn filled(value: T) -> Self {
        PointMap([value; CELLS])
    }
}

impl<T> Index<Point> for PointMap<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.0[usize::from(point.id()) % CELLS]
    }
}

impl<T> IndexMut<Point> for PointMap<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[usize::from(point.id()) % CELLS]
    }
}
