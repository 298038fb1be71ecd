//! Which stones are dead: proof first, then playouts, then reading of what they leave in doubt.
//!
//! `docs/dead-stones.md` gives the method and its figures.

mod benson;
mod borders;
mod coherence;
mod estimate;
mod family;
mod fights;
mod judgement;
mod marked;
mod outcomes;
mod policy;
mod reading;
mod report;
mod scene;
mod survey;

pub use judgement::{Fate, JudgedGroup, Judgement, Ownership};

use super::random::Random;
use crate::game::Game;
use coherence::Review;
use family::Family;
use fights::Fights;
use scene::Scene;
use survey::Survey;

/// A step ends after work worth about this many playout moves.
const WORK_PER_STEP: usize = 2_000;
const SEED: u64 = 0;

/// Judges a position in one go. The same position always gets the same answer.
///
/// ```
/// use tengen::{board::Position, color::Color, engine::life::judge, game::Game, rules::Rules};
///
/// let position = Position::from_rows(&["...XO...", "O..XO...", "...XO...", "...XO..."])?;
/// let game = Game::from_position(&position, Color::Black, Rules::JAPANESE.into());
/// assert_eq!(judge(&game).dead, [position.size().parse_point("A3")?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(game: &Game) -> Judgement {
    let mut judge = Judge::new(game);
    loop {
        if let Some(judgement) = judge.step() {
            return judgement;
        }
    }
}

/// A judgement under way, for callers that must not be held up.
#[doc(hidden)]
pub struct Judge {
    game: Game,
    scene: Scene,
    random: Random,
    survey: Survey,
    families: Vec<Family>,
    stage: Stage,
}

enum Stage {
    Survey,
    Reading(Box<Fights>),
    Review(Review),
    Report,
}

impl Judge {
    /// Whose turn it is makes no difference.
    pub fn new(game: &Game) -> Judge {
        let scene = Scene::new(game);
        Judge {
            game: game.clone(),
            random: Random::new(SEED),
            survey: Survey::new(&scene),
            scene,
            families: Vec::new(),
            stage: Stage::Survey,
        }
    }

    /// Works for a millisecond or two, and returns the judgement once there is one.
    pub fn step(&mut self) -> Option<Judgement> {
        if let Stage::Report = self.stage {
            let outcomes = self.survey.outcomes();
            return Some(report::report(
                &self.game,
                &self.scene,
                &self.families,
                outcomes,
            ));
        }
        let mut work = 0;
        while work < WORK_PER_STEP {
            let Some(done) = self.advance() else {
                self.begin_next_stage();
                break;
            };
            work += done;
        }
        None
    }

    /// Does a little of this stage and says how much, or `None` if the stage is over.
    fn advance(&mut self) -> Option<usize> {
        let (scene, families) = (&self.scene, &mut self.families);
        match &mut self.stage {
            Stage::Survey => self.survey.advance(&mut self.random),
            Stage::Reading(fights) => fights.advance(scene, families, &mut self.random),
            Stage::Review(review) => review.advance(&scene.position, families),
            Stage::Report => None,
        }
    }

    fn begin_next_stage(&mut self) {
        self.stage = match self.stage {
            Stage::Survey => {
                self.families = self.survey.families();
                Stage::Reading(Box::new(Fights::new(&self.families)))
            }
            Stage::Reading(_) => Stage::Review(Review::begin(&mut self.families)),
            Stage::Review(_) | Stage::Report => {
                coherence::spare_unenclosed(&self.scene.position, &mut self.families);
                Stage::Report
            }
        };
    }
}
