//! The surrounded points that Japanese rules do not count: false eyes, and eyes in seki.
//!
//! The players have already said which stones live, so nothing is read out here.
//! Stones are taken as joined across a neutral point that lies between them, which
//! is why leaving such points unfilled costs nothing.

use super::eye_space::holds_two_eyes;
use crate::board::{Position, components};
use crate::color::Color;
use crate::point::{Point, PointSet, Size};

/// Stones with this many liberties that no opponent touches are not shut in yet.
const OUTLETS_OF_FREE_STONES: usize = 3;

/// One side's surrounded points that earn nothing.
#[derive(Default)]
pub(super) struct Unearned {
    pub false_eyes: PointSet,
    pub seki_eyes: PointSet,
}

/// `surrounded` touches `color` alone, and `shared` touches both colours.
pub(super) fn unearned(
    living: &Position,
    dead: PointSet,
    color: Color,
    surrounded: PointSet,
    shared: PointSet,
) -> Unearned {
    let stones = living.stones(color);
    let opponents = living.stones(color.opponent());
    if opponents.is_empty() {
        return Unearned::default();
    }
    let links = between(stones, shared);
    let side = Side {
        size: living.size(),
        walls: stones | links,
        paths: shared - between(opponents, shared),
        outlets: (stones.grown() & shared) - opponents.grown(),
        surrounded,
        dead,
    };
    let false_eyes = side.false_eyes();
    Unearned {
        false_eyes,
        seki_eyes: side.seki_eyes(surrounded - false_eyes),
    }
}

/// Those of `points` that touch two or more of `stones`.
fn between(stones: PointSet, points: PointSet) -> PointSet {
    let touches_two = |&point: &Point| (around(point) & stones).len() >= 2;
    points.iter().filter(touches_two).collect()
}

/// A point and its neighbours.
pub(super) fn around(point: Point) -> PointSet {
    PointSet::single(point).grown()
}

struct Side {
    size: Size,
    /// Living stones, and the neutral points that join them.
    walls: PointSet,
    /// Neutral points along which a chain may yet reach another.
    paths: PointSet,
    outlets: PointSet,
    surrounded: PointSet,
    dead: PointSet,
}

impl Side {
    fn is_shut_in(&self, stones: PointSet) -> bool {
        (stones.grown() & self.outlets).len() < OUTLETS_OF_FREE_STONES
    }

    /// Where a chain will be in atari, and must connect, once the outside is filled.
    /// Each connection may leave the longer chain in atari in its turn.
    fn false_eyes(&self) -> PointSet {
        let mut filled = PointSet::EMPTY;
        loop {
            let before = filled;
            let walls = self.walls | self.paths | before;
            for chain in components(self.size, &walls) {
                let liberties = chain.border & (self.surrounded - before);
                let can_connect = liberties.grown().intersects(&(walls - chain.inside));
                if liberties.len() == 1 && can_connect && self.is_shut_in(chain.inside) {
                    // A stone thrown in there has to be captured first.
                    filled |= liberties | ((liberties & self.dead).grown() & self.surrounded);
                }
            }
            if filled == before {
                return filled;
            }
        }
    }

    /// A group that lives without two eyes of its own lives in seki.
    fn seki_eyes(&self, eyes: PointSet) -> PointSet {
        let mut seki_eyes = PointSet::EMPTY;
        for group in components(self.size, &(self.walls | self.surrounded)) {
            let space = group.inside & eyes;
            if self.is_shut_in(group.inside) && !holds_two_eyes(self.size, space, self.dead) {
                seki_eyes |= space;
            }
        }
        seki_eyes
    }
}
