//! Two copies of one game, as a link or a backup brings them: which has come further, and how
//! they become one with nothing lost.

use super::Session;
use super::ending::RESUMED;
use super::played::is_closing;
use crate::game::Play;
use crate::record::{Node, NodeId, Record};

/// What a game is known by, apart from its board and its terms.
const INFORMATION: [&str; 9] = ["PB", "PW", "BR", "WR", "GN", "EV", "RO", "DT", "PC"];
/// These tell how far a game has come, so they are never taken from the copy that is behind.
const PROGRESS: [&str; 5] = ["RE", "XD", "TB", "TW", RESUMED];
/// More than a board has points. It bounds the search among a node's children.
const MOST_ALTERNATIVES: usize = 1000;

/// How another copy of a game stands to this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Standing {
    Ahead,
    Level,
    Behind,
    /// They begin with the same move, and later disagree.
    Contradicting,
    /// The board, the terms, the set-up or the first move differs.
    Unrelated,
}

/// One thing that happened in a game.
#[derive(PartialEq)]
enum Event<'a> {
    Setup([&'a [String]; 3]),
    Move(Play),
    Resumed,
    Result(&'a str),
}

fn setup_of(node: &Node) -> [&[String]; 3] {
    ["AB", "AW", "AE"].map(|id| node.values(id))
}

fn events(record: &Record) -> impl Iterator<Item = Event<'_>> {
    let of_nodes = record.line_from(NodeId::ROOT).flat_map(|id| {
        let node = &record[id];
        let setup = node.has_setup().then(|| Event::Setup(setup_of(node)));
        let resumed = node.has(RESUMED).then_some(Event::Resumed);
        [setup, node.play.map(Event::Move), resumed]
    });
    let result = record.root().text("RE").map(Event::Result);
    of_nodes.flatten().chain(result)
}

impl Session {
    pub fn has_same_information(&self, other: &Session) -> bool {
        let (mine, theirs) = (self.record.root(), other.record.root());
        INFORMATION
            .iter()
            .all(|id| mine.text(id) == theirs.text(id))
    }

    /// Compares the main lines, with their endings.
    pub fn standing_of(&self, other: &Session) -> Standing {
        let starts_alike = self.size() == other.size()
            && self.record.terms() == other.record.terms()
            && setup_of(self.record.root()) == setup_of(other.record.root());
        if !starts_alike {
            return Standing::Unrelated;
        }
        let (mut mine, mut theirs) = (events(&self.record), events(&other.record));
        let mut shares_a_move = false;
        loop {
            return match (mine.next(), theirs.next()) {
                (None, None) if other.has_other_dead_stones(self) => Standing::Ahead,
                (None, None) => Standing::Level,
                (Some(one), Some(another)) if one == another => {
                    shares_a_move |= matches!(one, Event::Move(_));
                    continue;
                }
                // A player who disagrees with the count resumes play.
                (None, _) | (Some(Event::Result(_)), Some(Event::Resumed)) => Standing::Ahead,
                (_, None) | (Some(Event::Resumed), Some(Event::Result(_))) => Standing::Behind,
                _ if shares_a_move => Standing::Contradicting,
                _ => Standing::Unrelated,
            };
        }
    }

    /// Whether this copy is still being counted, and proposes marks that the other lacks.
    fn has_other_dead_stones(&self, other: &Session) -> bool {
        let marks = self.as_played().marked_dead();
        !self.record.root().has("RE") && marks.is_some() && marks != other.as_played().marked_dead()
    }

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
