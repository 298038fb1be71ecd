//! The game as played, which is the record's main line, wherever the reader is looking.
//!
//! In SGF a node's first child continues the main line. So where variations go on from the
//! game's last move, a closing node with no move stands before them. Readers never stop on it.

use super::{Branching, Session};
use crate::game::Refusal;
use crate::point::Move;
use crate::record::{NodeId, Record};
use crate::score::outcome_by_rule;

/// Tengen's own property, on a closing node: the next variation was taken back.
const TAKEN_BACK: &str = "XU";
/// Tengen's own property, at the end of a variation: the result that it had as the main line.
const FORMER_RESULT: &str = "XO";
/// Comments, names, and the marks that Review can add.
const NOTES: &str = "C N TR SQ CR MA SL LB AR LN";

/// A closing node repeats its parent's dead stones and territory, where other programs look for them.
pub(super) fn is_closing(record: &Record, id: NodeId) -> bool {
    let node = &record[id];
    if node.play.is_some() || record.first_child(id).is_some() {
        return false;
    }
    record.parent(id).is_some_and(|parent| {
        let marks = record[parent].ending_marks();
        let mut properties = node.properties.iter();
        record.first_child(parent) == Some(id)
            && record.next_sibling(id).is_some()
            && properties.all(|each| each.id == TAKEN_BACK || marks.values(&each.id) == each.values)
    })
}

impl Session {
    pub(super) fn closing_child(&self, id: NodeId) -> Option<NodeId> {
        let first = self.record.first_child(id);
        first.filter(|&child| is_closing(&self.record, child))
    }

    /// Whether only variations, or nothing, follow the current node.
    pub(super) fn ends_line(&self) -> bool {
        let first = self.record.first_child(self.node_id());
        first.is_none_or(|child| is_closing(&self.record, child))
    }

    pub(super) fn is_at_game_end(&self) -> bool {
        self.cursor.is_on_main_line() && self.ends_line()
    }

    fn last_main_node(&self) -> NodeId {
        let main_line = self.record.line_from(NodeId::ROOT);
        main_line.last().unwrap_or(NodeId::ROOT)
    }

    /// Stops looking: goes to where the game stands, and closes any count that was asked for.
    pub fn go_to_game_end(&mut self) {
        self.close_count();
        self.go_to(self.last_main_node());
    }

    /// A move of the game, after which the game stands there.
    pub(super) fn play_in_game(&mut self, action: Move) -> Result<(), Refusal> {
        self.play_branching(action, Branching::MainLine)?;
        self.end_game_here(true);
        self.write_result_by_rule();
        Ok(())
    }

    /// Takes back a result that the players gave, or else the latest move.
    /// Before the game's end, it only steps back.
    pub fn take_back(&mut self) -> bool {
        if !self.is_at_game_end() {
            return self.undo();
        }
        self.begin_action();
        if self.recorded_outcome().is_some() && outcome_by_rule(self.game()).is_none() {
            self.remove_result();
            return true;
        }
        if self.game().move_number() == 0 {
            return false;
        }
        if let Some(closing) = self.taken_back_marker() {
            self.cut(closing);
        }
        self.undo();
        self.take_back_what_follows();
        true
    }

    /// Makes the current node the end of the game, as if all later moves were taken back.
    pub fn stand_here(&mut self) {
        if !self.is_at_game_end() {
            self.begin_action();
            self.take_back_what_follows();
        }
    }

    fn take_back_what_follows(&mut self) {
        self.change_ending(&|node| node.clear_ending());
        self.end_game_here(true);
    }

    fn taken_back_marker(&self) -> Option<NodeId> {
        let closing = self.closing_child(self.node_id());
        closing.filter(|&id| self.record[id].has(TAKEN_BACK))
    }

    pub(super) fn can_put_back(&self) -> bool {
        let was_taken_back = self.taken_back_marker().is_some() && self.outcome().is_none();
        !self.cursor.is_at_end() || (was_taken_back && self.is_at_game_end())
    }

    /// Plays the move that was taken back last. Before the game's end, it only steps forward.
    pub fn put_back(&mut self) -> bool {
        if !self.can_put_back() {
            return false;
        }
        let next_move = self.game().move_number() + 1;
        let Some(closing) = self.taken_back_marker().filter(|_| self.cursor.is_at_end()) else {
            return self.seek_move(next_move);
        };
        self.begin_action();
        self.cut(closing);
        self.cursor.forget_line_ahead(&self.record);
        self.seek_move(next_move);
        self.end_game_here(true);
        self.write_result_by_rule();
        true
    }

