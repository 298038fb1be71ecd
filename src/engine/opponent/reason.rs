use crate::board::Board;
use crate::color::Color;
use crate::point::Point;

/// A plain reason for a move, of the kind that a hint can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// It takes stones off the board.
    Captures,
    /// It gets a group out of atari.
    Saves,
    /// It leaves a group of the opponent's with one liberty.
    Atari,
}

impl Reason {
    /// The first reason that is true of a legal move.
    pub(super) fn of(board: &Board, point: Point, color: Color) -> Option<Reason> {
        let touches_atari = |board: &Board, owner| {
            let mut beside = point.neighbors().into_iter();
            beside.any(|stone| board.stone(stone) == Some(owner) && board.liberty_count(stone) == 1)
        };
        let mut after = board.clone();
        if after.play(point, color).captured > 0 {
            Some(Reason::Captures)
        } else if touches_atari(board, color) && after.liberty_count(point) > 1 {
            Some(Reason::Saves)
        } else {
            touches_atari(&after, color.opponent()).then_some(Reason::Atari)
        }
    }
}
