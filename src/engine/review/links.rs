//! How nearly stones are joined.

use crate::board::Position;
use crate::point::PointSet;

/// Any wider gap counts as this.
const FAR: usize = 4;

/// The fewest stones that would join one of `from` to one of `to`, which have the same colour.
pub(super) fn gap(position: &Position, from: PointSet, to: PointSet) -> usize {
    let Some(color) = from.first().and_then(|stone| position.stone(stone)) else {
        return FAR;
    };
    let own = position.stones(color);
    let mut reached = position.groups_of(from);
    for added in 0..FAR {
        if reached.intersects(&to) {
            return added;
        }
        reached |= reached.grown() & position.empty();
        reached |= position.groups_of(reached.grown() & own);
    }
    FAR
}
