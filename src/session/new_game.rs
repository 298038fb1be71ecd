use super::{Branching, Session};
use crate::board::Position;
use crate::color::Color;
use crate::game::Terms;
use crate::point::{PointSet, Size};
use crate::record::Record;
use crate::rules::{Points, Rules, ThirdStone, fixed_handicap, max_fixed_handicap};

/// The choices before a game.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    /// Stones that are there from the start. They capture nothing.
    pub setup: Position,
    pub turn: Option<Color>,
    pub rules: Rules,
    pub komi: Option<Points>,
    pub handicap: u32,
    pub places_freely: bool,
}

/// Choices that make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGame {
    #[error(
        "this board has room for {0} fixed handicap stones: ask for fewer, or for free placement"
    )]
    FixedHandicap(u32),
    #[error("this board has room for {0} handicap stones")]
    FreeHandicap(u32),
    #[error("free handicap stones are placed by Black, on an empty board")]
    FreeHandicapWithSetup,
    #[error("a white set-up stone stands on a handicap point")]
    HandicapPointTaken,
}

impl NewGame {
    pub fn new(size: Size, rules: Rules) -> NewGame {
        NewGame {
            setup: Position::new(size),
            turn: None,
            rules,
            komi: None,
            handicap: 0,
            places_freely: false,
        }
    }

    fn handicap_stones(&self) -> Result<PointSet, BadGame> {
        let size = self.setup.size();
        if self.places_freely && self.handicap >= 2 {
            let room = size.area() as u32 - 1;
            if self.handicap > room {
                return Err(BadGame::FreeHandicap(room));
            }
            if !self.setup.occupied().is_empty() || self.turn == Some(Color::White) {
                return Err(BadGame::FreeHandicapWithSetup);
            }
            return Ok(PointSet::EMPTY);
        }
        let stones = fixed_handicap(size, self.handicap, ThirdStone::LowerRight)
            .ok_or(BadGame::FixedHandicap(max_fixed_handicap(size)))?;
        if stones.intersects(&self.setup.stones(Color::White)) {
            return Err(BadGame::HandicapPointTaken);
        }
        Ok(stones)
    }
}

impl Session {
    pub fn new(options: &NewGame) -> Result<Session, BadGame> {
        let mut position = options.setup;
        let handicap_stones = options.handicap_stones()?;
        position.fill(handicap_stones, Some(Color::Black));
        // Handicap stones alone say that White begins. Among white stones they no longer do.
        let is_mixed = !handicap_stones.is_empty() && !position.stones(Color::White).is_empty();
        let turn = options.turn.or(is_mixed.then_some(Color::White));
        let terms = Terms {
            rules: options.rules,
            komi: (options.komi).unwrap_or(options.rules.default_komi(options.handicap)),
            handicap: options.handicap,
        };
        Ok(Session::live(record_of(&position, turn, &terms)))
    }

    pub(super) fn live(record: Record) -> Session {
        Session {
            branching: Branching::MainLine,
            ..Session::open(record)
        }
    }

    /// A game of its own that starts from the current position, to try things out on.
    pub fn trial(&self) -> Session {
        Session::live(self.position_record())
    }

    /// A new game from the same first position, on the same terms.
    pub fn rematch(&self) -> Session {
        let start = self.record.start();
        Session::live(record_of(
            &start.position(),
            Some(start.turn()),
            start.terms(),
        ))
    }

    /// A record of the current position alone, with its markup and comment.
    pub fn snapshot(&self) -> Session {
        let mut record = self.position_record();
        let root = record.root_mut();
        root.copy_annotations(self.node());
        root.set("VW", self.inherited("VW").to_vec());
        Session::open(record)
    }

    fn position_record(&self) -> Record {
        // With a handicap, an emptied board would call for free placement.
        let terms = Terms {
            handicap: 0,
            ..*self.game().terms()
        };
        record_of(&self.position(), Some(self.game().turn()), &terms)
    }
}

fn record_of(position: &Position, turn: Option<Color>, terms: &Terms) -> Record {
    let mut record = Record::new(position.size());
    record.set_terms(terms);
    let root = record.root_mut();
    root.set_setup(&Position::new(position.size()), position);
    if let Some(turn) = turn {
        root.set_turn(turn);
    }
    record
}
