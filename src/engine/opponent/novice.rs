//! The lowest level: moves that look like Go, chosen so as to stay a little behind.

use crate::board::Cell;
use crate::engine::playout::Playout;
use crate::engine::random::Random;
use crate::engine::search::{Search, line_of};
use crate::point::{Point, PointSet};

/// By line from the edge.
const LINE_APPEAL: [usize; 4] = [1, 8, 24, 20];
/// Within this many lines of the last move, a point seems to answer it.
const NEAR: u8 = 2;
const NEAR_APPEAL: usize = 3;
/// Walking into contact is how it gives a beginner stones to capture.
const CONTACT_APPEAL: usize = 3;

/// Unless it is well behind, it plays the weakest of this many natural-looking moves.
const DRAWS: usize = 6;
/// Well behind is by this share of the board.
const COMFORTABLE_DEFICIT: f32 = 0.25;

pub(super) fn choose(search: &Search, among: &PointSet, random: &mut Random) -> Option<Point> {
    let area = search.start().board().size().area() as f32;
    let is_well_behind = search.forecast().lead() < -COMFORTABLE_DEFICIT * area;
    let draws = if is_well_behind { 1 } else { DRAWS };
    let drawn = (0..draws).filter_map(|_| draw(search.start(), among, random));
    let worth = |&point: &Point| {
        // The edge is nearly always weakest, and would not look like Go.
        if line_of(search.start().board().size(), point) == 0 {
            return f32::MAX;
        }
        let node = search.best_among(&PointSet::single(point));
        node.map_or(0.0, |node| node.estimate())
    };
    drawn.min_by(|a, b| worth(a).total_cmp(&worth(b)))
}

fn draw(start: &Playout, among: &PointSet, random: &mut Random) -> Option<Point> {
    let total = among.iter().map(|point| appeal(start, point)).sum();
    let drawn = random.below(total);
    let mut passed = 0;
    among.iter().find(|&point| {
        passed += appeal(start, point);
        passed > drawn
    })
}

fn appeal(start: &Playout, point: Point) -> usize {
    let line = line_of(start.board().size(), point);
    let mut appeal = LINE_APPEAL[line.min(LINE_APPEAL.len() - 1)];
    let is_near = |last: Point| {
        last.column().abs_diff(point.column()) <= NEAR && last.row().abs_diff(point.row()) <= NEAR
    };
    if start.last().is_some_and(is_near) {
        appeal *= NEAR_APPEAL;
    }
    let enemy = Cell::of(start.turn().opponent());
    if start.neighborhood(point).count_sides(enemy) > 0 {
        appeal *= CONTACT_APPEAL;
    }
    appeal
}
