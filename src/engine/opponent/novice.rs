//! The lowest level: moves that look like Go, with no reading behind them.

use crate::board::Cell;
use crate::engine::playout::Playout;
use crate::engine::random::Random;
use crate::engine::search::line_of;
use crate::point::{Point, PointSet};

/// By line from the edge.
const LINE_APPEAL: [usize; 4] = [1, 4, 12, 10];
/// Within this many lines of the last move, a point seems to answer it.
const NEAR: u8 = 2;
const NEAR_APPEAL: usize = 3;
/// Walking into contact is how it gives a beginner stones to capture.
const CONTACT_APPEAL: usize = 3;

pub(super) fn choose(start: &Playout, among: &PointSet, random: &mut Random) -> Option<Point> {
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
