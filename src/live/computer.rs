//! The computer in one seat of a match, for the pupil who is left without a partner.

use super::event::Act;
use super::state::{Match, ids_of};
use crate::color::Color;
use crate::engine::life::judge;
use crate::engine::{Level, Settings, choose_move};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};
use crate::score::count_game;
use crate::session::Phase;

pub enum ComputersTurn {
    Ready(Act),
    Thinking(Box<Game>, Settings),
    /// The other has accepted these dead stones, and the computer has this colour.
    Counting(Box<Game>, Box<PointSet>, Color),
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
            ComputersTurn::Counting(game, marked, seat) => answer_to_count(&game, *marked, seat),
        }
    }
}

/// It objects only to marks that cost it the game, and then corrects the largest group.
fn answer_to_count(game: &Game, marked: PointSet, seat: Color) -> Act {
    let judged: PointSet = judge(game).dead.into_iter().collect();
    let wins_with = |dead| count_game(game, dead).outcome().winner() == Some(seat);
    let position = game.position();
    let own = position.stones(seat);
    let harmful = ((marked - judged) & own) | ((judged - marked) - own);
    let size_of_group = |&stone: &Point| position.groups_of([stone].into_iter().collect()).len();
    match harmful.iter().max_by_key(size_of_group) {
        Some(stone) if wins_with(judged) && !wins_with(marked) => Act::Mark {
            stone: stone.id(),
            dead: !own.contains(stone),
        },
        _ => Act::Accept {
            dead: ids_of(marked),
        },
    }
}

impl Match {
    /// It agrees to whatever the other asks for.
    pub fn computers_turn(&self, seat: Color, level: Level) -> Option<ComputersTurn> {
        let game = || Box::new(self.session.game().clone());
        let act = match self.session.phase() {
            Phase::Over => return None,
            _ if !self.players[seat].is_seated => Act::Sit {
                name: String::new(),
            },
            _ if self.offer.is_some() => Act::Answer { agrees: true },
            Phase::Counting if self.players[seat.opponent()].accepts => {
                return Some(ComputersTurn::Counting(
                    game(),
                    Box::new(self.session.dead()),
                    seat,
                ));
            }
            Phase::Playing if self.turn() == seat => {
                return Some(ComputersTurn::Thinking(
                    game(),
                    Settings::new(level, self.waiting_since),
                ));
            }
            _ => return None,
        };
        Some(ComputersTurn::Ready(act))
    }
}
