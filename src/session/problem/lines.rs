//! The lines of a problem, for its author: to list, mark and prune.

use crate::color::Color;
use crate::point::Point;
use crate::record::{Habit, NodeId};
use crate::session::played::is_closing;
use crate::session::{RefusalView, Session};

/// More lines than this, or longer ones, are beyond a list, and are not checked.
const MOST_LINES: usize = 200;
const MOST_MOVES: usize = 200;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct LineMove {
    pub node: NodeId,
    pub color: Color,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// Whether the problem is solved here.
    pub is_right: bool,
    /// Why it cannot be played, if the stones have changed since.
    pub refusal: Option<RefusalView>,
}

/// The moves from the start to one end of the tree.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct AnswerLine {
    pub moves: Vec<LineMove>,
}

impl Session {
    /// In the order of the file. In Tengen's own problems, only the author's marks show as right.
    pub fn answer_lines(&self) -> Vec<AnswerLine> {
        let record = &self.record;
        let answers = self.answers();
        let is_own = matches!(record.habit(), Some(Habit::Marked | Habit::Position));
        let is_right = |id| answers.is_success(id) && (!is_own || record[id].has("TE"));
        let is_end = |&id: &NodeId| record.first_child(id).is_none() && !is_closing(record, id);
        let mut reader = self.clone();
        let mut lines = Vec::new();
        for end in record.nodes().filter(is_end).take(MOST_LINES) {
            let mut path: Vec<NodeId> = record.ancestors(end).collect();
            path.reverse();
            let mut moves: Vec<LineMove> = Vec::new();
            for &node in path.iter().take(MOST_MOVES) {
                if let Some(play) = record[node].play {
                    reader.go_to(node);
                    moves.push(LineMove {
                        node,
                        color: play.color,
                        point: play.action.point(),
                        is_right: false,
                        refusal: reader.cursor.broken_rule().map(RefusalView::from),
                    });
                }
                if let Some(latest) = moves.last_mut() {
                    latest.is_right |= is_right(node);
                }
            }
            if !moves.is_empty() {
                lines.push(AnswerLine { moves });
            }
        }
        lines
    }

    /// Marks the current move as the end of a right answer, or takes the mark off.
    /// A line has one end, so a mark earlier or later on it goes.
    pub fn toggle_right(&mut self) {
        if self.node().play.is_none() {
            return;
        }
        let (here, was_marked) = (self.node_id(), self.node().has("TE"));
        let record = &self.record;
        let is_in_line = |&id: &NodeId| {
            record.ancestors(id).any(|above| above == here)
                || record.ancestors(here).any(|above| above == id)
        };
        let marked = record.nodes().filter(|&id| record[id].has("TE"));
        let outdated: Vec<NodeId> = marked.filter(is_in_line).collect();
        self.begin_action();
        for id in outdated {
            self.change_node(id, &|node| node.remove("TE"));
        }
        if !was_marked {
            self.change_node(here, &|node| node.set_text("TE", "1"));
        }
    }
}
