//! What the network sees at a glance, which stands in for what tempts a learner.

use std::cell::RefCell;

use tengen::engine::network::built_in;
use tengen::engine::network::evaluation::Evaluation;
use tengen::engine::network::features::Encoder;
use tengen::engine::network::winograd::Workspace;
use tengen::game::Game;
use tengen::point::{Point, PointSet};

thread_local! {
    static WORKSPACE: RefCell<Workspace> = RefCell::default();
}

pub struct Instinct {
    evaluation: Evaluation,
    width: usize,
}

impl Instinct {
    pub fn at(game: &Game) -> Instinct {
        let features = Encoder::default().encode(game);
        let evaluate = |space: &mut Workspace| built_in().evaluate(&[features], space).remove(0);
        Instinct {
            evaluation: WORKSPACE.with_borrow_mut(evaluate),
            width: game.size().width().into(),
        }
    }

    /// How likely it is to play one of these points.
    pub fn chance(&self, points: PointSet) -> f32 {
        points
            .iter()
            .map(|point| self.evaluation.policy[self.index(point)])
            .sum()
    }

    /// From one, if the side to move will own these points, to minus one.
    pub fn hold(&self, points: PointSet) -> f32 {
        let owners = points
            .iter()
            .map(|point| self.evaluation.ownership[self.index(point)]);
        owners.sum::<f32>() / points.len() as f32
    }

    /// In points, for the side to move.
    pub fn lead(&self) -> f32 {
        self.evaluation.outlook.lead
    }

    /// The likeliest first.
    pub fn ranked(&self, points: PointSet) -> Vec<Point> {
        let chance = |&point: &Point| self.chance(PointSet::single(point));
        let mut points = points.to_vec();
        points.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        points
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * self.width + usize::from(point.column())
    }
}
