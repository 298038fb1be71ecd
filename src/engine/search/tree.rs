//! The moves tried so far, with their results.

use std::ops::Range;

use crate::engine::network::evaluation::Outlook;
use crate::point::Move;

pub(super) const ROOT: usize = 0;
/// 14 MB, which is room for some 20,000 visits.
const MOST_NODES: usize = 1 << 19;

/// A move, with results as its player sees them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub action: Move,
    /// The network's share for the move.
    pub prior: f32,
    pub visits: u32,
    /// The mean over its visits.
    pub outlook: Outlook,
    first_child: u32,
    child_count: u16,
}

impl Node {
    pub(super) fn new(action: Move, prior: f32) -> Node {
        Node {
            action,
            prior,
            visits: 0,
            outlook: Outlook::default(),
            first_child: 0,
            child_count: 0,
        }
    }

    /// Visits count, and among equals the network's liking.
    pub fn trust(&self) -> f32 {
        self.visits as f32 + self.prior
    }

    pub(super) fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    pub(super) fn add(&mut self, result: Outlook) {
        self.visits += 1;
        self.outlook.win += (result.win - self.outlook.win) / self.visits as f32;
        self.outlook.lead += (result.lead - self.outlook.lead) / self.visits as f32;
    }
}

/// Nodes in one arena, with each node's children side by side.
pub(crate) struct Tree {
    pub(super) nodes: Vec<Node>,
}

impl Tree {
    pub fn new() -> Tree {
        Tree {
            nodes: vec![Node::new(Move::Pass, 1.0)],
        }
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES
    }

    pub(super) fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    pub(super) fn set_children(&mut self, parent: usize, children: &[Node]) {
        self.nodes[parent].first_child = self.nodes.len() as u32;
        self.nodes[parent].child_count = children.len() as u16;
        self.nodes.extend_from_slice(children);
    }

    /// What is known about the position after these moves, as a tree of its own.
    pub fn after(&self, actions: impl IntoIterator<Item = Move>) -> Option<Tree> {
        let mut root = &self.nodes[ROOT];
        for action in actions {
            let children = &self.nodes[root.children()];
            root = children.iter().find(|child| child.action == action)?;
        }
        let mut nodes = vec![*root];
        let mut copied = 0;
        while let Some(children) = nodes.get(copied).map(Node::children) {
            nodes[copied].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children]);
            copied += 1;
        }
        Some(Tree { nodes })
    }
}
