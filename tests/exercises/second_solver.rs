//! Reads a fight out by trying every point. It shares no code with Tengen's solver.

use std::collections::HashMap;

use tengen::color::Color;
use tengen::game::Game;
use tengen::point::{Move, Point, PointSet};

/// In the open, stones have got away once they have this many liberties.
const SAFE_LIBERTIES: u16 = 4;
/// A race is read a liberty further, so to end in time it keeps within so many steps of the targets.
const REACH_OF_A_RACE: usize = 4;

/// What the attacker has left.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Budget {
    moves: u8,
    /// Moves in the open that are no atari.
    quiet: u8,
}

const BUDGET: Budget = Budget {
    moves: 18,
    quiet: 2,
};

pub struct Solver {
    targets: PointSet,
    defender: Color,
    /// With none, it is a chase over the whole board.
    area: Option<PointSet>,
    /// The points that are tried, besides the targets' liberties. With none, they all are.
    tried: Option<PointSet>,
    safe_liberties: u16,
    budget: Budget,
    known: HashMap<(u64, Option<Point>, Color, Budget), bool>,
}

impl Solver {
    pub fn new(targets: PointSet, defender: Color, area: Option<PointSet>) -> Solver {
        Solver {
            targets,
            defender,
            area,
            tried: area,
            safe_liberties: SAFE_LIBERTIES,
            budget: BUDGET,
            known: HashMap::new(),
        }
    }

    pub fn for_race(targets: PointSet, defender: Color) -> Solver {
        let near = (0..REACH_OF_A_RACE).fold(targets, |points, _| points.grown());
        Solver {
            tried: Some(near),
            safe_liberties: SAFE_LIBERTIES + 1,
            budget: Budget {
                quiet: BUDGET.quiet + 1,
                ..BUDGET
            },
            ..Solver::new(targets, defender, None)
        }
    }

    /// Whether one of the targets is captured, whatever the defender does.
    pub fn falls(&mut self, game: &Game) -> bool {
        self.falls_within(&mut game.clone(), self.budget)
    }

    fn falls_within(&mut self, game: &mut Game, mut budget: Budget) -> bool {
        let board = game.board();
        if self.targets.iter().any(|stone| board.is_empty(stone)) {
            return true;
        }
        let weakest = self
            .targets
            .iter()
            .min_by_key(|&stone| board.liberty_count(stone))
            .unwrap();
        let liberties = board.liberty_count(weakest);
        let is_defending = game.turn() == self.defender;
        let is_quiet = self.area.is_none() && is_defending && liberties > 1;
        let has_escaped = self.area.is_none() && liberties >= self.safe_liberties;
        if has_escaped || liberties > budget.moves.into() || (is_quiet && budget.quiet == 0) {
            return false;
        }
        let key = (board.hash(), game.ko(), game.turn(), budget);
        if let Some(&falls) = self.known.get(&key) {
            return falls;
        }
        budget.quiet -= u8::from(is_quiet);
        budget.moves -= u8::from(!is_defending);

        let urgent = board.liberties(weakest);
        let others = self.tried.unwrap_or(game.size().points()) - urgent;
        let points = urgent.iter().chain(others.iter()).map(Move::Play);
        let mut outcomes = points
            .chain(is_defending.then_some(Move::Pass))
            .filter_map(|action| {
                game.play(action).ok()?;
                let falls = self.falls_within(game, budget);
                game.undo();
                Some(falls)
            });
        let falls = if is_defending {
            outcomes.all(|falls| falls)
        } else {
            outcomes.any(|falls| falls)
        };
        self.known.insert(key, falls);
        falls
    }
}
