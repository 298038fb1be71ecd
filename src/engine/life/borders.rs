//! Whether the borders are closed, once the dead stones are lifted.

use super::marked::Marked;
use super::outcomes::Outcomes;
use crate::board::components;
use crate::color::Color;
use crate::point::PointSet;

/// The share of playouts in which a side must hold a point for it to be would-be territory.
const LIKELY_OWNED: f32 = 0.7;
/// A space this much larger than its openings is would-be territory on shape alone.
const POINTS_PER_NARROW_OPENING: usize = 4;
/// One point at stake is a last small move, and not an open border.
const SMALLEST_LOSS: usize = 2;

/// The points that a side would have to fill to wall off its would-be territory.
pub(super) fn gaps(board: &Marked, in_seki: PointSet, outcomes: &Outcomes) -> PointSet {
    let size = board.living.size();
    let mut gaps = PointSet::EMPTY;
    for color in Color::BOTH {
        let stones = board.living.stones(color);
        let room = board.room(color) - in_seki;
        let is_likely = |&point: &_| outcomes.share(point, color) >= LIKELY_OWNED;
        let likely: PointSet = room.iter().filter(is_likely).collect();
        let mut found = PointSet::EMPTY;
        // First the spaces that a few stones would close, whatever may happen inside them.
        // Then, along looser borders, what the playouts expect the side to keep.
        for (space, points_per_opening) in [(room, POINTS_PER_NARROW_OPENING), (likely, 1)] {
            for part in components(size, &(space - found)) {
                let openings = part.border & board.shared;
                let at_stake = part.inside.len() + (part.inside & board.dead).len();
                let is_walled = (part.border & stones).len() > openings.len();
                if is_walled && at_stake >= SMALLEST_LOSS.max(points_per_opening * openings.len()) {
                    gaps |= openings;
                    found |= part.inside;
                }
            }
        }
    }
    gaps
}

/// Whether no move on a shared point would surround anything new.
pub(super) fn are_all_neutral(board: &Marked, in_seki: PointSet) -> bool {
    let living = &board.living;
    let is_open = !(board.shared - in_seki - living.occupied().grown()).is_empty();
    if is_open
        || Color::BOTH
            .iter()
            .any(|&color| living.stones(color).is_empty())
    {
        return false;
    }
    Color::BOTH.into_iter().all(|color| {
        let pockets = components(living.size(), &(board.room(color) - in_seki));
        pockets.iter().all(|pocket| {
            let openings = pocket.border & board.shared;
            let mut sealed = *living;
            sealed.fill(openings, Some(color));
            let earned = Marked::new(&sealed, PointSet::EMPTY).territory & pocket.inside;
            // The opponent answers each stone, so a wide mouth keeps little.
            earned.len() < openings.len()
        })
    })
}
