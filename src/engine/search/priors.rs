//! What a move seems worth before any playout has tried it.

use super::ladder;
use crate::board::{Board, Cell};
use crate::engine::playout::{Candidates, Playout, shapes, tactics};
use crate::point::{Point, PointMap, Size};

// Each weight is a number of imagined playouts: won if positive, lost if negative.
const CAPTURE_ONE: i16 = 15;
const CAPTURE_MORE: i16 = 30;
/// Stones that cannot run can be taken later.
const CAPTURE_THE_CAUGHT: i16 = 3;
const RESCUE_ONE: i16 = 15;
const RESCUE_MORE: i16 = 30;
const RUN_IN_A_LADDER: i16 = -30;
const START_A_LADDER: i16 = 15;
const ESCAPE_A_LADDER: i16 = 8;
const ATARI: i16 = 4;
const SELF_ATARI: i16 = -20;
const VITAL_POINT: i16 = 20;
const GOOD_SHAPE: i16 = 10;
const EMPTY_TRIANGLE: i16 = -5;
/// By steps from the last move, where crossing a chain is free. These are for 19×19: on a
/// small board every point is near, and they shrink in proportion.
const NEAR_THE_LAST_MOVE: [i16; 3] = [16, 14, 6];
/// By line from the edge, with no stone near.
const IN_THE_OPEN: [i16; 5] = [-30, -15, 10, 10, 2];
/// On the first line, out of contact with the opponent.
const IDLE_ON_THE_EDGE: i16 = -10;
pub(super) const PASS: i16 = -30;

/// A stone within this many steps means that a point is not in the open.
const OPEN_RADIUS: i16 = 2;

/// The moves worth a place in the tree, each with its weight.
pub(super) fn weigh_moves(playout: &Playout, mut add: impl FnMut(Point, i16)) {
    let mut weights = PointMap::filled(0);
    weigh_fights(playout, &mut weights);
    if let Some(last) = playout.last() {
        weigh_nearness(playout.board(), last, &mut weights);
    }
    for &point in playout.empty_points() {
        if playout.is_legal(point) && !fills_a_sound_eye(playout, point) {
            add(point, weights[point] + weigh_shape(playout, point));
        }
    }
}

fn fills_a_sound_eye(playout: &Playout, point: Point) -> bool {
    let board = playout.board();
    let is_in_atari = |stone| board.stone(stone).is_some() && board.liberty_count(stone) == 1;
    playout.is_eye(point, playout.turn()) && !point.neighbors().into_iter().any(is_in_atari)
}

fn raise(weights: &mut PointMap<i16>, moves: &Candidates, weight: i16) {
    for &point in moves.as_slice() {
        weights[point] += weight;
    }
}

/// Captures, rescues and ladders, for every chain that is short of liberties.
fn weigh_fights(playout: &Playout, weights: &mut PointMap<i16>) {
    let board = playout.board();
    for stone in board.size().points() {
        if board.head(stone) != stone || board.liberty_count(stone) > 2 {
            continue;
        }
        let is_own = board.stone(stone) == Some(playout.turn());
        let is_single = board.chain_size(stone) == 1;
        let mut moves = Candidates::new();
        let weight = match (board.last_liberty(stone), is_own) {
            (Some(liberty), true) if ladder::is_caught(board, stone) => {
                moves.push(liberty);
                RUN_IN_A_LADDER
            }
            (Some(_), true) => {
                tactics::add_rescues(playout, stone, &mut moves);
                if is_single { RESCUE_ONE } else { RESCUE_MORE }
            }
            (Some(liberty), false) if ladder::is_caught(board, stone) => {
                moves.push(liberty);
                CAPTURE_THE_CAUGHT
            }
            (Some(liberty), false) => {
                moves.push(liberty);
                if is_single { CAPTURE_ONE } else { CAPTURE_MORE }
            }
            (None, _) if board.liberty_count(stone) == 0 => continue,
            (None, true) => {
                let mut threats = Candidates::new();
                ladder::add_winning_ataris(board, stone, &mut threats);
                if !threats.as_slice().is_empty() {
                    tactics::add_liberty_fights(playout, stone, &mut moves);
                }
                ESCAPE_A_LADDER
            }
            (None, false) => {
                for liberty in tactics::two_liberties(board, stone) {
                    weights[liberty] += ATARI;
                }
                ladder::add_winning_ataris(board, stone, &mut moves);
                START_A_LADDER
            }
        };
        raise(weights, &moves, weight);
    }
}