    /// What follows the current node becomes a variation, and a result further on goes.
    pub(super) fn end_game_here(&mut self, is_taken_back: bool) {
        self.make_main_line();
        if !self.ends_line() {
            self.remove_result();
            self.add_closing_node(is_taken_back);
        }
        if !self.cursor.is_at_end() {
            self.cursor.forget_line_ahead(&self.record);
        }
    }

    pub(super) fn add_closing_node(&mut self, is_taken_back: bool) {
        let mut node = self.node().ending_marks();
        if is_taken_back {
            node.set_text(TAKEN_BACK, "1");
        }
        let closing = self.add_child(node);
        self.put_first(closing);
    }

    /// The result belonged to the old main line, so it goes.
    pub(super) fn make_main_line(&mut self) {
        if self.cursor.is_on_main_line() {
            return;
        }
        for depth in 1..=self.cursor.depth() {
            let (parent, id) = (self.cursor.line()[depth - 1], self.cursor.line()[depth]);
            if let Some(closing) = self.closing_child(parent).filter(|&closing| closing != id) {
                self.cut(closing);
            }
            self.put_first(id);
        }
        self.cursor.measure_main_line(&self.record);
        self.remove_result();
    }

    /// Makes the line through the current node the main line. Each line keeps its own result.
    pub fn promote(&mut self) {
        if self.cursor.is_on_main_line() {
            return;
        }
        self.begin_action();
        if let Some(result) = self.record.root().text("RE").map(str::to_owned) {
            let old_end = self.last_main_node();
            self.change_node(old_end, &|node| node.set_text(FORMER_RESULT, &result));
        }
        self.make_main_line();
        self.restore_result();
        self.reload_at(self.node_id());
    }

    fn restore_result(&mut self) {
        let end = self.last_main_node();
        if let Some(result) = self.record[end].text(FORMER_RESULT).map(str::to_owned) {
            self.change_node(end, &|node| node.remove(FORMER_RESULT));
            self.change_node(NodeId::ROOT, &|root| root.set_text("RE", &result));
        }
    }

    /// Removes the current node and all that follows it.
    pub fn delete(&mut self) -> bool {
        let here = self.node_id();
        let Some(parent) = self.record.parent(here) else {
            return false;
        };
        self.begin_action();
        let closing = self.closing_child(parent);
        let closing_before = closing.filter(|&id| self.record.next_sibling(id) == Some(here));
        self.cut(here);
        match closing_before {
            Some(id) if self.record.next_sibling(id).is_none() => self.cut(id),
            Some(id) => self.change_node(id, &|node| node.remove(TAKEN_BACK)),
            None => {}
        }
        if self.cursor.is_on_main_line() {
            self.remove_result();
            self.restore_result();
        }
        self.reload_at(parent);
        true
    }

    /// The main line alone, standing at its end.
    pub fn as_played(&self) -> Session {
        let line = self.record.line_from(NodeId::ROOT);
        let line: Vec<NodeId> = line.filter(|&id| !is_closing(&self.record, id)).collect();
        Session::open(self.copy_of_line(&line))
    }

    /// The game as played, without the comments and marks in which a player may keep their plans.
    pub fn for_opponent(&self) -> Session {
        let played = self.as_played().record;
        let mut record = played.clone();
        for id in played.nodes() {
            for note in NOTES.split_ascii_whitespace() {
                record[id].remove(note);
            }
        }
        Session::open(record)
    }

    /// A game of its own, which has come as far as the current node and has no result yet.
    pub fn play_on(&self) -> Session {
        let mut record = self.copy_of_line(&self.cursor.line()[..=self.cursor.depth()]);
        let end = record.line_from(NodeId::ROOT).last();
        let end = &mut record[end.unwrap_or(NodeId::ROOT)];
        end.clear_ending();
        end.remove(FORMER_RESULT);
        record.root_mut().remove("RE");
        Session::live(record)
    }

    fn copy_of_line(&self, line: &[NodeId]) -> Record {
        let mut record = Record::new(self.size());
        *record.root_mut() = self.record.root().clone();
        let mut end = NodeId::ROOT;
        for &id in &line[1..] {
            end = record.add(end, self.record[id].clone());
        }
        record
    }
}
