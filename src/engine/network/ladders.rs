//! Ladders, read to their end, as KataGo's networks expect to be told of them.

use crate::board::{Board, Cell};
use crate::color::Color;
use crate::engine::playout::{Candidates, tactics};
use crate::point::{Point, PointSet};

/// A chain that takes more moves than this to read counts as free.
const MOST_MOVES: usize = 1_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Ladders {
    /// The stones that cannot escape an atari that they are in, or can be put in.
    pub caught: PointSet,
    /// The ataris that catch them, by the side to move.
    pub ataris: PointSet,
}

impl Ladders {
    pub fn read(board: &Board, turn: Color, ko: Option<Point>) -> Ladders {
        let mut ladders = Ladders::default();
        let mut boards = vec![board.clone()];
        for stone in board.size().points() {
            let Some(defender) = board.stone(stone).filter(|_| board.head(stone) == stone) else {
                continue;
            };
            let mut chase = Chase {
                boards: &mut boards,
                stone,
                defender,
                moves_left: MOST_MOVES,
            };
            let mut is_caught = board.liberty_count(stone) == 1 && !chase.escapes();
            if board.liberty_count(stone) == 2 {
                // A ko that the first atari starts is the defender's to take.
                for atari in chase.ataris(ko).into_iter().flatten() {
                    if chase.after(atari, defender.opponent(), |chase, _| !chase.escapes()) {
                        is_caught = true;
                        if defender != turn {
                            ladders.ataris.insert(atari);
                        }
                    }
                }
            }
            if is_caught {
                ladders.caught |= board.chain(stone).collect();
            }
        }
        ladders
    }
}

struct Chase<'a> {
    /// The line being read. It lies on the heap, since a long ladder would overflow the stack.
    boards: &'a mut Vec<Board>,
    stone: Point,
    defender: Color,
    moves_left: usize,
}

impl Chase<'_> {
    fn board(&self) -> &Board {
        &self.boards[self.boards.len() - 1]
    }

    /// With the defender to move.
    fn escapes(&mut self) -> bool {
        let Some(liberty) = self.board().last_liberty(self.stone) else {
            return true;
        };
        if self.moves_left == 0 {
            return true;
        }
        let mut moves = Candidates::new();
        tactics::add_counter_captures(self.board(), self.stone, &mut moves);
        moves.push(liberty);
        moves.as_slice().iter().any(|&point| {
            !self.board().is_suicide(point, self.defender)
                && self.after(point, self.defender, |chase, ko| !chase.is_caught(ko))
        })
    }

    /// With the attacker to move. A ladder that depends on winning a ko does not count.
    fn is_caught(&mut self, ko: Option<Point>) -> bool {
        match self.board().liberty_count(self.stone) {
            0 | 1 => true,
            2 if self.is_in_double_ko() => true,
            2 => self.ataris(ko).into_iter().flatten().any(|atari| {
                let attacker = self.defender.opponent();
                self.after(atari, attacker, |chase, ko| {
                    ko.is_none() && !chase.escapes()
                })
            }),
            _ => false,
        }
    }

    /// Leaves out an atari that is illegal, or lets the chain run into the open.
    fn ataris(&self, ko: Option<Point>) -> [Option<Point>; 2] {
        let board = self.board();
        let [a, b] = tactics::two_liberties(board, self.stone);
        [(a, b), (b, a)].map(|(atari, exit)| {
            let beyond = exit.neighbors().into_iter();
            let room = beyond.filter(|&point| point != atari && board.is_empty(point));
            let is_legal = ko != Some(atari) && !board.is_suicide(atari, self.defender.opponent());
            (is_legal && room.count() < 3).then_some(atari)
        })
    }

    /// Both liberties are the mouths of kos, and filling either gains nothing.
    fn is_in_double_ko(&mut self) -> bool {
        let mouths = tactics::two_liberties(self.board(), self.stone);
        if !mouths.iter().all(|&mouth| self.is_ko_mouth(mouth)) {
            return false;
        }
        let mut captures = Candidates::new();
        tactics::add_counter_captures(self.board(), self.stone, &mut captures);
        let gains_nothing = |chase: &mut Self, _| chase.board().liberty_count(chase.stone) <= 2;
        captures.as_slice().is_empty()
            && mouths
                .into_iter()
                .all(|mouth| self.after(mouth, self.defender, gains_nothing))
    }

    fn is_ko_mouth(&self, point: Point) -> bool {
        let board = self.board();
        let is_wall = |at| [Cell::Edge, Cell::of(self.defender)].contains(&board.cell(at));
        point.neighbors().into_iter().all(is_wall)
            && !board.is_suicide(point, self.defender.opponent())
            && board.removed_by(point, self.defender.opponent()).len() == 1
    }

    /// Asks a question of the position after a move, and of the ko that it starts.
    fn after(
        &mut self,
        point: Point,
        color: Color,
        question: impl FnOnce(&mut Self, Option<Point>) -> bool,
    ) -> bool {
        let ko = self.play(point, color);
        let answer = question(self, ko);
        self.boards.pop();
        answer
    }

    /// Never inlined, so that the copy of the board is no part of the recursion's frames.
    #[inline(never)]
    fn play(&mut self, point: Point, color: Color) -> Option<Point> {
        self.moves_left = self.moves_left.saturating_sub(1);
        let depth = self.boards.len();
        self.boards.extend_from_within(depth - 1..);
        self.boards[depth].play(point, color).ko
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
        let ladders = Ladders::read(&board, Color::White, None);
        ladders.caught.contains(Point::new(1, 1))
    }

    #[test]
    fn a_ladder_works_unless_a_stone_waits_on_its_path() {
        assert!(runs_into("......."));
        assert!(!runs_into(".....O."));
    }
}
