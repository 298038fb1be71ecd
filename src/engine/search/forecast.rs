//! The mean of what the network expects, over the positions that a search has looked at.

use crate::color::Color;
use crate::engine::network::evaluation::Evaluation;
use crate::point::{Point, PointSet, Size};

pub(crate) struct Forecast {
    size: Size,
    /// For each point, the sum of Black's ownership.
    balance: Vec<f32>,
    evaluations: u32,
}

impl Forecast {
    pub(super) fn new(size: Size) -> Forecast {
        Forecast {
            size,
            balance: vec![0.0; size.area()],
            evaluations: 0,
        }
    }

    /// Gives White some points for certain, leaves others even, and gives Black the rest.
    #[cfg(test)]
    pub fn given(size: Size, white: PointSet, even: PointSet) -> Forecast {
        let mut forecast = Forecast::new(size);
        forecast.balance.fill(1.0);
        for (points, balance) in [(white, -1.0), (even, 0.0)] {
            for point in points {
                forecast.balance[size.index(point)] = balance;
            }
        }
        forecast
    }

    pub(super) fn add(&mut self, evaluation: &Evaluation, turn: Color) {
        for (balance, owner) in self.balance.iter_mut().zip(&evaluation.ownership) {
            *balance += owner * turn.sign();
        }
        self.evaluations += 1;
    }

    pub fn evaluations(&self) -> u32 {
        self.evaluations
    }

    /// From one, if this colour is sure to get the point, to minus one, if the other is.
    pub fn hold(&self, point: Point, color: Color) -> f32 {
        self.balance[self.size.index(point)] * color.sign() / self.evaluations.max(1) as f32
    }

    pub fn mean_hold(&self, points: PointSet, color: Color) -> f32 {
        let total: f32 = points.iter().map(|point| self.hold(point, color)).sum();
        total / points.len().max(1) as f32
    }
}
