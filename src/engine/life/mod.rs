//! Which stones are dead: proof first, then the network and playouts, then reading of what
//! they leave in doubt, and the solver for small groups with stones inside.
//!
//! `docs/dead-stones.md` gives the method and its figures.

pub(super) mod benson;
pub(super) mod borders;
mod coherence;
mod doubt;
mod family;
mod fights;
mod invaders;
mod judgement;
pub(super) mod marked;
mod opinion;
mod outcomes;
mod policy;
mod reading;
mod report;
mod scene;
mod sieges;
mod survey;
mod zone;

pub use judgement::{Fate, JudgedGroup, Judgement, OpenBorder};

use std::sync::Arc;

use super::network::{Network, built_in};
use super::random::Random;
use crate::game::Game;
use crate::point::PointSet;
use coherence::Recheck;
use family::Family;
use fights::Fights;
use opinion::Opinion;
use scene::Scene;
use sieges::Sieges;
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
    let mut judge = Judge::new(game, Some(&built_in()));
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
    opinion: Option<Opinion>,
    survey: Survey,
    families: Vec<Family>,
    /// The stones that the players take for dead, if they have said.
    marks: Option<PointSet>,
    stage: Stage,
}

enum Stage {
    Opinion,
    Survey,
    Reading(Box<Fights>),
    Solving(Box<Sieges>),
    Recheck(Recheck),
    Report,
}

impl Judge {
    /// Whose turn it is makes no difference. Without a network, it judges only finished boards
    /// well.
    pub fn new(game: &Game, network: Option<&Arc<Network>>) -> Judge {
        let scene = Scene::new(game);
        Judge {
            game: game.clone(),
            random: Random::new(SEED),
            opinion: network.map(|network| Opinion::new(game, &scene.position, network)),
            survey: Survey::new(&scene),
            scene,
            families: Vec::new(),
            marks: None,
            stage: Stage::Opinion,
        }
    }

    /// Makes the borders and the doubt about the winner follow these marks, and not its own.
    #[must_use]
    pub fn with_marks(mut self, dead: PointSet) -> Judge {
        self.marks = Some(self.game.position().groups_of(dead));
        self
    }

    /// Works for a few milliseconds, and returns the judgement once there is one.
    pub fn step(&mut self) -> Option<Judgement> {
        if let Stage::Report = self.stage {
            return Some(report::report(self));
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

    /// Does a little of this stage. Returns the amount of work, or `None` if the stage is over.
    fn advance(&mut self) -> Option<usize> {
        let (scene, families) = (&self.scene, &mut self.families);
        match &mut self.stage {
            Stage::Opinion => self.opinion.as_mut()?.deepen().then_some(WORK_PER_STEP),
            Stage::Survey => self.survey.advance(&mut self.random),
            Stage::Reading(fights) => fights.advance(scene, families, &mut self.random),
            Stage::Solving(sieges) => sieges.advance(scene, families),
            Stage::Recheck(recheck) => recheck.advance(&scene.position, families),
            Stage::Report => None,
        }
    }

    fn begin_next_stage(&mut self) {
        self.stage = match self.stage {
            Stage::Opinion => Stage::Survey,
            Stage::Survey => {
                self.families = self.survey.families();
                for family in &mut self.families {
                    let chances = |opinion: &Opinion| opinion.chances(family.stones, family.color);
                    family.opinion = self.opinion.as_ref().map(chances);
                }
                Stage::Reading(Box::new(Fights::new(&self.families)))
            }
            Stage::Reading(_) => Stage::Solving(Box::new(Sieges::new(&self.families))),
            Stage::Solving(_) => Stage::Recheck(Recheck::begin(&mut self.families)),
            Stage::Recheck(_) | Stage::Report => {
                coherence::spare_unenclosed(&self.scene.position, &mut self.families);
                Stage::Report
            }
        };
    }
}
