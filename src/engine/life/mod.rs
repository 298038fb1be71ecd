//! Which stones are dead: proof first, then playouts, then reading of what is left in doubt.

mod benson;
mod borders;
mod judgement;
mod outcomes;
mod policy;
mod reading;
mod report;
mod survey;
mod verdict;

pub use judgement::{Fate, JudgedGroup, Judgement, Ownership};

use super::random::Random;
use crate::board::{Board, Position, components};
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::point::PointSet;
use benson::Proof;
use reading::Reading;
use survey::{Family, Survey};
use verdict::Case;

/// A step ends after about this many playout moves.
const MOVES_PER_STEP: usize = 4_000;

/// Judges a position in one go. The same position always gets the same answer.
pub fn judge(game: &Game) -> Judgement {
    let mut judge = Judge::new(game);
    loop {
        if let Some(judgement) = judge.step() {
            return judgement;
        }
    }
}

/// A judgement under way, for callers that must not be held up.
pub struct Judge {
    game: Game,
    position: Position,
    proofs: ByColor<Proof>,
    random: Random,
    survey: Survey,
    cases: Option<Vec<Case>>,
    questions: Vec<(usize, Color, PointSet)>,
    reading: Option<Reading>,
}

impl Judge {
    /// Looks at the stones only: whose turn it is makes no difference.
    pub fn new(game: &Game) -> Judge {
        let position = game.board().position();
        let proofs = ByColor::from_fn(|color| benson::prove(&position, color));
        Judge {
            game: game.clone(),
            survey: Survey::new(&position, position.size().points()),
            position,
            proofs,
            random: Random::new(0),
            cases: None,
            questions: Vec::new(),
            reading: None,
        }
    }

    /// Works for a millisecond or two, and returns the judgement once there is one.
    pub fn step(&mut self) -> Option<Judgement> {
        let mut moves = 0;
        while moves < MOVES_PER_STEP {
            if !self.survey.is_finished() {
                moves += self.survey.advance(&mut self.random) + 20;
                continue;
            }
            let Some(cases) = &mut self.cases else {
                self.open_cases();
                return None;
            };
            let Some(&(index, first, zone)) = self.questions.last() else {
                verdict::decide(&self.position, cases);
                return Some(report::report(&self.game, cases, &self.survey.outcomes));
            };
            let case = &mut cases[index];
            let reading = self.reading.get_or_insert_with(|| {
                Reading::new(
                    &Board::from_position(&self.position),
                    case.family.stones,
                    case.family.color,
                    zone,
                    first,
                )
            });
            moves += reading.advance(&mut self.random);
            if reading.is_finished() {
                *(if first == case.family.color {
                    &mut case.moving_first
                } else {
                    &mut case.moving_second
                }) = Some(reading.survival);
                self.reading = None;
                self.questions.pop();
            }
        }
        None
    }

    fn open_cases(&mut self) {
        let families = self.survey.families();
        let mut walls = PointSet::EMPTY;
        for family in &families {
            if family.security > 85.0 / 100.0 && family.stones.len() > 1 {
                walls |= family.stones;
            }
        }
        let size = self.position.size();
        let mut cases = Vec::new();
        for family in families {
            let within = |points: PointSet| (family.stones - points).is_empty();
            let fate = if within(self.proofs[family.color].alive) {
                Fate::TwoEyes
            } else if within(self.proofs[family.color.opponent()].territory) {
                Fate::Enclosed
            } else {
                Fate::Unsure
            };
            let doubt = 15.0 / 100.0;
            if fate == Fate::Unsure && family.survival > doubt && family.survival < 1.0 - doubt {
                let mut zone = PointSet::EMPTY;
                for part in components(size, &(size.points() - walls)) {
                    if part.inside.intersects(&family.stones) {
                        zone |= part.inside;
                    }
                }
                if zone.len() <= 120 {
                    for first in Color::BOTH {
                        self.questions.push((cases.len(), first, zone));
                    }
                }
            }
            cases.push(Case {
                family,
                moving_first: None,
                moving_second: None,
                dead: fate == Fate::Enclosed,
                fate,
            });
        }
        self.cases = Some(cases);
    }
}
