//! The computer in one seat of a match, for the pupil who is left without a partner.

use super::event::Act;
use super::state::{Match, ids_of};
use crate::color::Color;
use crate::engine::{Level, Settings, choose_move};
use crate::game::Game;
use crate::point::Move;
use crate::session::Phase;

pub enum ComputersTurn {
    Ready(Act),
    Thinking(Box<Game>, Settings),
}

impl ComputersTurn {
    /// It may run the engine for a moment. It never resigns, so that the pupil gets to count.
    pub fn finish(self) -> Act {
        match self {
            ComputersTurn::Ready(act) => act,
            ComputersTurn::Thinking(game, settings) => Act::Move {
                point: match choose_move(&game, settings).action {
                    Move::Play(point) => Some(point.id()),
                    Move::Pass => None,
                },
                thought: None,
            },
        }
    }
}

impl Match {
    /// It agrees to whatever the other asks or accepts, since such a game does not count.
    pub fn computers_turn(&self, seat: Color, level: Level) -> Option<ComputersTurn> {
        let act = match self.session.phase() {
            Phase::Over => return None,
            _ if !self.players[seat].is_seated => Act::Sit {
                name: String::new(),
            },
            _ if self.offer.is_some() => Act::Answer { agrees: true },
            Phase::Counting if self.players[seat.opponent()].accepts => Act::Accept {
                dead: ids_of(self.session.dead()),
            },
            Phase::Playing if self.turn() == seat => {
                let game = Box::new(self.session.game().clone());
                return Some(ComputersTurn::Thinking(
                    game,
                    Settings::new(level, self.waiting_since),
                ));
            }
            _ => return None,
        };
        Some(ComputersTurn::Ready(act))
    }
}
