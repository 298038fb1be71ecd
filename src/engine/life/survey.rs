//! Playouts of the whole board, which settle most stones and show where doubt is left.

use super::family::{Family, Trials};
use super::outcomes::{Outcomes, holds};
use super::policy::{Zone, play_out};
use super::scene::{Ruling, Scene};
use crate::board::{Board, Group};
use crate::color::{ByColor, Color};
use crate::engine::playout::Playout;
use crate::engine::random::Random;
use crate::point::Point;

/// Neighbouring chains are one family if their fates differ in no more playouts than this.
const FAMILY_DISAGREEMENTS: u32 = 12;

pub(super) struct Survey {
    /// Either side may resume a finished game, so each moves first in turn.
    starts: ByColor<Playout>,
    zone: Zone,
    chains: Vec<Chain>,
    outcomes: Outcomes,
}

struct Chain {
    group: Group,
    stones: Vec<Point>,
    ruling: Option<Ruling>,
    survived: Trials,
}

impl Survey {
    pub fn new(scene: &Scene) -> Survey {
        let position = &scene.position;
        let board = Board::from_position(position);
        let groups = Color::BOTH
            .into_iter()
            .flat_map(|color| position.groups(color));
        let chains = groups.map(|group| Chain {
            group,
            stones: group.stones.to_vec(),
            ruling: scene.ruling(&group),
            survived: Trials::default(),
        });
        Survey {
            starts: ByColor::from_fn(|first| Playout::new(&board, first)),
            zone: Zone::new(position.size().points()),
            chains: chains.collect(),
            outcomes: Outcomes::new(),
        }
    }

    pub fn outcomes(&self) -> &Outcomes {
        &self.outcomes
    }

    /// Runs one playout and returns how many moves it took, unless all have been run.
    pub fn advance(&mut self, random: &mut Random) -> Option<usize> {
        let trial = self.outcomes.playouts();
        if trial == Trials::COUNT {
            return None;
        }
        let mut playout = self.starts[Color::BOTH[trial as usize % 2]].clone();
        let mut moves = 0;
        play_out(&mut playout, &mut self.zone, random, |_, _| moves += 1);
        self.outcomes.record(&playout, self.zone.points());
        for chain in &mut self.chains {
            if holds(&playout, &chain.stones, chain.group.color) {
                chain.survived.insert(trial);
            }
        }
        Some(moves)
    }

    /// Every chain in one family, the families with the largest chains first.
    pub fn families(&self) -> Vec<Family> {
        let mut left: Vec<&Chain> = self.chains.iter().collect();
        left.sort_by_key(|chain| chain.stones.len());
        let mut families = Vec::new();
        while let Some(largest) = left.pop() {
            let mut group = largest.group;
            while let Some(index) = left.iter().position(|chain| {
                (chain.group.color, chain.ruling) == (group.color, largest.ruling)
                    && chain.group.liberties.intersects(&group.liberties)
                    && chain.survived.differences(largest.survived).len() <= FAMILY_DISAGREEMENTS
            }) {
                let joined = left.remove(index).group;
                group.stones |= joined.stones;
                group.liberties |= joined.liberties;
            }
            families.push(Family::new(group, largest.ruling, largest.survived));
        }
        families
    }
}
