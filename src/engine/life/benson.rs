//! Benson's proof of life: stones that cannot be captured even if their owner always passes.

use crate::board::{Flood, Position, components};
use crate::color::Color;
use crate::point::PointSet;

/// What holds however the game goes on.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Proof {
    pub alive: PointSet,
    /// Spaces walled by those stones, with no room for the opponent to make two eyes.
    pub territory: PointSet,
}

pub(crate) fn prove(position: &Position, color: Color, allows_suicide: bool) -> Proof {
    let size = position.size();
    let stones = position.stones(color);
    // By suicide the opponent can empty the points that it stands on.
    let empty = if allows_suicide {
        size.points() - stones
    } else {
        position.empty()
    };
    let mut chains = position.groups(color);
    let mut spaces = components(size, &(size.points() - stones));
    let mut alive = stones;
    loop {
        chains.retain(|chain| {
            let is_eye = |space: &&Flood| {
                space.inside.intersects(&chain.liberties)
                    && ((space.inside & empty) - chain.liberties).is_empty()
            };
            let has_two_eyes = spaces.iter().filter(is_eye).count() >= 2;
            if !has_two_eyes {
                alive -= chain.stones;
            }
            has_two_eyes
        });
        let count = spaces.len();
        spaces.retain(|space| (space.border - alive).is_empty());
        if spaces.len() == count {
            break;
        }
    }

    // The opponent can make an eye only on a point that no wall touches.
    let mut territory = PointSet::EMPTY;
    for space in spaces {
        if !space.border.is_empty() && (space.inside - alive.grown()).len() < 2 {
            territory |= space.inside;
        }
    }
    Proof { alive, territory }
}
