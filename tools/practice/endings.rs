//! Problems from finished games: one stone of a border has not been played yet.

use tengen::board::Position;
use tengen::color::Color::{self, Black, White};
use tengen::engine::life::judge;
use tengen::point::{Point, PointSet};
use tengen::record::Record;

use crate::geometry::as_black;
use crate::harvest::Harvest;
use crate::problem::Problem;
use crate::proof::{Scope, black_territory, in_danger};
use crate::question::{Question, Task};
use crate::theme::Theme;
use crate::tree::answers;

/// A fuller board is hard on the eye.
const MOST_STONES: usize = 42;
const LEAST_TERRITORY: usize = 8;
const LEAST_LEAK: usize = 5;
const FEWEST_STONES_AT_STAKE: usize = 2;

pub fn mine(record: &Record, harvest: &mut Harvest) {
    let (game, _) = record.replay();
    let is_wanted = harvest.wants(Theme::Borders) || harvest.wants(Theme::Endgame);
    if !is_wanted
        || game.passes_in_a_row() < 2
        || game.position().occupied().len() > MOST_STONES + 8
    {
        return;
    }
    let judgement = judge(&game);
    let end = game
        .position()
        .without(judgement.dead.iter().copied().collect());
    let is_calm = |side| {
        in_danger(&end, side).is_some_and(|stones| stones.is_empty())
            && black_territory(&as_black(&end, side)) >= LEAST_TERRITORY
    };
    let is_tidy = judgement.only_neutral_left && end.occupied().len() <= MOST_STONES;
    if !is_tidy || !Color::BOTH.into_iter().all(is_calm) {
        return;
    }
    let plays = record.nodes().filter_map(|node| record[node].play);
    let points: Vec<Point> = plays.filter_map(|play| play.action.point()).collect();
    for &point in points.iter().rev() {
        if let Some(problem) = end
            .stone(point)
            .and_then(|side| unplay(&as_black(&end, side), point, harvest))
            .filter(|problem| harvest.wants_grade(problem.theme, problem.grade))
        {
            harvest.add(problem);
        }
    }
}

/// The problem that is left when this black stone is taken back.
fn unplay(end: &Position, point: Point, harvest: &Harvest) -> Option<Problem> {
    let position = end.without(PointSet::single(point));
    let at_stake = in_danger(&position, Black)?;
    let is_leaking = black_territory(&position) + LEAST_LEAK <= black_territory(end);
    let is_in_atari = |chain: &tengen::board::Group| chain.liberties.len() == 1;
    let (theme, question) = match (is_leaking, at_stake.len()) {
        _ if position.groups(Black).iter().any(is_in_atari) => return None,
        (true, 0) => (Theme::Borders, Question::Close),
        (false, FEWEST_STONES_AT_STAKE..) => {
            // Either side of the same weakness makes a problem, so they take turns.
            let is_attacked = harvest.problems.len().is_multiple_of(2);
            (
                Theme::Endgame,
                if is_attacked {
                    Question::Exploit
                } else {
                    Question::Defend
                },
            )
        }
        _ => return None,
    };
    let task = Task {
        position: as_black(
            &position,
            if question == Question::Exploit {
                White
            } else {
                Black
            },
        ),
        question,
        marked: PointSet::EMPTY,
    };
    harvest
        .wants(theme)
        .then(|| Problem::new(theme, task, answers(&task, Scope::WholeBoard)?))?
}
