//! Whether the count as marked can be trusted to name the winner.

use super::judgement::{Fate, Judgement};
use super::opinion::Opinion;
use crate::color::Color;
use crate::game::Game;
use crate::point::PointSet;
use crate::rules::Counting;
use crate::score::count_game;

/// A settled game is in doubt if the next move seems worth this much more than the margin.
const NOISE_WHEN_SETTLED: f32 = 2.0;
/// An unsettled game is in doubt unless the winner leads by this much, and by more for each
/// undecided point.
const SAFE_LEAD: f32 = 1.0;
const SAFE_LEAD_PER_UNDECIDED_POINT: f32 = 0.25;
/// A point that is held less firmly is undecided.
const FIRM_HOLD: f32 = 0.7;

pub(super) fn is_winner_in_doubt(
    game: &Game,
    dead: PointSet,
    invaders: PointSet,
    judgement: &Judgement,
    opinion: Option<&Opinion>,
) -> bool {
    let rules = &game.terms().rules;
    if !rules.removes_dead_stones {
        return false;
    }
    let count = count_game(game, dead);
    let (winner, margin) = (count.outcome().winner(), f64::from(count.margin()) as f32);
    let changes_winner = |game: &Game, dead| count_game(game, dead).outcome().winner() != winner;

    let closing_changes_it = |colors: &[Color]| {
        let mut position = game.position();
        let borders = judgement.open_borders.iter();
        for border in borders.filter(|border| colors.contains(&border.color)) {
            position.set(border.point, Some(border.color));
        }
        let mut closed = game.clone();
        closed.set_up(&position, game.turn());
        changes_winner(&closed, dead) || changes_winner(&closed, dead | invaders)
    };
    let turning_over_changes_it = |stones: PointSet| {
        let turned = (dead - stones) | (stones - dead);
        changes_winner(game, turned)
    };
    let unsure = judgement.groups.iter();
    let mut unsure = unsure.filter(|group| group.fate == Fate::Unsure);
    let is_estimable = matches!(rules.counting, Counting::Territory | Counting::Area);
    let disagrees = |opinion| expects_otherwise(game, margin, judgement, opinion);

    let closings: [&[Color]; 3] = [&[Color::Black], &[Color::White], &Color::BOTH];
    closings.into_iter().any(closing_changes_it)
        || unsure.any(|group| turning_over_changes_it(group.stones.iter().copied().collect()))
        || is_estimable && opinion.is_some_and(disagrees)
}

fn expects_otherwise(game: &Game, margin: f32, judgement: &Judgement, opinion: &Opinion) -> bool {
    let [black_first, white_first] = Color::BOTH.map(|first| opinion.lead(first));
    if judgement.only_neutral_left {
        // The count is then exact, and the network's own error cancels out of this difference.
        return black_first - white_first > margin.abs() + NOISE_WHEN_SETTLED;
    }
    let points = game.size().points().into_iter();
    let undecided = points.filter(|&point| opinion.hold(point).abs() < FIRM_HOLD);
    let least_lead = (black_first * margin.signum()).min(white_first * margin.signum());
    margin == 0.0
        || least_lead < SAFE_LEAD + SAFE_LEAD_PER_UNDECIDED_POINT * undecided.count() as f32
}
