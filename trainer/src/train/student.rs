//! The network that is trained: which parameters it has, and how they are wired.

use serde::{Deserialize, Serialize};
use tengen::engine::network::features::{GLOBALS, PLANES};
use tengen::engine::network::layers::Pooling;
use tengen::engine::network::matrix::LANES;
use tengen::engine::random::Random;

use super::parameters::{Id, Parameter, Role};
use super::tape::{Tape, Value};

pub const FIRST_SIDE: usize = 3;
/// A block with an overview gives up half this many channels, to pool this many.
const POOLED_IN_BLOCK: usize = 16;
const POLICY_CHANNELS: usize = 16;
const POOLED_FOR_POLICY: usize = 8;
const VALUE_CHANNELS: usize = 24;
const SUMMARY_CHANNELS: usize = 48;

/// A scale and a bias.
pub type Activation = (Id, Id);

#[derive(Serialize, Deserialize)]
pub struct Student {
    pub parameters: Vec<Parameter>,
    pub plane_taps: Id,
    pub global_weights: Id,
    pub blocks: Vec<Block>,
    pub last_activation: Activation,
    pub policy_weights: Id,
    pub policy_overview: Overview,
    pub policy_activation: Activation,
    pub to_point: Id,
    pub to_pass: Id,
    pub value_weights: Id,
    pub value_activation: Activation,
    pub to_owner: Id,
    pub to_summary: Id,
    pub summary_activation: Activation,
    pub to_outcome: Id,
}

#[derive(Serialize, Deserialize)]
pub struct Block {
    pub first_activation: Activation,
    pub first_filter: Id,
    pub overview: Option<Overview>,
    pub second_activation: Activation,
    pub second_filter: Id,
}

#[derive(Serialize, Deserialize)]
pub struct Overview {
    /// The channels before those that are pooled.
    pub kept: usize,
    pub activation: Activation,
    pub weights: Id,
}

/// The last layers. Each has a whole vector of columns, of which only the first few count.
pub struct Outputs {
    pub points: Value,
    pub passes: Value,
    pub owners: Value,
    pub outcomes: Value,
}

impl Student {
    /// With random weights, scaled so that no normalisation is needed to keep the values in range.
    pub fn new(blocks: usize, channels: usize, seed: u64) -> Student {
        let mut new = Builder {
            parameters: Vec::new(),
            random: Random::new(seed),
        };
        let policy_columns = POLICY_CHANNELS + POOLED_FOR_POLICY;
        Student {
            plane_taps: new.weights(Role::Outer, FIRST_SIDE.pow(2) * PLANES, channels, 1.5),
            global_weights: new.weights(Role::Outer, GLOBALS, channels, 0.5),
            blocks: (0..blocks)
                .map(|index| new.block(index, channels))
                .collect(),
            last_activation: new.activation(channels, depth_scale(blocks)),
            policy_weights: new.weights(Role::Hidden, channels, policy_columns, 1.0),
            policy_overview: new.overview(POLICY_CHANNELS, POOLED_FOR_POLICY),
            policy_activation: new.activation(POLICY_CHANNELS, 1.0),
            to_point: new.weights(Role::Outer, POLICY_CHANNELS, LANES, 0.3),
            to_pass: new.weights(Role::Outer, 3 * POOLED_FOR_POLICY, LANES, 0.1),
            value_weights: new.weights(Role::Hidden, channels, VALUE_CHANNELS, 1.0),
            value_activation: new.activation(VALUE_CHANNELS, 1.0),
            to_owner: new.weights(Role::Outer, VALUE_CHANNELS, LANES, 0.05),
            to_summary: new.weights(Role::Hidden, 3 * VALUE_CHANNELS, SUMMARY_CHANNELS, 1.0),
            summary_activation: new.activation(SUMMARY_CHANNELS, 1.0),
            to_outcome: new.weights(Role::Outer, SUMMARY_CHANNELS, LANES, 0.05),
            parameters: new.parameters,
        }
    }

