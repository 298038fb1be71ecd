//! Small changes to a task, which may make another problem of it.

use tengen::board::Position;
use tengen::color::Color::{self, White};
use tengen::engine::random::Random;
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};

use crate::geometry::{around, as_black, step};
use crate::instinct::Instinct;
use crate::question::{Question, Task};

const MOST_CHANGES: usize = 4;

pub fn vary(task: &Task, random: &mut Random) -> Option<Task> {
    let changes = 1 + random.below(MOST_CHANGES);
    (0..changes).try_fold(*task, |task, _| change(&task, random))
}

/// The same fight, with the other side to move.
pub fn from_other_side(task: &Task) -> Task {
    let question = match task.question {
        Question::Live => Question::Kill,
        Question::Kill => Question::Live,
        Question::Capture => Question::Save,
        _ => Question::Capture,
    };
    Task {
        position: as_black(&task.position, White),
        question,
        ..*task
    }
}

fn change(task: &Task, random: &mut Random) -> Option<Task> {
    let near = around(
        task.position.size(),
        task.marked.grown() & task.position.size().points(),
    );
    let color = Color::BOTH[random.below(2)];
    let (position, marked) = match random.below(12) {
        0 => shifted(task, random)?,
        1 => stretched(task, random)?,
        2..=4 => (without_a_stone(task, color, near, random)?.0, task.marked),
        5..=6 => {
            let (position, stone) = without_a_stone(task, color, near, random)?;
            let steps = around(position.size(), stone) - stone;
            let lighter = Task { position, ..*task };
            (
                with_likely_move(&lighter, color, steps, random)?,
                task.marked,
            )
        }
        7 if task.question == Question::Capture => {
            let far = task.position.empty() - near;
            (with_likely_move(task, White, far, random)?, task.marked)
        }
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

fn without_a_stone(
    task: &Task,
    color: Color,
    near: PointSet,
    random: &mut Random,
) -> Option<(Position, PointSet)> {
    let stones = (near & task.position.stones(color)).to_vec();
    let stone = PointSet::single(*stones.get(random.below(stones.len()))?);
    Some((task.position.without(stone), stone))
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

fn any_direction(random: &mut Random) -> (isize, isize) {
    [(0, -1), (-1, 0), (1, 0), (0, 1)][random.below(4)]
}

/// One line up, down or sideways. Stones that go over the edge are lost.
fn shifted(task: &Task, random: &mut Random) -> Option<(Position, PointSet)> {
    let (size, (right, down)) = (task.position.size(), any_direction(random));
    redrawn(task, |at| step(size, at, right, down))
}

/// A line through the marked stones is doubled, which gives the fight more room.
fn stretched(task: &Task, random: &mut Random) -> Option<(Position, PointSet)> {
    let (size, (right, down)) = (task.position.size(), any_direction(random));
    let stones = task.marked.to_vec();
    let along = |at: Point| right * isize::from(at.column()) + down * isize::from(at.row());
    let seam = along(stones[random.below(stones.len())]);
    redrawn(task, |at| match along(at) < seam {
        true => step(size, at, right, down),
        false => Some(at),
    })
}

/// Each point gets what lies on its `source`.
fn redrawn(task: &Task, source: impl Fn(Point) -> Option<Point>) -> Option<(Position, PointSet)> {
    let size = task.position.size();
    let moved = |points: PointSet| {
        let is_filled = |&at: &Point| source(at).is_some_and(|from| points.contains(from));
        size.points().iter().filter(is_filled).collect()
    };
    let mut position = Position::new(size);
    for color in Color::BOTH {
        position.fill(moved(task.position.stones(color)), Some(color));
    }
    let chains = Color::BOTH.map(|color| position.groups(color)).concat();
    let can_breathe = chains.iter().all(|chain| !chain.liberties.is_empty());
    can_breathe.then(|| (position, moved(task.marked)))
}
