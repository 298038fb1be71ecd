//! Playouts of the whole board, which settle most stones and show where doubt is left.

use super::outcomes::Outcomes;
use super::policy::play_out;
use crate::board::{Board, Group, Position};
use crate::color::{ByColor, Color};
use crate::engine::playout::Playout;
use crate::engine::random::Random;
use crate::point::{Point, PointMap, PointSet};

/// One bit for each playout.
type Trials = u128;
/// With each side moving first, since either may resume a finished game.
const PLAYOUTS: u32 = Trials::BITS;

pub(super) struct Survey {
    starts: ByColor<Playout>,
    /// Where playouts may move.
    zone: PointSet,
    points: Vec<Point>,
    chains: Vec<Chain>,
    rounds: u32,
    pub outcomes: Outcomes,
    /// How often each stone ended with no liberty in common with the opponent.
    pub independent: PointMap<u16>,
}

struct Chain {
    group: Group,
    stones: Vec<Point>,
    /// By who moved first.
    survived: ByColor<Trials>,
}

/// Chains that lie together and live or die together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Family {
    pub color: Color,
    pub stones: PointSet,
    /// The share of playouts that it survived.
    pub survival: f32,
    /// The share that it survived with eyes of its own, and not in seki.
    pub security: f32,
}

impl Survey {
    pub fn new(position: &Position, zone: PointSet) -> Survey {
        let board = Board::from_position(position);
        let groups = Color::BOTH
            .into_iter()
            .flat_map(|color| position.groups(color));
        let chains = groups.map(|group| Chain {
            group,
            stones: group.stones.to_vec(),
            survived: ByColor::default(),
        });
        Survey {
            starts: ByColor::from_fn(|first| Playout::new(&board, first)),
            zone,
            points: position.size().points().to_vec(),
            chains: chains.collect(),
            rounds: 0,
            outcomes: Outcomes::new(),
            independent: PointMap::filled(0),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rounds == PLAYOUTS
    }

    /// Runs a playout for each side, and returns how many moves that took.
    pub fn advance(&mut self, random: &mut Random) -> usize {
        let mut moves = 0;
        for first in Color::BOTH {
            let mut playout = self.starts[first].clone();
            moves += play_out(&mut playout, &self.zone, random, |_, _| {});
            self.outcomes.record(&playout, &self.points);
            let board = playout.board();
            let mut in_seki = PointSet::EMPTY;
            for &point in playout.empty_points() {
                if playout.owner(point).is_none() && self.zone.contains(point) {
                    for stone in point.neighbors() {
                        in_seki.insert(board.head(stone));
                    }
                }
            }
            for chain in &mut self.chains {
                if holds(&playout, &chain.stones, chain.group.color) {
                    chain.survived[first] |= 1 << self.rounds;
                    let stone = chain.stones[0];
                    self.independent[stone] +=
                        u16::from(board.is_empty(stone) || !in_seki.contains(board.head(stone)));
                }
            }
        }
        self.rounds += 1;
        moves
    }

    pub fn families(&self) -> Vec<Family> {
        let mut left: Vec<&Chain> = self.chains.iter().collect();
        left.sort_by_key(|chain| chain.stones.len());
        let mut families = Vec::new();
        while let Some(largest) = left.pop() {
            let mut group = largest.group;
            while let Some(index) = left.iter().position(|chain| {
                chain.group.color == group.color
                    && chain.group.liberties.intersects(&group.liberties)
                    && chain.disagreements(largest) <= 12
            }) {
                let joined = left.remove(index).group;
                group.stones |= joined.stones;
                group.liberties |= joined.liberties;
            }
            let survived =
                largest.survived.black.count_ones() + largest.survived.white.count_ones();
            families.push(Family {
                color: group.color,
                stones: group.stones,
                survival: survived as f32 / (2 * PLAYOUTS) as f32,
                security: f32::from(self.independent[largest.stones[0]]) / (2 * PLAYOUTS) as f32,
            });
        }
        families
    }
}

impl Chain {
    fn disagreements(&self, other: &Chain) -> u32 {
        let after = |first| (self.survived[first] ^ other.survived[first]).count_ones();
        after(Color::Black) + after(Color::White)
    }
}

/// Whether a side ends up with most of these points. Stones that are given up to
/// kill a group come off the board, yet their points are won.
pub(super) fn holds(playout: &Playout, points: &[Point], color: Color) -> bool {
    let held = points
        .iter()
        .filter(|&&point| playout.owner(point) == Some(color));
    2 * held.count() > points.len()
}
