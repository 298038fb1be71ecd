//! The engine module: jobs that JavaScript advances a step at a time.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::engine::analysis::Analysing;
use crate::engine::life::Judge;
use crate::engine::network::file::{BadNetwork, MAX_NETWORK_BYTES};
use crate::engine::review::{Line, Mistake, Note, Round, Weighing};
use crate::engine::{Estimating, Level, Memory, Reason, Settings, Thinking, network};
use crate::game::{BadTranscript, Game, Play};
use crate::point::Point;
use crate::wasm::move_of;
use crate::wasm::to_js;

thread_local! {
    /// The tree of the latest move that was chosen without a seed.
    static MEMORY: Cell<Option<Memory>> = const { Cell::new(None) };
}

#[derive(serde::Serialize, tsify::Tsify)]
struct ChosenMove {
    /// None for a pass.
    point: Option<Point>,
    resigns: bool,
    reason: Option<Reason>,
}

#[wasm_bindgen]
pub struct Network(Arc<network::Network>);

#[wasm_bindgen]
impl Network {
    /// Throws a plain `BadNetwork` for a file that gives none.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Network, JsValue> {
        let network = network::Network::read(file).map_err(|fault: BadNetwork| to_js(&fault))?;
        Ok(Network(Arc::new(network)))
    }

    /// A longer file is refused, so there is no need to read more of it.
    #[wasm_bindgen(js_name = mostBytes)]
    pub fn most_bytes() -> usize {
        MAX_NETWORK_BYTES
    }
}

#[wasm_bindgen]
pub struct JudgeJob(Judge);

#[wasm_bindgen]
impl JudgeJob {
    /// `marks` are the stones that the players take for dead, if they have said.
    #[wasm_bindgen(constructor)]
    pub fn new(
        network: &Network,
        transcript: &[i32],
        marks: Option<Vec<u16>>,
    ) -> Result<JudgeJob, JsError> {
        JudgeJob::start(Some(&network.0), transcript, marks)
    }

    #[wasm_bindgen(js_name = withoutNetwork)]
    pub fn without_network(
        transcript: &[i32],
        marks: Option<Vec<u16>>,
    ) -> Result<JudgeJob, JsError> {
        JudgeJob::start(None, transcript, marks)
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0.step())
    }
}

impl JudgeJob {
    fn start(
        network: Option<&Arc<network::Network>>,
        transcript: &[i32],
        marks: Option<Vec<u16>>,
    ) -> Result<JudgeJob, JsError> {
        let judge = Judge::new(&Game::from_transcript(transcript)?, network);
        Ok(JudgeJob(match marks {
            Some(ids) => judge.with_marks(ids.into_iter().map(Point::from_id).collect()),
            None => judge,
        }))
    }
}

#[wasm_bindgen]
pub struct ReviewJob(Round);

#[derive(serde::Serialize, tsify::Tsify)]
struct ReviewProgress {
    share: f32,
    leads: Vec<f64>,
}

#[wasm_bindgen]
impl ReviewJob {
    /// One core's share of the round after these notes. Each transcript of the line follows its length.
    #[wasm_bindgen(constructor)]
    pub fn new(
        network: &Network,
        mut line: &[i32],
        #[wasm_bindgen(unchecked_param_type = "unknown[]")] notes: JsValue,
        core: usize,
        cores: usize,
    ) -> Result<ReviewJob, JsError> {
        let notes: Vec<Note> = serde_wasm_bindgen::from_value(notes)?;
        let cores = NonZeroUsize::new(cores).unwrap_or(NonZeroUsize::MIN);
        let mut stretches = Vec::new();
        while stretches.is_empty() || !line.is_empty() {
            let (&length, rest) = line.split_first().ok_or(BadTranscript)?;
            let (transcript, rest) = rest
                .split_at_checked(length as usize)
                .ok_or(BadTranscript)?;
            stretches.push(Game::from_transcript(transcript)?);
            line = rest;
        }
        let (line, network) = (Line::new(stretches), network.0.clone());
        Ok(ReviewJob(Round::new(line, network, &notes, core, cores)))
    }

