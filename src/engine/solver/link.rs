//! A fight over a connection, which the defender wins by joining its targets into one chain.

use super::enclosure::spread;
use super::line::Scene;
use super::{Ending, Fight};
use crate::point::PointSet;

/// Chains that need more stones than this to join are cut apart.
pub(super) const WIDEST_GAP: usize = 3;
/// A cutting chain with no more liberties than this may yet be captured.
const WEAK_LIBERTIES: u16 = 2;

pub(super) fn ending(fight: &Fight, scene: &Scene) -> Option<Ending> {
    let [one, others] = ends(fight, scene);
    if others.is_empty() {
        return Some(Ending::Holds);
    }
    let reached = reach(fight, scene, one)[WIDEST_GAP];
    (!(others - reached).is_empty()).then_some(Ending::Falls)
}

/// How many more stones would join the targets, if weak cutting stones are taken for captured.
pub(super) fn gap(fight: &Fight, scene: &Scene) -> usize {
    let [one, others] = ends(fight, scene);
    let rings = reach(fight, scene, one);
    let falls_short = |reached: &&PointSet| !(others - **reached).is_empty();
    rings.iter().filter(falls_short).count()
}

/// The points of every short way between the targets, and the liberties of the weak stones there.
pub(super) fn moves(fight: &Fight, scene: &Scene) -> PointSet {
    let [from_one, from_others] = ends(fight, scene).map(|end| reach(fight, scene, end));
    let mut ways = PointSet::EMPTY;
    for stones in 0..WIDEST_GAP {
        ways |= from_one[stones + 1] & from_others[WIDEST_GAP - stones];
    }
    let cutters = scene.weak(&ways, fight.defender.opponent(), WEAK_LIBERTIES);
    let in_atari = scene.weak(&ways.grown(), fight.defender, 1);
    ways & scene.position.empty() | scene.liberties(&(cutters | in_atari))
}

/// The first target's chain, and the targets that are no part of it.
fn ends(fight: &Fight, scene: &Scene) -> [PointSet; 2] {
    let one = scene.chains(&fight.targets.first().into_iter().collect());
    [one, fight.targets - one]
}

/// What these stones would be joined to with no more stones, with one, and so on.
fn reach(fight: &Fight, scene: &Scene, stones: PointSet) -> [PointSet; WIDEST_GAP + 1] {
    let (position, attacker) = (&scene.position, fight.defender.opponent());
    let weak = scene.weak(&position.stones(attacker), attacker, WEAK_LIBERTIES);
    let free = position.stones(fight.defender) | weak;
    let mut reached = spread(&stones, &free);
    std::array::from_fn(|added| {
        if added > 0 {
            reached |= reached.grown() & position.empty();
            reached = spread(&reached, &(reached | free));
        }
        reached
    })
}
