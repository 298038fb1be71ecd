//! Breeds the problems that games seldom show, by small changes to those at hand.
//!
//! A changed fight that still has a plain answer may be changed in its turn, so a line of them
//! wanders until it is unlike the problem that it came from.

use std::collections::{HashMap, HashSet};

use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::engine::solver::Ground;

use crate::harvest::Harvest;
use crate::polish::Sketch;
use crate::problem::Problem;
use crate::proof::reader_for;
use crate::question::{Question, Task};
use crate::theme::{BANDS, Theme};
use crate::variations::{from_other_side, vary};

/// Of so many parents, the one nearest to the wanted grade is changed.
const RIVAL_PARENTS: usize = 3;
/// Further from a known problem, the stones stop looking like a game.
const MOST_GENERATIONS: u8 = 4;
const PERCENT_TURNED_ROUND: usize = 10;

#[derive(Clone, Copy)]
struct Parent {
    task: Task,
    grade: u8,
    generation: u8,
}

pub fn breed(tries: usize, harvest: &mut Harvest) {
    let mut random = Random::new((tries + harvest.problems.len()) as u64);
    let (mut parents, mut seen) = (HashMap::<Theme, Vec<Parent>>::new(), HashSet::new());
    for problem in &harvest.problems {
        if let Some(parent) = parent_of(problem) {
            parents.entry(problem.theme).or_default().push(parent);
        }
    }
    for _ in 0..tries {
        harvest.next_game();
        let Some(parent) = choose_parent(&parents, harvest, &mut random) else {
            return;
        };
        let task = match random.percent(PERCENT_TURNED_ROUND) {
            true => from_other_side(&parent.task),
            false => parent.task,
        };
        let is_unseen = |task: &Task| seen.insert(Color::BOTH.map(|c| task.position.stones(c)));
        let child = vary(&task, &mut random)
            .filter(is_unseen)
            .and_then(Sketch::of);
        let is_of_use = |child: &Sketch| {
            harvest.wants(child.theme)
                && (child.grade <= parent.grade || harvest.wants_grade(child.theme, child.grade))
        };
        let Some(child) = child.filter(is_of_use).and_then(Sketch::trimmed) else {
            continue;
        };
        child.prove_into(harvest);
        if parent.generation < MOST_GENERATIONS {
            parents.entry(child.theme).or_default().push(Parent {
                task: child.task,
                grade: child.grade,
                generation: parent.generation + 1,
            });
        }
    }
}

/// It asks the plain question of its fight, so that its children may fall into any theme.
fn parent_of(problem: &Problem) -> Option<Parent> {
    if problem.task.marked.is_empty() || problem.task.question == Question::CaptureOne {
        return None;
    }
    let fight = *reader_for(&problem.task)?.fight();
    let question = match (fight.ground, fight.defender) {
        (Ground::Enclosed(_), Color::Black) => Question::Live,
        (Ground::Enclosed(_), Color::White) => Question::Kill,
        (_, Color::Black) => Question::Save,
        (_, Color::White) => Question::Capture,
    };
    Some(Parent {
        task: Task {
            question,
            ..problem.task
        },
        grade: problem.grade,
        generation: 0,
    })
}

/// Nothing, once no theme with parents wants more.
fn choose_parent(
    parents: &HashMap<Theme, Vec<Parent>>,
    harvest: &Harvest,
    random: &mut Random,
) -> Option<Parent> {
    let mut wanted = Vec::new();
    for theme in Theme::all()
        .into_iter()
        .filter(|theme| parents.contains_key(theme))
    {
        let grades = BANDS.iter().map(|band| (band.start() + band.end()) / 2);
        let grades = grades.filter(|&grade| harvest.wants_grade(theme, grade));
        wanted.extend(grades.map(|grade| (&parents[&theme], grade)));
    }
    let &(family, grade) = wanted.get(random.below(wanted.len()))?;
    let rivals = (0..RIVAL_PARENTS).map(|_| family[random.below(family.len())]);
    rivals.min_by_key(|parent| parent.grade.abs_diff(grade))
}
