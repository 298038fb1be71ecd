//! How the search's playouts choose their moves: the first rule that offers one decides.

use crate::board::Cell;
use crate::engine::playout::{Candidates, Playout, patterns, shapes, tactics, those};
use crate::engine::random::Random;
use crate::point::Point;

const LIBERTY_FIGHT_PERCENT: usize = 80;
/// How often a throw-in gives way to its safe side. Some are needed, to make eyes false.
const SAFER_ATARI_PERCENT: usize = 50;

pub(super) fn choose(playout: &mut Playout, random: &mut Random) -> Option<Point> {
    let mut moves = Candidates::new();
    if let Some(point) = reply(playout, random, &mut moves) {
        return Some(point);
    }
    tactics::add_all_captures(playout, &mut moves);
    if let Some(point) = moves.pick(random, |point| playout.is_legal(point)) {
        return Some(point);
    }
    let point = playout.random_point(random, Playout::is_sensible)?;
    Some(improved(playout, point, random))
}

/// An answer near the last move.
#[inline]
fn reply(playout: &Playout, random: &mut Random, moves: &mut Candidates) -> Option<Point> {
    let (board, color) = (playout.board(), playout.turn());
    let last = playout.last()?;

    tactics::add_capture(playout, last, moves);
    tactics::add_atari_answers(playout, moves);
    if let Some(point) = moves.pick(random, |point| playout.is_legal(point)) {
        return Some(point);
    }

    if let Some(emptied) = playout.last_captured()
        && let Some(space) = shapes::small_eye_space(board, emptied, color.opponent())
        && let Some(point) = shapes::vital_point(space.as_slice())
    {
        return Some(point);
    }

    if random.percent(LIBERTY_FIGHT_PERCENT) {
        tactics::add_liberty_fights(playout, last, moves);
        let is_short =
            |point| (board.cell(point) == Cell::of(color)) & (board.liberty_count(point) == 2);
        for neighbor in those(last.neighbors(), is_short) {
            tactics::add_liberty_fights(playout, neighbor, moves);
        }
        if let Some(point) = moves.pick(random, |point| playout.is_legal(point)) {
            return Some(point);
        }
    }

    patterns::add_shapes_round(playout, last, moves);
    moves.pick(random, |point| playout.is_safe(point))
}

/// Shifts a random move by one point, where that makes an eye or avoids an atari.
#[inline]
fn improved(playout: &Playout, point: Point, random: &mut Random) -> Point {
    let (board, color) = (playout.board(), playout.turn());
    let around = playout.neighborhood(point);
    if around.has_two_empty_sides() || !around.has_empty_side() {
        return point;
    }
    let would_be_an_eye = around.count_sides(Cell::of(color.opponent())) == 0;
    let is_throw_in = around.count_sides(Cell::of(color)) == 0;
    if would_be_an_eye || is_throw_in && random.percent(SAFER_ATARI_PERCENT) {
        let mut beside = point.neighbors().into_iter();
        if let Some(other) = beside.find(|&other| board.is_empty(other))
            && !tactics::is_self_atari(board, other, color)
        {
            return other;
        }
    }
    point
}

/// In Capture Go every atari is a matter of life and death, and nothing is sacrificed.
pub(super) fn choose_in_capture_go(playout: &mut Playout, random: &mut Random) -> Option<Point> {
    let mut moves = Candidates::new();
    tactics::add_all_captures(playout, &mut moves);
    if let Some(point) = moves.pick(random, |point| playout.is_legal(point)) {
        return Some(point);
    }
    reply(playout, random, &mut moves).or_else(|| {
        playout.random_point(random, |playout, point| {
            playout.is_safe(point) && !playout.is_eye(point, playout.turn())
        })
    })
}
