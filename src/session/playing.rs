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
    /// The moves of the game stay, but an unfinished game grows at its end.
    Variation,
    /// The game stays as it was played, even at its end.
    Aside,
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
        self.write_result_by_rule();
        Ok(())
    }

    pub(super) fn write_result_by_rule(&mut self) {
        if self.cursor.is_on_main_line()
            && let Some(outcome) = outcome_by_rule(self.game())
        {
            self.write_result(outcome);
        }
    }

    /// Plays whether or not the game is over.
    pub(super) fn add_move(&mut self, action: Move, branching: Branching) -> Result<(), Refusal> {
        let play = Play {
            color: self.game().turn(),
            action,
        };
        self.game().check(play)?;
        self.begin_action();
        let is_at_game_end = self.is_at_game_end();
        let stays_aside = branching == Branching::Aside || self.recorded_outcome().is_some();
        if is_at_game_end && stays_aside && self.closing_child(self.node_id()).is_none() {
            self.add_closing_node(false);
        }
        let known = self.child_with(play);
        let child = known.unwrap_or_else(|| self.add_child(Node::with_play(play)));
        self.cursor.enter(&self.record, child);
        if branching == Branching::MainLine || (is_at_game_end && !stays_aside) {
            self.make_main_line();
            if known.is_some() {
                self.forget_ending();
            }
        }
        Ok(())
    }

    fn child_with(&self, play: Play) -> Option<NodeId> {
        let mut children = self.record.children(self.node_id());
        children
            .find(|&child| self.record[child].play == Some(play) && !self.record[child].has_setup())
    }
}
