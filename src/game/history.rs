//! Every earlier state of a game: quick to search by hash, and to go back to.

use super::Play;
use crate::board::{Board, Position};
use crate::color::{ByColor, Color};
use crate::point::Point;

/// Going back replays at most this many moves from a saved position.
const STEPS_BETWEEN_SNAPSHOTS: usize = 64;
const FIRST_BUCKET_COUNT: usize = 256;
const NO_STEP: u32 = u32::MAX;

/// All that is true after a step, the stones aside.
#[derive(Clone, Copy)]
pub(super) struct State {
    /// The move that led here, or `None` for a set-up.
    pub play: Option<Play>,
    pub hash: u64,
    pub turn: Color,
    pub ko: Option<Point>,
    pub move_number: u32,
    pub passes_in_a_row: u32,
    pub free_stones: u32,
    pub prisoners: ByColor<u32>,
    pub passes: ByColor<u32>,
}

impl State {
    pub fn new(hash: u64, turn: Color) -> State {
        State {
            play: None,
            hash,
            turn,
            ko: None,
            move_number: 0,
            passes_in_a_row: 0,
            free_stones: 0,
            prisoners: ByColor::default(),
            passes: ByColor::default(),
        }
    }
}

#[derive(Clone)]
struct Step {
    state: State,
    /// Always there for a set-up, and so for the first step.
    snapshot: Option<Box<Position>>,
    earlier_in_bucket: u32,
}

#[derive(Clone)]
pub(super) struct History {
    steps: Vec<Step>,
    /// The latest step whose hash falls in each bucket. Steps leave in the
    /// reverse of the order they came, which a chained table undoes for free.
    buckets: Vec<u32>,
}

impl History {
    pub fn new(start: State, position: &Position) -> History {
        let mut history = History {
            steps: Vec::new(),
            buckets: vec![NO_STEP; FIRST_BUCKET_COUNT],
        };
        history.append(start, Some(Box::new(*position)));
        history
    }

    pub fn steps(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn latest(&self) -> &State {
        &self.steps[self.steps()].state
    }

    /// The state this many steps ago.
    pub fn state_before(&self, steps: usize) -> &State {
        &self.steps[self.steps() - steps].state
    }

    pub fn push(&mut self, state: State, position: &Position) {
        let is_due = self.steps.len().is_multiple_of(STEPS_BETWEEN_SNAPSHOTS);
        let snapshot = (is_due || state.play.is_none()).then(|| Box::new(*position));
        self.append(state, snapshot);
    }

    fn append(&mut self, state: State, snapshot: Option<Box<Position>>) {
        self.steps.push(Step {
            state,
            snapshot,
            earlier_in_bucket: NO_STEP,
        });
        let mut first_unlinked = self.steps();
        if self.steps.len() > 2 * self.buckets.len() {
            self.buckets = vec![NO_STEP; 4 * self.buckets.len()];
            first_unlinked = 0;
        }
        for index in first_unlinked..self.steps.len() {
            let bucket = self.bucket(self.steps[index].state.hash);
            self.steps[index].earlier_in_bucket = self.buckets[bucket];
            self.buckets[bucket] = index as u32;
        }
    }

    fn bucket(&self, hash: u64) -> usize {
        hash as usize & (self.buckets.len() - 1)
    }

    /// The states with this arrangement of stones, latest first.
    pub fn with_hash(&self, hash: u64) -> impl Iterator<Item = &State> {
        let step_at = |index: u32| self.steps.get(index as usize);
        let latest = step_at(self.buckets[self.bucket(hash)]);
        std::iter::successors(latest, move |step| step_at(step.earlier_in_bucket))
            .map(|step| &step.state)
            .filter(move |state| state.hash == hash)
    }

    /// Forgets the later steps, and returns the board as it was then.
    pub fn rewind(&mut self, steps: usize) -> Board {
        while self.steps() > steps
            && let Some(step) = self.steps.pop()
        {
            let bucket = self.bucket(step.state.hash);
            self.buckets[bucket] = step.earlier_in_bucket;
        }
        let (position, _, plays) = self.since(|_| true);
        let mut board = Board::from_position(&position);
        for Play { color, action } in plays {
            if let Some(point) = action.point() {
                board.erase(point);
                board.play(point, color);
            }
        }
        board
    }

    pub fn since_setup(&self) -> (Position, Color, Vec<Play>) {
        self.since(|state| state.play.is_none())
    }

    /// The latest snapshot whose state is wanted, its turn, and the moves after it.
    fn since(&self, is_wanted: fn(&State) -> bool) -> (Position, Color, Vec<Play>) {
        let mut plays = Vec::new();
        for (index, step) in self.steps.iter().enumerate().rev() {
            if let Some(position) = &step.snapshot
                && (index == 0 || is_wanted(&step.state))
            {
                plays.reverse();
                return (**position, step.state.turn, plays);
            }
            plays.extend(step.state.play);
        }
        unreachable!("the first step is a set-up")
    }
}
