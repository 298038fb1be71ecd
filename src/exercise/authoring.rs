//! A teacher's changes to a page's goal. Each gives the page's record anew.

use super::{Aim, Amount, Goal, Page, Taps};
use crate::point::{Point, PointSet};
use crate::record::Record;
use crate::record::fields::{GOAL, GOAL_AREA, GOAL_NUMBER, GOAL_POINTS, GOAL_SIDE};

impl Page {
    /// With no goal, only the marked lines count, and none is suggested again.
    /// A fight gets its triangles: the teacher's own, else `suggested`, else the likeliest stones.
    pub fn with_goal(&self, goal: Option<Goal>, suggested: PointSet) -> Record {
        let mut record = self.record().clone();
        if goal.is_some() && goal == self.goal {
            return record;
        }
        let root = record.root_mut();
        root.set_text(GOAL, goal.map_or("none", Goal::name));
        root.remove(GOAL_AREA);
        root.remove(GOAL_SIDE);
        // A teacher's own points and number wait, in case they change their mind again.
        if !matches!(
            self.goal,
            None | Some(Goal::Fight(_) | Goal::Tap(Taps::Given) | Goal::Count(Amount::Given))
        ) {
            root.remove(GOAL_POINTS);
            root.remove(GOAL_NUMBER);
        }
        if let Some(Goal::Fight(aim)) = goal {
            root.set_points("TR", self.triangles_for(aim, suggested));
        }
        record
    }

    fn triangles_for(&self, aim: Aim, suggested: PointSet) -> PointSet {
        let (position, defender) = (self.position(), self.defender(aim));
        let kept = match self.goal {
            // They stood for the former goal.
            Some(Goal::Fight(_)) => self.marked - position.stones(defender.opponent()),
            _ => self.marked,
        };
        if kept.intersects(&position.stones(defender)) {
            return kept;
        }
        let likeliest = || {
            self.candidates_for(aim)
                .first()
                .copied()
                .unwrap_or_default()
        };
        kept | if suggested.is_empty() {
            likeliest()
        } else {
            suggested
        }
    }

    /// Makes a point one of those to tap, or takes it from them.
    pub fn with_tap(&self, point: Point) -> Record {
        let mut record = self.record().clone();
        if self.goal == Some(Goal::Tap(Taps::Given)) {
            let points = self.after_tap(self.goal_points(), point);
            record.root_mut().set_points(GOAL_POINTS, points);
        }
        record
    }
}
