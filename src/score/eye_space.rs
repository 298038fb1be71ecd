//! What the shape of an eye space is worth.

use super::strict::{around, inland};
use crate::board::components;
use crate::point::{PointSet, Size};

/// Intruders cannot keep a space with more empty points than this to one eye.
const MOST_POINTS_IN_A_CROWDED_SPACE: usize = 5;

/// Whether a group can make two eyes in the points that it surrounds, given the move.
pub(super) fn holds_two_eyes(size: Size, space: PointSet, dead: PointSet) -> bool {
    if components(size, &space).len() > 1 {
        return true;
    }
    let empty = space - dead;
    let mut intruders = space & dead;
    if has_room_to_spare(size, space, intruders) && !is_killing_shape(space) {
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

/// Whether some of the space is out of the intruders' reach. One point is too little where
/// a chain of them holds the centre of a small space, and can grow into a killing shape.
fn has_room_to_spare(size: Size, space: PointSet, intruders: PointSet) -> bool {
    let is_crowded = (space - intruders).len() <= MOST_POINTS_IN_A_CROWDED_SPACE
        && inland(space).intersects(&intruders)
        && components(size, &intruders).len() == 1;
    (space - intruders.grown()).len() > usize::from(is_crowded)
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
