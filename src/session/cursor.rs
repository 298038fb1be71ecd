//! A place in a record, with the game as it stands there.

use super::played::is_closing;
use crate::game::{Game, Refusal};
use crate::point::PointSet;
use crate::record::{NodeId, Record};

/// The game after one node of the line.
#[derive(Clone, Copy)]
struct Stop {
    steps: usize,
    /// The move's number, if it broke a rule.
    illegal: Option<u32>,
}

#[derive(Clone)]
pub(super) struct Cursor {
    /// From the root to a leaf. It is remembered past the current node, for going forward.
    line: Vec<NodeId>,
    /// How many nodes at the start of the line are on the main line.
    main_length: usize,
    /// One for each node of the line, up to the current one.
    stops: Vec<Stop>,
    game: Game,
    removed: PointSet,
    broken_rule: Option<Refusal>,
}

fn stops_from(record: &Record, start: NodeId) -> impl Iterator<Item = NodeId> {
    let line = record.line_from(start);
    line.filter(move |&id| id == start || !is_closing(record, id))
}

impl Cursor {
    pub fn new(record: &Record) -> Cursor {
        let game = record.start();
        let line: Vec<NodeId> = stops_from(record, NodeId::ROOT).collect();
        Cursor {
            main_length: line.len(),
            line,
            stops: vec![Stop {
                steps: game.steps(),
                illegal: None,
            }],
            game,
            removed: PointSet::EMPTY,
            broken_rule: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    pub fn depth(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn node(&self) -> NodeId {
        self.line[self.depth()]
    }

    pub fn removed(&self) -> &PointSet {
        &self.removed
    }

    /// Why the current node's move should have been refused.
    pub fn broken_rule(&self) -> Option<&Refusal> {
        self.broken_rule.as_ref()
    }

    pub fn illegal_moves(&self) -> impl Iterator<Item = u32> {
        self.stops.iter().filter_map(|stop| stop.illegal)
    }

    pub fn is_on_main_line(&self) -> bool {
        self.depth() < self.main_length
    }

    pub fn is_at_end(&self) -> bool {
        self.stops.len() == self.line.len()
    }

    pub fn seek(&mut self, record: &Record, depth: usize) {
        let depth = depth.min(self.line.len() - 1);
        if depth < self.depth() {
            // The node is played again, to learn what it captured.
            self.rewind(depth.saturating_sub(1));
        }
        while self.depth() < depth {
            self.advance(record);
        }
    }

    pub fn go_to(&mut self, record: &Record, node: NodeId) {
        let mut path: Vec<NodeId> = record.ancestors(node).collect();
        path.reverse();
        let depth = path.len() - 1;
        let pairs = path.iter().zip(&self.line);
        let shared = pairs.take_while(|(a, b)| a == b).count();
        if shared <= depth {
            self.rewind(shared - 1);
            self.line = path;
            self.complete_line(record, 1);
        }
        self.seek(record, depth);
    }

    /// Steps to a child of the current node, at a cost that does not grow with the depth.
    pub fn enter(&mut self, record: &Record, child: NodeId) {
        let length = self.stops.len();
        if self.line.get(length) != Some(&child) {
            self.line.truncate(length);
            self.line.push(child);
        }
        self.complete_line(record, self.main_length.min(length));
        self.advance(record);
    }

    /// Going forward follows first children again.
    pub fn forget_line_ahead(&mut self, record: &Record) {
        self.line.truncate(self.stops.len());
        self.complete_line(record, 1);
    }

    /// To be called when variations have changed places.
    pub fn measure_main_line(&mut self, record: &Record) {
        self.complete_line(record, 1);
    }

    /// Follows first children to a leaf, and measures the main line from a length known to be on it.
    fn complete_line(&mut self, record: &Record, known_main_length: usize) {
        let last = self.line[self.line.len() - 1];
        self.line.extend(stops_from(record, last).skip(1));
        let links = self.line[known_main_length - 1..].windows(2);
        let on_main = links.take_while(|link| record.first_child(link[0]) == Some(link[1]));
        self.main_length = known_main_length + on_main.count();
    }

    fn rewind(&mut self, depth: usize) {
        if depth < self.depth() {
            self.game.rewind(self.stops[depth].steps);
            self.stops.truncate(depth + 1);
            self.removed = PointSet::EMPTY;
            self.broken_rule = None;
        }
    }

    fn advance(&mut self, record: &Record) {
        let id = self.line[self.stops.len()];
        let play = record[id].play.filter(|_| !record[id].has_setup());
        self.broken_rule = play.and_then(|play| self.game.check(play).err());
        self.removed = record.apply(id, &mut self.game);
        self.stops.push(Stop {
            steps: self.game.steps(),
            illegal: self.broken_rule.as_ref().map(|_| self.game.move_number()),
        });
    }
}
