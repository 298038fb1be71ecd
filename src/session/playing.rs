//! Making moves, and where they go in the record.

use super::Session;
use crate::game::{Play, Refusal};
use crate::point::Move;
use crate::record::{Node, NodeId};
use crate::score::outcome_by_rule;

/// Where a new move goes when the record already has another one there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branching {
    /// The game goes on differently, and the old line becomes a variation.
    MainLine,
    /// The game stays as it was played.
    Variation,
}

impl Session {
    /// Plays for the side to move. A refused move changes nothing.
    pub fn play(&mut self, action: Move) -> Result<(), Refusal> {
        self.play_branching(action, self.branching)
    }

    pub fn play_branching(&mut self, action: Move, branching: Branching) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        self.add_move(action, branching)?;
        if self.cursor.is_on_main_line()
            && let Some(outcome) = outcome_by_rule(self.game())
        {
            self.write_result(outcome);
        }
        Ok(())
    }

    /// Plays in review, where a finished game may be explored further.
    pub fn explore(&mut self, action: Move) -> Result<(), Refusal> {
        self.add_move(action, Branching::Variation)
    }

    fn add_move(&mut self, action: Move, branching: Branching) -> Result<(), Refusal> {
        let play = Play {
            color: self.game().turn(),
            action,
        };
        self.game().check(play)?;
        self.begin_action();
        if self.recorded_outcome().is_some() {
            self.close_main_line();
        }
        let known = self.child_with(play);
        let child = known.unwrap_or_else(|| self.add_child(Node::with_play(play)));
        self.cursor.enter(&self.record, child);
        if branching == Branching::MainLine {
            self.make_main_line();
            if known.is_some() {
                self.forget_ending();
            }
        }
        Ok(())
    }

    /// Gives the result a node of its own, so that a move tried here is only a variation.
    fn close_main_line(&mut self) {
        let closing_node = self.add_child(self.node().ending_marks());
        self.cursor.enter(&self.record, closing_node);
        self.step(-1);
    }

    fn child_with(&self, play: Play) -> Option<NodeId> {
        let mut children = self.record.children(self.node_id());
        children
            .find(|&child| self.record[child].play == Some(play) && !self.record[child].has_setup())
    }

    /// The result belonged to the old main line, so it goes.
    pub(super) fn make_main_line(&mut self) {
        if !self.cursor.is_on_main_line() {
            self.promote_line();
            self.change_node(NodeId::ROOT, &|root| root.remove("RE"));
        }
    }

    pub(super) fn promote_line(&mut self) {
        for depth in 0..=self.cursor.depth() {
            self.put_first(self.cursor.line()[depth]);
        }
        self.cursor.measure_main_line(&self.record);
    }
}
