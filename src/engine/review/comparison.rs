//! A position after the move that was played, after a better one and after a pass, and the order
//! in which causes are looked for in the difference.

use super::mistake::Cause;
use crate::board::components;
use crate::color::Color;
use crate::engine::ranking::ranked;
use crate::engine::search::Forecast;
use crate::game::{Game, Play};
use crate::point::{Move, Point, PointSet};

/// A fight takes in the points that change by this much, where holds run from minus one to one.
pub(super) const CHANGE_OF_A_FIGHT: f32 = 0.2;
/// It explains a loss only if it holds this share of it.
pub(super) const SHARE_OF_LOSS: f32 = 0.45;

pub(super) struct Comparison<'a> {
    pub game: &'a Game,
    pub played: Outcome<'a>,
    pub better: Outcome<'a>,
    pub passed: Outcome<'a>,
    /// The move that followed in the game.
    pub next: Option<Play>,
}

/// What is expected after one move.
pub(super) struct Outcome<'a> {
    pub game: Game,
    pub forecast: &'a Forecast,
    /// For the side that made the move.
    pub lead: f32,
    /// The move, and the best play after it.
    pub line: Vec<Move>,
}

impl Outcome<'_> {
    pub fn action(&self) -> Move {
        self.line[0]
    }

    pub fn point(&self) -> Option<Point> {
        self.action().point()
    }

    pub fn reply(&self) -> Option<Point> {
        self.line.get(1)?.point()
    }

    /// From one, if the side that made the move is sure of these points, to minus one.
    pub fn hold(&self, points: PointSet) -> f32 {
        self.forecast.mean_hold(points, self.game.turn().opponent())
    }
}

pub(super) struct Finding {
    pub cause: Cause,
    pub stones: PointSet,
    pub area: PointSet,
    pub key: Option<Point>,
    /// It takes the place of the line that starts with the same move.
    pub proof: Vec<Move>,
}

impl Finding {
    pub fn about_stones(cause: Cause, stones: PointSet) -> Finding {
        Finding {
            cause,
            stones,
            area: PointSet::EMPTY,
            key: None,
            proof: Vec::new(),
        }
    }

    pub fn about_area(cause: Cause, area: PointSet) -> Finding {
        Finding {
            area,
            ..Finding::about_stones(cause, PointSet::EMPTY)
        }
    }

    pub fn at(self, key: Option<Point>) -> Finding {
        Finding { key, ..self }
    }

    pub fn shown_by(self, first: Move, rest: Vec<Move>) -> Finding {
        let proof = [vec![first], rest].concat();
        Finding { proof, ..self }
    }
}

impl Comparison<'_> {
    /// Stones come before waste and waste before areas, as each says more than the next.
    pub fn find_cause(&self) -> Option<Finding> {
        if self.is_capture_go() {
            // The network plays Go, where stones may be given up, so its owners say nothing here.
            return self.allowed_capture().or_else(|| self.proved_fight());
        }
        self.proved_fight()
            .or_else(|| self.changed_fate())
            .or_else(|| self.open_border())
            .or_else(|| self.wasted_move())
            .or_else(|| self.changed_area())
    }

    pub fn player(&self) -> Color {
        self.game.turn()
    }

    pub fn is_capture_go(&self) -> bool {
        self.game.terms().rules.capture_target.is_some()
    }

    pub fn loss(&self) -> f32 {
        self.better.lead - self.played.lead
    }

    /// How much more firmly the player holds these points after the better move.
    pub fn change(&self, points: PointSet) -> f32 {
        self.better.hold(points) - self.played.hold(points)
    }

    /// The same in points of lead.
    pub fn gain(&self, points: PointSet) -> f32 {
        self.change(points) * points.len() as f32
    }

    /// The connected parts of those, the one that gains most first.
    pub fn parts_changed_by(&self, least: f32) -> Vec<PointSet> {
        let parts = components(self.game.size(), &self.changed_by(least)).into_iter();
        ranked(parts.map(|part| part.inside), |&part| self.gain(part))
    }

    /// Where most of the loss lies, with room round it for the moves that decide that.
    pub fn focus(&self) -> Option<PointSet> {
        let part = *self.parts_changed_by(CHANGE_OF_A_FIGHT).first()?;
        (self.gain(part) >= SHARE_OF_LOSS * self.loss()).then(|| part.grown().grown())
    }

    /// The points whose change is larger than this.
    pub fn changed_by(&self, least: f32) -> PointSet {
        let points = self.game.size().points().into_iter();
        let has_changed = |&point: &Point| self.change(PointSet::single(point)) > least;
        points.filter(has_changed).collect()
    }
}
