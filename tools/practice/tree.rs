//! Grows a task's answers: every move that works, and a refutation of each that tempts.

use std::cmp::Reverse;

use tengen::color::Color::{Black, White};
use tengen::engine::solver::{Ground, Outcome, Reader};
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};

use crate::geometry::{around, beside};
use crate::instinct::Instinct;
use crate::proof::{MOST_MOVES, Scope, closing_moves, local_moves, question_here, reader_for};
use crate::question::{Question, Task};

/// Where more moves work, there is nothing left to ask.
pub const MOST_FIRST_ANSWERS: usize = 2;
const MOST_LATER_ANSWERS: usize = 4;
/// A chase goes on while White can threaten to get away. Other fights end after a few turns.
const MOST_TURNS_OF_A_CHASE: usize = 9;
const MOST_TURNS_OF_A_SIEGE: usize = 3;
const MOST_TURNS_OF_AN_ESCAPE: usize = 2;
const MOST_TURNS_OF_A_SECOND_ANSWER: usize = 3;
const WRONG_FIRST_MOVES: usize = 4;
const WRONG_LATER_MOVES: usize = 2;
const LONGEST_REFUTATION: usize = 7;
const MOST_NODES: usize = 120;

/// A move, and what may follow it.
#[derive(Clone, Debug)]
pub struct Branch {
    pub point: Point,
    pub is_right: bool,
    /// GNU Go has beaten the solver over it, so the file decides.
    pub is_vouched_for: bool,
    /// The code of the sentence about it, in a worked example or a choice.
    pub remark: Option<String>,
    /// The stones that the sentence speaks of.
    pub marked: PointSet,
    pub next: Vec<Branch>,
}

impl Branch {
    pub fn new(point: Point, is_right: bool, next: Vec<Branch>) -> Branch {
        Branch {
            point,
            is_right,
            is_vouched_for: false,
            remark: None,
            marked: PointSet::EMPTY,
            next,
        }
    }

    pub fn line(points: &[Point], is_right: bool) -> Option<Branch> {
        let (&point, rest) = points.split_first()?;
        let next = Branch::line(rest, is_right).into_iter().collect();
        Some(Branch::new(point, is_right, next))
    }
}

pub fn main_line(branches: &[Branch]) -> Vec<Point> {
    let line = std::iter::successors(branches.first(), |branch| branch.next.first());
    line.map(|branch| branch.point).collect()
}

pub fn right_moves(branches: &[Branch]) -> PointSet {
    let right = branches.iter().filter(|branch| branch.is_right);
    right.map(|branch| branch.point).collect()
}

fn node_count(branches: &[Branch]) -> usize {
    branches
        .iter()
        .map(|branch| 1 + node_count(&branch.next))
        .sum()
}

pub fn points_of(moves: &[Move]) -> Vec<Point> {
    moves.iter().map_while(|action| action.point()).collect()
}

/// Nothing, if the task makes no clear problem.
pub fn answers(task: &Task, scope: Scope) -> Option<Vec<Branch>> {
    if task.question == Question::Close {
        return border_answers(task);
    }
    let mut reader = reader_for(task)?;
    // A weak spot can usually be fixed in several ways.
    let is_repair = task.question == Question::Defend;
    let most = if is_repair {
        MOST_LATER_ANSWERS
    } else {
        MOST_FIRST_ANSWERS
    };
    let working = question_here(&mut reader, scope, most)?;
    let turns = match (reader.fight().ground, reader.fight().defender) {
        (Ground::Enclosed(_) | Ground::Link, _) => MOST_TURNS_OF_A_SIEGE,
        (Ground::Open(_), White) => MOST_TURNS_OF_A_CHASE,
        (Ground::Open(_), Black) => MOST_TURNS_OF_AN_ESCAPE,
    };
    let branches = grow(&mut reader, &task.game(), working, turns, scope)?;
    let has_wrong_move = branches.iter().any(|branch| !branch.is_right);
    (has_wrong_move && node_count(&branches) <= MOST_NODES).then_some(branches)
}

pub fn played(game: &Game, point: Point) -> Option<Game> {
    let mut game = game.clone();
    game.play(Move::Play(point)).ok()?;
    Some(game)
}

