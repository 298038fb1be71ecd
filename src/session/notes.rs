//! What a reader does with comments, and how a review is written into the record.

use super::{Branching, Session};
use crate::point::Move;
use crate::record::{NodeId, TooLongToReview};

impl Session {
    /// The chosen line or the main one, from its start to its end, as the engine reviews it.
    pub fn line_transcripts(&self, is_main: bool) -> Result<Vec<Vec<i32>>, TooLongToReview> {
        let main: Vec<NodeId> = self.record.line_from(NodeId::ROOT).collect();
        (self.record).transcripts(if is_main { &main } else { self.cursor.line() })
    }

    /// How many nodes from the root the next comment of the chosen line is.
    pub(super) fn next_comment_depth(&self) -> Option<usize> {
        let ahead = self
            .cursor
            .line()
            .iter()
            .enumerate()
            .skip(self.cursor.depth() + 1);
        let has_comment = |id: NodeId| self.record[id].has("C");
        ahead
            .into_iter()
            .find(|(_, id)| has_comment(**id))
            .map(|(depth, _)| depth)
    }

    /// Adds a variation that starts after a move of the chosen line, with a remark on its first
    /// move. The reader stays where they are, and the game as played stays as it is.
    pub fn add_line_after(&mut self, number: u32, moves: &[Move], remark: &str) {
        let line = self.cursor.line();
        let (here, end) = (self.node_id(), line[line.len() - 1]);
        self.seek_move(number);
        for (index, &action) in moves.iter().enumerate() {
            if self.add_move(action, Branching::Aside).is_err() {
                break;
            }
            if index == 0 {
                self.add_remark(self.node_id(), remark);
            }
        }
        self.go_to(end);
        self.go_to(here);
    }

    fn add_remark(&mut self, id: NodeId, remark: &str) {
        let comment = match self.record[id].text("C") {
            Some(comment) if comment.contains(remark) => return,
            Some(comment) => format!("{comment}\n\n{remark}"),
            None => remark.to_owned(),
        };
        self.change_node(id, &|node| node.set_text("C", &comment));
    }

    /// A colour's latest clock reading along the line so far, in seconds.
    pub(super) fn time_left(&self, property: &str) -> Option<i32> {
        // Records with clocks give one with every move, so there is no need to look far.
        const LOOK_BACK: usize = 4;
        let mut earlier = self.record.ancestors(self.node_id()).take(LOOK_BACK);
        let text = earlier.find_map(|id| self.record[id].text(property))?;
        text.trim().split('.').next()?.parse().ok()
    }
}
