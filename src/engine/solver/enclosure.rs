//! Finds the walls round a group from the stones alone, as the reader of a problem does.

use crate::board::{Position, components};
use crate::color::{ByColor, Color};
use crate::point::{Point, PointSet};

/// An empty space of this size, which the group does not touch, lies outside its fight.
const SMALLEST_OUTSIDE: usize = 6;
/// A wall of the attacker's needs so many liberties there. Stones of the defender's need
/// more, since joining them counts as life.
const WALL_LIBERTIES: usize = 2;
const HAVEN_LIBERTIES: usize = 3;

/// The stones of either colour that can be taken for alive in the fight of the chain at `stone`.
pub fn walls_round(position: &Position, stone: Point) -> PointSet {
    let Some(defender) = position.stone(stone) else {
        return PointSet::EMPTY;
    };
    let near = position.groups_of(PointSet::single(stone)).grown();
    let gaps = gaps_under(position, &position.stones(defender.opponent()));
    let mut outside = PointSet::EMPTY;
    for space in components(position.size(), &(position.empty() - gaps)) {
        if space.inside.len() >= SMALLEST_OUTSIDE && !space.inside.intersects(&near) {
            outside |= space.inside;
        }
    }
    let needed = ByColor::from_fn(|color| match color == defender {
        true => HAVEN_LIBERTIES,
        false => WALL_LIBERTIES,
    });
    let mut walls = PointSet::EMPTY;
    for color in Color::BOTH {
        for chain in position.groups(color) {
            if (chain.liberties & outside).len() >= needed[color] {
                walls |= chain.stones;
            }
        }
    }
    walls
}

/// The empty points of the first line that lie under these stones. A wall may stop short of the
/// edge there, since whoever crawls under it can be blocked.
#[inline(never)]
pub(super) fn gaps_under(position: &Position, stones: &PointSet) -> PointSet {
    let size = position.size();
    let is_gap = |point: &Point| {
        let [above, left, right, below] = point.neighbors();
        let ways = [(above, below), (below, above), (left, right), (right, left)];
        ways.iter()
            .any(|&(inward, outward)| stones.contains(inward) && !size.contains(outward))
    };
    position.empty().iter().filter(is_gap).collect()
}

/// The points of `within` that connect to `start`. A search asks this at every move, so it
/// grows whole rows at a time and allocates nothing.
#[inline(never)]
pub(super) fn spread(start: &PointSet, within: &PointSet) -> PointSet {
    let mut reached = *start & *within;
    loop {
        let further = reached.grown() & *within;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}
