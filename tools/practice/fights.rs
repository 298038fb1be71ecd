//! Finds the moments of a game at which the fate of some stones depends on who moves first,
//! and takes away the stones that play no part.

use std::collections::HashSet;

use tengen::board::{Group, Position};
use tengen::color::Color::{self, Black};
use tengen::engine::random::Random;
use tengen::engine::solver::{Chase, Siege};
use tengen::game::Game;
use tengen::point::PointSet;
use tengen::record::Record;

use crate::classify::classify;
use crate::games::moments;
use crate::geometry::{around, as_black, beside};
use crate::harvest::Harvest;
use crate::instinct::Instinct;
use crate::polish::{GLANCE, Sketch, winning_line};
use crate::proof::chase;
use crate::question::{Question, Task};
use crate::theme::Theme;

const LARGEST_CHASED: usize = 6;
const FEWEST_BESIEGED: usize = 3;
const MOST_POINTS_BESIEGED: usize = 12;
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
    let reach = if is_race && (harvest.wants(Theme::Race) || harvest.wants(Theme::Tesuji)) {
        Chase::RACE
    } else {
        Chase::NET
    };
    for question in [Question::Capture, Question::Save] {
        let whole = task(position, question, chain.stones, chain.color);
        let line = winning_line(chase(&whole.game(), chain.stones, reach, GLANCE)?)?;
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

/// The chains that touch the fight, then also those that touch them, and then the whole board,
/// where a far stone may break a ladder.
fn cuttings(position: &Position, core: PointSet) -> [Position; 3] {
    let size = position.size();
    let inner = position.groups_of(around(size, core)) & around(size, around(size, core));
    let outer = inner | position.groups_of(beside(size, inner)) & around(size, inner);
    [inner, outer, position.occupied()].map(|kept| position.without(position.occupied() - kept))
}

/// Offers the smallest cutting that makes a problem.
fn cut_out(whole: &Task, core: PointSet, harvest: &mut Harvest) {
    let mut attempts = cuttings(&whole.position, core).to_vec();
    attempts.dedup();
    let offer = |position| Sketch::of(Task { position, ..*whole })?.offer(harvest);
    attempts.into_iter().find_map(offer);
}

fn besiege(
    position: &Position,
    chain: &Group,
    alive: PointSet,
    harvest: &mut Harvest,
) -> Option<()> {
    let trimmed = siege_cutting(position, chain, alive)?;
    for question in [Question::Kill, Question::Live] {
        Sketch::of(task(&trimmed, question, chain.stones, chain.color))?.offer(harvest);
    }
    Some(())
}

/// A small group that is shut in, with its walls and nothing else.
fn siege_cutting(position: &Position, chain: &Group, alive: PointSet) -> Option<Position> {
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
    Some(position.without(position.occupied() - siege.zone - havens - walls))
}

/// The groups that are shut in at some moment of a game, or else the chains that are short of
/// liberties. Their fate may be settled, so they are no problems yet.
pub fn scenes_in(record: &Record, random: &mut Random) -> Vec<Task> {
    let moments = moments(record);
    let game = &moments[moments.len() / 4 + random.below(moments.len() * 3 / 4)];
    let (position, alive) = (game.position(), alive(game));
    let chains = Color::BOTH.map(|color| position.groups(color)).concat();
    let besieged = |chain: &Group| {
        let cutting = siege_cutting(&position, chain, alive)?;
        Some(task(&cutting, Question::Kill, chain.stones, chain.color))
    };
    let hunted = |chain: &Group| {
        let [_, cutting, _] = cuttings(&position, chain.stones);
        let is_prey = (2..=3).contains(&chain.liberties.len())
            && (2..=LARGEST_CHASED).contains(&chain.stones.len());
        is_prey.then(|| task(&cutting, Question::Capture, chain.stones, chain.color))
    };
    match chains.iter().filter_map(besieged).collect::<Vec<_>>() {
        sieges if sieges.is_empty() => chains.iter().filter_map(hunted).collect(),
        sieges => sieges,
    }
}
