//! How the playouts have ended.

use super::goal::{sign, win};
use crate::color::Color;
use crate::engine::playout::Playout;
use crate::point::{Point, PointMap, Size};

/// How many of the latest margins are kept.
const RECENT: usize = 256;

pub(crate) struct Forecast {
    points: Vec<Point>,
    /// Playouts in which Black got the point, less those in which White did.
    balance: PointMap<i32>,
    playouts: u32,
    margins: Vec<f32>,
}

impl Forecast {
    pub(super) fn new(size: Size) -> Forecast {
        Forecast {
            points: size.points().to_vec(),
            balance: PointMap::filled(0),
            playouts: 0,
            margins: Vec::with_capacity(RECENT),
        }
    }

    /// Notes who got each point, and returns Black's area less White's.
    pub(super) fn add_owners(&mut self, end: &Playout) -> i32 {
        let mut area = 0;
        for &point in &self.points {
            let owner = end.owner(point).map_or(0, sign);
            self.balance[point] += owner;
            area += owner;
        }
        area
    }

    pub(super) fn add_margin(&mut self, margin: f32) {
        match self.margins.get_mut(self.playouts as usize % RECENT) {
            Some(oldest) => *oldest = margin,
            None => self.margins.push(margin),
        }
        self.playouts += 1;
    }

    pub(super) fn recent_margins(&self) -> Vec<f32> {
        self.margins.clone()
    }

    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// From one, if this colour always gets the point, to minus one, if the other does.
    pub fn hold(&self, point: Point, color: Color) -> f32 {
        (self.balance[point] * sign(color)) as f32 / self.playouts.max(1) as f32
    }

    /// The share of recent playouts that the side to move won.
    pub fn win_rate(&self) -> f32 {
        self.mean_of(win)
    }

    /// The mean margin of recent playouts, for the side to move.
    pub fn lead(&self) -> f32 {
        self.mean_of(|margin| margin)
    }

    fn mean_of(&self, measure: fn(f32) -> f32) -> f32 {
        let sum: f32 = self.margins.iter().copied().map(measure).sum();
        sum / self.margins.len().max(1) as f32
    }
}
