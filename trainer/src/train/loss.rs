//! How far the student is from the teacher, and which way its outputs should move.

use std::fmt;

use tengen::engine::network::evaluation::{
    CORRECTION_UNIT, Evaluation, Outlook, USUAL_ODDS_PER_POINT, policy_from_logits,
};
use tengen::engine::network::features::Features;
use tengen::engine::network::matrix::{LANES, Matrix};

use super::student::Outputs;
use super::tape::{Tape, Value};

// What each part of the loss weighs, where the policy's cross-entropy weighs one.
const OWNERSHIP_WEIGHT: f32 = 8.0;
const WIN_WEIGHT: f32 = 0.7;
/// For an error in the lead of as many points as the board has lines.
const LEAD_WEIGHT: f32 = 1.0;
/// Beyond this many points for each line, a larger error in the lead pulls no harder.
const LEAD_TOLERANCE: f32 = 0.2;
/// The lead pulls on every point's owner at once, and would drown the other parts.
/// It is damped to pull as hard as on this many points.
const POINTS_PULLED_BY_LEAD: f32 = 30.0;

/// Sums over samples.
#[derive(Clone, Copy, Default)]
pub struct Errors {
    pub samples: f32,
    pub policy: f32,
    same_choice: f32,
    pub ownership: f32,
    lead: f32,
    win: f32,
}

impl fmt::Display for Errors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = |sum: f32| sum / self.samples;
        write!(
            f,
            "policy {:.3}, same choice {:.1}%, ownership {:.4}, lead {:.2}, win {:.3}",
            mean(self.policy),
            100.0 * mean(self.same_choice),
            mean(self.ownership),
            mean(self.lead),
            mean(self.win),
        )
    }
}

impl Errors {
    fn add(&mut self, answer: &Evaluation, label: &Evaluation) {
        let favorite =
            |policy: &[f32]| (0..policy.len()).max_by(|&a, &b| policy[a].total_cmp(&policy[b]));
        let shares = label.policy.iter().zip(&answer.policy);
        let shares = shares.filter(|(wanted, _)| **wanted > 1e-4);
        let owners = label.ownership.iter().zip(&answer.ownership);
        self.samples += 1.0;
        self.policy += shares
            .map(|(wanted, given)| wanted * (wanted / given.max(1e-9)).ln())
            .sum::<f32>();
        self.same_choice += f32::from(u8::from(
            favorite(&answer.policy) == favorite(&label.policy),
        ));
        self.ownership +=
            owners.map(|(a, b)| (a - b).abs()).sum::<f32>() / label.ownership.len() as f32;
        self.lead += (answer.outlook.lead - label.outlook.lead).abs();
        self.win += (answer.outlook.win - label.outlook.win).abs();
    }
}

pub fn answer(tape: &Tape, outputs: &Outputs, index: usize, board: &Features) -> Evaluation {
    let rows = index * board.size.area()..(index + 1) * board.size.area();
    let first_column = |value| rows.clone().map(move |row| tape.value(value).row(row)[0]);
    let pass = tape.value(outputs.passes).row(index)[0];
    let ownership: Vec<_> = first_column(outputs.owners).map(f32::tanh).collect();
    let outcome = tape.value(outputs.outcomes).row(index);
    Evaluation {
        policy: policy_from_logits(first_column(outputs.points).chain([pass]).collect(), board),
        outlook: Outlook::from_ownership(outcome, &ownership, board.komi()),
        ownership,
    }
}

/// Adds to `errors`, and returns the gradient of each output.
pub fn compare(
    tape: &Tape,
    outputs: &Outputs,
    boards: &[Features],
    labels: &[Evaluation],
    errors: &mut Errors,
) -> Vec<(Value, Matrix)> {
    let (area, lines) = (boards[0].size.area(), f32::from(boards[0].size.width()));
    let mut points = Matrix::zeros(boards.len() * area, LANES);
    let mut passes = Matrix::zeros(boards.len(), LANES);
    let (mut owners, mut outcomes) = (points.clone(), passes.clone());
    for (index, (board, label)) in boards.iter().zip(labels).enumerate() {
        let answer = answer(tape, outputs, index, board);
        errors.add(&answer, label);

        let Outlook { win, lead } = answer.outlook;
        let odds_per_point =
            USUAL_ODDS_PER_POINT * tape.value(outputs.outcomes).row(index)[0].exp();
        let by_odds = WIN_WEIGHT * (win - label.outlook.win);
        let excess = ((lead - label.outlook.lead) / (LEAD_TOLERANCE * lines)).clamp(-1.0, 1.0);
        let by_lead = LEAD_WEIGHT * excess / lines + by_odds * odds_per_point.min(1.0);
        let by_sharpness = (by_odds * lead * odds_per_point).clamp(-2.0, 2.0);
        outcomes.row_mut(index)[..3].copy_from_slice(&[
            by_sharpness,
            by_odds,
            by_lead * CORRECTION_UNIT,
        ]);

        passes.row_mut(index)[0] = answer.policy[area] - label.policy[area];
        for point in 0..area {
            let row = index * area + point;
            points.row_mut(row)[0] = answer.policy[point] - label.policy[point];
            let owner = answer.ownership[point];
            let direct = OWNERSHIP_WEIGHT * (owner - label.ownership[point]);
            let through_lead = POINTS_PULLED_BY_LEAD * by_lead * (1.0 - owner * owner);
            owners.row_mut(row)[0] = (direct + through_lead) / area as f32;
        }
    }
    vec![
        (outputs.points, points),
        (outputs.passes, passes),
        (outputs.owners, owners),
        (outputs.outcomes, outcomes),
    ]
}
