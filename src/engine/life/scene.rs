//! What is known about a position before any playout.

use super::benson::{Proof, prove};
use crate::board::{Group, Position, components};
use crate::color::{ByColor, Color};
use crate::game::Game;
use crate::point::{Point, PointSet};

/// With more empty points than this for each stone, the stones are too few to be a wall.
const POINTS_PER_WALL_STONE: usize = 5;
const MOST_GAPS_IN_A_WALL: usize = 2;
/// With its gaps.
pub(super) const SHORTEST_WALL: usize = 5;

/// A fate that needs no playout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    TwoEyes,
    Enclosed,
    /// Nothing surrounds it yet, so it is too early to call it dead.
    InTheOpen,
}

pub(super) struct Scene {
    /// Without the smothered stones.
    pub position: Position,
    /// Chains that were set up with no liberty, which are as good as captured.
    pub smothered: Vec<Group>,
    proofs: ByColor<Proof>,
    open_ground: ByColor<PointSet>,
}

impl Scene {
    pub fn new(game: &Game) -> Scene {
        let mut position = game.position();
        let allows_suicide = game.terms().rules.allows_suicide;
        let smothered = lift_smothered(&mut position);
        Scene {
            proofs: ByColor::from_fn(|color| prove(&position, color, allows_suicide)),
            open_ground: ByColor::from_fn(|color| open_ground(&position, color)),
            position,
            smothered,
        }
    }

    /// The stones of both sides that cannot be captured.
    pub fn proved_alive(&self) -> PointSet {
        self.proofs.black.alive | self.proofs.white.alive
    }

    pub fn ruling(&self, chain: &Group) -> Option<Ruling> {
        let is_in = |points: &PointSet| chain.stones.intersects(points);
        let opponent = chain.color.opponent();
        let is_unopposed = self.position.stones(opponent).is_empty();
        if is_in(&self.proofs[chain.color].alive) {
            Some(Ruling::TwoEyes)
        } else if is_in(&self.proofs[opponent].territory) {
            Some(Ruling::Enclosed)
        } else if is_unopposed || is_in(&self.open_ground[chain.color]) {
            Some(Ruling::InTheOpen)
        } else {
            None
        }
    }
}

/// The open area that this side can reach, if it is most of the board and has few opposing stones.
fn open_ground(position: &Position, color: Color) -> PointSet {
    let size = position.size();
    if has_walls(position, color.opponent()) {
        return PointSet::EMPTY;
    }
    let parts = components(size, &(size.points() - position.stones(color.opponent())));
    let open = parts.iter().find(|part| {
        let room = (part.inside & position.empty()).len();
        2 * part.inside.len() > size.area() && room > POINTS_PER_WALL_STONE * part.border.len()
    });
    open.map_or(PointSet::EMPTY, |part| part.inside)
}

/// Whether a side has enough stones next to one another to wall off a part of the board.
fn has_walls(position: &Position, color: Color) -> bool {
    let (size, stones) = (position.size(), position.stones(color));
    let has_company = |stone: &Point| {
        let round = [(0, 1), (1, 0), (1, 1), (1, -1)].into_iter();
        let mut round = round.flat_map(|(right, down)| [(right, down), (-right, -down)]);
        round.any(|(right, down)| stones.contains(stone.offset(right, down)))
    };
    let across = usize::from(size.width().min(size.height()));
    stones.iter().filter(has_company).count() + MOST_GAPS_IN_A_WALL >= across.max(SHORTEST_WALL)
}

/// Lifts chains with no liberty, the smallest first, since that may free the others.
fn lift_smothered(position: &mut Position) -> Vec<Group> {
    let mut chains = [position.groups(Color::Black), position.groups(Color::White)].concat();
    chains.retain(|chain| chain.liberties.is_empty() && chain.stones != position.size().points());
    chains.sort_by_key(|chain| chain.stones.len());
    chains.retain(|chain| {
        let is_smothered = !chain.stones.grown().intersects(&position.empty());
        if is_smothered {
            position.fill(chain.stones, None);
        }
        is_smothered
    });
    chains
}
