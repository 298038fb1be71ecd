//! Every change to the record goes through here, so that each can be taken back.

use super::{Cursor, Session};
use crate::record::{Node, NodeId, Record};

#[derive(Clone)]
enum Edit {
    /// Opens one user action, and remembers where the reader stood.
    Begin(NodeId),
    Replace(NodeId, Box<Node>),
    Attach {
        id: NodeId,
        parent: NodeId,
        place: usize,
    },
    Detach(NodeId),
}

impl Edit {
    /// Carries the edit out, and returns the one that reverses it.
    fn apply(self, record: &mut Record) -> Option<Edit> {
        match self {
            Edit::Begin(_) => None,
            Edit::Replace(id, mut node) => {
                std::mem::swap(&mut record[id], &mut node);
                Some(Edit::Replace(id, node))
            }
            Edit::Attach { id, parent, place } => {
                record.attach(id, parent, place);
                Some(Edit::Detach(id))
            }
            Edit::Detach(id) => {
                let (parent, place) = record.detach(id)?;
                Some(Edit::Attach { id, parent, place })
            }
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct EditLog {
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// Where the action began, until its first edit is logged.
    opening: Option<NodeId>,
    /// The node and property of the latest action, if it was typing.
    typing_in: Option<(NodeId, String)>,
    revision: u32,
}

impl EditLog {
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    fn log(&mut self, reverse: Option<Edit>) {
        self.done.extend(self.opening.take().map(Edit::Begin));
        self.done.extend(reverse);
        self.undone.clear();
        self.typing_in = None;
        self.revision += 1;
    }
}

impl Session {
    /// Becomes another session, as one change that cannot be taken back.
    pub fn replace_with(&mut self, other: Session) {
        let revision = self.edits.revision + 1;
        *self = other;
        self.edits.revision = revision;
    }

    /// The edits that follow are taken back together.
    pub(super) fn begin_action(&mut self) {
        self.edits.opening = Some(self.node_id());
    }

    fn edit(&mut self, edit: Edit) {
        let reverse = edit.apply(&mut self.record);
        self.edits.log(reverse);
    }

    pub(super) fn change_node(&mut self, id: NodeId, change: &dyn Fn(&mut Node)) {
        let mut node = self.record[id].clone();
        change(&mut node);
        if node != self.record[id] {
            self.edit(Edit::Replace(id, Box::new(node)));
        }
    }

    /// Keystrokes in one field are taken back together.
    pub(super) fn type_text(&mut self, node: NodeId, id: &str, text: &str) {
        let field = Some((node, id.to_owned()));
        if self.edits.typing_in == field {
            self.record[node].set_text(id, text);
            self.edits.revision += 1;
        } else if self.record[node].text(id).unwrap_or_default() != text {
            self.begin_action();
            self.change_node(node, &|node| node.set_text(id, text));
            self.edits.typing_in = field;
        }
    }

    /// Removes a node outside the log, which then no longer fits the record.
    pub(super) fn discard(&mut self, id: NodeId) {
        self.cut(id);
        self.forget_edits();
    }

    /// Changes a node outside the log, for what no user did.
    pub(super) fn annotate(&mut self, id: NodeId, change: &dyn Fn(&mut Node)) {
        change(&mut self.record[id]);
        self.edits.revision += 1;
    }

    pub(super) fn add_child(&mut self, node: Node) -> NodeId {
        let id = self.record.add(self.node_id(), node);
        self.edits.log(Some(Edit::Detach(id)));
        id
    }

    pub(super) fn cut(&mut self, id: NodeId) {
        self.edit(Edit::Detach(id));
    }

    /// Makes a node its parent's first child.
    pub(super) fn put_first(&mut self, id: NodeId) {
        if let Some(parent) = self.record.parent(id)
            && self.record.first_child(parent) != Some(id)
        {
            let place = 0;
            self.edit(Edit::Detach(id));
            self.edit(Edit::Attach { id, parent, place });
        }
    }

    /// Replays the record from its root, after a change that the game must follow.
    pub(super) fn reload_at(&mut self, id: NodeId) {
        self.cursor = Cursor::new(&self.record);
        if let Some(id) = self.record.find(id.index()) {
            self.go_to(id);
        }
    }

    pub fn undo_edit(&mut self) -> bool {
        self.reverse_action(true)
    }

    pub fn redo_edit(&mut self) -> bool {
        self.reverse_action(false)
    }

    fn reverse_action(&mut self, is_undo: bool) -> bool {
        let EditLog { done, undone, .. } = &mut self.edits;
        let (from, to) = if is_undo {
            (done, undone)
        } else {
            (undone, done)
        };
        if from.is_empty() {
            return false;
        }
        let mut place = self.cursor.node();
        to.push(Edit::Begin(place));
        while let Some(edit) = from.pop() {
            if let Edit::Begin(earlier_place) = edit {
                place = earlier_place;
                break;
            }
            to.extend(edit.apply(&mut self.record));
        }
        self.edits.revision += 1;
        self.edits.typing_in = None;
        self.reload_at(place);
        true
    }

    /// What was done so far can no longer be taken back as an edit.
    pub fn forget_edits(&mut self) {
        self.edits = EditLog {
            revision: self.edits.revision,
            ..EditLog::default()
        };
    }
}
