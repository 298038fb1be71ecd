//! A game that was played some other way, told again as a match, so that it can go on by link.

use super::event::{Act, Refused};
use super::exchange::{Exchange, Letter};
use super::setup::{BadSetup, Setup, first_game_of};
use super::state::ids_of;
use crate::formats::write_sgf;
use crate::game::Outcome;
use crate::point::Point;
use crate::session::{Phase, Session};

impl Exchange {
    /// The main line of a record as a match, with none of its notes. Two copies of one game give
    /// the same events as far as they agree.
    pub fn from_record(sgf: &str) -> Result<Exchange, BadSetup> {
        let played = first_game_of(sgf)?.for_opponent();
        let mut reader = played.clone();
        let depth = last_irregular_depth(&mut reader);
        reader.seek(depth);
        let mut exchange = Exchange::going_on_from(&reader.play_on())?;
        let is_retold = exchange.retell(&mut reader).is_ok();
        if is_retold && exchange.current().session.outcome() == played.outcome() {
            return Ok(exchange);
        }
        Exchange::going_on_from(&played)
    }

    fn going_on_from(session: &Session) -> Result<Exchange, BadSetup> {
        let record = Some(write_sgf(session.record()));
        let setup = Setup {
            record,
            hints: Some(true),
            ..Setup::default()
        };
        Exchange::open(Letter {
            setup,
            events: Vec::new(),
        })
    }

    /// Does what the players of a record did, from the reader's place to its end.
    fn retell(&mut self, reader: &mut Session) -> Result<(), Refused> {
        while reader.step(1) {
            if let Some(play) = reader.node().play {
                self.resume_if_counting()?;
                let point = play.action.point().map(Point::id);
                self.act(
                    play.color,
                    Act::Move {
                        point,
                        thought: None,
                    },
                )?;
            }
        }
        let (turn, dead) = (reader.game().turn(), ids_of(reader.dead()));
        if reader.phase() == Phase::Playing {
            return self.resume_if_counting();
        }
        if reader.marked_dead().is_some() && self.current().session.phase() == Phase::Counting {
            self.act(turn.opponent(), Act::Suggest { dead: dead.clone() })?;
        }
        match reader.outcome().filter(|_| !self.current().is_over()) {
            Some(Outcome::Resignation(winner)) => self.act(winner.opponent(), Act::Resign),
            Some(Outcome::Margin(_)) => {
                self.act(turn.opponent(), Act::Accept { dead: dead.clone() })?;
                self.act(turn, Act::Accept { dead })
            }
            _ => Ok(()),
        }
    }

    fn resume_if_counting(&mut self) -> Result<(), Refused> {
        if self.current().session.phase() == Phase::Counting {
            self.act(self.current().turn(), Act::Resume)?;
        }
        Ok(())
    }
}

/// That of the last node that no match could hold: a set-up, or a move that is illegal or out of turn.
fn last_irregular_depth(reader: &mut Session) -> usize {
    reader.seek(usize::MAX);
    let last_illegal = reader.illegal_moves().last();
    reader.seek(0);
    let (mut depth, mut irregular) = (0, 0);
    let mut turn = reader.game().turn();
    while reader.step(1) {
        depth += 1;
        let (node, number) = (reader.node(), reader.game().move_number());
        let is_out_of_turn = node
            .play
            .map_or(reader.game().turn() != turn, |play| play.color != turn);
        if node.has_setup() || is_out_of_turn || last_illegal == Some(number) {
            irregular = depth;
        }
        turn = reader.game().turn();
    }
    irregular
}
