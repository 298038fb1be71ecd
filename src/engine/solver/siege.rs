//! A fight inside walls, which the defender wins by two eyes, a seki or a connection.

use super::enclosure::{gaps_under, spread};
use super::line::Scene;
use super::{Ending, Fight};
use crate::board::Position;
use crate::engine::life::benson;
use crate::point::{Point, PointSet};

const LONGEST_CRAWL: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Siege {
    /// Where both sides play.
    pub zone: PointSet,
    /// The attacker's walls. With none, a line is read until the stones come off.
    pub walls: PointSet,
    /// The defender's stones that are alive already.
    pub havens: PointSet,
    /// The places under a wall from which the defender could crawl on to its stones outside.
    /// Crawling anywhere else leads nowhere.
    pub exits: PointSet,
}

impl Siege {
    /// Play stays on these points, and no stone is taken for alive.
    pub fn within(zone: PointSet) -> Siege {
        Siege {
            zone,
            ..Siege::default()
        }
    }

    /// All that the chain at `stone` can reach without crossing the other side's stones.
    pub fn within_reach(position: &Position, stone: Point) -> Option<Siege> {
        let open = position.size().points() - position.stones(position.stone(stone)?.opponent());
        Some(Siege::within(spread(&PointSet::single(stone), &open)))
    }

    /// The space round `stone` that the `alive` stones of both sides shut in, if they do.
    pub fn between(position: &Position, stone: Point, alive: PointSet) -> Option<Siege> {
        let (defender, points) = (position.stone(stone)?, position.size().points());
        let (attackers, empty) = (position.stones(defender.opponent()), position.empty());
        let mut alive = alive;
        loop {
            let gaps = gaps_under(position, &(alive & attackers));
            let inside = spread(&PointSet::single(stone), &(points - alive - gaps));
            let under_walls = (inside.grown() & gaps).grown() & (empty - inside);
            let zone = inside | under_walls;
            // A chain whose liberties all lie in the fight is a part of it.
            let anchored = position.groups_of((empty - zone).grown() & alive);
            if anchored != alive {
                alive = anchored;
                continue;
            }
            let walls = alive & attackers;
            let mut near_friends = position.stones(defender) - zone;
            for _ in 0..LONGEST_CRAWL {
                near_friends |= near_friends.grown() & empty;
            }
            return walls.intersects(&zone.grown()).then_some(Siege {
                zone,
                walls,
                havens: alive - walls,
                exits: under_walls & near_friends,
            });
        }
    }

    pub(super) fn ending(&self, fight: &Fight, scene: &Scene) -> Option<Ending> {
        let own = scene.position.stones(fight.defender);
        let group = spread(&fight.targets, &own);
        if group.intersects(&self.havens) || self.has_two_eyes(fight, scene, &group) {
            return Some(Ending::Holds);
        }
        if self.is_leaving(fight, scene) {
            let ways_out = (group.grown() & scene.position.empty()) - self.zone;
            return (ways_out.len() > 1 && scene.turn != fight.defender).then_some(Ending::RunsOut);
        }
        let reach = spread(&group, &(self.zone - self.grown_walls(fight, scene)));
        let may_get_away = reach.intersects(&self.exits) || reach.grown().intersects(&self.havens);
        (!may_get_away && self.has_one_eye_at_most(fight, scene)).then_some(Ending::Falls)
    }

    /// The zone, and just beyond it the moves that capture, threaten to, or connect.
    pub(super) fn moves(&self, fight: &Fight, scene: &Scene) -> PointSet {
        let own = (self.zone | fight.targets) & scene.position.stones(fight.defender);
        if self.is_leaving(fight, scene) {
            return self.zone | scene.liberties(&own);
        }
        let ring = self.zone.grown();
        if scene.turn != fight.defender {
            return self.zone | scene.liberties(&scene.weak(&own, fight.defender, 3)) & ring;
        }
        let captures = scene.liberties(&scene.weak(&own.grown(), fight.defender.opponent(), 1));
        let connections = scene.liberties(&own) & self.havens.grown();
        self.zone | captures & ring.grown() | connections
    }

    fn is_leaving(&self, fight: &Fight, scene: &Scene) -> bool {
        self.walls.is_empty()
            || self
                .exits
                .intersects(&scene.position.stones(fight.defender))
    }

    /// The points that no wall touches, or has made false from the corners.
    /// The targets' own stones are none, since they would have to be captured first.
    pub(super) fn eye_space(&self, fight: &Fight, scene: &Scene) -> PointSet {
        let (walls, size) = (self.grown_walls(fight, scene), scene.board.size());
        let is_true = |point: &Point| {
            let corners = point.diagonals();
            let is_on_edge = corners.iter().any(|&corner| !size.contains(corner));
            let taken = corners.iter().filter(|&&corner| walls.contains(corner));
            taken.count() + usize::from(is_on_edge) < 2
        };
        let outside = (size.points() - self.zone - self.havens) | walls;
        let space = self.zone - outside.grown() - scene.chains(&fight.targets);
        space.iter().filter(is_true).collect()
    }

    /// No two points of the eye space lie apart, or an attacker sits between them all.
    fn has_one_eye_at_most(&self, fight: &Fight, scene: &Scene) -> bool {
        let space = self.eye_space(fight, scene);
        let is_pivot = |point: Point| {
            let is_taken = scene.board.stone(point) == Some(fight.defender.opponent());
            (is_taken || space.len() <= 2) && (space - PointSet::single(point).grown()).is_empty()
        };
        space.is_empty() || space.iter().any(is_pivot)
    }

    fn grown_walls(&self, fight: &Fight, scene: &Scene) -> PointSet {
        spread(
            &self.walls,
            &scene.position.stones(fight.defender.opponent()),
        )
    }

    fn has_two_eyes(&self, fight: &Fight, scene: &Scene, group: &PointSet) -> bool {
        // Benson's proof is slow, so it waits until the group touches two closed spaces.
        let (position, own) = (&scene.position, scene.position.stones(fight.defender));
        let others = (self.zone.grown() & position.size().points()) - own;
        let leaks = (others - self.zone) | (position.empty() - own.grown());
        let closed = others - spread(&leaks, &others);
        let eyes = closed & group.grown();
        let Some(first) = eyes.first() else {
            return false;
        };
        if (eyes - spread(&PointSet::single(first), &closed)).is_empty() {
            return false;
        }
        (fight.targets - benson::prove(position, fight.defender, false).alive).is_empty()
    }
}
