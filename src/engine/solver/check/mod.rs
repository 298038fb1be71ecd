//! Checks a teacher's problem, whose goal is not stated. It reports only what it has proved.

mod goals;
mod study;

use super::{Reader, TooLarge};
use crate::game::{Game, Play};
use crate::point::{Move, Point};
use study::{Claim, Study};

/// One step reads one goal for this many moves.
const MOVES_PER_STEP: usize = 10_000;
const MOST_STEPS: usize = 25;
/// Longer lines are read this far, and further lines not at all.
const LONGEST_LINE: usize = 128;
const MOST_LINES: usize = 256;

/// The sides move in turn, and the pupil first.
#[derive(Clone, Debug)]
pub struct AnswerLine {
    pub moves: Vec<Move>,
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The right line with this place fails after its first `played` moves.
    Refuted {
        line: usize,
        played: usize,
        refutation: Vec<Move>,
    },
    /// These first moves do all that the answer does, and begin no right line.
    AlsoWorks(Vec<Point>),
    TooLarge,
    NoFight,
}

/// A check under way. It ends with no findings if nothing is wrong.
pub struct Checking {
    /// The right lines that can be played, each with its place among all lines.
    answers: Vec<(usize, Vec<Move>)>,
    unread: Vec<Reader>,
    studies: Vec<Study>,
    is_too_large: bool,
    steps: usize,
}

impl Checking {
    pub fn new(game: &Game, lines: &[AnswerLine]) -> Checking {
        let mut answers = Vec::new();
        for (place, line) in lines.iter().enumerate() {
            let moves = &line.moves[..line.moves.len().min(LONGEST_LINE)];
            if line.is_right && answers.len() < MOST_LINES && is_playable(game, moves) {
                answers.push((place, moves.to_vec()));
            }
        }
        let (fights, is_too_large) = goals::fights_near(game, &answers);
        let reader = |fight| Reader::new(game, fight, 0);
        Checking {
            answers,
            unread: fights.into_iter().map(reader).collect(),
            studies: Vec::new(),
            is_too_large,
            steps: 0,
        }
    }

    /// The goals take turns, so that a large one leaves time for the others.
    pub fn step(&mut self) -> Option<Vec<Finding>> {
        if self.unread.is_empty() || self.steps == MOST_STEPS {
            return Some(self.findings());
        }
        self.steps += 1;
        let mut reader = self.unread.remove(0);
        reader.allow(MOVES_PER_STEP);
        match Study::of(&mut reader, &self.answers) {
            Ok(study) => self.studies.extend(study),
            Err(TooLarge) => self.unread.push(reader),
        }
        None
    }

    fn findings(&self) -> Vec<Finding> {
        // The fight that was not read may be the very one that the problem is about.
        let is_certain = !self.is_too_large && self.unread.is_empty();
        let best_claim = self.studies.iter().map(|study| study.claim).max();
        let goals = self
            .studies
            .iter()
            .filter(|study| Some(study.claim) == best_claim);
        let goals: Vec<&Study> = goals.collect();
        if goals.is_empty() {
            return vec![if is_certain {
                Finding::NoFight
            } else {
                Finding::TooLarge
            }];
        }

        let mut findings = Vec::new();
        for (index, &(line, _)) in self.answers.iter().enumerate() {
            if goals.iter().all(|goal| goal.failures[index].is_some())
                && let Some((played, refutation)) = goals[0].failures[index].clone()
            {
                findings.push(Finding::Refuted {
                    line,
                    played,
                    refutation,
                });
            }
        }
        let mut others = goals[0].other_moves;
        for goal in &goals {
            others &= goal.other_moves;
        }
        if !others.is_empty() {
            findings.push(Finding::AlsoWorks(others.to_vec()));
        }
        let is_proved_right = findings.is_empty() && best_claim == Some(Claim::Proved);
        match is_certain || is_proved_right {
            true => findings,
            false => vec![Finding::TooLarge],
        }
    }
}

/// Problems may retake a ko at once, so only the board has a say.
fn is_playable(game: &Game, moves: &[Move]) -> bool {
    let mut game = game.clone();
    let mut play = |&action: &Move| {
        let (board, color) = (game.board(), game.turn());
        let has_room = |point| board.is_empty(point) && !board.is_suicide(point, color);
        let is_possible = action.point().is_none_or(has_room);
        game.force(Play { color, action });
        is_possible
    };
    !moves.is_empty() && moves.iter().all(&mut play)
}
