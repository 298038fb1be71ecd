//! Two copies of one game, as a match or a backup brings them, and how they become one with nothing lost.

use super::Session;
use super::ending::RESUMED;
use super::played::is_closing;
use crate::record::{Node, NodeId, Record};

/// These tell how far a game has come, so they are never taken from the copy that is behind.
const PROGRESS: [&str; 5] = ["RE", "XD", "TB", "TW", RESUMED];
/// More than a board has points. It bounds the search among a node's children.
const MOST_ALTERNATIVES: usize = 1000;

fn setup_of(node: &Node) -> [&[String]; 3] {
    ["AB", "AW", "AE"].map(|id| node.values(id))
}

impl Session {
    /// This game, with the variations, comments and marks of an earlier copy of it.
    pub fn with_work_of(&self, earlier: &Session) -> Session {
        let (mut merged, source) = (self.record.clone(), &earlier.record);
        let mut counterparts = vec![NodeId::ROOT; source.capacity()];
        for id in source.nodes().filter(|&id| !is_closing(source, id)) {
            let node = &source[id];
            let parent = source.parent(id).map(|id| counterparts[id.index()]);
            let known = parent.map_or(Some(NodeId::ROOT), |id| child_like(&merged, id, node));
            counterparts[id.index()] = match known {
                Some(known) => {
                    take_notes(&mut merged[known], node);
                    known
                }
                None => {
                    let parent = parent.unwrap_or(NodeId::ROOT);
                    // The last move that was played stays the end of the game.
                    let was_there = parent.index() < self.record.capacity();
                    if was_there && merged.first_child(parent).is_none() {
                        merged.add(parent, merged[parent].ending_marks());
                    }
                    merged.add(parent, node.clone())
                }
            };
        }
        Session::open(merged)
    }

    /// Goes to the position that the reader of another copy is looking at, or as near as it can.
    pub fn look_where(&mut self, other: &Session) {
        let mut here = NodeId::ROOT;
        for &id in &other.cursor.line()[1..=other.cursor.depth()] {
            match child_like(&self.record, here, &other.record[id]) {
                Some(child) => here = child,
                None => break,
            }
        }
        self.go_to(here);
    }
}

fn child_like(record: &Record, parent: NodeId, node: &Node) -> Option<NodeId> {
    let mut children = record.children(parent).take(MOST_ALTERNATIVES);
    children.find(|&id| {
        let child = &record[id];
        child.play == node.play && setup_of(child) == setup_of(node) && !is_closing(record, id)
    })
}

fn take_notes(node: &mut Node, earlier: &Node) {
    for property in &earlier.properties {
        let id = property.id.as_str();
        match (id, node.text(id), earlier.text(id)) {
            _ if PROGRESS.contains(&id) => {}
            ("C", Some(later), Some(text)) if later.starts_with(text) => {}
            ("C", Some(later), Some(text)) if !text.starts_with(later) => {
                node.set_text(id, &[text, later].join("\n\n"));
            }
            _ => node.set(id, property.values.clone()),
        }
    }
}
