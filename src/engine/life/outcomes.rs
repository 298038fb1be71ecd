//! Who held each point at the end of many playouts.

use crate::color::{ByColor, Color};
use crate::engine::playout::Playout;
use crate::point::{Point, PointMap};

#[derive(Clone)]
pub(super) struct Outcomes {
    playouts: u32,
    held: PointMap<ByColor<u16>>,
}

impl Outcomes {
    pub fn new() -> Outcomes {
        Outcomes {
            playouts: 0,
            held: PointMap::filled(ByColor::default()),
        }
    }

    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    pub fn record(&mut self, finished: &Playout, points: &[Point]) {
        self.playouts += 1;
        for &point in points {
            if let Some(owner) = finished.owner(point) {
                self.held[point][owner] += 1;
            }
        }
    }

    /// From one, if Black held the point every time, to minus one, if White did.
    pub fn hold(&self, point: Point) -> f32 {
        let ByColor { black, white } = self.held[point];
        (f32::from(black) - f32::from(white)) / self.playouts.max(1) as f32
    }
}

/// Whether a side ends up with most of these points. Stones that are given up to
/// kill a group come off the board, yet their points are won.
pub(super) fn holds(finished: &Playout, points: &[Point], color: Color) -> bool {
    let held = points
        .iter()
        .filter(|&&point| finished.owner(point) == Some(color));
    2 * held.count() > points.len()
}
