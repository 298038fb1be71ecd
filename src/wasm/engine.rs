//! The engine module: jobs that JavaScript advances a step at a time.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::engine::life::Judge;
use crate::engine::{Level, Memory, Reason, Settings, Thinking};
use crate::game::Game;
use crate::point::Point;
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
    playouts: u32,
}

#[wasm_bindgen]
pub struct JudgeJob(Judge);

#[wasm_bindgen]
impl JudgeJob {
    #[wasm_bindgen(constructor)]
    pub fn new(transcript: &[i32]) -> Result<JudgeJob, JsError> {
        Ok(JudgeJob(Judge::new(&Game::from_transcript(transcript)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Judgement | undefined")]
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
        transcript: &[i32],
        level: u32,
        seed: f64,
        remembers: bool,
        playouts: Option<u32>,
    ) -> Result<MoveJob, JsError> {
        let game = Game::from_transcript(transcript)?;
        let level = Level::new(level).ok_or_else(|| JsError::new("the levels are 1 to 5"))?;
        let mut settings = Settings::new(level, seed.to_bits());
        settings.playouts = playouts.unwrap_or(settings.playouts);
        let memory = if remembers { MEMORY.take() } else { None };
        Ok(MoveJob {
            thinking: Some(Thinking::new(&game, settings, memory)),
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
            playouts: choice.playouts,
        })
    }
}
