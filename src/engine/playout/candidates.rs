use crate::engine::random::Random;
use crate::point::Point;

const CAPACITY: usize = 16;

/// A short list of distinct points on the stack. When it is full, more are dropped.
#[derive(Clone)]
pub(crate) struct Candidates {
    points: [Point; CAPACITY],
    count: usize,
}

impl Candidates {
    #[inline]
    pub fn new() -> Candidates {
        Candidates {
            points: [Point::default(); CAPACITY],
            count: 0,
        }
    }

    #[inline]
    pub fn as_slice(&self) -> &[Point] {
        &self.points[..self.count]
    }

    #[inline]
    pub fn push(&mut self, point: Point) {
        if self.count < CAPACITY && self.as_slice().iter().all(|&known| known != point) {
            self.points[self.count] = point;
            self.count += 1;
        }
    }

    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Point) -> bool) {
        for index in (0..self.count).rev() {
            if !keep(self.points[index]) {
                self.take(index);
            }
        }
    }

    /// Takes points out at random until `accept` agrees to one, so `None` leaves the list empty.
    #[inline]
    pub fn pick(
        &mut self,
        random: &mut Random,
        mut accept: impl FnMut(Point) -> bool,
    ) -> Option<Point> {
        while self.count > 0 {
            let point = self.take(random.below(self.count));
            if accept(point) {
                return Some(point);
            }
        }
        None
    }

    #[inline]
    fn take(&mut self, index: usize) -> Point {
        let point = self.points[index];
        self.count -= 1;
        self.points[index] = self.points[self.count];
        point
    }
}

/// The points that pass a test. All are tested first, with no branch, which is much
/// quicker than branching on each result when the results are hard to predict.
#[inline(always)]
pub(crate) fn those<const COUNT: usize>(
    points: [Point; COUNT],
    passes: impl Fn(Point) -> bool,
) -> impl Iterator<Item = Point> {
    let mut passed = 0_u32;
    for (index, &point) in points.iter().enumerate() {
        passed |= u32::from(passes(point)) << index;
    }
    std::iter::from_fn(move || {
        let point = *points.get(passed.trailing_zeros() as usize)?;
        passed &= passed - 1;
        Some(point)
    })
}
