//! Estimates how hard a problem is, from how much there is to read and how odd the answer looks.

use tengen::color::Color;
use tengen::engine::solver::{Ground, Reader};
use tengen::point::{Move, PointSet, Size};

use crate::instinct::Instinct;
use crate::proof::{local_moves, reader_for};
use crate::question::{Question, Task};
use crate::tree::{Branch, main_line, right_moves};

const EASIEST: f32 = 30.0;
const HARDEST: f32 = 5.0;

// How many kyu harder each of these makes a problem.
const PER_DOUBLING_OF_DEPTH: f32 = 2.5;
const PER_QUIET_MOVE: f32 = 2.5;
const PER_POINT_OF_A_SIEGE: f32 = 0.9;
const PER_HALVING_OF_CHANCE: f32 = 1.5;
const FOR_A_SACRIFICE: f32 = 3.0;
const FOR_NO_MARKS: f32 = 3.0;
const LEAST_CHANCE: f32 = 1.0 / 128.0;

// The same for a choice on a whole board, which starts from one that loses a large group.
const EASIEST_CHOICE: f32 = 27.0;
const PLAINEST_GAP: f32 = 24.0;
const PER_HALVING_OF_GAP: f32 = 2.0;
const PER_DOUBLING_OF_TEMPTATION: f32 = 1.2;
const FOR_A_FULL_BOARD: f32 = 2.0;
const LEAST_TEMPTATION: f32 = 1.0 / 1024.0;
const MOST_TEMPTATION: f32 = 2.0;

/// The `gap` is how many points the right move gains over the better of the wrong ones.
pub fn grade_of_choice(task: &Task, answers: &[Branch], gap: f32) -> u8 {
    let instinct = Instinct::at(&task.game());
    let right = right_moves(answers);
    let letters: PointSet = answers.iter().map(|branch| branch.point).collect();
    let odds = instinct.chance(letters - right) / instinct.chance(right);
    let doublings = (odds.clamp(LEAST_TEMPTATION, MOST_TEMPTATION) / LEAST_TEMPTATION).log2();
    let halvings = (PLAINEST_GAP / gap).max(1.0).log2();
    let breadth = match task.position.size() {
        Size::STANDARD => FOR_A_FULL_BOARD,
        _ => 0.0,
    };
    let steps = PER_HALVING_OF_GAP * halvings + PER_DOUBLING_OF_TEMPTATION * doublings + breadth;
    (EASIEST_CHOICE - steps).max(HARDEST).round() as u8
}

pub fn grade(task: &Task, answers: &[Branch]) -> Option<u8> {
    let (reading, choices) = match task.question {
        Question::Close => (0.0, task.position.empty()),
        _ => reading(task, answers)?,
    };
    let (instinct, right) = (Instinct::at(&task.game()), right_moves(answers));
    let chance = instinct.chance(right) / instinct.chance(choices | right);
    let surprise = -PER_HALVING_OF_CHANCE * chance.max(LEAST_CHANCE).log2();
    let search = if task.marked.is_empty() {
        FOR_NO_MARKS
    } else {
        0.0
    };
    let sacrifice = if offers_a_stone(task, answers) {
        FOR_A_SACRIFICE
    } else {
        0.0
    };
    Some(
        (EASIEST - reading - surprise - search - sacrifice)
            .max(HARDEST)
            .round() as u8,
    )
}

/// Whether Black puts its own stones in atari in the main line.
fn offers_a_stone(task: &Task, answers: &[Branch]) -> bool {
    let mut game = task.game();
    main_line(answers).into_iter().any(|point| {
        let is_blacks = game.turn() == Color::Black;
        game.play(Move::Play(point)).is_ok() && is_blacks && game.board().liberty_count(point) == 1
    })
}

/// The cost of reading the fight, and the moves to choose from.
fn reading(task: &Task, answers: &[Branch]) -> Option<(f32, PointSet)> {
    let mut reader = reader_for(task)?;
    // A defender has to see the capture that threatens.
    let effort = match task.question.defender() {
        Color::White => reader.effort(),
        Color::Black => reader.after(&[Move::Pass], Reader::effort),
    };
    let effort = effort.ok()??;
    let depth = usize::from(effort.turns).max(main_line(answers).len().div_ceil(2));
    let width = match reader.fight().ground {
        Ground::Open(_) | Ground::Link => PER_QUIET_MOVE * f32::from(effort.quiet_moves),
        Ground::Enclosed(siege) => {
            PER_POINT_OF_A_SIEGE * (siege.zone & task.position.empty()).len() as f32
        }
    };
    let choices = local_moves(&reader);
    Some((
        PER_DOUBLING_OF_DEPTH * (depth as f32).log2() + width,
        choices,
    ))
}
