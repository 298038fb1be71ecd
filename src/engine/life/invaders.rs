//! Stones that stand alone behind the opponent's wall, and have yet to live there.
//!
//! Whether they live is a fight, and their liberties are no gaps in that wall.

use super::borders::claim;
use super::family::Family;
use super::marked::{Marked, ROOM_TO_LIVE};
use super::scene::SHORTEST_WALL;
use crate::board::components;
use crate::color::ByColor;
use crate::point::{Point, PointSet};

/// The standing stones that are too few for a wall, have no friend within reach, and enclose
/// nothing. Stones that are not sure to live may enclose a little.
pub(super) fn invaders(
    board: &Marked,
    families: &[Family],
    in_seki: PointSet,
    hold: &dyn Fn(Point) -> f32,
) -> PointSet {
    let spaces = ByColor::from_fn(|color| {
        let claimed = claim(board, color, in_seki, hold).space | board.surrounded[color];
        components(board.living.size(), &claimed)
    });
    let is_invader = |family: &&Family| {
        let friends = board.living.stones(family.color) - family.stones;
        let reach = family.liberties.grown() & board.living.empty();
        let own_spaces = spaces[family.color].iter();
        let own_spaces = own_spaces.filter(|space| space.border.intersects(&family.stones));
        let room: usize = own_spaces.map(|space| space.inside.len()).sum();
        let may_die = family.dead || !family.is_sure();
        family.ruling.is_none()
            && family.stones.len() < SHORTEST_WALL
            && !family.stones.intersects(&in_seki)
            && !reach.grown().intersects(&friends)
            && (room == 0 || may_die && room < ROOM_TO_LIVE)
    };
    let invaders = families.iter().filter(is_invader);
    invaders.fold(PointSet::EMPTY, |all, family| all | family.stones) - board.dead
}
