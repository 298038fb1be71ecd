//! The shape of the network: residual blocks, and heads for the moves and for the outcome.

use super::evaluation::{Evaluation, Outlook, policy_from_logits};
use super::features::Features;
use super::layers::{Activation, Pooling, read_features};
use super::matrix::Matrix;
use super::winograd::{Workspace, add_convolution};
use crate::point::Size;

/// Six blocks of forty channels, each of which hears from all the others.
const BUILT_IN_COST: f32 = 6.0 * 40.0 * 40.0;

/// A network of KataGo's plain residual kind, ready to evaluate positions.
pub struct Network {
    pub(super) name: String,
    pub(super) plane_taps: Matrix,
    pub(super) global_weights: Matrix,
    pub(super) blocks: Vec<Block>,
    pub(super) last_activation: Activation,
    pub(super) policy: PolicyHead,
    pub(super) value: ValueHead,
}

pub(super) struct Block {
    pub first_activation: Activation,
    pub first_filter: Matrix,
    pub overview: Option<Overview>,
    pub second_activation: Activation,
    pub second_filter: Matrix,
}

/// Pools a layer's last channels over the board, and tells each point's other channels of them.
pub(super) struct Overview {
    pub activation: Activation,
    pub weights: Matrix,
}

pub(super) struct PolicyHead {
    pub weights: Matrix,
    pub overview: Overview,
    pub activation: Activation,
    pub to_point: Matrix,
    pub to_pass: Matrix,
}

pub(super) struct ValueHead {
    pub weights: Matrix,
    pub activation: Activation,
    pub to_owner: Matrix,
    pub to_summary: Matrix,
    pub summary_activation: Activation,
    pub to_outcome: Matrix,
    pub outcome_bias: Matrix,
    /// Tengen's networks add up the ownership, where KataGo's give the lead directly.
    pub sums_ownership: bool,
}

impl Network {
    /// The name that its file gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many evaluations to make where the built-in network would get `visits`. A larger one
    /// gets fewer, though not so few that it would be as quick.
    pub fn affordable(&self, visits: u32) -> u32 {
        let width = self.plane_taps.columns();
        let cost = (self.blocks.len() * width * width) as f32 / BUILT_IN_COST;
        (visits as f32 / cost.max(1.0).powf(0.75)).ceil() as u32
    }

    /// Evaluates one or more positions on boards of one size.
    pub fn evaluate(&self, boards: &[Features], space: &mut Workspace) -> Vec<Evaluation> {
        let size = boards[0].size;
        let mut trunk = read_features(boards, &self.plane_taps, &self.global_weights);
        for block in &self.blocks {
            block.add_to(&mut trunk, size, space);
        }
        let trunk = self.last_activation.apply(&trunk);
        let (points, passes) = self.policy.logits(&trunk, size);
        let (owners, outcomes) = self.value.outputs(&trunk, size);

        let evaluation = |(index, board): (usize, &Features)| {
            let rows = index * size.area()..(index + 1) * size.area();
            let mut logits: Vec<_> = rows.clone().map(|row| points.row(row)[0]).collect();
            logits.push(passes.row(index)[0]);
            let ownership: Vec<_> = rows.map(|row| owners.row(row)[0].tanh()).collect();
            let outlook = if self.value.sums_ownership {
                Outlook::from_ownership(outcomes.row(index), &ownership, board.komi())
            } else {
                Outlook::from_katago(outcomes.row(index))
            };
            Evaluation {
                policy: policy_from_logits(logits, board),
                ownership,
                outlook,
            }
        };
        boards.iter().enumerate().map(evaluation).collect()
    }
}

impl Block {
    fn add_to(&self, trunk: &mut Matrix, size: Size, space: &mut Workspace) {
        let mut middle = Matrix::zeros(trunk.row_count(), self.first_filter.columns());
        let input = self.first_activation.apply(trunk);
        add_convolution(&mut middle, &input, &self.first_filter, size, space);
        if let Some(overview) = &self.overview {
            (middle, _) = overview.apply(&middle, size);
        }
        let middle = self.second_activation.apply(&middle);
        add_convolution(trunk, &middle, &self.second_filter, size, space);
    }
}

impl Overview {
    /// Returns the other channels, and what was pooled.
    fn apply(&self, input: &Matrix, size: Size) -> (Matrix, Matrix) {
        let kept = self.weights.columns();
        let to_pool = self.activation.apply(&input.part(kept..input.columns()));
        let pooled = Pooling::ForMoves.apply(&to_pool, size);
        let mut output = input.part(0..kept);
        output.add_shared(&pooled.times(&self.weights));
        (output, pooled)
    }
}

impl PolicyHead {
    /// For the points, and for each board's pass.
    fn logits(&self, trunk: &Matrix, size: Size) -> (Matrix, Matrix) {
        let (points, pooled) = self.overview.apply(&trunk.times(&self.weights), size);
        let points = self.activation.apply(&points).times(&self.to_point);
        (points, pooled.times(&self.to_pass))
    }
}

impl ValueHead {
    /// The owner of each point, and the outcome on each board.
    fn outputs(&self, trunk: &Matrix, size: Size) -> (Matrix, Matrix) {
        let points = self.activation.apply(&trunk.times(&self.weights));
        let summary = Pooling::ForValue
            .apply(&points, size)
            .times(&self.to_summary);
        let mut outcomes = self
            .summary_activation
            .apply(&summary)
            .times(&self.to_outcome);
        outcomes.add_shared(&self.outcome_bias);
        (points.times(&self.to_owner), outcomes)
    }
}
