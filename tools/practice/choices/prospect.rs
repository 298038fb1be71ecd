//! What the network expects of a position, as Black sees it.

use tengen::color::Color::Black;
use tengen::game::Game;
use tengen::point::{Point, PointSet};

use crate::instinct::Instinct;

pub struct Prospect {
    instinct: Instinct,
    /// One if Black is to move, and minus one if White is.
    sign: f32,
}

impl Prospect {
    pub fn at(game: &Game) -> Prospect {
        Prospect {
            instinct: Instinct::at(game),
            sign: if game.turn() == Black { 1.0 } else { -1.0 },
        }
    }

    pub fn lead(&self) -> f32 {
        self.sign * self.instinct.lead()
    }

    /// From one, if Black will own these points, to minus one.
    pub fn hold(&self, points: PointSet) -> f32 {
        self.sign * self.instinct.hold(points)
    }

    /// For the side to move.
    pub fn likeliest(&self, points: PointSet) -> Option<Point> {
        self.instinct.ranked(points).first().copied()
    }
}
