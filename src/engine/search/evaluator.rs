//! What a position is worth under the game's own rules.

use std::sync::Arc;

use super::capture_go;
use crate::engine::network::Network;
use crate::engine::network::evaluation::{Evaluation, Outlook};
use crate::engine::network::features::Encoder;
use crate::engine::network::symmetry::Symmetry;
use crate::engine::network::winograd::Workspace;
use crate::engine::random::Random;
use crate::game::Game;
use crate::point::PointSet;
use crate::rules::Counting;
use crate::score::count_game;

/// A network discounts any other komi, so it is shown the nearest of these and the rest is added.
const USUAL_KOMI: (f32, f32) = (0.0, 7.5);

pub(super) struct Evaluator {
    network: Arc<Network>,
    encoder: Encoder,
    space: Workspace,
    random: Random,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, random: Random) -> Evaluator {
        Evaluator {
            network,
            encoder: Encoder::default(),
            space: Workspace::default(),
            random,
        }
    }

    /// The network's errors differ with the way the board is turned, so they partly cancel out.
    pub fn any_symmetry(&mut self) -> usize {
        self.random.below(8)
    }

    pub fn evaluate(&mut self, game: &Game, symmetry: usize) -> Evaluation {
        let size = game.size();
        let symmetry = Symmetry::numbered(symmetry, size);
        let komi = f64::from(game.terms().komi) as f32;
        let shown_komi = komi.clamp(USUAL_KOMI.0, USUAL_KOMI.1);
        let board = self.encoder.encode_with_komi(game, shown_komi);
        let (head_start, board) = (board.komi(), board.turned(symmetry));
        let turned = self.network.evaluate(&[board], &mut self.space).remove(0);
        let mut evaluation = Evaluation {
            policy: symmetry.undo(size, &turned.policy),
            ownership: symmetry.undo(size, &turned.ownership),
            outlook: turned.outlook,
        };
        let (outlook, area) = (&mut evaluation.outlook, size.area() as f32);
        outlook.lead = outlook.lead.clamp(head_start - area, head_start + area);
        if komi != shown_komi {
            *outlook = Outlook::of_lead(outlook.lead + (shown_komi - komi) * game.turn().sign());
        }
        match game.terms().rules.counting {
            Counting::Captures => capture_go::correct(&mut evaluation, game, &mut self.random),
            Counting::Surround => evaluation.outlook.lead -= dead_stones(game, &evaluation),
            _ => {}
        }
        if is_over(game) && !game.terms().rules.removes_dead_stones {
            evaluation.outlook = final_outlook(game);
        }
        evaluation
    }
}

pub(super) fn is_over(game: &Game) -> bool {
    game.passes_in_a_row() >= 2 || game.capture_winner().is_some()
}

fn final_outlook(game: &Game) -> Outlook {
    let margin = f64::from(count_game(game, PointSet::EMPTY).margin()) as f32;
    let lead = margin * game.turn().sign();
    match game.terms().rules.capture_target {
        Some(target) => capture_go::outlook_at_end(lead, target),
        None => outlook_of(lead),
    }
}

/// Of a game that ended with this lead.
pub(super) fn outlook_of(lead: f32) -> Outlook {
    let win = f32::from(u8::from(lead > 0.0) + u8::from(lead >= 0.0)) / 2.0;
    Outlook { win, lead }
}

/// How many more of the opponent's stones than of the mover's are likely to die. The network
/// counts them as prisoners, which some rules do not.
fn dead_stones(game: &Game, evaluation: &Evaluation) -> f32 {
    let owners = game.size().points().into_iter().zip(&evaluation.ownership);
    let loss = |(point, owner): (_, &f32)| {
        let side = game.board().stone(point)?.sign() * game.turn().sign();
        Some((owner - side) / 2.0)
    };
    owners.filter_map(loss).sum()
}