    /// The 3×3 convolutions, which are the layers that a file holds as bytes.
    pub fn filters(&self) -> Vec<Id> {
        let blocks = self.blocks.iter();
        let in_blocks = blocks.flat_map(|block| [block.first_filter, block.second_filter]);
        in_blocks.chain([self.plane_taps]).collect()
    }

    pub fn run(&self, tape: &mut Tape) -> Outputs {
        let mut trunk = tape.read_features(self.plane_taps, self.global_weights);
        for block in &self.blocks {
            let input = tape.activate(trunk, block.first_activation);
            let mut middle = tape.convolve(input, block.first_filter, None);
            if let Some(overview) = &block.overview {
                (middle, _) = overview.run(tape, middle);
            }
            let middle = tape.activate(middle, block.second_activation);
            trunk = tape.convolve(middle, block.second_filter, Some(trunk));
        }
        let trunk = tape.activate(trunk, self.last_activation);

        let policy = tape.multiply(trunk, self.policy_weights);
        let (policy, pooled) = self.policy_overview.run(tape, policy);
        let policy = tape.activate(policy, self.policy_activation);

        let value = tape.multiply(trunk, self.value_weights);
        let value = tape.activate(value, self.value_activation);
        let summary = tape.pool(value, Pooling::ForValue);
        let summary = tape.multiply(summary, self.to_summary);
        let summary = tape.activate(summary, self.summary_activation);
        Outputs {
            points: tape.multiply(policy, self.to_point),
            passes: tape.multiply(pooled, self.to_pass),
            owners: tape.multiply(value, self.to_owner),
            outcomes: tape.multiply(summary, self.to_outcome),
        }
    }
}

impl Overview {
    fn run(&self, tape: &mut Tape, input: Value) -> (Value, Value) {
        let to_pool = tape.part(input, self.kept..tape.value(input).columns());
        let to_pool = tape.activate(to_pool, self.activation);
        let pooled = tape.pool(to_pool, Pooling::ForMoves);
        let shared = tape.multiply(pooled, self.weights);
        let kept = tape.part(input, 0..self.kept);
        (tape.add_shared(kept, shared), pooled)
    }
}

/// Undoes the growth of the sum of this many blocks.
fn depth_scale(blocks: usize) -> f32 {
    1.0 / (1.0 + 0.5 * blocks as f32).sqrt()
}

struct Builder {
    parameters: Vec<Parameter>,
    random: Random,
}

impl Builder {
    fn add(&mut self, role: Role, columns: usize, values: Vec<f32>) -> Id {
        self.parameters.push(Parameter {
            role,
            columns,
            momentum: vec![0.0; values.len()],
            energy: vec![0.0; values.len()],
            values,
        });
        self.parameters.len() - 1
    }

    /// With a gain of one, a layer after an activation keeps the spread of its input.
    fn weights(&mut self, role: Role, rows: usize, columns: usize, gain: f32) -> Id {
        let reach = gain * (6.0 / rows as f32).sqrt();
        let draw = |_| reach * (2.0 * self.random.fraction() - 1.0);
        let values = (0..rows * columns).map(draw).collect();
        self.add(role, columns, values)
    }

    fn activation(&mut self, channels: usize, scale: f32) -> Activation {
        let mut filled = |value| self.add(Role::PerChannel, channels, vec![value; channels]);
        (filled(scale), filled(0.0))
    }

    fn overview(&mut self, kept: usize, pooled: usize) -> Overview {
        Overview {
            kept,
            activation: self.activation(pooled, 1.0),
            weights: self.weights(Role::Hidden, 3 * pooled, kept, 0.2),
        }
    }

    fn block(&mut self, index: usize, channels: usize) -> Block {
        let pooled = if index % 3 == 1 { POOLED_IN_BLOCK } else { 0 };
        let kept = channels - pooled / 2;
        Block {
            first_activation: self.activation(channels, depth_scale(index)),
            first_filter: self.weights(Role::Filter, 9 * channels, kept + pooled, 1.0),
            overview: (pooled > 0).then(|| self.overview(kept, pooled)),
            second_activation: self.activation(kept, 0.6),
            second_filter: self.weights(Role::Filter, 9 * kept, channels, 1.0),
        }
    }
}
