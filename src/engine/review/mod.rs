//! "Why did I lose?": the lead after every move, and the moves that cost most.
//!
//! The whole game is swept with short searches, and the time goes to the moves that look worst.
//! The work comes in rounds of separate tasks, which any number of cores can share.

mod areas;
mod capture_go;
mod comparison;
mod fates;
mod line;
mod links;
mod mistake;
mod plan;
mod proofs;
mod proved;
mod sweep;
mod task;
#[cfg(test)]
mod tests;
mod waste;
mod weighing;

pub use line::Line;
pub use mistake::{Cause, Lines, Mistake, Oversight, Part};
pub use task::Note;
pub use weighing::Weighing;

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::network::Network;
use plan::{Next, Plan};
use task::{Task, Work};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Review {
    /// Black minus White, at the start and after each move.
    pub leads: Vec<f64>,
    /// Of both sides, the largest loss first.
    pub mistakes: Vec<Mistake>,
    /// A good move of each side. It is the `better` move beside a pass, which shows what it did.
    pub well_played: Vec<Mistake>,
}

/// Reviews in one go, with this many threads. The answer is the same with any number.
pub fn review(line: &Line, network: &Arc<Network>, cores: NonZeroUsize) -> Review {
    let mut notes = Vec::new();
    loop {
        let work = |core| {
            let mut round = Round::new(line.clone(), network.clone(), &notes, core, cores);
            std::iter::repeat_with(|| round.step()).flatten().next()
        };
        let yields: Vec<_> = std::thread::scope(|scope| {
            let threads = (0..cores.get()).map(|core| scope.spawn(move || work(core)));
            let threads: Vec<_> = threads.collect();
            let yields = threads.into_iter().map(|thread| thread.join());
            yields
                .filter_map(|each| each.expect("a review does not panic"))
                .collect()
        });
        for each in yields {
            match each {
                Yield::Notes(more) => notes.extend(more),
                Yield::Review(review) => return review,
            }
        }
    }
}

#[cfg_attr(feature = "wasm-engine", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm-engine", serde(rename_all = "camelCase"))]
pub enum Yield {
    /// The next round needs these, with those of the other cores and of the earlier rounds.
    Notes(#[cfg_attr(feature = "wasm-engine", tsify(type = "unknown[]"))] Vec<Note>),
    Review(Review),
}

/// One core's share of the round that follows some notes.
pub struct Round {
    line: Line,
    network: Arc<Network>,
    leads: Vec<f64>,
    next: Next,
    work: Option<Work>,
    notes: Vec<Note>,
}

impl Round {
    pub fn new(
        line: Line,
        network: Arc<Network>,
        notes: &[Note],
        core: usize,
        cores: NonZeroUsize,
    ) -> Round {
        let plan = Plan::new(&line, &network, notes);
        let (leads, mut next) = (plan.leads(), plan.next());
        if let Next::Round(tasks, _) = &mut next {
            let own = tasks.iter().skip(core).step_by(cores.get());
            *tasks = own.copied().collect::<Vec<Task>>();
        }
        Round {
            line,
            network,
            leads,
            next,
            work: None,
            notes: Vec::new(),
        }
    }

    /// The rough leads, once the first round has found them.
    pub fn leads(&self) -> &[f64] {
        &self.leads
    }

    /// Of the whole review, from zero to one.
    pub fn progress(&self) -> f32 {
        let Next::Round(tasks, [before, after]) = &self.next else {
            return 1.0;
        };
        let visits = |tasks: &[Task]| tasks.iter().map(|task| task.visits as f32).sum::<f32>();
        before + (after - before) * visits(&tasks[..self.notes.len()]) / visits(tasks).max(1.0)
    }

    /// Asks the network a few times at most, and returns what it has found when the share is done.
    pub fn step(&mut self) -> Option<Yield> {
        let tasks = match &self.next {
            Next::Round(tasks, _) => tasks,
            Next::Done(review) => return Some(Yield::Review(review.clone())),
        };
        let Some(task) = tasks.get(self.notes.len()) else {
            return Some(Yield::Notes(self.notes.clone()));
        };
        let start = || task.start(&self.line, &self.network);
        if let Some(note) = task.advance(self.work.get_or_insert_with(start), &self.line) {
            self.notes.push(note);
            self.work = None;
        }
        None
    }
}
