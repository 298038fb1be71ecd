//! Ataris and self-ataris, judged without playing a move. What is proposed here
//! may still be illegal, so the caller checks it.

use super::shapes::{LARGEST_KILLING_SHAPE, is_killing_shape};
use super::{Candidates, Playout, those};
use crate::board::{Board, Cell};
use crate::color::Color;
use crate::point::Point;

/// The one liberty that a stone on this empty point would be left with, if it captures nothing.
#[inline]
pub(crate) fn self_atari_liberty(board: &Board, point: Point, color: Color) -> Option<Point> {
    let mut room = 0;
    for neighbor in point.neighbors() {
        let (cell, liberties) = (board.cell(neighbor), board.liberty_count(neighbor));
        let is_safe_friend = (cell == Cell::of(color)) & (liberties > 2);
        let is_prey = (cell == Cell::of(color.opponent())) & (liberties == 1);
        room += u8::from(cell == Cell::Empty) + 2 * u8::from(is_safe_friend | is_prey);
    }
    if room >= 2 {
        None
    } else {
        only_liberty(board, point, color)
    }
}

fn only_liberty(board: &Board, point: Point, color: Color) -> Option<Point> {
    let mut only = None;
    for neighbor in point.neighbors() {
        let liberty = if board.is_empty(neighbor) {
            neighbor
        } else if board.cell(neighbor) == Cell::of(color) && board.liberty_count(neighbor) == 2 {
            board.other_liberty(neighbor, point)
        } else {
            continue;
        };
        if only.is_some_and(|known| known != liberty) {
            return None;
        }
        only = Some(liberty);
    }
    only
}

#[inline]
pub(crate) fn is_self_atari(board: &Board, point: Point, color: Color) -> bool {
    self_atari_liberty(board, point, color).is_some()
}

/// A self-atari of two or more stones, unless they give atari and form a killing shape.
/// Refusing these is what keeps a seki standing.
#[inline]
pub(crate) fn is_wasteful_self_atari(board: &Board, point: Point, color: Color) -> bool {
    is_self_atari(board, point, color) && !is_fair_sacrifice(board, point, color)
}

fn is_fair_sacrifice(board: &Board, point: Point, color: Color) -> bool {
    let mut stones = Candidates::new();
    stones.push(point);
    let mut gives_atari = false;
    for neighbor in point.neighbors() {
        match board.stone(neighbor) {
            Some(other) if other != color => gives_atari |= board.liberty_count(neighbor) == 2,
            Some(_) if usize::from(board.chain_size(neighbor)) >= LARGEST_KILLING_SHAPE => {
                return false;
            }
            Some(_) => board.chain(neighbor).for_each(|stone| stones.push(stone)),
            None => {}
        }
    }
    let stones = stones.as_slice();
    stones.len() == 1 || gives_atari && is_killing_shape(stones)
}

/// Both liberties of a chain that has exactly two.
#[inline]
pub(crate) fn two_liberties(board: &Board, stone: Point) -> [Point; 2] {
    let beside = |stone: Point| those(stone.neighbors(), |point| board.is_empty(point)).next();
    let first = board.chain(stone).find_map(beside).unwrap_or(stone);
    [first, board.other_liberty(stone, first)]
}

/// Adds the move that captures the opponent's chain at this point, if it is in atari.
#[inline]
pub(crate) fn add_capture(playout: &Playout, stone: Point, moves: &mut Candidates) {
    let board = playout.board();
    if board.cell(stone) == Cell::of(playout.turn().opponent())
        && let Some(liberty) = board.last_liberty(stone)
    {
        moves.push(liberty);
    }
}

/// Adds every capture that the side to move has.
#[inline]
pub(crate) fn add_all_captures(playout: &Playout, moves: &mut Candidates) {
    for &stone in playout.ataris() {
        add_capture(playout, stone, moves);
    }
}

/// Adds the captures of chains that touch the chain at `stone`.
#[inline]
pub(crate) fn add_counter_captures(board: &Board, stone: Point, moves: &mut Candidates) {
    let Some(color) = board.stone(stone) else {
        return;
    };
    let enemy = Cell::of(color.opponent());
    let is_prey = |point| (board.cell(point) == enemy) & (board.liberty_count(point) == 1);
    for stone in board.chain(stone) {
        let liberties =
            those(stone.neighbors(), is_prey).filter_map(|prey| board.last_liberty(prey));
        liberties.for_each(|liberty| moves.push(liberty));
    }
}

/// Adds the ways out for an own chain in atari: capturing a neighbour, or gaining liberties.
#[inline]
pub(crate) fn add_rescues(playout: &Playout, stone: Point, moves: &mut Candidates) {
    let (board, color) = (playout.board(), playout.turn());
    if board.cell(stone) == Cell::of(color)
        && let Some(liberty) = board.last_liberty(stone)
    {
        add_counter_captures(board, stone, moves);
        if !is_self_atari(board, liberty, color) {
            moves.push(liberty);
        }
    }
}

/// Adds the rescues of the chains that the last move put in atari.
#[inline]
pub(crate) fn add_atari_answers(playout: &Playout, moves: &mut Candidates) {
    if let Some(last) = playout.last()
        && !playout.ataris().is_empty()
    {
        for neighbor in those(last.neighbors(), |point| {
            playout.board().liberty_count(point) == 1
        }) {
            add_rescues(playout, neighbor, moves);
        }
    }
}

/// Whether the chain at `stone` would have more liberties after extending to this one.
#[inline]
pub(crate) fn gains_liberties(board: &Board, stone: Point, liberty: Point) -> bool {
    let head = board.head(stone);
    let mut gained = 0;
    for neighbor in liberty.neighbors() {
        let is_new = board.is_empty(neighbor) & !board.touches_chain(neighbor, head);
        let is_friend =
            (board.cell(neighbor) == board.cell(stone)) & (board.head(neighbor) != head);
        let friends_liberties = board.liberty_count(neighbor).saturating_sub(1);
        gained += u16::from(is_new) + u16::from(is_friend) * friends_liberties;
    }
    gained >= 2
}

/// Adds the liberties of a chain with two, of either colour, at which it would gain more:
/// the place for its owner to run, and for the opponent to give atari.
#[inline]
pub(crate) fn add_liberty_fights(playout: &Playout, stone: Point, moves: &mut Candidates) {
    let board = playout.board();
    if board.liberty_count(stone) != 2 {
        return;
    }
    for liberty in two_liberties(board, stone) {
        if gains_liberties(board, stone, liberty) && !is_self_atari(board, liberty, playout.turn())
        {
            moves.push(liberty);
        }
    }
}
