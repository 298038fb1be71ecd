//! Finds the moments of a game at which the fate of some stones depends on who moves first,
//! and takes away the stones that play no part.

use std::collections::HashSet;

use tengen::board::{Group, Position};
use tengen::color::Color::{self, Black, White};
use tengen::engine::solver::{Chase, Fight, Ground, Reader, Siege};
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};
use tengen::record::Record;

use crate::games::moments;
use crate::geometry::{around, as_black, beside};
use crate::instinct::Instinct;
use crate::problem::Problem;
use crate::proof::{Scope, chase, question_here, reader_for};
use crate::question::{Question, Task};
use crate::selection::Harvest;
use crate::theme::{Theme, classify};
use crate::tree::{MOST_FIRST_ANSWERS, answers, main_line, points_of, right_moves};

/// The first look at a fight is short, since most fights make no problem.
const GLANCE: usize = 1_500;
const LARGEST_CHASED: usize = 6;
const FEWEST_BESIEGED: usize = 3;
const MOST_POINTS_BESIEGED: usize = 10;
const MOST_STONES: usize = 30;
/// The network must hold a wall this firmly.
const ALIVE: f32 = 0.4;

pub fn mine(record: &Record, harvest: &mut Harvest) {
    let mut seen = HashSet::new();
    for game in moments(record) {
        let (position, size) = (game.position(), game.size());
        let alive = alive(&game);
        let chains = Color::BOTH.map(|color| position.groups(color)).concat();
        for chain in &chains {
            let near = around(size, around(size, chain.stones));
            let scene = Color::BOTH.map(|color| position.stones(color) & near);
            if seen.insert((chain.stones, scene)) {
                besiege(&position, chain, alive, harvest);
                hunt(&position, chain, harvest);
                for other in &chains {
                    fork(&position, [chain, other], harvest);
                }
            }
        }
    }
}

fn alive(game: &Game) -> PointSet {
    let (instinct, mut alive) = (Instinct::at(game), PointSet::EMPTY);
    for (color, sign) in [(game.turn(), 1.0), (game.turn().opponent(), -1.0)] {
        for chain in game.position().groups(color) {
            if sign * instinct.hold(chain.stones) > ALIVE {
                alive |= chain.stones;
            }
        }
    }
    alive
}

/// The position as a task for the side that attacks these stones, or for their owner.
fn task(position: &Position, question: Question, marked: PointSet, owner: Color) -> Task {
    let solver = if question.defender() == Black {
        owner
    } else {
        owner.opponent()
    };
    Task {
        position: as_black(position, solver),
        question,
        marked,
    }
}

/// How Black wins, if Black loses by passing.
fn sketch(mut reader: Reader) -> Option<Vec<Point>> {
    let is_urgent = reader.wins_cleanly(Black).ok()?
        && reader
            .after(&[Move::Pass], |reader| reader.wins_cleanly(White))
            .ok()?;
    reader.allow(GLANCE);
    is_urgent.then(|| Some(points_of(&reader.demonstrate().ok()?.moves)))?
}

fn hunt(position: &Position, chain: &Group, harvest: &mut Harvest) -> Option<()> {
    if chain.liberties.len() > 3 || chain.stones.len() > LARGEST_CHASED {
        return None;
    }
    let is_pressing = |rival: &Group| {
        rival.liberties.len() <= 3
            && rival.stones.len() > 1
            && rival.stones.intersects(&chain.stones.grown())
    };
    let is_race = position
        .groups(chain.color.opponent())
        .iter()
        .any(is_pressing);
    let reach = if is_race && harvest.wants(Theme::Race) {
        Chase::RACE
    } else {
        Chase::NET
    };
    for question in [Question::Capture, Question::Save] {
        let whole = task(position, question, chain.stones, chain.color);
        let line = sketch(chase(&whole.game(), chain.stones, reach, GLANCE)?)?;
        if classify(&whole, &line).is_some_and(|(theme, _)| harvest.wants(theme)) {
            cut_out(&whole, chain.stones | line.into_iter().collect(), harvest);
        }
    }
    Some(())
}

fn fork(position: &Position, [one, other]: [&Group; 2], harvest: &mut Harvest) {
    let shared = one.liberties & other.liberties;
    let is_fork = one.color == other.color
        && one.stones != other.stones
        && [one, other].iter().all(|chain| chain.liberties.len() == 2)
        && shared.len() == 1;
    if is_fork && harvest.wants(Theme::DoubleAtari) {
        let marked = one.stones | other.stones;
        cut_out(
            &task(position, Question::CaptureOne, marked, one.color),
            marked | shared,
            harvest,
        );
    }
}

