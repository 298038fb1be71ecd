//! Breeds the problems that games seldom show, by small changes to a fight or to a known problem.
//!
//! A changed fight that has a plain answer may be changed in its turn. Such a family ends with its
//! first problem, since any more would be much alike.

use std::collections::HashSet;

use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::engine::solver::Ground;
use tengen::record::Record;

use crate::fights::scenes_in;
use crate::harvest::Harvest;
use crate::polish::Sketch;
use crate::problem::Problem;
use crate::proof::reader_for;
use crate::question::{Question, Task};
use crate::theme::Theme;
use crate::variations::{from_other_side, vary};

const TRIES_PER_FAMILY: usize = 200;
/// A founder that has no child by then is given up.
const TRIES_FOR_A_FIRST_CHILD: usize = 40;
/// Of so many members of the family, the hardest is changed.
const RIVAL_PARENTS: usize = 2;
const PERCENT_TURNED_ROUND: usize = 15;
const PERCENT_FOUNDED_ON_PROBLEMS: usize = 25;
const LIFE_AND_DEATH: [Theme; 3] = [Theme::MakeEyes, Theme::KillEyes, Theme::Corners];

pub fn breed(families: usize, games: &[Record], harvest: &mut Harvest) {
    let mut random = Random::new((families + harvest.problems.len()) as u64);
    for _ in 0..families {
        harvest.next_game();
        let founders: Vec<Task> = if games.is_empty() || random.percent(PERCENT_FOUNDED_ON_PROBLEMS)
        {
            let wanted = harvest
                .problems
                .iter()
                .filter(|each| harvest.wants(each.theme));
            wanted.filter_map(plain_task).collect()
        } else {
            let mut scenes = scenes_in(&games[random.below(games.len())], &mut random);
            let wants_life = LIFE_AND_DEATH.iter().any(|&theme| harvest.wants(theme));
            scenes.retain(|scene| wants_life || scene.question != Question::Kill);
            scenes
        };
        if let Some(&founder) = founders.get(random.below(founders.len())) {
            raise_family(founder, harvest, &mut random);
        }
    }
}

fn raise_family(founder: Task, harvest: &mut Harvest, random: &mut Random) {
    let (mut family, mut seen) = (Vec::<Sketch>::new(), HashSet::new());
    for tried in 0..TRIES_PER_FAMILY {
        let rivals = (0..RIVAL_PARENTS).filter_map(|_| family.get(random.below(family.len())));
        let parent = match rivals.min_by_key(|parent| parent.grade) {
            Some(parent) => parent.task,
            None if tried < TRIES_FOR_A_FIRST_CHILD => founder,
            None => return,
        };
        let parent = match random.percent(PERCENT_TURNED_ROUND) {
            true => from_other_side(&parent),
            false => parent,
        };
        let is_unseen = |task: &Task| seen.insert(Color::BOTH.map(|c| task.position.stones(c)));
        let child = vary(&parent, random).filter(is_unseen).and_then(Sketch::of);
        let child = child.filter(|child| harvest.wants(child.theme));
        if let Some(child) = child.and_then(Sketch::trimmed) {
            if child.prove_into(harvest).is_some() {
                return;
            }
            family.push(child);
        }
    }
}

/// It asks the plain question of its fight, so that its children may fall into any theme.
fn plain_task(problem: &Problem) -> Option<Task> {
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
    Some(Task {
        question,
        ..problem.task
    })
}
