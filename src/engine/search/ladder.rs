//! Ladders, read to their end.

use crate::board::Board;
use crate::engine::playout::{Candidates, tactics};
use crate::point::Point;

/// Enough for a ladder across the largest board, with its side branches.
const MOST_POSITIONS: usize = 120;

/// Whether the chain at `stone`, which is in atari, is still caught if it runs.
/// A chain that can capture a neighbour counts as free.
pub(super) fn is_caught(board: &Board, stone: Point) -> bool {
    let Some(color) = board.stone(stone) else {
        return false;
    };
    // Only the attacker has choices, so one winning line is enough.
    let mut lines = vec![board.clone()];
    for _ in 0..MOST_POSITIONS {
        let Some(board) = lines.last_mut() else {
            break;
        };
        let mut captures = Candidates::new();
        tactics::add_counter_captures(board, stone, &mut captures);
        let (Some(liberty), []) = (board.last_liberty(stone), captures.as_slice()) else {
            lines.pop();
            continue;
        };
        if board.play(liberty, color).lost > 0 || board.liberty_count(stone) == 1 {
            return true;
        }
        let mut ataris = Candidates::new();
        if board.liberty_count(stone) == 2 {
            add_promising_ataris(board, stone, &mut ataris);
        }
        match *ataris.as_slice() {
            [only] => _ = board.play(only, color.opponent()),
            [first, second] => {
                let mut branch = board.clone();
                board.play(first, color.opponent());
                branch.play(second, color.opponent());
                lines.push(branch);
            }
            _ => _ = lines.pop(),
        }
    }
    false
}

/// Adds the ataris that catch the chain at `stone`, which has two liberties.
pub(super) fn add_winning_ataris(board: &Board, stone: Point, moves: &mut Candidates) {
    let Some(color) = board.stone(stone) else {
        return;
    };
    let mut ataris = Candidates::new();
    add_promising_ataris(board, stone, &mut ataris);
    for &atari in ataris.as_slice() {
        let mut after = board.clone();
        after.play(atari, color.opponent());
        if is_caught(&after, stone) {
            moves.push(atari);
        }
    }
}

/// Leaves out an atari that lets the chain run into the open.
fn add_promising_ataris(board: &Board, stone: Point, moves: &mut Candidates) {
    let Some(color) = board.stone(stone) else {
        return;
    };
    let [a, b] = tactics::two_liberties(board, stone);
    for (atari, exit) in [(a, b), (b, a)] {
        let beyond = exit.neighbors().into_iter();
        let room = beyond.filter(|&point| point != atari && board.is_empty(point));
        if room.count() < 3 && !board.is_suicide(atari, color.opponent()) {
            moves.push(atari);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Position;

    fn runs_into(last_row: &str) -> bool {
        let rows = [
            ".XX....", "XO.....", ".X.....", ".......", ".......", last_row, ".......",
        ];
        let board = Board::from_position(&Position::from_rows(&rows).unwrap());
        is_caught(&board, Point::new(1, 1))
    }

    #[test]
    fn a_ladder_works_unless_a_stone_waits_on_its_path() {
        assert!(runs_into("......."));
        assert!(!runs_into(".....O."));
    }
}
