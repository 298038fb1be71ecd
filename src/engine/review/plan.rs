//! From the notes so far to the next round of tasks, and at last to the review.

use super::Review;
use super::line::Line;
use super::mistake::Mistake;
use super::sweep::Sweep;
use super::task::{Found, Kind, Note, Task};
use super::weighing::noise;
use crate::color::Color;
use crate::engine::estimate::rounded;
use crate::engine::network::Network;
use crate::engine::ranking::ranked;
use crate::point::PointSet;

/// For each kind of task: how many of a side's moves get it, and their visits on 19×19.
const VISITS_OF_SWEEP: u32 = 4;
const WEIGHED: (usize, u32) = (12, 20);
const EXPLAINED: (usize, u32) = (4, 90);
const PRAISED: (usize, u32) = (2, 20);
/// A smaller board is cheaper, and gets up to this many times the visits.
const MOST_EFFORT: f32 = 3.0;
/// The worst of many estimates tends to be too large, so it must pass the noise by this factor.
/// A side's further mistakes must pass it by more, to be worth a learner's time.
const MARGINS: [f32; 2] = [1.5, 2.5];
/// Both players can overlook one point for many moves, and those must not fill every place.
const MOST_WEIGHED_OF_ONE_MATTER: usize = 3;

pub(super) enum Next {
    /// With the share of all work that is done before this round, and after it.
    Round(Vec<Task>, [f32; 2]),
    Done(Review),
}

pub(super) struct Plan<'a> {
    line: &'a Line,
    network: &'a Network,
    /// In the order of the moves, whichever core wrote them.
    notes: Vec<&'a Note>,
}

impl<'a> Plan<'a> {
    pub fn new(line: &'a Line, network: &'a Network, notes: &'a [Note]) -> Plan<'a> {
        let notes = ranked(notes, |note| -(note.index as f32));
        Plan {
            line,
            network,
            notes,
        }
    }

    pub fn next(&self) -> Next {
        let Some(sweep) = self.sweep() else {
            let positions = (0..=self.line.moves()).collect();
            return Next::Round(
                self.tasks(Kind::Sweep, VISITS_OF_SWEEP, positions),
                [0.0, 0.2],
            );
        };
        let for_both = |moves: &dyn Fn(Color) -> Vec<usize>| Color::BOTH.map(moves).concat();
        let has = |is_wanted: fn(&Found) -> bool| self.notes.iter().any(|n| is_wanted(&n.found));

        let suspects = for_both(&|color| suspects(&sweep, color));
        if !suspects.is_empty() && !has(|found| matches!(found, Found::Loss(_))) {
            return Next::Round(self.tasks(Kind::Weigh, WEIGHED.1, suspects), [0.2, 0.48]);
        }
        let worst = for_both(&|color| self.worst(&sweep, color));
        let good = for_both(&|color| first(PRAISED.0, sweep.good_moves(color)));
        let mut tasks = self.tasks(Kind::Explain, EXPLAINED.1, worst);
        tasks.extend(self.tasks(Kind::Praise, PRAISED.1, good));
        if tasks.is_empty()
            || has(|found| matches!(found, Found::Explained(..) | Found::Neglect(_)))
        {
            return Next::Done(self.review(&sweep));
        }
        Next::Round(tasks, [0.48, 1.0])
    }

    /// As the sweep found them, or none before it is over.
    pub fn leads(&self) -> Vec<f64> {
        let positions = self.sweep().into_iter().flat_map(|sweep| sweep.positions);
        positions.map(|swept| rounded(swept.lead, 10.0)).collect()
    }

    fn sweep(&self) -> Option<Sweep<'a>> {
        let positions = self.notes.iter().filter_map(|note| match note.found {
            Found::Swept(swept) => Some(swept),
            _ => None,
        });
        let (line, positions) = (self.line, positions.collect::<Vec<_>>());
        (positions.len() == line.moves() + 1).then_some(Sweep { line, positions })
    }

    fn tasks(&self, kind: Kind, visits: u32, indices: Vec<usize>) -> Vec<Task> {
        let effort = (361.0 / self.line.end().size().area() as f32).clamp(1.0, MOST_EFFORT);
        let visits = self.network.affordable((visits as f32 * effort) as u32);
        let task = |index| Task {
            kind,
            index,
            visits,
        };
        indices.into_iter().map(task).collect()
    }

