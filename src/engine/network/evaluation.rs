//! What the network thinks of a position.

use super::features::Features;

/// KataGo's outputs for scores come in this many points.
const KATAGO_SCORE_UNIT: f32 = 20.0;
/// Tengen's correction to the sum of the ownership comes in this many points.
pub const CORRECTION_UNIT: f32 = 5.0;
/// How much a point of lead adds to the log-odds of winning, before the network adjusts that.
pub const USUAL_ODDS_PER_POINT: f32 = 0.25;

/// All of it as the side to move sees it. Points come in reading order.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// How likely each point is to be the best move, and last the pass. An illegal move has zero.
    pub policy: Vec<f32>,
    /// From one, if the side to move will own the point, to minus one, if the other will.
    pub ownership: Vec<f32>,
    pub outlook: Outlook,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The chance of winning. A game with no result counts as half.
    pub win: f32,
    /// In points, komi included.
    pub lead: f32,
}

impl Outlook {
    /// The outputs are the logits of a win, a loss and no result, and then three scores.
    pub(super) fn from_katago(outputs: &[f32]) -> Outlook {
        let mut chances = [outputs[0], outputs[1], outputs[2]];
        softmax(&mut chances);
        let [win, _, no_result] = chances;
        Outlook {
            win: win + no_result / 2.0,
            lead: outputs[5] * KATAGO_SCORE_UNIT * (1.0 - no_result),
        }
    }

    /// The outputs say how much a point of lead is worth, tilt the odds, and correct the lead.
    pub fn from_ownership(outputs: &[f32], ownership: &[f32], komi: f32) -> Outlook {
        let lead = ownership.iter().sum::<f32>() + komi + outputs[2] * CORRECTION_UNIT;
        let log_odds = lead * USUAL_ODDS_PER_POINT * outputs[0].exp() + outputs[1];
        Outlook {
            win: chance(log_odds),
            lead,
        }
    }

    /// For a lead that the network has not seen, and so has no odds for.
    pub fn of_lead(lead: f32) -> Outlook {
        Outlook {
            win: chance(lead * USUAL_ODDS_PER_POINT),
            lead,
        }
    }

    /// As the other side sees it.
    #[must_use]
    pub fn reversed(self) -> Outlook {
        Outlook {
            win: 1.0 - self.win,
            lead: -self.lead,
        }
    }
}

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

pub fn policy_from_logits(mut logits: Vec<f32>, board: &Features) -> Vec<f32> {
    for (point, logit) in logits.iter_mut().enumerate().take(board.size.area()) {
        if !board.is_legal(point) {
            *logit = f32::NEG_INFINITY;
        }
    }
    softmax(&mut logits);
    logits
}

fn softmax(logits: &mut [f32]) {
    let largest = logits.iter().copied().fold(f32::MIN, f32::max);
    for logit in logits.iter_mut() {
        *logit = (*logit - largest).exp();
    }
    let total: f32 = logits.iter().sum();
    for share in logits {
        *share /= total;
    }
}
