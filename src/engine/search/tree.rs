//! The moves tried so far, with their results.

use std::ops::Range;

use super::priors;
use crate::engine::playout::Playout;
use crate::point::{Move, Point, PointSet};

pub(super) const ROOT: usize = 0;
/// About 32 MB. A full tree stops growing, and its leaves go on learning.
const MOST_NODES: usize = 1 << 20;
/// Imagined playouts, half of them won, that every move starts with.
const EVEN_PRIOR: f32 = 10.0;
/// What an imagined playout counts for, beside a real one.
const PRIOR_STRENGTH: f32 = 0.5;
/// Keeps the search trying other moves when the first one that it tried always wins.
const CURIOSITY: f32 = 0.3;
/// The nudge for each imagined playout. It fades with visits, as curiosity does.
const BIAS: f32 = 0.015;
/// After about this many visits, a move's own results count as much as RAVE's.
const RAVE_HORIZON: f32 = 1_500.0;
/// No board reaches this point, so no playout credits it.
const PASS: Point = Point::new(31, 31);

/// A running mean of rewards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mean {
    value: f32,
    weight: f32,
}

impl Mean {
    #[inline]
    pub fn add(&mut self, reward: f32, weight: f32) {
        self.weight += weight;
        self.value += (reward - self.value) * weight / self.weight;
    }
}

/// A move, with rewards as its player sees them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(super) point: Point,
    child_count: u16,
    first_child: u32,
    pub(crate) visits: u32,
    /// From playouts that began with this move, and from its prior.
    pub(super) direct: Mean,
    /// From playouts in which the player took this point at any time (RAVE).
    pub(super) later: Mean,
    /// The prior again, as a nudge that outlasts the flood of RAVE results.
    bias: f32,
}

impl Node {
    fn new(point: Point, prior: i16) -> Node {
        let prior = f32::from(prior);
        let weight = EVEN_PRIOR + prior.abs();
        let value = (EVEN_PRIOR / 2.0 + prior.max(0.0)) / weight;
        let imagined = Mean {
            value,
            weight: weight * PRIOR_STRENGTH,
        };
        Node {
            point,
            child_count: 0,
            first_child: 0,
            visits: 0,
            direct: imagined,
            later: imagined,
            bias: CURIOSITY + prior * BIAS,
        }
    }

    pub(crate) fn action(&self) -> Move {
        match self.point {
            PASS => Move::Pass,
            point => Move::Play(point),
        }
    }

    pub(super) fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    /// The mean reward of the playouts that began with this move.
    pub(crate) fn value(&self) -> f32 {
        self.direct.value
    }

    /// The expected reward: RAVE at first, and the move's own results as they come.
    #[inline]
    pub(crate) fn estimate(&self) -> f32 {
        let (direct, later) = (self.direct, self.later);
        let doubt = direct.weight * later.weight * (1.0 / RAVE_HORIZON);
        let rave_share = later.weight / (later.weight + direct.weight + doubt);
        direct.value + rave_share * (later.value - direct.value)
    }

    #[inline]
    fn urgency(&self) -> f32 {
        self.estimate() + self.bias / (self.direct.weight).sqrt()
    }
}

/// Nodes in one arena, with each node's children side by side.
pub(crate) struct Tree {
    pub(super) nodes: Vec<Node>,
}

impl Tree {
    pub fn new() -> Tree {
        Tree {
            nodes: vec![Node::new(PASS, 0)],
        }
    }

    pub(super) fn children(&self, parent: usize) -> &[Node] {
        &self.nodes[self.nodes[parent].children()]
    }

    /// Gives a leaf its children, if there is room.
    pub(super) fn expand(&mut self, leaf: usize, playout: &Playout) {
        let first = self.nodes.len();
        if first + playout.empty_points().len() >= MOST_NODES {
            return;
        }
        priors::weigh_moves(playout, |point, prior| {
            self.nodes.push(Node::new(point, prior));
        });
        self.nodes.push(Node::new(PASS, priors::PASS));
        self.nodes[leaf].first_child = first as u32;
        self.nodes[leaf].child_count = (self.nodes.len() - first) as u16;
    }

    /// Drops the first moves that `is_allowed` refuses.
    pub(super) fn restrict_root(&mut self, is_allowed: impl Fn(Move) -> bool) {
        for index in self.nodes[ROOT].children().rev() {
            if !is_allowed(self.nodes[index].action()) {
                self.nodes[ROOT].child_count -= 1;
                let end = self.nodes[ROOT].children().end;
                self.nodes.swap(index, end);
            }
        }
    }

    #[inline]
    pub(super) fn most_urgent_child(
        &self,
        parent: usize,
        among: Option<&PointSet>,
    ) -> Option<usize> {
        let mut best = None;
        let mut highest = f32::MIN;
        for (index, child) in self.nodes[parent].children().zip(self.children(parent)) {
            let urgency = child.urgency();
            if urgency > highest && among.is_none_or(|points| points.contains(child.point)) {
                (best, highest) = (Some(index), urgency);
            }
        }
        best
    }

    /// What is known about the position after these moves, as a tree of its own.
    pub fn after(&self, actions: impl IntoIterator<Item = Move>) -> Option<Tree> {
        let mut root = &self.nodes[ROOT];
        for action in actions {
            let children = &self.nodes[root.children()];
            root = children.iter().find(|child| child.action() == action)?;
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
