//! How the judge's playouts choose moves: to keep what is settled, rather than to win.

use crate::color::Color;
use crate::engine::playout::{Candidates, Playout, patterns, shapes, tactics};
use crate::engine::random::Random;
use crate::point::{Move, Point, PointSet};

/// Plays inside `zone` until neither side has a sensible move, and returns the number of moves.
pub(super) fn play_out(
    playout: &mut Playout,
    zone: &PointSet,
    random: &mut Random,
    mut on_move: impl FnMut(Point, Color),
) -> usize {
    let limit = MOVES_PER_POINT * zone.len() + SPARE_MOVES;
    let mut passes = 0;
    let mut is_ko = false;
    for moves in 0..limit {
        let choice = choose(playout, zone, random);
        // A pass that waits for a ko is not an offer to stop.
        passes = if choice.is_some() || is_ko {
            0
        } else {
            passes + 1
        };
        if passes == 2 {
            return moves;
        }
        if let Some(point) = choice {
            on_move(point, playout.turn());
        }
        is_ko = playout
            .play(choice.map_or(Move::Pass, Move::Play))
            .ko
            .is_some();
    }
    limit
}

/// Kos can go round for ever.
const MOVES_PER_POINT: usize = 2;
const SPARE_MOVES: usize = 30;

fn choose(playout: &mut Playout, zone: &PointSet, random: &mut Random) -> Option<Point> {
    if let Some(point) = reply(playout, zone, random) {
        return Some(point);
    }
    let mut chosen = None;
    playout.random_point(random, |playout, point| {
        chosen = zone
            .contains(point)
            .then(|| prepared(playout, point))
            .flatten();
        chosen.is_some()
    });
    chosen
}

/// The move itself if it is sensible, or else the connection that has to come before it.
fn prepared(playout: &Playout, point: Point) -> Option<Point> {
    let (board, color) = (playout.board(), playout.turn());
    if !playout.is_legal(point) || fills_an_eye(playout, point) {
        return None;
    }
    if tactics::is_wasteful_self_atari(board, point, color) {
        return None;
    }
    Some(point)
}

pub(super) fn fills_an_eye(playout: &Playout, point: Point) -> bool {
    playout.is_eye(point, playout.turn())
}

/// An urgent answer to the last move.
fn reply(playout: &Playout, zone: &PointSet, random: &mut Random) -> Option<Point> {
    let board = playout.board();
    let is_good = |point| zone.contains(point) && playout.is_sensible(point);
    let mut moves = Candidates::new();
    let last = playout.last()?;

    if random.percent(95) {
        tactics::add_atari_answers(playout, &mut moves);
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    if random.percent(95) {
        shapes::add_vital_points_beside(board, last, &mut moves);
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    if random.percent(80) {
        tactics::add_capture(playout, last, &mut moves);
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    if random.percent(70) {
        tactics::add_liberty_fights(playout, last, &mut moves);
        for neighbor in last.neighbors() {
            tactics::add_liberty_fights(playout, neighbor, &mut moves);
        }
        if let Some(point) = moves.pick(random, is_good) {
            return Some(point);
        }
    }
    let is_safe = |point| is_good(point) && !tactics::is_self_atari(board, point, playout.turn());
    if random.percent(80) {
        patterns::add_shapes_round(playout, last, &mut moves);
        if let Some(point) = moves.pick(random, is_safe) {
            return Some(point);
        }
    }
    if random.percent(50) {
        for point in last.neighbors().into_iter().chain(last.diagonals()) {
            if board.is_empty(point) {
                moves.push(point);
            }
        }
        return moves.pick(random, is_safe);
    }
    None
}
