//! Which moves occur to a weak level. It errs as a person does, by overlooking the right move:
//! it stares at the last stone, likes contact and captures, and forgets the rest of the board.

use super::handicap::line_of;
use super::level::{Eyesight, skill_on};
use crate::engine::playout::tactics;
use crate::engine::random::Random;
use crate::engine::search::{Node, Search};
use crate::game::Game;
use crate::point::{Point, PointSet};

/// By line from the edge.
const LINE_APPEAL: [f32; 4] = [1.0, 8.0, 24.0, 20.0];
/// Within this many lines of the last move, a point seems to answer it.
const NEAR: u8 = 2;
/// Near points together appeal about as much as this share of the rest of the board.
const NEAR_APPEAL_PER_POINT: f32 = 0.05;
const CONTACT_APPEAL: f32 = 3.0;
const SELF_ATARI_APPEAL: f32 = 0.1;
/// A beginner keeps this small chance of playing a move that the network rules out.
const LEAST_SHARE: f32 = 1e-5;

/// The lowest level tries only while it trails by more points than this for each line of the board...
const COMFORTABLE_DEFICIT_PER_LINE: f32 = 0.5;
/// ...and otherwise plays what catches its eye, so that a beginner can win. These are its
/// skills on 9×9 and on 19×19, where a long game gives it more moves to throw away.
const SKILL_WHEN_EASING_OFF: (f32, f32) = (0.1, 0.5);

pub(super) fn eased(eyesight: Eyesight, game: &Game, search: &Search) -> Eyesight {
    let lines = (game.size().area() as f32).sqrt();
    let is_behind = search.outlook().lead < -COMFORTABLE_DEFICIT_PER_LINE * lines;
    let (on_small, on_large) = SKILL_WHEN_EASING_OFF;
    Eyesight {
        skill: if is_behind {
            eyesight.skill
        } else {
            skill_on(game.size(), on_small, on_large)
        },
        ..eyesight
    }
}

/// Draws a few of the points `among`.
pub(super) fn notice(
    game: &Game,
    search: &Search,
    among: &PointSet,
    eyesight: Eyesight,
    random: &mut Random,
) -> PointSet {
    let moves = search.first_moves();
    let weight = |node: &Node| {
        let point = node.action.point().filter(|&point| among.contains(point))?;
        let by_skill = (node.prior + LEAST_SHARE).powf(eyesight.skill);
        Some(by_skill * appeal(game, point).powf((1.0 - eyesight.skill).max(0.0)))
    };
    let mut weights: Vec<_> = moves
        .iter()
        .map(|node| weight(node).unwrap_or(0.0))
        .collect();
    let draw = |_| {
        let drawn = random.weighted(&weights)?;
        weights[drawn] = 0.0;
        moves[drawn].action.point()
    };
    (0..eyesight.moves).filter_map(draw).collect()
}

/// How much a point catches a beginner's eye.
fn appeal(game: &Game, point: Point) -> f32 {
    let (board, color) = (game.board(), game.turn());
    let mut appeal = LINE_APPEAL[line_of(game.size(), point).min(LINE_APPEAL.len() - 1)];
    let is_near = |last: Point| {
        last.column().abs_diff(point.column()) <= NEAR && last.row().abs_diff(point.row()) <= NEAR
    };
    let last = game.last_play().and_then(|play| play.action.point());
    if last.is_some_and(is_near) {
        appeal *= 1.0 + NEAR_APPEAL_PER_POINT * game.size().area() as f32;
    }
    let is_enemy = |at: &Point| board.stone(*at) == Some(color.opponent());
    if point.neighbors().iter().any(is_enemy) {
        appeal *= CONTACT_APPEAL;
    }
    if tactics::is_self_atari(board, point, color) {
        appeal *= SELF_ATARI_APPEAL;
    }
    appeal
}
