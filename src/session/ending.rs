//! From two passes to a result.

use super::{Branching, Session};
use crate::color::Color;
use crate::game::Outcome;
use crate::point::{Point, PointSet};
use crate::record::{Node, NodeId};
use crate::score::{Count, count_game, outcome_by_rule};

/// Tengen's own property: the players chose to play on after this node's pass.
pub(super) const RESUMED: &str = "XR";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Phase {
    Playing,
    Counting,
    Over,
}

impl Session {
    pub fn phase(&self) -> Phase {
        if self.is_counting_on_request() {
            Phase::Counting
        } else if self.outcome().is_some() {
            Phase::Over
        } else if self.both_passed() || (self.ends_line() && self.recorded_dead().is_some()) {
            Phase::Counting
        } else {
            Phase::Playing
        }
    }

    /// The result, if the game ends at the current node.
    pub fn outcome(&self) -> Option<Outcome> {
        self.recorded_outcome()
            .or_else(|| outcome_by_rule(self.game()))
    }

    /// A record's result belongs to the end of its main line.
    pub(super) fn recorded_outcome(&self) -> Option<Outcome> {
        let ends_here = self.is_at_game_end();
        ends_here.then(|| self.record.outcome()).flatten()
    }

    fn both_passed(&self) -> bool {
        let mut last_two = self.record.ancestors(self.node_id()).take(2);
        self.game().passes_in_a_row() >= 2 && !last_two.any(|id| self.record[id].has(RESUMED))
    }

    /// Whether the players have gone back from a count to play, lately enough to be mending it.
    pub(super) fn was_resumed(&self) -> bool {
        const LOOK_BACK: usize = 100;
        let mut earlier = self.record.ancestors(self.node_id()).take(LOOK_BACK);
        earlier.any(|id| self.record[id].has(RESUMED))
    }

    pub(super) fn next_pass_ends(&self) -> bool {
        self.game().passes_in_a_row() >= 1 && !self.node().has(RESUMED)
    }

    pub(super) fn is_counting_on_request(&self) -> bool {
        self.counting_at == Some(self.node_id())
    }

    /// Shows the count of any position, until the reader asks to resume or moves on.
    pub fn count_here(&mut self) {
        self.close_count();
        self.counting_at = Some(self.node_id());
    }

    pub(super) fn close_count(&mut self) {
        self.counting_at = None;
        self.readers_marks = None;
    }

    /// `None` until someone has marked the dead stones here.
    pub fn marked_dead(&self) -> Option<PointSet> {
        match self.readers_marks {
            Some((node, dead)) if node == self.node_id() => Some(dead & self.position().occupied()),
            _ => self.recorded_dead(),
        }
    }

    fn recorded_dead(&self) -> Option<PointSet> {
        if self.node().properties.is_empty() {
            return None;
        }
        self.record.marked_dead(self.node_id(), &self.position())
    }

    pub fn dead(&self) -> PointSet {
        self.marked_dead().unwrap_or_default()
    }

    pub fn count(&self) -> Count {
        count_game(self.game(), self.dead())
    }

    /// Does nothing under rules that take no dead stones off.
    pub fn mark_dead(&mut self, stones: PointSet) {
        if !self.game().terms().rules.removes_dead_stones {
            return;
        }
        let dead = self.position().groups_of(stones);
        if self.is_counting_on_request() {
            self.readers_marks = Some((self.node_id(), dead));
        } else {
            self.readers_marks = None;
            self.begin_action();
            self.change_ending(&|node| node.mark_dead(dead));
        }
    }

    /// Takes the engine's marks, unless someone has marked already.
    /// Those for a reader who is only looking stay out of the record.
    pub fn suggest_dead(&mut self, stones: PointSet, is_looking: bool) {
        if self.marked_dead().is_some() {
            return;
        }
        let dead = self.position().groups_of(stones);
        if is_looking || self.is_counting_on_request() {
            self.readers_marks = Some((self.node_id(), dead));
        } else {
            self.annotate(self.node_id(), &|node| node.mark_dead(dead));
        }
    }

    /// Turns the group at a point from alive to dead, or back.
    pub(super) fn toggle_dead(&mut self, stone: Point, is_looking: bool) {
        let group = self.position().groups_of(PointSet::single(stone));
        let before = self.dead();
        let dead = if before.contains(stone) {
            before - group
        } else {
            before | group
        };
        if is_looking {
            self.readers_marks = Some((self.node_id(), dead));
        } else {
            self.mark_dead(dead);
        }
    }

    /// Makes the count as marked the game's result.
    pub fn accept(&mut self) {
        let count = self.count();
        let position = self.position();
        self.settle(count.outcome());
        self.change_ending(&|node| {
            node.mark_territory(&count.territory, count.dead, &position);
        });
    }

    pub fn resign(&mut self, loser: Color) {
        self.settle(Outcome::Resignation(loser.opponent()));
    }

    /// Ends the game at the current node. Moves that were taken back stay as variations.
    pub fn settle(&mut self, outcome: Outcome) {
        self.begin_action();
        self.close_count();
        self.end_game_here(false);
        self.write_result(outcome);
    }

    pub(super) fn write_result(&mut self, outcome: Outcome) {
        let result = outcome.to_string();
        self.change_node(NodeId::ROOT, &|root| root.set_text("RE", &result));
    }

    pub(super) fn remove_result(&mut self) {
        self.change_node(NodeId::ROOT, &|root| root.remove("RE"));
    }

    /// Changes the dead stones and territory here, and their copy on a closing node.
    pub(super) fn change_ending(&mut self, change: &dyn Fn(&mut Node)) {
        let closing = self.closing_child(self.node_id());
        for id in closing.into_iter().chain([self.node_id()]) {
            self.change_node(id, change);
        }
    }

    /// A move that is played anew does not bring back what was decided after it the first time.
    pub(super) fn forget_ending(&mut self) {
        if self.recorded_outcome().is_some() {
            self.remove_result();
        }
        self.change_ending(&Node::clear_ending);
        self.change_node(self.node_id(), &|node| node.remove(RESUMED));
    }

    /// After a change of rules or komi, a game that was counted here is counted again.
    pub fn renew_count(&mut self) {
        let was_counted = matches!(self.recorded_outcome(), Some(Outcome::Margin(_)));
        if was_counted && self.branching == Branching::MainLine {
            self.accept();
        }
    }

    /// Whether [`Session::resume`] would lead back to play.
    pub fn can_resume(&self) -> bool {
        self.is_counting_on_request()
            || (self.phase() != Phase::Playing && outcome_by_rule(self.game()).is_none())
    }

    /// Goes back to playing, from the count or from a result.
    pub fn resume(&mut self) -> bool {
        if !self.can_resume() {
            return false;
        }
        let was_requested = self.is_counting_on_request();
        self.close_count();
        if was_requested {
            return true;
        }
        self.begin_action();
        if self.outcome().is_some() {
            self.remove_result();
        }
        self.change_ending(&Node::clear_ending);
        if self.both_passed() {
            self.change_node(self.node_id(), &|node| node.set_text(RESUMED, "1"));
        }
        true
    }
}
