//! Dead stones and territory, as a record keeps them.

use super::{Node, NodeId, Record};
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::point::PointSet;

/// Tengen's own property for dead stones. It serves while players are still
/// marking, and for stones that lie in nobody's territory.
const DEAD: &str = "XD";

const TERRITORY: ByColor<&str> = ByColor {
    black: "TB",
    white: "TW",
};

const ENDING: [&str; 3] = [DEAD, TERRITORY.black, TERRITORY.white];

impl Record {
    /// The dead stones that a node marks, or `None` if it says nothing about them.
    pub fn marked_dead(&self, id: NodeId, position: &Position) -> Option<PointSet> {
        let node = &self[id];
        if node.has(DEAD) {
            return Some(node.points(DEAD, self.size()) & position.occupied());
        }
        let has_territory = node.has(TERRITORY.black) || node.has(TERRITORY.white);
        has_territory.then(|| node.dead_by_territory(position))
    }
}

impl Node {
    pub(crate) fn territory(&self, color: Color, position: &Position) -> PointSet {
        self.points(TERRITORY[color], position.size())
    }

    fn dead_by_territory(&self, position: &Position) -> PointSet {
        let dead_of =
            |color: Color| position.stones(color) & self.territory(color.opponent(), position);
        dead_of(Color::Black) | dead_of(Color::White)
    }

    /// A node that holds this one's dead stones and territory, and nothing else.
    pub(crate) fn ending_marks(&self) -> Node {
        let mut marks = Node::default();
        for id in ENDING {
            marks.set(id, self.values(id).to_vec());
        }
        marks
    }

    pub(crate) fn clear_ending(&mut self) {
        for id in ENDING {
            self.remove(id);
        }
    }

    pub(crate) fn mark_dead(&mut self, dead: PointSet) {
        if dead.is_empty() {
            self.set(DEAD, vec![String::new()]);
        } else {
            self.set_points(DEAD, dead);
        }
    }

    pub(crate) fn mark_territory(
        &mut self,
        territory: &ByColor<PointSet>,
        dead: PointSet,
        position: &Position,
    ) {
        self.mark_dead(dead);
        for color in Color::BOTH {
            self.set_points(TERRITORY[color], territory[color]);
        }
        let has_territory = !(territory.black | territory.white).is_empty();
        if has_territory && self.dead_by_territory(position) == dead {
            self.remove(DEAD);
        }
    }
}
