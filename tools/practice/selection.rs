//! Which of the problems that were found get judged, and which of those are shipped.

use std::cmp::Reverse;
use std::collections::HashSet;

use tengen::board::Position;
use tengen::color::Color;
use tengen::point::PointSet;

use crate::Fallible;
use crate::geometry::{around, difference, fingerprint, is_on_edge, pattern, step};
use crate::problem::Problem;
use crate::question::Question;
use crate::theme::Theme;
use crate::tree::right_moves;

const FOUND_PER_THEME: usize = 60;
const SHIPPED_PER_THEME: usize = 24;
/// Two problems of a theme must differ in more than one of so many stones.
const STONES_PER_DIFFERENCE: usize = 4;

/// A game gives at most one problem to each theme, since its fights change little.
#[derive(Default)]
pub struct Harvest {
    pub problems: Vec<Problem>,
    positions: HashSet<String>,
    shapes: HashSet<(Theme, String)>,
    /// The themes that take nothing for now.
    closed: Vec<Theme>,
}

impl Harvest {
    pub fn wants(&self, theme: Theme) -> bool {
        !self.closed.contains(&theme) && of_theme(theme, &self.problems).len() < FOUND_PER_THEME
    }

    pub fn has(&self, position: &Position) -> bool {
        self.positions.contains(&fingerprint(position))
    }

    /// Leaves out a problem that is like an earlier one.
    pub fn add(&mut self, problem: Problem) {
        let position = &problem.task.position;
        let is_new = !self.has(position) && !self.has_twin_of(&problem);
        if is_new && self.shapes.insert((problem.theme, shape(&problem))) {
            self.positions.insert(fingerprint(position));
            self.closed.push(problem.theme);
            self.problems.push(problem);
        }
    }

    fn has_twin_of(&self, problem: &Problem) -> bool {
        // A net has so few stones that any two nets share most of them.
        let stones = match problem.theme {
            Theme::Net => STONES_PER_DIFFERENCE,
            _ => problem.task.position.occupied().len(),
        };
        of_theme(problem.theme, &self.problems).iter().any(|other| {
            let [one, other] =
                [problem, other].map(|each| (&each.task.position, each.answers[0].point));
            STONES_PER_DIFFERENCE * difference(one, other) <= stones
        })
    }

    pub fn next_game(&mut self) {
        self.closed.clear();
    }

    pub fn keep_to(&mut self, theme: Theme) {
        self.closed = Theme::ALL
            .into_iter()
            .filter(|&other| other != theme)
            .collect();
    }
}

/// The heart of a problem: the marked stones, the answer and what touches them.
fn shape(problem: &Problem) -> String {
    let (position, answer) = (&problem.task.position, right_moves(&problem.answers));
    match problem.task.marked.is_empty() {
        true => pattern(
            position,
            around(position.size(), answer.grown() & position.size().points()),
        ),
        false => pattern(
            position,
            (problem.task.marked | answer).grown() & position.size().points(),
        ),
    }
}

fn of_theme(theme: Theme, problems: &[Problem]) -> Vec<&Problem> {
    problems
        .iter()
        .filter(|problem| problem.theme == theme)
        .collect()
}

pub fn counts(problems: &[Problem]) -> String {
    let count = |theme: Theme| (theme.name(), of_theme(theme, problems).len());
    let counts = Theme::ALL
        .map(count)
        .into_iter()
        .filter(|&(_, count)| count > 0);
    counts
        .map(|(name, count)| format!("{name} {count}"))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Many stones, square lumps of them, stones on the first line and a second answer all make a problem less clear.
fn clutter(problem: &Problem) -> usize {
    let position = &problem.task.position;
    let is_lump = |&corner: &_| {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter();
        let square: PointSet = square
            .filter_map(|(x, y)| step(position.size(), corner, x, y))
            .collect();
        Color::BOTH
            .iter()
            .any(|&color| (square & position.stones(color)).len() == 4)
    };
    let lumps = position.occupied().iter().filter(is_lump).count();
    let is_low = |&stone: &_| is_on_edge(position.size(), stone);
    let low_stones = position.occupied().iter().filter(is_low).count();
    // A weak spot can nearly always be fixed in several ways.
    let is_repair = problem.task.question == Question::Defend;
    let answers = if is_repair {
        1
    } else {
        right_moves(&problem.answers).len()
    };
    position.occupied().len() + low_stones + 4 * lumps + 6 * answers
}

/// Takes the clearest problem of each band of grades in turn, so that a set spans them all.
fn spread(mut problems: Vec<&Problem>, count: usize) -> Vec<Problem> {
    const KYU_PER_BAND: u8 = 3;
    const CLUTTER_PER_EARLIER_PICK: usize = 3;
    let mut picked: Vec<Problem> = Vec::new();
    while picked.len() < count {
        let cost = |&index: &usize| {
            let band = problems[index].grade / KYU_PER_BAND;
            let earlier = picked
                .iter()
                .filter(|other| other.grade / KYU_PER_BAND == band);
            clutter(problems[index]) + CLUTTER_PER_EARLIER_PICK * earlier.count()
        };
        let Some(best) = (0..problems.len()).min_by_key(cost) else {
            break;
        };
        picked.push(problems.remove(best).clone());
    }
    picked
}

/// The worked example, and then the problems from easy to hard.
pub fn set_of(theme: Theme, problems: &[Problem]) -> Fallible<Vec<Problem>> {
    let (examples, others): (Vec<_>, Vec<_>) = of_theme(theme, problems)
        .into_iter()
        .partition(|problem| problem.is_example());
    let example = examples
        .first()
        .ok_or(format!("{} has no example", theme.name()))?;
    let mut set = spread(others, SHIPPED_PER_THEME);
    set.sort_by_key(|problem| {
        (
            Reverse(problem.grade),
            problem.main_line().len(),
            clutter(problem),
        )
    });
    set.insert(0, (*example).clone());
    Ok(set)
}
