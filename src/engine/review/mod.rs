//! "Why did I lose?": the lead after every move, and the moves that cost most.
//!
//! The whole game is swept with short searches, and the time goes to the moves that look worst.

mod cause;
mod proofs;
mod weighing;

pub use cause::Cause;
pub use weighing::{Mistake, Weighing};

use std::sync::Arc;

use super::estimate::rounded;
use super::network::Network;
use super::random::Random;
use super::search::{Search, Tree};
use crate::color::Color;
use crate::game::{Game, Play};
use crate::point::Move;

/// The sweep shares out this many visits among the positions, within these bounds for each.
const VISITS_OF_SWEEP: usize = 4_000;
const VISITS_PER_POSITION: (usize, usize) = (6, 64);
/// In each round: how many of a side's worst moves are weighed, and with how many visits.
const ROUNDS: [(usize, u32); 2] = [(8, 80), (4, 320)];
/// Both players can overlook one point for many moves, and those must not fill every place.
const MOST_WITH_ONE_ANSWER: usize = 3;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Review {
    /// Black minus White, at the start and after each move.
    pub leads: Vec<f64>,
    /// Of both sides, the largest loss first.
    pub mistakes: Vec<Mistake>,
}

/// A position of the line, as the sweep saw it.
struct Swept {
    lead: f32,
    best: Option<Move>,
}

/// A review under way. The same line always gets the same answer.
pub struct Reviewing {
    /// The line, cut wherever stones are set up. Each game stands at the end of its stretch.
    stretches: Vec<Game>,
    network: Arc<Network>,
    /// Each move with the stretch that holds it, and how many moves of that come before it.
    plays: Vec<(Play, usize, usize)>,
    swept: Vec<Swept>,
    search: Option<Search>,
    /// With each, the index of its move.
    weighings: Vec<(usize, Weighing)>,
    round: usize,
    steps: usize,
}

impl Reviewing {
    /// There must be at least one stretch.
    pub fn new(stretches: Vec<Game>, network: Arc<Network>) -> Reviewing {
        let mut plays = Vec::new();
        for (stretch, game) in stretches.iter().enumerate() {
            let moves = game.moves_since_setup().2.into_iter().enumerate();
            plays.extend(moves.map(|(before, play)| (play, stretch, before)));
        }
        Reviewing {
            stretches,
            network,
            plays,
            swept: Vec::new(),
            search: None,
            weighings: Vec::new(),
            round: 0,
            steps: 0,
        }
    }

    /// The leads that the sweep has found so far.
    pub fn leads(&self) -> Vec<f64> {
        let leads = self.swept.iter();
        leads.map(|swept| rounded(swept.lead, 10.0)).collect()
    }

    /// From zero to one.
    pub fn progress(&self) -> f32 {
        let sweep = (self.plays.len() + 1) * self.visits_per_position() as usize;
        let (mut weighing, mut earlier) = (0, 0);
        for (round, (moves, visits)) in ROUNDS.into_iter().enumerate() {
            let searches = if round == 0 { 3 } else { 2 };
            let visits = self.network.affordable(visits);
            weighing += (2 * moves).min(self.plays.len()) * searches * (visits - earlier) as usize;
            earlier = visits;
        }
        (self.steps as f32 / (sweep + weighing) as f32).min(1.0)
    }

    /// Asks the network once or twice, and returns the review when there is one.
    pub fn step(&mut self) -> Option<Review> {
        self.steps += 1;
        if self.swept.len() <= self.plays.len() {
            self.sweep();
            return None;
        }
        let Some(&(_, visits)) = ROUNDS.get(self.round) else {
            return Some(self.review());
        };
        let visits = self.network.affordable(visits);
        let mut weighings = self.weighings.iter_mut();
        if !weighings.any(|(_, weighing)| weighing.advance(visits)) {
            self.round += 1;
            self.narrow();
        }
        None
    }

    /// The position before the move with this index, or after the last.
    fn game_at(&self, index: usize) -> Game {
        let Some(&(_, stretch, before)) = self.plays.get(index) else {
            return self.stretches[self.stretches.len() - 1].clone();
        };
        let mut game = self.stretches[stretch].clone();
        game.rewind(before);
        game
    }

    fn visits_per_position(&self) -> u32 {
        let (fewest, most) = VISITS_PER_POSITION;
        let visits = (VISITS_OF_SWEEP / (self.plays.len() + 1)).clamp(fewest, most);
        self.network.affordable(visits as u32)
    }

    fn sweep(&mut self) {
        let (index, visits) = (self.swept.len(), self.visits_per_position());
        let Some(search) = &mut self.search else {
            let (game, network) = (self.game_at(index), self.network.clone());
            self.search = Some(Search::new(
                &game,
                network,
                Tree::new(),
                Random::new(index as u64),
            ));
            return;
        };
        if search.deepen(visits) {
            return;
        }
        self.swept.push(Swept {
            lead: search.lead_for(Color::Black),
            best: search.best(None).map(|node| node.action),
        });
        self.search = None;
        if index == self.plays.len() {
            self.weighings = Color::BOTH
                .map(|color| self.candidates(color))
                .into_iter()
                .flatten()
                .collect();
        }
    }

    fn candidates(&self, color: Color) -> Vec<(usize, Weighing)> {
        let drop =
            |&index: &usize| (self.swept[index].lead - self.swept[index + 1].lead) * color.sign();
        let is_own = |&index: &usize| self.plays[index].0.color == color;
        let mut moves: Vec<_> = (0..self.plays.len()).filter(is_own).collect();
        moves.sort_by(|a, b| drop(b).total_cmp(&drop(a)));

        let mut chosen: Vec<(usize, Weighing)> = Vec::new();
        for index in moves.into_iter().filter(|index| drop(index) > 0.0) {
            let has_same_answer =
                |(other, _): &&(usize, _)| self.swept[*other].best == self.swept[index].best;
            if chosen.len() == ROUNDS[0].0
                || chosen.iter().filter(has_same_answer).count() == MOST_WITH_ONE_ANSWER
            {
                continue;
            }
            let game = self.game_at(index);
            if game.turn() == color && game.free_stones() == 0 {
                let played = self.plays[index].0.action;
                chosen.push((
                    index,
                    Weighing::new(game, played, None, self.network.clone()),
                ));
            }
        }
        chosen
    }

    /// Keeps each side's worst moves for the next round.
    fn narrow(&mut self) {
        self.weighings
            .sort_by(|a, b| b.1.loss().total_cmp(&a.1.loss()));
        let Some(&(moves, _)) = ROUNDS.get(self.round) else {
            return;
        };
        let mut kept = [0, 0];
        self.weighings.retain(|(index, weighing)| {
            let count = &mut kept[self.plays[*index].0.color as usize];
            *count += 1;
            *count <= moves && weighing.loss() > weighing.noise() / 2.0
        });
    }

    fn review(&self) -> Review {
        let mut leads = self.leads();
        let mut mistakes = Vec::new();
        for (index, weighing) in self.weighings.iter().filter(|(_, each)| each.is_mistake()) {
            let next = self.plays.get(index + 1).map(|(play, ..)| *play);
            mistakes.push(weighing.explain(*index as u32 + 1, next));
            // The longer searches know better, and the graph should agree with the list.
            let [before, after] = weighing.leads();
            leads[*index] = rounded(before, 10.0);
            leads[index + 1] = rounded(after, 10.0);
        }
        Review { leads, mistakes }
    }
}
