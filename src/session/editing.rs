//! Changing a record by hand: stones, text and the shape of the tree.

use super::Session;
use crate::board::Position;
use crate::color::Color;
use crate::point::Point;
use crate::record::fields::GOAL_POINTS;
use crate::record::{Node, NodeId};
use crate::text::is_one_of;

impl Session {
    /// Captures nothing. It belongs to the action that is under way.
    pub(super) fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        let mut position = self.position();
        if position.stone(point) != stone {
            position.set(point, stone);
            self.set_up(&position, self.game().turn());
        }
    }

    pub fn set_turn(&mut self, turn: Color) {
        if turn != self.game().turn() {
            self.begin_action();
            self.set_up(&self.position(), turn);
        }
    }

    /// The lines that were played from a set-up go with its stones.
    pub fn clear_board(&mut self) {
        self.begin_action();
        if self.node().play.is_none() {
            while let Some(line) = self.record.first_child(self.node_id()) {
                self.cut(line);
            }
            self.reload_at(self.node_id());
        }
        self.set_up(&Position::new(self.size()), Color::Black);
        self.change_node(self.node_id(), &Node::clear_markup);
        self.change_node(NodeId::ROOT, &|root| {
            root.remove("VW");
            root.remove(GOAL_POINTS);
        });
    }

    /// A set-up is corrected under the lines that follow it. After a move, it gets a new node.
    fn set_up(&mut self, position: &Position, turn: Color) {
        if self.node().play.is_some() {
            let child = self.add_child(Node::default());
            self.cursor.enter(&self.record, child);
        }
        self.rewrite_setup(position, turn);
    }

    fn rewrite_setup(&mut self, position: &Position, turn: Color) {
        if self.cursor.is_on_main_line() {
            // The result belonged to the position that was there.
            self.remove_result();
        }
        let id = self.node_id();
        let before = if self.step(-1) {
            self.position()
        } else {
            Position::new(self.size())
        };
        self.change_node(id, &|node| {
            node.set_setup(&before, position);
            node.set_turn(turn);
            node.clear_ending();
            node.forget_last_move();
        });
        self.reload_at(id);
    }

    /// Goes back to the latest position that was set up, or to the start.
    pub fn return_to_setup(&mut self) -> bool {
        self.seek(self.setup_depth())
    }

    pub(super) fn setup_depth(&self) -> usize {
        let so_far = &self.cursor.line()[..=self.cursor.depth()];
        so_far.iter().rposition(|&id| self.sets_up(id)).unwrap_or(0)
    }

    pub(super) fn sets_up(&self, id: NodeId) -> bool {
        self.record[id].has_setup() || self.record[id].turn().is_some()
    }

    pub fn set_comment(&mut self, text: &str) {
        self.type_text(self.node_id(), "C", text);
    }

    /// Sets a property of the root, such as `PB` or `KM`. Empty text removes it.
    pub fn set_info(&mut self, id: &str, text: &str) {
        self.type_text(NodeId::ROOT, id, text);
        if is_one_of(id, "KM RU HA XB XW") {
            self.reload_at(self.node_id());
        }
    }
}
