//! Who plays whom next: those who are near each other on the ladder, and have not met lately.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;

use super::games::{Pair, Player};
use super::{Class, Day, PupilId, ladder};
use crate::live::Millis;

/// What speaks against a pair. A step between them counts as one.
const COST_OF_MEETING_TODAY: u32 = 10_000;
const COST_OF_MEETING_LATELY: u32 = 12;
const LATELY: Day = 28;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Proposed {
    #[serde(flatten)]
    pub pair: Pair,
    /// Whether these two have played each other today, and the teacher has not asked for it.
    pub is_rematch: bool,
}

/// `None` is whoever is not a pupil.
type Side = Option<PupilId>;

fn in_order(one: Side, other: Side) -> [Side; 2] {
    [one.max(other), one.min(other)]
}

/// Pairs neighbours, and then exchanges partners between two pairs for as long as that helps.
fn cheapest_pairs(sides: &[Side], cost: impl Fn([Side; 2]) -> u32) -> Vec<[Side; 2]> {
    let mut pairs: Vec<_> = sides.chunks_exact(2).map(|two| [two[0], two[1]]).collect();
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for later in 0..pairs.len() {
            for earlier in 0..later {
                let ([a, b], [c, d]) = (pairs[earlier], pairs[later]);
                let ways = [([a, b], [c, d]), ([a, c], [b, d]), ([a, d], [b, c])];
                let best = ways
                    .into_iter()
                    .min_by_key(|&(one, other)| cost(one) + cost(other));
                if let Some(best) = best.filter(|&best| best != ways[0]) {
                    (pairs[earlier], pairs[later]) = best;
                    has_improved = true;
                }
            }
        }
    }
    pairs
}

impl Class {
    /// The teacher's own pairs, and then those of all who are here and free.
    pub(super) fn proposal(&self, here: &BTreeSet<PupilId>, now: Millis) -> Vec<Proposed> {
        let is_in_lesson = self.is_in_lesson(now);
        let chosen = self.chosen_pairs.iter().filter(|_| is_in_lesson);
        let mut taken = self.playing_pupils();
        taken.extend(chosen.clone().flat_map(|pair| pair.pupils()));
        let is_free = |id: &&PupilId| {
            let plays = self
                .pupil(**id)
                .is_ok_and(|pupil| !(pupil.sits_out && is_in_lesson));
            plays && !taken.contains(id)
        };
        let mut sides: Vec<Side> = here.iter().filter(is_free).copied().map(Some).collect();
        sides.sort_by_key(|&side| self.step_of(side));
        sides.resize(sides.len().next_multiple_of(2), None);

        let meetings = self.cost_of_meetings(now);
        let met =
            |[one, other]: [Side; 2]| meetings.get(&in_order(one, other)).copied().unwrap_or(0);
        let apart = |[one, other]: [Side; 2]| {
            let steps = self.step_of(one).zip(self.step_of(other));
            steps.map_or(0, |(one, other)| one.abs_diff(other))
        };
        let found = cheapest_pairs(&sides, |two| met(two) + apart(two));
        let found = found.into_iter().map(|two| {
            let [black, white] = two.map(|side| side.map_or(Player::Computer, Player::Pupil));
            let is_rematch = !two.contains(&None) && met(two) >= COST_OF_MEETING_TODAY;
            (
                Pair {
                    black,
                    white,
                    handicap: None,
                },
                is_rematch,
            )
        });
        let all = chosen.map(|&pair| (pair, false)).chain(found);
        all.map(|(pair, is_rematch)| Proposed {
            pair: self.with_terms(pair),
            is_rematch,
        })
        .collect()
    }

    fn step_of(&self, side: Side) -> Option<u32> {
        Some(self.pupil(side?).ok()?.step())
    }

    fn cost_of_meetings(&self, now: Millis) -> HashMap<[Side; 2], u32> {
        let mut costs = HashMap::new();
        for game in self.games.iter().rev() {
            let cost = match self.day_of(now).saturating_sub(self.day_of(game.at)) {
                0 => COST_OF_MEETING_TODAY,
                1..=LATELY => COST_OF_MEETING_LATELY,
                _ => break,
            };
            let two = in_order(game.pair.black.pupil(), game.pair.white.pupil());
            *costs.entry(two).or_default() += cost;
        }
        costs
    }

    /// The weaker takes Black. Of two on one step, it is the one who has had it less often.
    pub(super) fn with_terms(&self, pair: Pair) -> Pair {
        if let Some(handicap) = pair.handicap {
            let handicap = Some(handicap.min(ladder::most_handicap(self.board_size)));
            return Pair { handicap, ..pair };
        }
        let mut players = [pair.black, pair.white];
        players.sort_by_cached_key(|&player| {
            let blacks = self.games.iter().filter(|game| game.pair.black == player);
            (
                self.step_of(player.pupil()).unwrap_or(u32::MAX),
                blacks.count(),
            )
        });
        let [black, white] = players;
        let handicap = match (self.step_of(black.pupil()), self.step_of(white.pupil())) {
            (Some(weaker), Some(stronger)) => ladder::handicap(stronger - weaker, self.board_size),
            _ if white == Player::Teacher => ladder::TEACHERS_HANDICAP,
            _ => 0,
        };
        Pair {
            black,
            white,
            handicap: Some(handicap),
        }
    }

    pub(super) fn choose_pair(&mut self, pair: Pair) {
        self.forget_chosen_pairs_with(pair);
        self.chosen_pairs.push(pair);
    }

    pub(super) fn forget_chosen_pairs_with(&mut self, pair: Pair) {
        self.chosen_pairs
            .retain(|chosen| !pair.pupils().any(|pupil| chosen.has(pupil)));
    }
}
