//! The surrounded points that Japanese rules do not count: false eyes, and eyes in seki.
//!
//! The players have already said which stones live, so nothing is read out here.
//! Stones are taken as joined across a neutral point that lies between them, which
//! is why leaving such points unfilled costs nothing.

use super::eye_space::holds_two_eyes;
use crate::board::{Position, components};
use crate::color::Color;
use crate::point::{Point, PointSet, Size};

/// Stones with this many outlets are not shut in yet.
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
    let (size, stones) = (living.size(), living.stones(color));
    let opponents = living.stones(color.opponent());
    if (opponents | dead).is_empty() {
        return Unearned::default();
    }
    let links = between(stones, shared);
    let open_ground = shared - opponents.grown();
    let beside = stones.grown() & shared;
    // Whoever crawls along the edge under the opponent's stones can be blocked.
    let crawls = shared - open_ground - beside - inland(size.points());
    let side = Side {
        size,
        walls: stones | links,
        paths: shared - between(opponents, shared) - crawls,
        outlets: beside & touching(1, open_ground, open_ground),
        surrounded,
        dead,
    };
    let false_eyes = side.false_eyes();
    Unearned {
        false_eyes,
        seki_eyes: side.seki_eyes(false_eyes),
    }
}

/// Those of `points` that touch two or more of `stones`.
fn between(stones: PointSet, points: PointSet) -> PointSet {
    touching(2, stones, points)
}

/// Those of `points` whose four neighbours are among them too.
pub(super) fn inland(points: PointSet) -> PointSet {
    touching(4, points, points)
}

/// Those of `points` that have at least so many neighbours among the `others`.
fn touching(fewest: usize, others: PointSet, points: PointSet) -> PointSet {
    let touches_enough = |point: &Point| {
        let neighbors = point.neighbors().into_iter();
        neighbors.filter(|&at| others.contains(at)).count() >= fewest
    };
    points.iter().filter(touches_enough).collect()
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
    /// Liberties that no opponent touches, and that lead on to another such point.
    outlets: PointSet,
    surrounded: PointSet,
    dead: PointSet,
}

impl Side {
    fn is_shut_in(&self, stones: PointSet) -> bool {
        (stones.grown() & self.outlets).len() < OUTLETS_OF_FREE_STONES
    }

    /// Where a chain will have to connect once the outside is filled, for want of an eye.
    /// Each connection may leave the longer chain in the same need.
    fn false_eyes(&self) -> PointSet {
        let mut filled = PointSet::EMPTY;
        loop {
            let before = filled;
            let walls = self.walls | self.paths | before;
            for chain in components(self.size, &walls) {
                if self.is_shut_in(chain.inside) {
                    let liberties = chain.border & (self.surrounded - before);
                    filled |= self.forced_connection(liberties, walls - chain.inside, before);
                }
            }
            if filled == before {
                return filled;
            }
        }
    }

    /// What a chain must fill, if one of its liberties leads to its `friends` and the others
    /// lead nowhere and make no eye.
    fn forced_connection(
        &self,
        liberties: PointSet,
        friends: PointSet,
        filled: PointSet,
    ) -> PointSet {
        for point in liberties & friends.grown() {
            let mut connection = PointSet::single(point);
            let pocket = liberties - connection;
            if self.dead.contains(point) {
                // A stone thrown in there has to be captured first.
                connection = around(point) & self.surrounded;
            }
            let filled = filled | connection;
            let beyond = friends | (self.surrounded - filled - pocket);
            let reach = pocket | (pocket.grown() & connection);
            let is_closed = !(reach - PointSet::single(point))
                .grown()
                .intersects(&beyond);
            if is_closed && self.real_eyes(pocket, filled).is_empty() {
                return connection;
            }
        }
        PointSet::EMPTY
    }

    /// No eye is made on the liberty of a stone that was thrown in, nor between two false eyes,
    /// since a stone thrown in at one must be captured from there.
    fn real_eyes(&self, points: PointSet, false_eyes: PointSet) -> PointSet {
        let poked = (false_eyes & self.dead).grown() - self.dead;
        points - false_eyes - poked - between(false_eyes, points)
    }

    /// A group that lives without two eyes of its own lives in seki.
    fn seki_eyes(&self, false_eyes: PointSet) -> PointSet {
        let mut seki_eyes = PointSet::EMPTY;
        for group in components(self.size, &(self.walls | self.surrounded)) {
            let space = group.inside & self.surrounded;
            let eyes = self.real_eyes(space, false_eyes);
            if self.is_shut_in(group.inside) && !holds_two_eyes(self.size, eyes, self.dead) {
                seki_eyes |= space - false_eyes;
            }
        }
        seki_eyes
    }
}
