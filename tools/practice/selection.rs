//! Which of the problems that the judges agree with are shipped.

use std::cmp::Reverse;

use tengen::board::Position;
use tengen::color::Color;
use tengen::point::{Point, PointSet};

use crate::geometry::{is_on_edge, step};
use crate::problem::Problem;
use crate::question::Question;
use crate::stock::Stock;
use crate::theme::{BANDS, Theme, band_of};
use crate::tree::right_moves;

const MOST_STONES_OF_A_FIGHT: usize = 28;
const MOST_LUMPS: usize = 1;
const CLUTTER_PER_EARLIER_PICK: usize = 3;

/// Squares of four stones of one colour.
fn lumps(position: &Position) -> usize {
    let is_lump = |&corner: &Point| {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
        let square: PointSet = square
            .filter_map(|(x, y)| step(position.size(), corner, x, y))
            .collect();
        Color::BOTH
            .iter()
            .any(|&color| (square & position.stones(color)).len() == 4)
    };
    position.occupied().iter().filter(is_lump).count()
}

pub fn is_tidy(fight: &Position) -> bool {
    fight.occupied().len() <= MOST_STONES_OF_A_FIGHT && lumps(fight) <= MOST_LUMPS
}

/// Many stones, lumps of them, stones on the first line and a second answer all make a problem less clear.
fn clutter(problem: &Problem) -> usize {
    let position = &problem.task.position;
    let is_low = |&stone: &_| is_on_edge(position.size(), stone);
    let low_stones = position.occupied().iter().filter(is_low).count();
    // A weak spot can nearly always be fixed in several ways.
    let is_repair = problem.task.question == Question::Defend;
    let answers = if is_repair {
        1
    } else {
        right_moves(&problem.answers).len()
    };
    // As if on 9×9, so that a larger board is not at a loss.
    let stones = position.occupied().len() * 81 / position.size().area();
    stones + low_stones + 4 * lumps(position) + 6 * answers
}

/// Fills a band with the clearest problem of each grade in turn.
fn fill(set: &mut Vec<Problem>, mut spare: Vec<&Problem>, count: usize) {
    for _ in 0..count.min(spare.len()) {
        spare.sort_by_cached_key(|problem| {
            let earlier = set.iter().filter(|other| other.grade == problem.grade);
            clutter(problem) + CLUTTER_PER_EARLIER_PICK * earlier.count()
        });
        set.push(spare.remove(0).clone());
    }
}

/// The worked example, and then the problems from easy to hard. What was shipped stays.
pub fn set_of(theme: Theme, stock: &Stock) -> Option<Vec<Problem>> {
    let is_in_theme = |problem: &&Problem| problem.theme == theme;
    let mut set: Vec<Problem> = stock.shipped.iter().filter(is_in_theme).cloned().collect();
    let mut spare: Vec<&Problem> = stock.agreed.iter().filter(is_in_theme).collect();
    if !set.iter().any(|problem| problem.is_example) {
        set.push(example_among(&spare)?);
    }
    let example = set.remove(set.iter().position(|problem| problem.is_example)?);
    spare.retain(|problem| problem.task.position != example.task.position);
    for band in 0..BANDS.len() {
        let is_in_band = |problem: &&Problem| band_of(problem.grade) == band;
        let missing = theme
            .quota(band)
            .saturating_sub(set.iter().filter(is_in_band).count());
        fill(
            &mut set,
            spare.iter().copied().filter(is_in_band).collect(),
            missing,
        );
    }
    set.sort_by_cached_key(|problem| {
        (
            Reverse(problem.grade),
            problem.main_line().len(),
            clutter(problem),
        )
    });
    set.insert(0, example);
    Some(set)
}

/// A choice explains itself, so the easiest serves. A fight's example is composed.
fn example_among(problems: &[&Problem]) -> Option<Problem> {
    // This sentence is true of any right choice, and so shows nothing of the theme.
    let is_telling = |problem: &Problem| problem.answers[0].remark.as_deref() != Some("biggest");
    let suitable = problems
        .iter()
        .filter(|problem| problem.is_example || problem.theme.is_a_choice() && is_telling(problem));
    let easiest = suitable.min_by_key(|problem| (Reverse(problem.grade), clutter(problem)))?;
    Some(Problem {
        is_example: true,
        ..(*easiest).clone()
    })
}