/// Keeps the chains that touch the fight, and if that makes no problem, those that touch them.
fn cut_out(whole: &Task, core: PointSet, harvest: &mut Harvest) {
    let (position, size) = (&whole.position, whole.position.size());
    let inner = position.groups_of(around(size, core)) & around(size, around(size, core));
    let outer = inner | position.groups_of(beside(size, inner)) & around(size, inner);
    let attempt = |kept: PointSet| {
        let position = position.without(position.occupied() - kept);
        polish(Task { position, ..*whole }, harvest)
    };
    if let Some(problem) = [inner, outer].into_iter().find_map(attempt) {
        harvest.add(problem);
    }
}

fn besiege(
    position: &Position,
    chain: &Group,
    alive: PointSet,
    harvest: &mut Harvest,
) -> Option<()> {
    let (size, own) = (position.size(), position.stones(chain.color));
    let siege = Siege::between(position, chain.stones.first()?, alive - chain.stones)?;
    let is_largest = position.groups(chain.color).iter().all(|other| {
        !other.stones.intersects(&siege.zone) || other.stones.len() <= chain.stones.len()
    });
    let room = (siege.zone & position.empty()).len();
    if !is_largest
        || !(2..=MOST_POINTS_BESIEGED).contains(&room)
        || (siege.zone & own).len() < FEWEST_BESIEGED
    {
        return None;
    }
    let ring = around(size, siege.zone);
    let havens = position.groups_of(siege.havens & siege.zone.grown()) & around(size, ring);
    let walls =
        position.groups_of((ring & position.occupied()) - own) & (ring.grown() | havens.grown());
    let trimmed = position.without(position.occupied() - siege.zone - havens - walls);
    for question in [Question::Kill, Question::Live] {
        offer(task(&trimmed, question, chain.stones, chain.color), harvest);
    }
    Some(())
}

/// Adds the task to the harvest, if a glance and then a proof find a problem in it that is wanted.
pub fn offer(task: Task, harvest: &mut Harvest) -> Option<()> {
    let mut reader = reader_for(&task)?;
    reader.allow(4 * GLANCE);
    let (theme, _) = classify(&task, &sketch(reader)?)?;
    let problem = harvest.wants(theme).then(|| polish(task, harvest))??;
    harvest.add(problem);
    Some(())
}

/// Proves a task, lifts its idle stones, and gives it the theme that its answer shows.
fn polish(mut task: Task, harvest: &Harvest) -> Option<Problem> {
    if task.position.occupied().len() > MOST_STONES || harvest.has(&task.position) {
        return None;
    }
    let mut reader = reader_for(&task)?;
    let working = question_here(&mut reader, Scope::Fight, MOST_FIRST_ANSWERS)?;
    if has_stray_atari(&task, working) {
        return None;
    }
    lift_idle_stones(&mut task, reader.fight(), working);
    let mut branches = answers(&task, Scope::Fight)?;
    let (theme, question) = classify(&task, &main_line(&branches))?;
    if !harvest.wants(theme) {
        return None;
    }
    if question != task.question {
        task.question = question;
        branches =
            answers(&task, Scope::Fight).filter(|branches| right_moves(branches) == working)?;
    }
    Problem::new(theme, task, branches)
}

/// Whole chains go if they do not touch the fight, and the answer stays the same without them.
fn lift_idle_stones(task: &mut Task, fight: &Fight, working: PointSet) {
    let core = match fight.ground {
        Ground::Open(_) | Ground::Link => (task.marked | working).grown(),
        Ground::Enclosed(siege) => around(task.position.size(), siege.zone),
    };
    for chain in Color::BOTH
        .map(|color| task.position.groups(color))
        .concat()
    {
        let lighter = Task {
            position: task.position.without(chain.stones),
            ..*task
        };
        let answer = || question_here(&mut reader_for(&lighter)?, Scope::Fight, working.len());
        if !chain.stones.intersects(&core) && answer() == Some(working) {
            *task = lighter;
        }
    }
}

/// An atari that has nothing to do with the question would be a second question.
fn has_stray_atari(task: &Task, working: PointSet) -> bool {
    let is_stray = |chain: &Group| {
        chain.liberties.len() == 1
            && !chain.stones.intersects(&task.marked)
            && !chain.liberties.intersects(&working)
    };
    Color::BOTH
        .iter()
        .any(|&color| task.position.groups(color).iter().any(is_stray))
}
