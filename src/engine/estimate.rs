//! Who leads and who will own each point, by the network and a short search.

use std::sync::Arc;

use super::network::Network;
use super::network::symmetry::Symmetry;
use super::search::Search;
use crate::color::Color;
use crate::game::Game;
use crate::point::PointSet;
use crate::rules::Counting;
use crate::score::count_game;

/// An estimate evaluates about this many points of board, so a small board gets a deeper search.
const POINTS_EVALUATED: usize = 48 * 361;
const MOST_EVALUATIONS: usize = 96;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Estimate {
    /// Black minus White, komi included.
    pub lead: f64,
    /// Rows, top first, of numbers from one, surely Black's, to minus one, surely White's.
    pub ownership: Vec<Vec<f64>>,
}

/// An estimate under way. The same game always gets the same answer.
pub struct Estimating {
    game: Game,
    search: Search,
}

impl Estimating {
    pub fn new(game: &Game, network: Arc<Network>) -> Estimating {
        Estimating {
            game: game.clone(),
            search: Search::of(game, &network),
        }
    }

    /// Asks the network once, and returns the estimate when there is one.
    pub fn step(&mut self) -> Option<Estimate> {
        let size = self.game.size();
        let evaluations = self.search.forecast().evaluations() as usize;
        let is_finished = self.game.passes_in_a_row() >= 2;
        if evaluations < Symmetry::count(size) {
            self.search.look();
        } else if evaluations < MOST_EVALUATIONS.min(POINTS_EVALUATED / size.area()) && !is_finished
        {
            self.search.explore(None);
        } else {
            return Some(self.estimate());
        }
        None
    }

    fn estimate(&self) -> Estimate {
        let (game, forecast) = (&self.game, self.search.forecast());
        let lead = match game.terms().rules.counting {
            Counting::Captures => f64::from(count_game(game, PointSet::EMPTY).margin()) as f32,
            _ => self.search.lead_for(Color::Black),
        };
        let points = game.size().points().to_vec();
        let owner = |&point| rounded(forecast.hold(point, Color::Black), 100.0);
        let rows = points.chunks(game.size().width().into());
        Estimate {
            lead: rounded(lead, 10.0),
            ownership: rows.map(|row| row.iter().map(owner).collect()).collect(),
        }
    }
}

/// To the nearest of so many parts of one. Adding zero turns minus zero into zero.
pub(super) fn rounded(value: f32, parts: f64) -> f64 {
    (f64::from(value) * parts).round() / parts + 0.0
}

/// Estimates in one go.
pub fn estimate(game: &Game, network: Arc<Network>) -> Estimate {
    let mut estimating = Estimating::new(game, network);
    loop {
        if let Some(estimate) = estimating.step() {
            return estimate;
        }
    }
}
