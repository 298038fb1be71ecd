//! Moves that do next to nothing: they add to dead stones, or guard what was settled.

use super::comparison::{Comparison, Finding};
use super::mistake::Cause;
use super::proofs;
use crate::color::Color;
use crate::point::{Point, PointSet};

// Holds run from minus one to one.
const HOPELESS: f32 = -0.6;
const SETTLED: f32 = 0.7;
/// A needless move gains no more over a pass than this many points, or this share of its loss.
const GAIN_OF_A_NEEDLESS_MOVE: f32 = 2.0;
const SHARE_OF_A_NEEDLESS_MOVE: f32 = 0.33;
/// An answer is played no further than this from the move before it.
const REACH_OF_AN_ANSWER: u8 = 2;

impl Comparison<'_> {
    pub fn wasted_move(&self) -> Option<Finding> {
        let point = self.played.point()?;
        self.hopeless(point).or_else(|| self.needless(point))
    }

    /// The chains of one colour that touch a point, or where none does, those diagonal to it.
    fn beside(&self, point: Point, color: Color) -> PointSet {
        let (position, at) = (self.game.position(), PointSet::single(point));
        let near = [at.grown(), PointSet::from_iter(point.diagonals())];
        let near = near.map(|near| near & position.stones(color));
        position.groups_of(near[usize::from(near[0].is_empty())])
    }

    fn hopeless(&self, point: Point) -> Option<Finding> {
        let is_lost = |stones| self.played.hold(stones) < HOPELESS;
        let mut stones = PointSet::single(point);
        if self.played.game.board().is_empty(point) || !is_lost(stones) {
            return None;
        }
        let company = self.beside(point, self.player());
        if is_lost(company) && self.better.hold(company) < 0.0 {
            stones |= company;
        }
        Some(Finding::about_stones(Cause::Hopeless, stones))
    }

    fn needless(&self, point: Point) -> Option<Finding> {
        let gain = self.played.lead - self.passed.lead;
        if gain > GAIN_OF_A_NEEDLESS_MOVE.max(SHARE_OF_A_NEEDLESS_MOVE * self.loss()) {
            return None;
        }
        let own = self.beside(point, self.player());
        if own.iter().any(|stone| self.falls_after_a_pass(stone, own)) {
            return None;
        }
        let theirs = self.game.position().stones(self.player().opponent());
        let touched = PointSet::single(point).grown() & theirs;
        let touched = self.game.position().groups_of(touched);
        let settled = |cause, stones: PointSet| {
            let is_settled = |stone| self.passed.hold(PointSet::single(stone)) > SETTLED;
            (!stones.is_empty() && stones.iter().all(is_settled))
                .then(|| Finding::about_stones(cause, stones))
        };
        let finding = settled(Cause::AlreadyDead, touched)
            .or_else(|| self.own_territory(point))
            .or_else(|| settled(Cause::AlreadySafe, own))?;
        Some(match finding.cause {
            Cause::OwnTerritory => finding,
            _ => finding.at(self.answered(point)),
        })
    }

    /// The network can take a small group for alive before it has played its vital point.
    fn falls_after_a_pass(&self, stone: Point, stones: PointSet) -> bool {
        let game = &self.passed.game;
        let chain = game.position().groups_of(PointSet::single(stone));
        (chain & stones).first() == Some(stone)
            && (proofs::capture(game, stone).is_some()
                || proofs::kill(game, stone, self.walls(&self.passed, game.turn())).is_some())
    }

    /// The opponent's last move, if this one answers it.
    fn answered(&self, point: Point) -> Option<Point> {
        let last = self.game.last_play()?;
        let threat = last.action.point().filter(|_| last.color != self.player());
        threat.filter(|threat| threat.distance(point) <= REACH_OF_AN_ANSWER)
    }
}
