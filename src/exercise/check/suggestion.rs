//! Works out what a problem is about, from its triangles and its right lines.

use std::cmp::Reverse;

use crate::exercise::page::{chains, forced, liberties};
use crate::exercise::stake::{Fate, Stake, siege_of};
use crate::exercise::{Aim, Goal, Page};
use crate::point::{Move, PointSet};
use crate::record::fields::GOAL;

/// So many chains are looked at for each aim.
const MOST_CANDIDATES: usize = 4;
/// With more empty points than this, a group is not shut in.
const MOST_POINTS_SHUT_IN: usize = 30;
/// Fewer stones than this are no group that fights for its life.
const SMALLEST_GROUP: usize = 4;
const MOST_LIBERTIES_OF_A_RUNNER: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Suggestion {
    pub goal: &'static str,
    pub stones: PointSet,
}

impl From<(Aim, PointSet)> for Suggestion {
    fn from((aim, stones): (Aim, PointSet)) -> Suggestion {
        let goal = Goal::Fight(aim).name();
        Suggestion { goal, stones }
    }
}

/// How well a goal explains the right lines.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// A line goes after these stones or tends them, whatever comes of that.
    Attempted,
    /// Their fate hangs on the next move.
    AtStake,
    /// And a right line decides it for the pupil.
    Proved,
}

impl Page {
    /// Nothing for a page whose teacher has chosen a goal, or chosen to have none.
    pub(super) async fn suggested_goal(&self) -> Option<(Aim, PointSet)> {
        if self.goal.is_some() || self.root().text(GOAL) == Some("none") {
            return None;
        }
        let mut best = None;
        for aim in [
            Aim::Kill,
            Aim::Live,
            Aim::Capture,
            Aim::Save,
            Aim::Cut,
            Aim::Connect,
        ] {
            for stones in self
                .candidates_for(aim)
                .into_iter()
                .filter(|&stones| self.suits(aim, stones))
            {
                let Some(stake) = self.stake_of(aim, stones) else {
                    continue;
                };
                let is_marked = stones.intersects(&self.marked);
                let fit = self
                    .fit(aim, &stake)
                    .await
                    .or(is_marked.then_some(Fit::Attempted));
                let rank = fit.map(|fit| (is_marked, fit, self.is_captured_in_line(&stake)));
                if rank > best.map(|(rank, _)| rank) {
                    best = rank.map(|rank| (rank, (aim, stones)));
                }
            }
        }
        best.map(|(_, goal)| goal)
    }

    fn first_moves(&self) -> PointSet {
        let turns = self.right_turns();
        turns.iter().filter_map(|line| line[0].point()).collect()
    }

    /// The stones that this aim might be about, the likeliest first.
    pub(in crate::exercise) fn candidates_for(&self, aim: Aim) -> Vec<PointSet> {
        let (game, position) = (self.game(), self.position());
        let own = position.stones(self.defender(aim));
        if self.marked.intersects(&own) {
            return vec![position.groups_of(self.marked & own)];
        }
        let (first, mut all) = (self.first_moves(), chains(game, own));
        let free = |chain: &PointSet| liberties(game, *chain);
        let is_near =
            |chain: &PointSet| first.is_empty() || free(chain).intersects(&first.grown().grown());
        all.retain(|chain| is_near(chain) || self.zone_of(*chain).intersects(&first));
        all.sort_by_key(|chain| match aim.is_about_life() {
            true => (self.zone_of(*chain).is_empty(), 0, Reverse(chain.len())),
            false => (
                !free(chain).intersects(&first),
                free(chain).len(),
                Reverse(chain.len()),
            ),
        });
        let together = |most_liberties: usize| {
            let touched = all.iter().filter(|chain| {
                free(chain).intersects(&first) && free(chain).len() <= most_liberties
            });
            let touched: Vec<PointSet> = touched.copied().collect();
            (touched.len() > 1).then(|| {
                touched
                    .into_iter()
                    .fold(PointSet::EMPTY, |all, chain| all | chain)
            })
        };
        let several = match aim {
            Aim::Connect | Aim::Cut => together(usize::MAX),
            // A double atari captures one chain or the other.
            Aim::Capture => together(2),
            _ => None,
        };
        all.truncate(MOST_CANDIDATES);
        let place = if aim == Aim::Capture { all.len() } else { 0 };
        all.splice(place..place, several);
        all
    }

    /// The space in which a chain's group fights for its life, if it is shut in.
    fn zone_of(&self, chain: PointSet) -> PointSet {
        let siege = siege_of(&self.position(), chain, MOST_POINTS_SHUT_IN);
        siege.map_or(PointSet::EMPTY, |siege| siege.zone)
    }

    fn suits(&self, aim: Aim, stones: PointSet) -> bool {
        let (game, position) = (self.game(), self.position());
        let parts = chains(game, stones);
        let siege = siege_of(&position, stones, MOST_POINTS_SHUT_IN);
        let group = siege.map_or(PointSet::EMPTY, |siege| {
            siege.zone & position.stones(self.defender(aim))
        });
        let has_friends = siege.is_some_and(|siege| siege.havens.intersects(&siege.zone.grown()));
        let is_weak =
            |chain: &PointSet| liberties(game, *chain).len() <= MOST_LIBERTIES_OF_A_RUNNER;
        match aim {
            Aim::Kill | Aim::Live => {
                let is_largest = self.marked.intersects(&stones)
                    || chains(game, group)
                        .iter()
                        .all(|other| other.len() <= stones.len());
                !has_friends && group.len() >= SMALLEST_GROUP && is_largest
            }
            Aim::Connect | Aim::Cut => parts.len() > 1 || has_friends,
            _ => parts.iter().any(is_weak),
        }
    }

    fn is_captured_in_line(&self, stake: &Stake) -> bool {
        let takes = |line: &Vec<Move>| {
            self.after(line)
                .is_some_and(|(_, gone)| gone.intersects(&stake.targets))
        };
        stake.defender != self.pupil && self.right_turns().iter().any(takes)
    }

    async fn fit(&self, aim: Aim, stake: &Stake) -> Option<Fit> {
        let (game, defends, first) = (self.game(), aim.defends(), self.first_moves());
        let after_pass = stake.glance(&forced(game, &[Move::Pass])).await;
        // Stones that are lost anyway are still there to be captured.
        if after_pass.is_won(defends)
            && after_pass.fate != Fate::SeemsToHold
            && !aim.is_about_life()
        {
            return self.is_captured_in_line(stake).then_some(Fit::Proved);
        }
        let is_urgent = !after_pass.is_won(defends) && after_pass.fate != Fate::Unknown;
        for point in first.iter().filter(|_| is_urgent) {
            let after = forced(game, &[Move::Play(point)]);
            let takes = !(stake.targets - after.position().occupied()).is_empty();
            if takes || stake.glance(&after).await.is_won(defends) {
                return Some(Fit::Proved);
            }
        }
        if is_urgent && stake.glance(game).await.is_won(defends) {
            return Some(Fit::AtStake);
        }
        let is_attempted = match aim {
            Aim::Kill | Aim::Live => self.zone_of(stake.targets).intersects(&first),
            Aim::Connect | Aim::Cut => false,
            // An atari, or a flight from one.
            _ => {
                let free = liberties(game, stake.targets);
                free.intersects(&first) && free.len() <= if defends { 1 } else { 2 }
            }
        };
        is_attempted.then_some(Fit::Attempted)
    }
}
