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
    /// Whether answering an atari is free. If not, the defender's threats use up the quiet moves.
    pub forgives_rescues: bool,
}

impl Chase {
    /// Atari after atari.
    pub const LADDER: Chase = Chase {
        most_liberties: 2,
        quiet_moves: 0,
        forgives_rescues: false,
    };
    /// A ladder with one net in it, which is as far as a beginner looks.
    pub const NET: Chase = Chase {
        most_liberties: 2,
        quiet_moves: 1,
        forgives_rescues: false,
    };
    /// Loose nets and short races too.
    pub const RACE: Chase = Chase {
        most_liberties: 3,
        quiet_moves: 2,
        forgives_rescues: false,
    };
    /// Stones that gain liberties for a while, and are caught all the same.
    pub const WIDE: Chase = Chase {
        most_liberties: 4,
        quiet_moves: 3,
        forgives_rescues: true,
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

    /// The attacker's moves that get its stones beside the targets out of atari, at no cost.
    pub(super) fn free_rescues(&self, fight: &Fight, scene: &Scene) -> PointSet {
        if !self.forgives_rescues || fewest_liberties(fight, scene) == 1 {
            return PointSet::EMPTY;
        }
        let beside = scene.chains(&fight.targets).grown();
        let threatened = scene.weak(&beside, fight.defender.opponent(), 1);
        let captives = scene.weak(&threatened.grown(), fight.defender, 1);
        scene.liberties(&(threatened | captives))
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
                return [liberties, self.free_rescues(fight, scene)];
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
        // In a long chase there is time to strengthen stones that the targets will join later.
        if fewest > 1 && scene.turn == fight.defender && self.most_liberties > 2 {
            others |= scene.liberties(&scene.weak(&beyond, fight.defender, 3));
        }
        [liberties, others]
    }
}

pub(super) fn fewest_liberties(fight: &Fight, scene: &Scene) -> u16 {
    let count = |stone: Point| scene.board.liberty_count(stone);
    fight.targets.iter().map(count).min().unwrap_or(u16::MAX)
}

/// About how many liberties the weakest target has once the defender has played here.
pub(super) fn liberties_after(fight: &Fight, scene: &Scene, point: Point) -> u32 {
    let Some(weakest) =
        (fight.targets.iter()).min_by_key(|&stone| scene.board.liberty_count(stone))
    else {
        return 0;
    };
    let (mut chain, beside) = (
        scene.chains(&PointSet::single(weakest)),
        PointSet::single(point).grown(),
    );
    if chain.intersects(&beside) {
        chain |= scene.chains(&(beside & scene.position.stones(fight.defender)));
        chain.insert(point);
    }
    let captured = scene.weak(&beside, fight.defender.opponent(), 1);
    let open = (scene.position.empty() | captured) - PointSet::single(point);
    (chain.grown() & open).len() as u32
}
