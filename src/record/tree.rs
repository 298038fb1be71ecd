use std::ops::{Index, IndexMut};

use super::Node;
use crate::point::Size;

/// Names a node for as long as its record lives, whatever is added or cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(transparent))]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    /// Below [`Record::capacity`], for tables beside the record.
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, Default)]
struct Slot {
    node: Node,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// One game with its variations. The first child of a node continues the main line.
///
/// The nodes lie in one array, so that no depth makes a walk, a copy or a drop recurse.
#[derive(Clone, Debug)]
pub struct Record {
    size: Size,
    slots: Vec<Slot>,
}

impl Record {
    /// A record with an empty root.
    pub fn new(size: Size) -> Record {
        Record {
            size,
            slots: vec![Slot::default()],
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn root(&self) -> &Node {
        &self[NodeId::ROOT]
    }

    pub fn root_mut(&mut self) -> &mut Node {
        &mut self[NodeId::ROOT]
    }

    /// How many nodes were ever added, those cut off included.
    pub(crate) fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// The node with this [`NodeId::index`], if it is still in the tree.
    pub(crate) fn find(&self, index: usize) -> Option<NodeId> {
        self.slots.get(index)?;
        let id = NodeId(index as u32);
        (self.ancestors(id).last() == Some(NodeId::ROOT)).then_some(id)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slots[id.index()].parent
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.slots[id.index()].first_child
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.slots[id.index()].next_sibling
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The node, its parent, and so on to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&node| self.parent(node))
    }

    /// The node, its first child, and so on to the end of the line.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&node| self.first_child(node))
    }

    /// Every node in the order of a file: each before its children.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(NodeId::ROOT), |&id| {
            let next_branch = || self.ancestors(id).find_map(|node| self.next_sibling(node));
            self.first_child(id).or_else(next_branch)
        })
    }

    /// Adds a node as the parent's last child.
    pub fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.slots.len() as u32);
        self.slots.push(Slot {
            node,
            ..Slot::default()
        });
        self.link(id, parent, self.slots[parent.index()].last_child);
        id
    }

    /// Cuts a node off with all below it, and returns its parent and its place
    /// among the children, for [`Record::attach`]. The root stays.
    pub(crate) fn detach(&mut self, id: NodeId) -> Option<(NodeId, usize)> {
        let parent = self.slots[id.index()].parent.take()?;
        let place = self.children(parent).position(|child| child == id)?;
        let before = self.children(parent).take(place).last();
        let after = self.slots[id.index()].next_sibling.take();
        *self.link_after(parent, before) = after;
        if after.is_none() {
            self.slots[parent.index()].last_child = before;
        }
        Some((parent, place))
    }

    /// Puts a node that was cut off at this place among a parent's children.
    pub(crate) fn attach(&mut self, id: NodeId, parent: NodeId, place: usize) {
        let before = self.children(parent).take(place).last();
        self.link(id, parent, before);
    }

    fn link(&mut self, id: NodeId, parent: NodeId, before: Option<NodeId>) {
        let after = self.link_after(parent, before).replace(id);
        self.slots[id.index()].parent = Some(parent);
        self.slots[id.index()].next_sibling = after;
        if after.is_none() {
            self.slots[parent.index()].last_child = Some(id);
        }
    }

    /// The link that leads to the child after `before`, or to the first child.
    fn link_after(&mut self, parent: NodeId, before: Option<NodeId>) -> &mut Option<NodeId> {
        match before {
            Some(sibling) => &mut self.slots[sibling.index()].next_sibling,
            None => &mut self.slots[parent.index()].first_child,
        }
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.slots[id.index()].node
    }
}

impl IndexMut<NodeId> for Record {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.slots[id.index()].node
    }
}
