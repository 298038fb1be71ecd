//! How a search expects play to go on, for a person to follow.

use super::evaluator::is_over;
use super::tree::{Node, ROOT};
use super::{Search, replies};
use crate::point::{Move, Point};

/// A beginner follows no more moves than this.
const LONGEST_LINE: usize = 6;
/// A move further than this from all the earlier ones begins another story.
const REACH_OF_A_FIGHT: u8 = 3;

impl Search {
    /// What both sides do best to play after `opening`, which are moves that led here, and then
    /// `first` if there is one. It starts with those, and ends where play turns elsewhere.
    pub fn line(&mut self, opening: &[Move], first: Option<Move>) -> Vec<Move> {
        let (mut line, mut game) = (opening.to_vec(), self.game.clone());
        let mut node = Some(self.tree.nodes[ROOT]);
        let mut wanted = first;
        while line.len() < LONGEST_LINE && (wanted.is_some() || !is_over(&game)) {
            let children = node.map_or(&[][..], |node| &self.tree.nodes[node.children()]);
            node = match wanted {
                Some(action) => children.iter().find(|each| each.action == action).copied(),
                None => most_trusted(children),
            };
            // Past the end of the tree, the network's first choice stands in for a search.
            let known = wanted.take().or(node.map(|node| node.action));
            let action = known.unwrap_or_else(|| {
                let policy = self.evaluator.evaluate(&game, 0).policy;
                most_trusted(&replies(&game, &policy)).map_or(Move::Pass, |node| node.action)
            });
            if !line.is_empty() && !goes_on(&line, action) {
                break;
            }
            line.push(action);
            game = game.after_move(action);
        }
        line
    }
}

fn most_trusted(moves: &[Node]) -> Option<Node> {
    let best = moves.iter().max_by(|a, b| a.trust().total_cmp(&b.trust()));
    best.copied()
}

/// The first answer belongs to the line wherever it is, even if it is a pass.
fn goes_on(line: &[Move], action: Move) -> bool {
    let is_near = |point: Point| {
        let mut earlier = line.iter().filter_map(|action| action.point());
        earlier.any(|stone| stone.distance(point) <= REACH_OF_A_FIGHT)
    };
    line.len() == 1 || action.point().is_some_and(is_near)
}