    #[wasm_bindgen(unchecked_return_type = "Yield | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0.step())
    }

    #[wasm_bindgen(unchecked_return_type = "ReviewProgress")]
    pub fn progress(&self) -> JsValue {
        to_js(&ReviewProgress {
            share: self.0.progress(),
            leads: self.0.leads().to_vec(),
        })
    }
}

#[wasm_bindgen]
pub struct WeighJob {
    weighing: Weighing,
    visits: u32,
    move_number: u32,
}

#[derive(serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Weighed {
    /// False where the loss is within the search's own noise.
    is_mistake: bool,
    mistake: Mistake,
}

#[wasm_bindgen]
impl WeighJob {
    /// A negative point is a pass. With no `better` move, it looks for one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        network: &Network,
        transcript: &[i32],
        played: i32,
        better: Option<i32>,
        visits: u32,
    ) -> Result<WeighJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        let (played, better) = (move_of(played), better.map(move_of));
        for action in better.into_iter().chain([played]) {
            let color = game.turn();
            game.check(Play { color, action })?;
        }
        Ok(WeighJob {
            visits: network.0.affordable(visits),
            move_number: game.move_number() + 1,
            weighing: Weighing::new(game, played, better, network.0.clone()),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Weighed | undefined")]
    pub fn step(&mut self) -> JsValue {
        if self.weighing.advance(self.visits) {
            return JsValue::UNDEFINED;
        }
        to_js(&Weighed {
            is_mistake: self.weighing.is_mistake(),
            mistake: self.weighing.explain(self.move_number, None),
        })
    }
}

#[wasm_bindgen]
pub struct AnalysisJob(Analysing);

#[wasm_bindgen]
impl AnalysisJob {
    /// The points in `also` are rated however poor they are.
    #[wasm_bindgen(constructor)]
    pub fn new(
        network: &Network,
        transcript: &[i32],
        is_deep: bool,
        also: &[u16],
    ) -> Result<AnalysisJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        let also: Vec<_> = also.iter().copied().map(Point::from_id).collect();
        Ok(AnalysisJob(Analysing::new(
            &game, &network.0, is_deep, &also,
        )))
    }

    #[wasm_bindgen(unchecked_return_type = "Analysis | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0.step())
    }
}

#[wasm_bindgen]
pub struct EstimateJob(Estimating);

#[wasm_bindgen]
impl EstimateJob {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &Network, transcript: &[i32]) -> Result<EstimateJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        Ok(EstimateJob(Estimating::new(&game, network.0.clone())))
    }

    #[wasm_bindgen(unchecked_return_type = "Estimate | undefined")]
    pub fn step(&mut self) -> JsValue {
        to_js(&self.0.step())
    }
}

#[wasm_bindgen]
pub struct MoveJob {
    /// Gone once it has answered.
    thinking: Option<Thinking>,
    remembers: bool,
}

#[wasm_bindgen]
impl MoveJob {
    /// A job that `remembers` starts from the tree of the last one that did.
    #[wasm_bindgen(constructor)]
    pub fn new(
        network: &Network,
        transcript: &[i32],
        level: u32,
        seed: f64,
        remembers: bool,
    ) -> Result<MoveJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        let level = Level::new(level).ok_or_else(|| JsError::new("the levels are 1 to 8"))?;
        let settings = Settings::new(level, seed.to_bits());
        let memory = if remembers { MEMORY.take() } else { None };
        Ok(MoveJob {
            thinking: Some(Thinking::new(&game, settings, network.0.clone(), memory)),
            remembers,
        })
    }

    /// `time_spent` is the share of the time limit that has gone.
    #[wasm_bindgen(unchecked_return_type = "ChosenMove | undefined")]
    pub fn step(&mut self, time_spent: f32) -> JsValue {
        let thinking = self.thinking.as_mut();
        let Some(choice) = thinking.and_then(|thinking| thinking.step(time_spent)) else {
            return JsValue::UNDEFINED;
        };
        let finished = self.thinking.take();
        if self.remembers {
            MEMORY.set(finished.map(Thinking::into_memory));
        }
        to_js(&ChosenMove {
            point: choice.action.point(),
            resigns: choice.resigns,
            reason: choice.reason,
        })
    }
}