/// The plainest of the `working` moves leads the main line, which has up to so many turns.
fn grow(
    reader: &mut Reader,
    game: &Game,
    working: PointSet,
    turns: usize,
    scope: Scope,
) -> Option<Vec<Branch>> {
    let (instinct, is_first) = (Instinct::at(game), game.move_number() == 0);
    let mut right = instinct.ranked(working);
    right.sort_by_cached_key(|&at| reader.after(&[Move::Play(at)], Reader::effort).ok());
    let mut branches = Vec::new();
    for point in right {
        let turns = match (branches.is_empty(), is_first) {
            (true, _) => turns,
            (false, true) => turns.min(MOST_TURNS_OF_A_SECOND_ANSWER),
            (false, false) => 1,
        };
        let next = played(game, point)?;
        let reply = reader.after(&[Move::Play(point)], |reader| {
            resist(reader, &next, turns - 1, scope)
        })?;
        branches.push(Branch::new(point, true, reply));
    }

    let mut tempting = tempting_moves(reader, game, &instinct, working);
    tempting.truncate(if is_first {
        WRONG_FIRST_MOVES
    } else {
        WRONG_LATER_MOVES
    });
    for point in tempting {
        let next = played(game, point)?;
        let line = reader.after(&[Move::Play(point)], |reader| refutation(reader, &next))?;
        branches.extend(Branch::line(&[vec![point], line].concat(), false));
    }
    Some(branches)
}

/// The network's favourite, then the liberties, which tempt a beginner, then the rest.
fn tempting_moves(
    reader: &mut Reader,
    game: &Game,
    instinct: &Instinct,
    working: PointSet,
) -> Vec<Point> {
    let (size, chains) = (
        game.size(),
        game.position().groups_of(reader.fight().targets),
    );
    let local = local_moves(reader);
    reader.allow(MOST_MOVES);
    let mut failing = |points: PointSet| -> PointSet {
        let fails = |&at: &Point| {
            reader.is_legal(at)
                && reader.after(&[Move::Play(at)], Reader::outcome) == Ok(Outcome::WonBy(White))
        };
        (points - working).iter().filter(fails).collect()
    };
    let near = around(size, chains);
    let mut wrong = failing(near | local);
    if wrong.is_empty() {
        wrong = failing(around(size, near));
    }
    let mut tempting = instinct.ranked(wrong);
    if let Some(others) = tempting.get_mut(1..) {
        others.sort_by_key(|&point| !beside(size, chains).contains(point));
    }
    tempting
}

/// White's hardest reply that asks Black a new question, or none if the line ends here.
fn resist(reader: &mut Reader, game: &Game, turns: usize, scope: Scope) -> Option<Vec<Branch>> {
    if reader.is_captured() || turns == 0 {
        return Some(Vec::new());
    }
    let mut replies = Instinct::at(game).ranked(local_moves(reader));
    reader.allow(MOST_MOVES);
    if matches!(reader.fight().ground, Ground::Open(_)) && reader.fight().defender == White {
        replies.sort_by_cached_key(|&at| {
            Reverse(reader.after(&[Move::Play(at)], Reader::effort).ok())
        });
    }
    for point in replies {
        let next = played(game, point)?;
        if next.board().liberty_count(point) == 1 && reader.fight().defender == Black {
            continue;
        }
        let branches = reader.after(&[Move::Play(point)], |reader| {
            let working = question_here(reader, scope, MOST_LATER_ANSWERS)?;
            grow(reader, &next, working, turns, scope)
        });
        if let Some(branches) = branches {
            return Some(vec![Branch::new(point, true, branches)]);
        }
    }
    Some(Vec::new())
}

/// It ends on a move of White's. Where White need not answer at all, it is the likeliest move.
fn refutation(reader: &mut Reader, game: &Game) -> Option<Vec<Point>> {
    reader.allow(MOST_MOVES);
    reader.favoured = Some(Black);
    let shown = reader.demonstrate();
    reader.favoured = None;
    let mut line = points_of(&shown.ok()?.moves);
    line.truncate(LONGEST_REFUTATION.min(line.len().saturating_sub(1) | 1));
    if line.is_empty() {
        let mut moves = Instinct::at(game).ranked(local_moves(reader)).into_iter();
        let wins =
            |&at: &Point| reader.after(&[Move::Play(at)], |r| r.wins_cleanly(White)) == Ok(true);
        line.push(moves.find(wins)?);
    }
    Some(line)
}

/// White answers any other move by stepping into the gap.
fn border_answers(task: &Task) -> Option<Vec<Branch>> {
    let (game, closing) = (task.game(), closing_moves(task));
    let gap = closing.first().filter(|_| closing.len() == 1)?;
    let instinct = Instinct::at(&game);
    let is_refuted = |&point: &Point| {
        played(&game, point)
            .and_then(|game| played(&game, gap))
            .is_some()
    };
    let near = instinct.ranked(around(game.size(), closing) - closing);
    let far = instinct.ranked(task.position.empty() - around(game.size(), closing));
    let wrong = near
        .into_iter()
        .filter(is_refuted)
        .take(WRONG_FIRST_MOVES - 1);
    let wrong = wrong.chain(far.into_iter().find(is_refuted));
    let mut branches = vec![Branch::new(gap, true, Vec::new())];
    branches.extend(wrong.filter_map(|point| Branch::line(&[point, gap], false)));
    Some(branches)
}
