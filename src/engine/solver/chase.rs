//! A fight in the open, which the defender wins by gaining liberties.

use super::line::Scene;
use super::{Ending, Fight};
use crate::color::Color;
use crate::point::{Point, PointSet};

/// How far a chase is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    /// With more liberties than this, a chain has got away.
    pub most_liberties: u16,
    /// How many of the attacker's moves may be no atari.
    pub quiet_moves: u8,
}

impl Chase {
    /// Atari after atari.
    pub const LADDER: Chase = Chase {
        most_liberties: 2,
        quiet_moves: 0,
    };
    /// A ladder with one net in it, which is as far as a beginner looks.
    pub const NET: Chase = Chase {
        most_liberties: 2,
        quiet_moves: 1,
    };
    /// Loose nets and short races too.
    pub const RACE: Chase = Chase {
        most_liberties: 3,
        quiet_moves: 2,
    };

    pub(super) fn ending(&self, fight: &Fight, scene: &Scene, quiet: u8) -> Option<Ending> {
        let most = self.liberties_in_reach(fight, scene, quiet);
        (fewest_liberties(fight, scene) > most).then_some(Ending::Holds)
    }

    /// The most liberties that the attacker can still fill with so many quiet moves.
    fn liberties_in_reach(&self, fight: &Fight, scene: &Scene, quiet: u8) -> u16 {
        let by_ataris = if scene.turn == fight.defender { 1 } else { 2 };
        self.most_liberties.min(by_ataris + u16::from(quiet))
    }

    /// The moves to try first, and then the rest.
    pub(super) fn moves(&self, fight: &Fight, scene: &Scene, quiet: u8) -> [PointSet; 2] {
        let fewest = fewest_liberties(fight, scene);
        let most = match fewest {
            1 if scene.turn == fight.defender => 1,
            _ => self.liberties_in_reach(fight, scene, quiet),
        };
        let hunted = scene.weak(&fight.targets, fight.defender, most);
        let liberties = scene.liberties(&hunted);
        let attacker = fight.defender.opponent();
        let hunters = scene.weak(&hunted.grown(), attacker, fewest);
        let mut others = scene.liberties(&hunters);
        if scene.turn == attacker {
            if fewest == 1 || quiet == 0 {
                return [liberties, PointSet::EMPTY];
            }
            others |= scene.liberties(&scene.weak(&hunters.grown(), fight.defender, 1));
        }
        let beyond = liberties.grown();
        if fewest == 2 || fewest > 2 && scene.turn == fight.defender {
            others |= beyond;
            for color in Color::BOTH {
                others |= scene.liberties(&scene.weak(&beyond, color, 2));
            }
        }
        [liberties, others]
    }
}

pub(super) fn fewest_liberties(fight: &Fight, scene: &Scene) -> u16 {
    let count = |stone: Point| scene.board.liberty_count(stone);
    fight.targets.iter().map(count).min().unwrap_or(u16::MAX)
}