    /// A side's moves that the weighing found worst, each about a matter of its own.
    fn worst(&self, sweep: &Sweep, color: Color) -> Vec<usize> {
        let least = noise(self.line.end()) / 2.0;
        let mut losses = Vec::new();
        for &&Note { index, ref found } in &self.notes {
            let is_own = self
                .line
                .play(index)
                .is_some_and(|play| play.color == color);
            match *found {
                Found::Loss(loss) if is_own && loss > least => losses.push((index, loss)),
                _ => {}
            }
        }
        let losses = ranked(losses, |&(index, loss)| sweep.gravity(index, loss));
        let moves = losses.into_iter().map(|(index, _)| index).collect();
        first(EXPLAINED.0, varied(sweep, moves, 1))
    }

    fn review(&self, sweep: &Sweep) -> Review {
        let end = self.line.end();
        let margins = end
            .terms()
            .rules
            .capture_target
            .map_or(MARGINS, |_| [1.0; 2]);
        let [least, least_of_further] = margins.map(|margin| f64::from(margin * noise(end)));
        let mut leads = self.leads();
        let (mut found, mut well_played) = (Vec::new(), Vec::new());
        for note in &self.notes {
            match &note.found {
                Found::Explained(mistake, [before, after]) if mistake.loss > least => {
                    found.push(mistake.clone());
                    // The longer searches know better, and the graph should agree with the list.
                    leads[note.index] = rounded(*before, 10.0);
                    leads[note.index + 1] = rounded(*after, 10.0);
                }
                Found::Neglect(neglect) if neglect.loss > least => well_played.push(neglect),
                _ => {}
            }
        }
        let largest = found.iter().map(|each| each.loss).fold(0.0, f64::max);
        let gravity =
            |each: &Mistake| sweep.gravity(each.move_number as usize - 1, each.loss as f32);
        let mut mistakes: Vec<Mistake> = Vec::new();
        for mut mistake in ranked(found, gravity) {
            // What comes first must cost most, whatever the playouts of Capture Go say.
            if gravity(&mistake).is_infinite() {
                mistake.loss = largest;
            }
            let is_minor = mistake.loss <= least_of_further;
            let mut own = mistakes.iter().filter(|worse| worse.color == mistake.color);
            if !own.any(|worse| is_minor || is_repeat(&mistake, worse)) {
                mistake.oversight = sweep.oversight(&mistake);
                mistakes.push(mistake);
            }
        }
        let best_of = |color| {
            let own = well_played.iter().filter(|neglect| neglect.color == color);
            let worth = |neglect: &Mistake| (!neglect.stones.is_empty(), neglect.loss as u32);
            own.max_by_key(|neglect| worth(neglect)).copied().cloned()
        };
        Review {
            leads,
            mistakes,
            well_played: Color::BOTH.into_iter().filter_map(best_of).collect(),
        }
    }
}

fn suspects(sweep: &Sweep, color: Color) -> Vec<usize> {
    let moves = varied(sweep, sweep.suspects(color), MOST_WEIGHED_OF_ONE_MATTER);
    first(WEIGHED.0, moves)
}

fn first(count: usize, mut moves: Vec<usize>) -> Vec<usize> {
    moves.truncate(count);
    moves
}

/// Keeps only the first few moves about any one matter.
fn varied(sweep: &Sweep, moves: Vec<usize>, most_alike: usize) -> Vec<usize> {
    let mut kept: Vec<usize> = Vec::new();
    for index in moves {
        let alike = kept
            .iter()
            .filter(|&&other| sweep.share_a_matter(index, other));
        if alike.count() < most_alike {
            kept.push(index);
        }
    }
    kept
}

/// Whether a side's mistake tells nothing that a worse one of its own has not.
fn is_repeat(mistake: &Mistake, worse: &Mistake) -> bool {
    let [stones, known] = [mistake, worse].map(|each| PointSet::from_iter(each.stones.clone()));
    let has_same_stones = 2 * (stones & known).len() > stones.len().max(known.len());
    mistake.better == worse.better || has_same_stones && mistake.cause == worse.cause
}
