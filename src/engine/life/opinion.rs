//! What the network makes of the position, with each side to move in turn.

use std::sync::Arc;

use super::family::Chances;
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::engine::network::Network;
use crate::engine::random::Random;
use crate::engine::search::{Search, Tree};
use crate::game::Game;
use crate::point::{Point, PointSet};

/// Each side's search evaluates about this many points of board, so a small board gets a deeper one.
const POINTS_EVALUATED: usize = 2_600;
const MOST_VISITS: usize = 32;

pub(super) struct Opinion {
    /// By who moves first.
    searches: ByColor<Search>,
    visits: u32,
}

impl Opinion {
    pub fn new(game: &Game, position: &Position, network: &Arc<Network>) -> Opinion {
        let search = |first| {
            let mut resumed = game.clone();
            resumed.set_up(position, first);
            Search::new(
                &resumed,
                network.clone(),
                Tree::new(),
                Random::new(first as u64),
            )
        };
        Opinion {
            searches: ByColor::from_fn(search),
            visits: MOST_VISITS.min(POINTS_EVALUATED / position.size().area()) as u32,
        }
    }

    /// Returns false once there is nothing more to ask.
    pub fn deepen(&mut self) -> bool {
        let mut colors = Color::BOTH.into_iter();
        colors.any(|first| self.searches[first].deepen(self.visits))
    }

    /// From one, if Black will get the point whoever moves, to minus one, if White will.
    pub fn hold(&self, point: Point) -> f32 {
        let hold = |first| self.searches[first].forecast().hold(point, Color::Black);
        (hold(Color::Black) + hold(Color::White)) / 2.0
    }

    pub fn chances(&self, stones: PointSet, color: Color) -> Chances {
        let chance = |first| {
            let forecast = self.searches[first].forecast();
            (1.0 + forecast.mean_hold(stones, color)) / 2.0
        };
        Chances {
            moving_first: chance(color),
            moving_second: chance(color.opponent()),
        }
    }

    /// Black minus White, if this side moves next.
    pub fn lead(&self, first: Color) -> f32 {
        self.searches[first].lead_for(Color::Black)
    }
}
