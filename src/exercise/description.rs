//! What a screen needs to know of a page before anything is answered.

use super::page::{chains, forbidden, liberties};
use super::{BoardMark, Figure, Goal, LetteredMove, Look, Page, Verdict};
use crate::color::Color;
use crate::point::{Point, PointSet};
use crate::record::NodeId;
use crate::record::fields::PRAISE;
use crate::rules::Points;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Description {
    /// The goal's plainest name. It is empty where there is none.
    pub goal: &'static str,
    /// What is said after a right answer.
    pub praise: String,
    /// The numbers to choose from, in a count, and the right one.
    pub choices: Vec<Points>,
    pub number: Option<Points>,
    /// The moves to choose from.
    pub letters: Vec<LetteredMove>,
    /// The points to tap.
    pub points: PointSet,
    /// Whose groups or points are asked for.
    pub side: Color,
    /// The moves that an explanation plays, and what it then points out.
    pub moves: Vec<Option<Point>>,
    pub figure: Vec<BoardMark>,
}

impl Page {
    pub fn describe(&self) -> Description {
        let mut description = Description {
            goal: self.goal.map_or("", Goal::name),
            praise: self.root().text(PRAISE).unwrap_or_default().into(),
            choices: Vec::new(),
            number: None,
            letters: Vec::new(),
            points: PointSet::EMPTY,
            side: self.side(),
            moves: Vec::new(),
            figure: Vec::new(),
        };
        match self.goal {
            Some(Goal::Choose) => description.letters = self.letters(),
            Some(Goal::Tap(taps)) => description.points = self.points_to_tap(taps),
            Some(Goal::Count(amount)) => {
                description.choices = self.choices(amount);
                description.number = self.amount(amount);
            }
            Some(Goal::Show(figure)) => {
                let record = self.record();
                let plays = record
                    .line_from(NodeId::ROOT)
                    .filter_map(|id| record[id].play);
                description.moves = plays.map(|play| play.action.point()).collect();
                description.figure = self.figure(figure);
            }
            _ => {}
        }
        description
    }

    fn figure(&self, figure: Figure) -> Vec<BoardMark> {
        let (game, _) = self.record().replay();
        let counted = |shown: Verdict, chain| shown.marking(liberties(&game, chain), Look::Counted);
        let shaded = |shown: Verdict, color| {
            let points = self.count(&game).territory[color];
            let shown = shown.marking(points, Look::area_of(color));
            shown.marking(points - self.marked, Look::point_of(color))
        };
        let shown = Verdict::right();
        let shown = match figure {
            Figure::Nothing => shown,
            Figure::Liberties => chains(&game, self.marked).into_iter().fold(shown, counted),
            Figure::Forbidden => shown.marking(
                forbidden(&game, self.pupil, game.size().points()),
                Look::Crossed,
            ),
            Figure::Territory => Color::BOTH.into_iter().fold(shown, shaded),
        };
        shown.marks
    }
}
