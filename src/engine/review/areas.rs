//! A part of the board that changes hands with no stones at stake.

use super::comparison::{Comparison, Finding};
use super::mistake::Cause;
use crate::board::components;
use crate::point::PointSet;

/// An area is the points that change by the first of these that explains enough.
const CHANGES: [f32; 4] = [0.45, 0.3, 0.2, 0.12];
/// It must hold this share of the loss, in no more than this part of the board.
const SHARE_OF_LOSS: f32 = 0.8;
const LARGEST_AREA_DIVISOR: usize = 4;
/// An area that one side holds this firmly on average, between the two moves, is its own.
const LEANING: f32 = 0.15;
/// Two moves within this distance are two ways to play in one place.
const SAME_PLACE: u8 = 3;

impl Comparison<'_> {
    pub fn changed_area(&self) -> Option<Finding> {
        let area = self.area()?;
        let leaning = (self.better.hold(area) + self.played.hold(area)) / 2.0;
        let moves = self.played.point().zip(self.better.point());
        let is_elsewhere = moves.is_some_and(|(played, better)| {
            played.distance(better) > SAME_PLACE && !area.grown().contains(played)
        });
        let is_small = self.played.lead - self.passed.lead < self.loss();
        let cause = if leaning < -LEANING {
            Cause::MissedReduction
        } else if leaning < LEANING && is_elsewhere && is_small {
            Cause::SmallMove
        } else {
            Cause::AreaGivenUp
        };
        Some(Finding::about_area(cause, area))
    }

    pub fn area(&self) -> Option<PointSet> {
        (CHANGES.into_iter()).find_map(|least| self.area_changed_by(least))
    }

    /// The connected points that gain most, of those that change by so much.
    fn area_changed_by(&self, least_change: f32) -> Option<PointSet> {
        let size = self.game.size();
        let parts = components(size, &self.changed_by(least_change)).into_iter();
        let parts = parts.map(|part| part.inside);
        let area = parts.max_by(|a, b| self.gain(*a).total_cmp(&self.gain(*b)))?;
        let explains = self.gain(area) >= SHARE_OF_LOSS * self.loss();
        (explains && area.len() * LARGEST_AREA_DIVISOR <= size.area()).then_some(area)
    }
}
