//! One record, a reader's place in it, and everything that a page can do there.
//!
//! This module serves Tengen's own pages, and changes with them.

mod click;
mod copies;
mod crop;
mod cursor;
mod editing;
mod edits;
mod ending;
mod figure;
mod layout;
mod markup;
mod new_game;
mod notes;
mod played;
mod playing;
mod problem;
mod trace;
mod tree;
mod view;

pub use click::{Clicked, Tool};
pub use crop::Window;
pub use ending::Phase;
pub use figure::Numbering;
pub use layout::Layout;
pub use new_game::{BadGame, NewGame};
pub use playing::Branching;
pub use problem::{AnswerLine, Answering, LineMove, Stage};
pub use trace::{TraceKind, TraceStep};
pub use view::{OutcomeView, RefusalView, View};

use crate::board::Position;
use crate::game::Game;
use crate::point::{Point, PointSet, Size};
use crate::record::{Node, NodeId, Record};
use click::Stroke;
use cursor::Cursor;
use edits::EditLog;

#[derive(Clone)]
pub struct Session {
    record: Record,
    cursor: Cursor,
    edits: EditLog,
    /// Where a move goes when a program plays it.
    branching: Branching,
    /// Where a count was asked for, although the game does not end there.
    counting_at: Option<NodeId>,
    /// Dead stones that the reader has marked for themselves, and that the record does not hold.
    readers_marks: Option<(NodeId, PointSet)>,
    stroke: Stroke,
    arrow_start: Option<Point>,
    /// The first move of a try at a problem that the record does not know. Every node that was
    /// added since follows it, and they go at the next retry.
    stray_try: Option<NodeId>,
}

impl Session {
    /// Opens a record at the end of its main line.
    pub fn open(record: Record) -> Session {
        let mut cursor = Cursor::new(&record);
        cursor.seek(&record, usize::MAX);
        Session {
            record,
            cursor,
            edits: EditLog::default(),
            branching: Branching::Variation,
            counting_at: None,
            readers_marks: None,
            stroke: Stroke::Nothing,
            arrow_start: None,
            stray_try: None,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        self.cursor.game()
    }

    pub fn size(&self) -> Size {
        self.record.size()
    }

    pub fn position(&self) -> Position {
        self.game().position()
    }

    pub fn node_id(&self) -> NodeId {
        self.cursor.node()
    }

    pub fn node(&self) -> &Node {
        &self.record[self.node_id()]
    }

    /// The stones that the current node's move took off.
    pub fn removed(&self) -> &PointSet {
        self.cursor.removed()
    }

    /// Grows with every change to the record, but not with a step through it.
    pub fn revision(&self) -> u32 {
        self.edits.revision()
    }

    /// Goes to this many nodes from the root, along the chosen line or to its end.
    /// Returns whether the place changed.
    pub fn seek(&mut self, depth: usize) -> bool {
        let before = self.cursor.depth();
        self.cursor.seek(&self.record, depth);
        self.cursor.depth() != before
    }

    /// Goes forward, or back for a negative number of nodes.
    pub fn step(&mut self, nodes: isize) -> bool {
        self.seek(self.cursor.depth().saturating_add_signed(nodes))
    }

    /// Goes to a move of the chosen line. Zero is the position before the first.
    pub fn seek_move(&mut self, number: u32) -> bool {
        self.seek(self.depth_of_move(number))
    }

    /// Takes back the latest move, with any nodes after it that hold none.
    pub fn undo(&mut self) -> bool {
        match self.game().move_number().checked_sub(1) {
            Some(number) => self.seek_move(number),
            None => false,
        }
    }

    /// Plays the next move of the chosen line, or in a live game one that was taken back.
    pub fn redo(&mut self) -> bool {
        self.seek_move(self.game().move_number() + 1)
            || (self.branching == Branching::MainLine && self.put_back())
    }

    /// The last node before the following move, so that set-ups in between apply.
    fn depth_of_move(&self, number: u32) -> usize {
        let line = self.cursor.line();
        let mut moves = 0;
        let following = line.iter().position(|&id| {
            moves += u32::from(self.record[id].play.is_some());
            moves > number
        });
        following.unwrap_or(line.len()).saturating_sub(1)
    }

    pub fn go_to(&mut self, node: NodeId) {
        let is_closing = played::is_closing(&self.record, node);
        let stop = self.record.parent(node).filter(|_| is_closing);
        self.cursor.go_to(&self.record, stop.unwrap_or(node));
        if is_closing {
            self.cursor.forget_line_ahead(&self.record);
        }
    }

    /// Goes to the next or the previous alternative to the current node.
    pub fn switch_variation(&mut self, offset: isize) -> bool {
        let here = self.node_id();
        let Some(parent) = self.record.parent(here) else {
            return false;
        };
        let place = self.record.children(parent).position(|id| id == here);
        let wanted = place.and_then(|place| place.checked_add_signed(offset));
        let target = wanted.and_then(|place| self.record.children(parent).nth(place));
        target.inspect(|&id| self.go_to(id)).is_some()
    }

    /// The current node's rank in file order, which survives saving and opening.
    pub fn place(&self) -> usize {
        let here = self.node_id();
        self.record.nodes().position(|id| id == here).unwrap_or(0)
    }

    pub fn go_to_place(&mut self, place: usize) {
        let node = self.record.nodes().nth(place);
        if let Some(node) = node {
            self.go_to(node);
        }
    }

    /// The numbers of the moves played so far along this line that broke a rule.
    pub fn illegal_moves(&self) -> impl Iterator<Item = u32> {
        self.cursor.illegal_moves()
    }
}
