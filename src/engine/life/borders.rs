//! Whether the borders are closed, once the dead stones are lifted.

use super::judgement::OpenBorder;
use super::marked::Marked;
use crate::board::{Flood, components};
use crate::color::Color;
use crate::point::{Point, PointSet};

/// How firmly a side must be expected to hold a point for it to be would-be territory.
const LIKELY_OWNED: f32 = 0.5;
/// A space this much larger than its openings is would-be territory on shape alone.
const POINTS_PER_NARROW_OPENING: usize = 4;
/// One point at stake is a last small move, and not an open border.
const SMALLEST_LOSS: usize = 2;
/// A longer run of open points is not a gap. That border has yet to be played out.
const WIDEST_GAP: usize = 4;

/// The points that each side would have to fill to wall off its would-be territory.
/// `hold` runs from one, for a point that Black will get, to minus one.
pub(crate) fn open_borders(
    board: &Marked,
    in_seki: PointSet,
    hold: &dyn Fn(Point) -> f32,
) -> Vec<OpenBorder> {
    let mut borders = Vec::new();
    for color in Color::BOTH {
        let gaps = claim(board, color, in_seki, hold).gaps;
        borders.extend(
            (gaps - board.dead)
                .iter()
                .map(|point| OpenBorder { point, color }),
        );
    }
    borders.sort_by_key(|border| border.point.id());
    borders
}

/// A side's would-be territory, and the points that would close it.
pub(super) struct Claim {
    pub space: PointSet,
    gaps: PointSet,
}

/// First the spaces that a few stones would close, whatever may happen inside them.
/// Then, along looser borders, what the side is expected to keep.
pub(super) fn claim(
    board: &Marked,
    color: Color,
    in_seki: PointSet,
    hold: &dyn Fn(Point) -> f32,
) -> Claim {
    let is_likely = |&point: &Point| hold(point) * color.sign() >= LIKELY_OWNED;
    let room = board.room(color) - in_seki;
    let likely = room.iter().filter(is_likely).collect();
    let stones = board.living.stones(color);
    let (mut gaps, mut found) = (PointSet::EMPTY, PointSet::EMPTY);
    for (space, points_per_opening) in [(room, POINTS_PER_NARROW_OPENING), (likely, 1)] {
        for part in components(board.living.size(), &(space - found)) {
            let openings = part.border & board.shared;
            let at_stake = part.inside.len() + (part.inside & board.dead).len();
            if (part.border & stones).len() > openings.len()
                && at_stake >= SMALLEST_LOSS.max(points_per_opening * openings.len())
                && longest_run(openings) <= WIDEST_GAP
            {
                let closing = |opening| closing_point(board, stones, &part, opening);
                gaps |= openings.iter().map(closing).collect();
                found |= part.inside;
            }
        }
    }
    Claim { space: found, gaps }
}

/// Of points that touch, diagonally too.
fn longest_run(mut points: PointSet) -> usize {
    let mut longest = 0;
    while let Some(first) = points.first() {
        let mut run = vec![first];
        points.remove(first);
        let touches = |a: Point, b: Point| {
            a.column().abs_diff(b.column()) <= 1 && a.row().abs_diff(b.row()) <= 1
        };
        while let Some(next) = points
            .iter()
            .find(|&at| run.iter().any(|&on| touches(at, on)))
        {
            points.remove(next);
            run.push(next);
        }
        longest = longest.max(run.len());
    }
    longest
}

/// Where a channel runs through both walls, a side closes its own, and not the opponent's.
fn closing_point(board: &Marked, stones: PointSet, space: &Flood, opening: Point) -> Point {
    let beside = PointSet::single(opening).grown();
    let runs_on = !((beside & board.shared) - space.inside - space.border).is_empty();
    match (beside & space.inside).to_vec()[..] {
        [inner] if runs_on && !beside.intersects(&stones) && stones.grown().contains(inner) => {
            inner
        }
        _ => opening,
    }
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
            // The opponent answers each stone, so little of a space with a wide opening is kept.
            earned.len() < openings.len()
        })
    })
}