fn weigh_nearness(board: &Board, last: Point, weights: &mut PointMap<i16>) {
    let girth = |size: Size| i16::from(size.width() + size.height());
    let mut reached = PointMap::filled(false);
    let mut queue: Vec<Point> = Vec::with_capacity(board.size().area());
    queue.extend(board.chain(last).inspect(|&stone| reached[stone] = true));
    let mut front = 0;
    for weight in NEAR_THE_LAST_MOVE {
        let weight = weight * girth(board.size()) / girth(Size::STANDARD);
        let ring = front..queue.len();
        front = ring.end;
        for index in ring {
            for point in queue[index].neighbors() {
                if reached[point] {
                    continue;
                }
                if board.is_empty(point) {
                    reached[point] = true;
                    weights[point] += weight;
                    queue.push(point);
                }
                queue.extend(board.chain(point).inspect(|&stone| reached[stone] = true));
            }
        }
    }
}

fn weigh_shape(playout: &Playout, point: Point) -> i16 {
    let (board, color) = (playout.board(), playout.turn());
    if tactics::is_self_atari(board, point, color) {
        return SELF_ATARI;
    }
    if is_vital(playout, point) {
        return VITAL_POINT;
    }
    if playout.matches_pattern(point) {
        return GOOD_SHAPE;
    }
    let line = line_of(board.size(), point);
    if playout.neighborhood(point).is_bare() && is_in_the_open(board, point) {
        return IN_THE_OPEN[line.min(IN_THE_OPEN.len() - 1)];
    }
    let enemy = Cell::of(color.opponent());
    if line == 0 && playout.neighborhood(point).count_sides(enemy) == 0 {
        return IDLE_ON_THE_EDGE;
    }
    if makes_an_empty_triangle(board, point, Cell::of(color)) {
        return EMPTY_TRIANGLE;
    }
    0
}

fn is_vital(playout: &Playout, point: Point) -> bool {
    let around = playout.neighborhood(point);
    let owner = around
        .only_color_beside()
        .filter(|_| around.has_two_empty_sides());
    let space = owner.and_then(|owner| shapes::small_eye_space(playout.board(), point, owner));
    space.is_some_and(|space| shapes::vital_point(space.as_slice()) == Some(point))
}

/// Zero on the edge.
pub(crate) fn line_of(size: Size, point: Point) -> usize {
    let across = point.column().min(size.width() - 1 - point.column());
    let down = point.row().min(size.height() - 1 - point.row());
    usize::from(across.min(down))
}

fn is_in_the_open(board: &Board, point: Point) -> bool {
    (-OPEN_RADIUS..=OPEN_RADIUS).all(|down| {
        let reach = OPEN_RADIUS.min(OPEN_RADIUS + 1 - down.abs());
        (-reach..=reach).all(|right| board.stone(point.offset(right, down)).is_none())
    })
}

fn makes_an_empty_triangle(board: &Board, point: Point, own: Cell) -> bool {
    let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
    corners.into_iter().any(|(right, down)| {
        let square = [(right, 0), (0, down), (right, down)];
        let cells = square.map(|(right, down)| board.cell(point.offset(right, down)));
        cells.iter().filter(|&&cell| cell == own).count() == 2 && cells.contains(&Cell::Empty)
    })
}
