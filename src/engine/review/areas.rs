//! A part of the board that changes hands with no stones at stake.

use super::comparison::{Comparison, Finding};
use super::mistake::Cause;
use crate::engine::ranking::ranked;
use crate::point::{Point, PointSet};

/// An area is the points that change by one of these.
const CHANGES: [f32; 5] = [0.45, 0.3, 0.2, 0.12, 0.07];
/// It should hold the first share of the loss and must hold the second, in this part of the board.
const MOST_OF_LOSS: f32 = 0.85;
const LEAST_OF_LOSS: f32 = 0.5;
const LARGEST_AREA_DIVISOR: usize = 4;
/// An area that one side holds this firmly on average, between the two moves, is its own.
const LEANING: f32 = 0.15;
/// A move that gains less than this share of its loss over a pass is small wherever it is.
const SHARE_OF_AN_IDLE_MOVE: f32 = 0.3;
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
        let own_gain = self.played.lead - self.passed.lead;
        let is_small = is_elsewhere && own_gain < self.loss();
        let is_idle = moves.is_some() && own_gain < SHARE_OF_AN_IDLE_MOVE * self.loss();
        // A loss that is spread over the whole board belongs to no one part of it.
        if self.gain(area) < MOST_OF_LOSS * self.loss()
            && area.len() == self.largest_area()
            && !is_idle
        {
            return None;
        }
        let cause = if leaning < -LEANING {
            Cause::MissedReduction
        } else if leaning < LEANING && (is_small || is_idle) {
            Cause::SmallMove
        } else {
            Cause::AreaGivenUp
        };
        let is_near = |reply: &Point| area.grown().grown().contains(*reply);
        let way_in = self.played.reply().filter(is_near);
        Some(Finding::about_area(cause, area).at(way_in.filter(|_| cause == Cause::AreaGivenUp)))
    }

    /// The smallest that holds most of the loss, or else the one that holds most.
    pub fn area(&self) -> Option<PointSet> {
        let holds = |share: f32, area: &PointSet| self.gain(*area) >= share * self.loss();
        let areas = CHANGES.map(|least| self.area_changed_by(least));
        let mut areas = areas.into_iter().filter(|area| !area.is_empty());
        let largest = areas
            .clone()
            .max_by(|a, b| self.gain(*a).total_cmp(&self.gain(*b)));
        (areas.find(|area| holds(MOST_OF_LOSS, area)))
            .or(largest.filter(|area| holds(LEAST_OF_LOSS, area)))
    }

    fn largest_area(&self) -> usize {
        self.game.size().area() / LARGEST_AREA_DIVISOR
    }

    /// The connected points that gain most, of those that change by so much.
    fn area_changed_by(&self, least_change: f32) -> PointSet {
        let parts = self.parts_changed_by(least_change);
        let points = parts.first().copied().unwrap_or(PointSet::EMPTY);
        let points = ranked(points, |&point| self.change(PointSet::single(point)));
        let kept = points.into_iter().take(self.largest_area());
        kept.collect()
    }
}
