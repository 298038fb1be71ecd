//! Players pass when they think that the borders are closed and every standing group
//! lives. So of two markings that the evidence allows, the tidier one is the likelier.

use super::family::{Family, dead_stones};
use super::marked::Marked;
use crate::board::{Position, components};
use crate::color::Color;
use crate::point::PointSet;

/// Evidence beyond odds of ninety to one is not questioned.
const BEYOND_APPEAL: f32 = 4.5;
/// The penalty for a marking that leaves a group on the board with no way to live.
const COST_OF_A_HOPELESS_GROUP: f32 = 2.0;
/// A region that takes this many stones to close is unfinished, and does not just have a gap.
const STONES_TO_SEAL_IF_UNFINISHED: usize = 6;
/// A change can make way for another, so each family is looked at this many times.
const ROUNDS: usize = 2;
/// Counting a marking costs about as much as this many playout moves for each point of the board.
const WORK_PER_POINT: usize = 2;

/// Marks each family as its evidence says, then tries the opposite of each doubtful mark.
pub(super) struct Recheck {
    /// Indices of families. The next is last, and the smallest come first.
    waiting: Vec<usize>,
    /// The untidiness of the present marking, once it is known.
    untidiness: Option<f32>,
}

impl Recheck {
    pub fn begin(families: &mut [Family]) -> Recheck {
        let mut doubtful = Vec::new();
        for (index, family) in families.iter_mut().enumerate() {
            if family.ruling.is_none() {
                family.dead = family.evidence() < 0.0;
                if family.evidence().abs() < BEYOND_APPEAL {
                    doubtful.push(index);
                }
            }
        }
        Recheck {
            waiting: doubtful.repeat(ROUNDS),
            untidiness: None,
        }
    }

    /// Tries the opposite mark for one family, alone or with its housemates. The change
    /// stays if it makes the board look so much more finished that this outweighs the evidence
    /// against it. Returns the work done, or `None` when none is left.
    pub fn advance(&mut self, position: &Position, families: &mut [Family]) -> Option<usize> {
        let index = self.waiting.pop()?;
        let dead = dead_stones(families);
        let before = *self
            .untidiness
            .get_or_insert_with(|| untidiness(position, dead));
        let mut choices = vec![vec![index], housemates(position, families, index)];
        choices.dedup();
        let work = (1 + choices.len()) * WORK_PER_POINT * position.size().area();

        let mut best = (before, Vec::new());
        for turned in choices {
            let mut marking = dead;
            let mut objection = 0.0;
            for family in turned.iter().map(|&index| &families[index]) {
                marking = if family.dead {
                    marking - family.stones
                } else {
                    marking | family.stones
                };
                objection += family.support();
            }
            if objection >= best.0 {
                continue;
            }
            let cost = objection + untidiness(position, marking);
            if cost < best.0 {
                best = (cost, turned);
            }
        }
        for index in best.1 {
            families[index].dead ^= true;
            self.untidiness = None;
        }
        Some(work)
    }
}

/// This family, and those of its colour and mark that the same opponents enclose.
fn housemates(position: &Position, families: &[Family], index: usize) -> Vec<usize> {
    let family = &families[index];
    let walls = position.stones(family.color.opponent()) - dead_stones(families);
    let houses = components(position.size(), &(position.size().points() - walls));
    let house = houses
        .iter()
        .find(|house| house.inside.intersects(&family.stones));
    let is_housemate = |other: &Family| {
        other.ruling.is_none()
            && (other.color, other.dead) == (family.color, family.dead)
            && house.is_some_and(|house| house.inside.intersects(&other.stones))
    };
    let is_included = |&other: &usize| other == index || is_housemate(&families[other]);
    (0..families.len()).filter(is_included).collect()
}

/// How unfinished the board looks with these stones lifted, on the same scale as the evidence.
///
/// An open region costs no more than it takes to seal it. Otherwise the cheapest way to
/// close a beginner's gap would be to call a whole group dead.
fn untidiness(position: &Position, dead: PointSet) -> f32 {
    let board = Marked::new(position, dead);
    let eyeless = board.eyeless();
    let unclaimed = (board.room(Color::Black) | board.room(Color::White)) - eyeless.in_seki;
    let mut total = COST_OF_A_HOPELESS_GROUP * eyeless.hopeless as f32;
    for region in components(position.size(), &board.shared) {
        let faults = (region.inside & unclaimed).len() + (region.inside & dead).len();
        let faults = faults.min(board.stones_to_seal(region.inside));
        total += ((1 + faults) as f32).ln();
    }
    total
}

/// Unmarks the dead stones that no opponent surrounds: those that lie in their own side's
/// territory, and doubtful ones where the game is plainly unfinished.
pub(super) fn spare_unenclosed(position: &Position, families: &mut [Family]) {
    let board = Marked::new(position, dead_stones(families));
    let mut unfinished = PointSet::EMPTY;
    for region in components(position.size(), &board.shared) {
        if board.stones_to_seal(region.inside) >= STONES_TO_SEAL_IF_UNFINISHED {
            unfinished |= region.inside;
        }
    }
    for family in families.iter_mut().filter(|family| family.ruling.is_none()) {
        let is_at_home = family.stones.intersects(&board.surrounded[family.color]);
        if is_at_home || family.stones.intersects(&unfinished) && !family.is_sure() {
            family.dead = false;
        }
    }
}
