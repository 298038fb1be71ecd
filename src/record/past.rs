//! What a set-up says of the game that led to it, which its stones alone do not show.

use super::fields::{BLACKS_PRISONERS, WHITES_PRISONERS};
use super::{Node, parse_point};
use crate::color::ByColor;
use crate::game::Past;
use crate::point::Size;
use crate::text::take_number;

/// The point of the latest move, and then that of the ko which it took, if it took one.
const LAST_MOVE: &str = "XK";

impl Node {
    pub(super) fn past(&self, size: Size) -> Past {
        let point = |place: usize| parse_point(self.values(LAST_MOVE).get(place)?, size);
        let count = |id| take_number(&mut self.text(id)?).filter(|&count| count < 10_000);
        Past {
            last_move: point(0),
            ko: point(1),
            prisoners: ByColor {
                black: count(BLACKS_PRISONERS).unwrap_or(0) as u32,
                white: count(WHITES_PRISONERS).unwrap_or(0) as u32,
            },
        }
    }

    #[cfg(feature = "lesson-files")]
    pub(crate) fn set_last_move(&mut self, game: &crate::game::Game) {
        let last_move = game.last_play().and_then(|play| play.action.point());
        let points = last_move.into_iter().chain(game.ko());
        self.set(LAST_MOVE, points.map(super::point_text).collect());
    }

    pub(crate) fn forget_last_move(&mut self) {
        self.remove(LAST_MOVE);
    }
}
