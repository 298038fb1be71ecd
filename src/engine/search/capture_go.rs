//! The network knows Go, where stones may be given up. In Capture Go, playouts correct it.

use super::evaluator::outlook_of;
use crate::engine::network::evaluation::{Evaluation, Outlook};
use crate::engine::playout::{Candidates, Playout, patterns, tactics};
use crate::engine::random::Random;
use crate::game::Game;
use crate::point::{Move, Point};

/// Together they take about as long as the network does.
const PLAYOUTS: usize = 12;
/// What is added to the network's share of any safe move, of one that fights over the last two
/// liberties of a chain, and of one on a last liberty.
const FOR_SAFETY: f32 = 0.003;
const FOR_A_FIGHT: f32 = 0.1;
const FOR_AN_ATARI: f32 = 2.0;

pub(super) fn correct(evaluation: &mut Evaluation, game: &Game, random: &mut Random) {
    let start = Playout::from_game(game);
    for (point, share) in game.size().points().into_iter().zip(&mut evaluation.policy) {
        if start.is_legal(point) {
            *share = urgency(&start, point, *share);
        }
    }
    let total: f32 = evaluation.policy.iter().sum();
    for share in &mut evaluation.policy {
        *share /= total;
    }

    let target = game.terms().rules.capture_target.unwrap_or(1);
    evaluation.outlook = Outlook::default();
    for _ in 0..PLAYOUTS {
        let Outlook { win, lead } = play_out(start.clone(), target, random);
        evaluation.outlook.win += win / PLAYOUTS as f32;
        evaluation.outlook.lead += lead / PLAYOUTS as f32;
    }
}

fn urgency(start: &Playout, point: Point, share: f32) -> f32 {
    if !start.is_safe(point) {
        return share * FOR_SAFETY;
    }
    let liberties = point.neighbors().map(|at| start.board().liberty_count(at));
    if liberties.contains(&1) {
        share + FOR_AN_ATARI
    } else if liberties.contains(&2) {
        share + FOR_A_FIGHT
    } else {
        share + FOR_SAFETY
    }
}

fn play_out(mut playout: Playout, target: u32, random: &mut Random) -> Outlook {
    let player = playout.turn();
    for _ in 0..playout.move_limit() {
        let prisoners = playout.prisoners();
        if playout.passes_in_a_row() >= 2 || prisoners.black.max(prisoners.white) >= target {
            break;
        }
        let point = choose(&mut playout, random);
        playout.play(point.map_or(Move::Pass, Move::Play));
    }
    let prisoners = playout.prisoners();
    let lead = prisoners[player] as f32 - prisoners[player.opponent()] as f32;
    outlook_at_end(lead, target)
}

/// Prisoners past the target add nothing. Otherwise losing one stone now would seem better than
/// running and risking three.
pub(super) fn outlook_at_end(lead: f32, target: u32) -> Outlook {
    outlook_of(lead.clamp(-(target as f32), target as f32))
}

/// The first that it can: captures, gets out of atari, fights near the last move, or plays safely.
fn choose(playout: &mut Playout, random: &mut Random) -> Option<Point> {
    let mut moves = Candidates::new();
    for add in [tactics::add_all_captures, tactics::add_atari_answers] {
        add(playout, &mut moves);
        if let Some(point) = moves.pick(random, |point| playout.is_legal(point)) {
            return Some(point);
        }
    }
    if let Some(last) = playout.last() {
        for stone in last.neighbors().into_iter().chain([last]) {
            tactics::add_liberty_fights(playout, stone, &mut moves);
        }
        if moves.as_slice().is_empty() {
            patterns::add_shapes_round(playout, last, &mut moves);
        }
    }
    let nearby = moves.pick(random, |point| playout.is_safe(point));
    nearby.or_else(|| {
        playout.random_point(random, |playout, point| {
            playout.is_safe(point) && !playout.is_eye(point, playout.turn())
        })
    })
}
