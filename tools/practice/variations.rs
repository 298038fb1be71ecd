//! More problems for the themes that games seldom show, by small changes to those at hand.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::random::Random;
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};

use crate::fights::offer;
use crate::geometry::{around, as_black, step};
use crate::instinct::Instinct;
use crate::problem::Problem;
use crate::proof::Scope;
use crate::question::{Question, Task};
use crate::selection::Harvest;
use crate::theme::Theme;
use crate::tree::answers;

const TRIES_PER_THEME: usize = 5_000;
const FEWEST_CHANGES: usize = 3;
const MOST_CHANGES: usize = 7;

pub fn vary(theme: Theme, harvest: &mut Harvest) {
    let mut random = Random::new(theme as u64);
    let of_theme = harvest
        .problems
        .iter()
        .filter(|problem| problem.theme == theme);
    let is_about_one_chain =
        |task: &Task| !task.marked.is_empty() && task.question != Question::CaptureOne;
    let parents: Vec<Task> = of_theme
        .map(|problem| problem.task)
        .filter(is_about_one_chain)
        .collect();
    for _ in 0..TRIES_PER_THEME {
        harvest.keep_to(theme);
        if parents.is_empty() || !harvest.wants(theme) {
            return;
        }
        let parent = parents[random.below(parents.len())];
        let changes = FEWEST_CHANGES + random.below(MOST_CHANGES - FEWEST_CHANGES + 1);
        if let Some(task) = (0..changes).try_fold(parent, |task, _| change(&task, &mut random)) {
            offer(task, harvest);
        }
    }
}

/// A weak spot that Black is to use, as one of its own that it must fix.
pub fn from_other_side(problem: &Problem) -> Option<Problem> {
    let task = Task {
        position: as_black(&problem.task.position, Color::White),
        question: Question::Defend,
        ..problem.task
    };
    let is_attack = problem.task.question == Question::Exploit;
    is_attack.then(|| Problem::new(problem.theme, task, answers(&task, Scope::WholeBoard)?))?
}

fn change(task: &Task, random: &mut Random) -> Option<Task> {
    let near = around(
        task.position.size(),
        task.marked.grown() & task.position.size().points(),
    );
    let color = Color::BOTH[random.below(2)];
    let (position, marked) = match random.below(8) {
        0 => shifted(task, random)?,
        1..=3 => {
            let stones = (near & task.position.stones(color)).to_vec();
            let stone = PointSet::single(*stones.get(random.below(stones.len()))?);
            (task.position.without(stone), task.marked - stone)
        }
        4 => (
            with_likely_move(task, Color::White, task.position.empty() - near, random)?,
            task.marked,
        ),
        _ => (with_likely_move(task, color, near, random)?, task.marked),
    };
    let chains = position.groups(task.question.defender()).into_iter();
    let chains = chains.filter(|chain| chain.stones.intersects(&marked));
    let marked = chains.max_by_key(|chain| chain.stones.len())?.stones;
    Some(Task {
        position,
        marked,
        ..*task
    })
}

/// A stone goes where the network might play, so that the shape stays one of a game.
fn with_likely_move(
    task: &Task,
    color: Color,
    near: PointSet,
    random: &mut Random,
) -> Option<Position> {
    let mut game = Game::from_position(&task.position, color, *task.game().terms());
    let (instinct, points) = (Instinct::at(&game), (near & task.position.empty()).to_vec());
    let weight = |&point: &Point| instinct.chance(PointSet::single(point)).sqrt();
    let choice = random.weighted(&points.iter().map(weight).collect::<Vec<_>>())?;
    let captured = game.play(Move::Play(points[choice])).ok()?;
    captured.is_empty().then(|| game.position())
}

/// One line up, down or sideways. Stones that go over the edge are lost.
fn shifted(task: &Task, random: &mut Random) -> Option<(Position, PointSet)> {
    let size = task.position.size();
    let (right, down) = [(0, -1), (-1, 0), (1, 0), (0, 1)][random.below(4)];
    let shift = |points: PointSet| {
        points
            .iter()
            .filter_map(|at| step(size, at, right, down))
            .collect()
    };
    let mut position = Position::new(size);
    for color in Color::BOTH {
        position.fill(shift(task.position.stones(color)), Some(color));
    }
    let chains = Color::BOTH.map(|color| position.groups(color)).concat();
    let can_breathe = chains.iter().all(|chain| !chain.liberties.is_empty());
    can_breathe.then(|| (position, shift(task.marked)))
}
