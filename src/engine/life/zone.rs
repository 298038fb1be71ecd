//! How much of the board the fight over one family takes in.

use super::family::Family;
use super::scene::Scene;
use crate::board::components;
use crate::point::PointSet;

/// A family that survived more than this share of the playouts is a wall to its neighbours' fights.
const SURVIVAL_OF_A_WALL: f32 = 0.85;
/// A family in seki seldom has more liberties than this.
pub(super) const LIBERTIES_IN_SEKI: usize = 4;
/// With more empty points than this, the search knows no more than the playouts.
const LARGEST_FIGHT: usize = 30;

/// The points that the fight over one family is played on, if there are few enough to read.
pub(super) fn zone(scene: &Scene, families: &[Family], target: &Family) -> Option<PointSet> {
    let size = scene.position.size();
    let within = |walls: PointSet| {
        let parts = components(size, &(size.points() - (walls | scene.proved_alive())));
        let reached = parts
            .iter()
            .filter(|part| part.inside.intersects(&target.stones));
        reached.fold(PointSet::EMPTY, |all, part| all | part.inside)
    };
    let safe = families
        .iter()
        .filter(|family| family.survival() > SURVIVAL_OF_A_WALL);
    let mut walls = safe.fold(PointSet::EMPTY, |all, family| all | family.stones) - target.stones;

    // A liberty outside the zone is never filled. A neighbour with so few that it
    // might be in a race, or in seki, must not be made immortal by them.
    let inner = within(walls);
    for family in families {
        let is_cramped = (family.liberties - inner).len() < LIBERTIES_IN_SEKI;
        if is_cramped && family.stones.intersects(&inner.grown()) {
            walls -= family.stones;
        }
    }
    let zone = within(walls);
    ((zone & scene.position.empty()).len() <= LARGEST_FIGHT).then_some(zone)
}
