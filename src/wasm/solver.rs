//! The engine module's jobs for the solver, which needs no network. A negative point is a pass.

use wasm_bindgen::prelude::*;

use crate::color::Color;
use crate::engine::solver::check::{AnswerLine, Checking, Finding};
use crate::engine::solver::{Chase, Fight, Ground, Reader, Siege, TooLarge};
use crate::game::{BadTranscript, Game};
use crate::point::{Move, Point, PointSet};
use crate::wasm::to_js;

const MOVES_PER_STEP: usize = 10_000;
const MOST_STEPS: usize = 20;

pub(super) fn move_of(id: i32) -> Move {
    u16::try_from(id).map_or(Move::Pass, |id| Move::Play(Point::from_id(id)))
}

fn points_of(moves: &[Move]) -> Vec<Option<Point>> {
    moves.iter().map(|action| action.point()).collect()
}

fn set_of(ids: &[u16]) -> PointSet {
    ids.iter().map(|&id| Point::from_id(id)).collect()
}

#[wasm_bindgen]
pub struct FightJob {
    reader: Reader,
    steps: usize,
}

#[derive(serde::Serialize, tsify::Tsify)]
struct FightReading {
    /// Whether the attacker wins. None if the fight is too large.
    falls: Option<bool>,
    line: Vec<Option<Point>>,
}

#[wasm_bindgen]
impl FightJob {
    /// With no `area` it is a chase in the open. An empty one stands for all that the first
    /// target can reach.
    #[wasm_bindgen(constructor)]
    pub fn new(
        transcript: &[i32],
        targets: &[u16],
        is_black: bool,
        area: Option<Vec<u16>>,
    ) -> Result<FightJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        let defender = if is_black { Color::Black } else { Color::White };
        let position = game.position();
        let targets = set_of(targets) & position.stones(defender);
        let reach = || Siege::within_reach(&position, targets.first()?);
        let ground = match area.as_deref() {
            None => Ground::Open(Chase::NET),
            Some([]) => Ground::Enclosed(reach().unwrap_or_default()),
            Some(area) => Ground::Enclosed(Siege::within(set_of(area))),
        };
        let fight = Fight {
            targets,
            defender,
            ground,
        };
        Ok(FightJob {
            reader: Reader::new(&game, fight, 0),
            steps: 0,
        })
    }

    #[wasm_bindgen(unchecked_return_type = "FightReading | undefined")]
    pub fn step(&mut self) -> JsValue {
        self.steps += 1;
        self.reader.allow(MOVES_PER_STEP);
        let shown = match self.reader.demonstrate() {
            Err(TooLarge) if self.steps < MOST_STEPS => return JsValue::UNDEFINED,
            shown => shown.ok(),
        };
        to_js(&FightReading {
            falls: shown.as_ref().map(|shown| shown.attacker_wins),
            line: shown.map_or(Vec::new(), |shown| points_of(&shown.moves)),
        })
    }
}

#[wasm_bindgen]
pub struct ProblemJob(Checking);

#[derive(serde::Serialize, tsify::Tsify)]
struct ProblemFinding {
    #[tsify(type = r#""refuted" | "also-works" | "too-large" | "no-fight""#)]
    kind: &'static str,
    line: u32,
    played: u32,
    points: Vec<Option<Point>>,
}

impl From<Finding> for ProblemFinding {
    fn from(finding: Finding) -> ProblemFinding {
        let (kind, line, played, points) = match finding {
            Finding::Refuted {
                line,
                played,
                refutation,
            } => ("refuted", line, played, points_of(&refutation)),
            Finding::AlsoWorks(points) => {
                ("also-works", 0, 0, points.into_iter().map(Some).collect())
            }
            Finding::TooLarge => ("too-large", 0, 0, Vec::new()),
            Finding::NoFight => ("no-fight", 0, 0, Vec::new()),
        };
        ProblemFinding {
            kind,
            line: line as u32,
            played: played as u32,
            points,
        }
    }
}

#[wasm_bindgen]
impl ProblemJob {
    /// Each line is one if it is right, its length, and its moves.
    #[wasm_bindgen(constructor)]
    pub fn new(transcript: &[i32], mut numbers: &[i32]) -> Result<ProblemJob, JsError> {
        let mut lines = Vec::new();
        while let Some((&[is_right, length], rest)) = numbers.split_first_chunk() {
            let (moves, rest) = rest
                .split_at_checked(length as usize)
                .ok_or(BadTranscript)?;
            lines.push(AnswerLine {
                moves: moves.iter().copied().map(move_of).collect(),
                is_right: is_right == 1,
            });
            numbers = rest;
        }
        let game = Game::from_transcript(transcript)?;
        Ok(ProblemJob(Checking::new(&game, &lines)))
    }

    #[wasm_bindgen(unchecked_return_type = "ProblemFinding[] | undefined")]
    pub fn step(&mut self) -> JsValue {
        let translate = |findings: Vec<Finding>| -> Vec<ProblemFinding> {
            findings.into_iter().map(ProblemFinding::from).collect()
        };
        to_js(&self.0.step().map(translate))
    }
}
