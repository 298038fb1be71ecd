//! Whether the borders are closed, once the dead stones are lifted.

use super::outcomes::Outcomes;
use crate::board::{Position, components};
use crate::color::Color;
use crate::point::PointSet;
use crate::rules::Rules;
use crate::score::{RegionKind, regions};

/// A point is a side's would-be territory if it held it in this share of the playouts.
const LIKELY_OWNED: f32 = 0.75;
/// One point at stake is a last small move, and not an open border.
const SMALLEST_LOSS: usize = 2;

/// The empty points that touch both colours.
pub(super) fn shared_points(living: &Position) -> PointSet {
    let mut shared = PointSet::EMPTY;
    for region in regions(living, PointSet::EMPTY, &Rules::CHINESE) {
        if region.kind == RegionKind::Shared {
            shared |= region.points;
        }
    }
    shared
}

/// The points that a side would have to fill to wall off its would-be territory.
pub(super) fn gaps(living: &Position, dead: PointSet, outcomes: &Outcomes) -> PointSet {
    let shared = shared_points(living);
    let mut gaps = PointSet::EMPTY;
    for color in Color::BOTH {
        let out_of_reach = shared - living.stones(color.opponent()).grown();
        let is_likely = |&point: &_| outcomes.share(point, color) >= LIKELY_OWNED;
        let likely: PointSet = out_of_reach.iter().filter(is_likely).collect();
        for territory in components(living.size(), &likely) {
            let openings = territory.border & shared;
            let at_stake = territory.inside.len() + (territory.inside & dead).len();
            if at_stake >= SMALLEST_LOSS && at_stake >= openings.len() {
                gaps |= openings;
            }
        }
    }
    gaps - dead
}

/// Whether no move on a shared point would surround anything new.
pub(super) fn are_all_neutral(living: &Position) -> bool {
    let shared = shared_points(living);
    let is_started = Color::BOTH
        .iter()
        .all(|&color| !living.stones(color).is_empty());
    is_started && (shared - living.occupied().grown()).len() <= 1
}
