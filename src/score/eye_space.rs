//! What the shape of an eye space is worth.

use super::strict::around;
use crate::board::components;
use crate::point::{PointSet, Size};

/// Whether a group can make two eyes in the points that it surrounds, given the move.
pub(super) fn holds_two_eyes(size: Size, space: PointSet, dead: PointSet) -> bool {
    if components(size, &space).len() > 1 {
        return true;
    }
    let empty = space - dead;
    let mut intruders = space & dead;
    let has_room_to_spare = !(empty - intruders.grown()).is_empty();
    if has_room_to_spare && !is_killing_shape(space) {
        return true;
    }
    for point in empty {
        let parts = components(size, &(space - PointSet::single(point)));
        if parts.len() > 1 {
            let has_liberty = ((around(point) & size.points()) - dead).len() > 1;
            let captures = parts.iter().any(|part| !part.inside.intersects(&empty));
            if has_liberty || captures {
                return true;
            }
            // Only the opponent can play there.
            intruders.insert(point);
        }
    }
    let clumps = components(size, &intruders);
    clumps.iter().any(|clump| !is_killing_shape(clump.inside))
}

/// Whether one move keeps a connected eye space of this shape to a single eye: the
/// vital point touches all the rest, but for one point that may complete a square.
fn is_killing_shape(shape: PointSet) -> bool {
    shape.iter().any(|vital| {
        let arms = around(vital) & shape;
        let mut rest = (shape - arms).iter();
        let completes_a_square = |corner| (around(corner) & arms).len() == 2;
        rest.next().is_none_or(completes_a_square) && rest.next().is_none()
    })
}
