//! The best few moves in a position, with the lead after each and how play would go on.

use std::sync::Arc;

use super::estimate::rounded;
use super::network::Network;
use super::opponent::next_handicap_stone;
use super::ranking::ranked;
use super::search::{Node, Search};
use crate::game::Game;
use crate::point::{Move, Point, PointSet};

/// A quick answer evaluates about this many points of board, and a deep one so many times more.
const POINTS_EVALUATED: usize = 44 * 361;
const MOST_VISITS: usize = 160;
const DEEP_FACTOR: u32 = 12;
const MOST_MOVES: usize = 4;
/// After the search has chosen, each move gets at least this part of its visits.
const FAIR_SHARE_DIVISOR: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Analysis {
    /// The best first.
    pub moves: Vec<Candidate>,
}

/// Of any move here, `None` is a pass.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Candidate {
    pub point: Option<Point>,
    /// Black minus White after it, komi included.
    pub lead: f64,
    /// The move itself, and the best play after it.
    #[cfg_attr(feature = "wasm", tsify(type = "(Point | undefined)[]"))]
    pub line: Vec<Option<Point>>,
}

/// An analysis under way. The same game always gets the same answer.
pub struct Analysing {
    game: Game,
    search: Search,
    visits: u32,
    /// Points to rate however poor they are, and once the search is over, its choices too.
    wanted: Vec<Move>,
    has_chosen: bool,
    rated: Vec<Candidate>,
}

impl Analysing {
    pub fn new(game: &Game, network: &Arc<Network>, is_deep: bool, also: &[Point]) -> Analysing {
        let quick = MOST_VISITS.min(POINTS_EVALUATED / game.size().area()) as u32;
        let factor = if is_deep { DEEP_FACTOR } else { 1 };
        Analysing {
            game: game.clone(),
            search: Search::of(game, network),
            visits: network.affordable(quick * factor),
            wanted: also.iter().copied().map(Move::Play).collect(),
            has_chosen: false,
            rated: Vec::new(),
        }
    }

    /// Asks the network a few times at most, and returns the analysis when there is one.
    pub fn step(&mut self) -> Option<Analysis> {
        if self.game.capture_winner().is_some() {
            return Some(Analysis { moves: Vec::new() });
        }
        if self.search.deepen(self.visits) {
            return None;
        }
        if self.game.free_stones() > 0 {
            return Some(self.handicap_stone());
        }
        if !self.has_chosen {
            self.choose();
        }
        let Some(&action) = self.wanted.last() else {
            let side = self.game.turn().sign();
            let moves = ranked(self.rated.drain(..), |each| side * each.lead as f32);
            return Some(Analysis { moves });
        };
        self.rate(action);
        None
    }

    /// A pass is offered only as the best move, since it is the one move that is always tried.
    fn choose(&mut self) {
        let moves = ranked(self.search.first_moves().iter().copied(), Node::trust);
        let is_offered = |(rank, node): &(usize, &Node)| {
            let is_likely = *rank < MOST_MOVES && (node.action != Move::Pass || *rank == 0);
            is_likely || self.wanted.contains(&node.action)
        };
        let offered = moves.iter().enumerate().filter(is_offered);
        self.wanted = offered.map(|(_, node)| node.action).rev().collect();
        self.has_chosen = true;
    }

    fn rate(&mut self, action: Move) {
        let mut moves = self.search.first_moves().iter();
        let node = moves.find(|node| node.action == action).copied();
        let node = node.expect("the move was chosen from these");
        let is_known = node.visits > self.visits / FAIR_SHARE_DIVISOR;
        match action.point() {
            Some(point) if !is_known => self.search.explore(Some(&PointSet::single(point))),
            _ => {
                let outlook = if node.visits > 0 {
                    node.outlook
                } else {
                    self.search.outlook()
                };
                let line = self.search.line(&[], Some(action));
                self.rated.push(Candidate {
                    point: action.point(),
                    lead: rounded(outlook.lead * self.game.turn().sign(), 10.0),
                    line: line.into_iter().map(Move::point).collect(),
                });
                self.wanted.pop();
            }
        }
    }

    fn handicap_stone(&self) -> Analysis {
        let point = next_handicap_stone(self.game.board());
        let candidate = Candidate {
            point,
            lead: rounded(self.search.lead_for(self.game.turn()), 10.0),
            line: vec![point],
        };
        Analysis {
            moves: vec![candidate],
        }
    }
}
