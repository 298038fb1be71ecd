//! The wrong choices: the network's likeliest moves of each kind that lose enough.

use tengen::point::{Point, PointSet};

use super::Scene;
use super::prospect::Prospect;
use super::purpose::Purpose;
use crate::geometry::{around, beside, heights, is_on_edge, near};
use crate::theme::Theme;
use crate::tree::played;

// Holds run from minus one to one.
const HOPELESS: f32 = -0.65;
const SETTLED: f32 = 0.8;
/// A needless move gains no more over a pass than this many points.
const GAIN_OF_A_NEEDLESS_MOVE: f32 = 2.5;
const FEWEST_STONES_TO_MOURN: usize = 2;
/// No other letter stands within so many steps of one.
const ROOM_OF_A_LETTER: u8 = 3;
const MOVES_TRIED_OF_A_KIND: usize = 5;
const MOVES_TRIED_ELSEWHERE: usize = 14;

pub struct Decoy {
    pub point: Point,
    pub reply: Point,
    /// In points, beside the best move.
    pub loss: f32,
    pub remark: &'static str,
    pub stones: PointSet,
}

impl Scene {
    /// The likeliest of these points first, with none beside the best move or beside each other.
    fn candidates(&self, points: PointSet, count: usize) -> Vec<Point> {
        let size = self.game.size();
        let taken = near(size, PointSet::single(self.best), ROOM_OF_A_LETTER);
        let mut free = (points & self.task.position.empty()) - taken;
        let mut chosen = Vec::new();
        for point in self.instinct.ranked(free) {
            if chosen.len() < count && free.contains(point) {
                chosen.push(point);
                free -= PointSet::single(point).grown();
            }
        }
        chosen
    }

    /// It must lose enough both before White's reply and after it. Also gives the prospect before.
    fn decoy(&self, point: Point, least_loss: f32) -> Option<(Decoy, Prospect)> {
        let game =
            played(&self.game, point).filter(|game| game.board().liberty_count(point) > 1)?;
        let prospect = Prospect::at(&game);
        if self.after_best.lead() - prospect.lead() < least_loss {
            return None;
        }
        let (reply, punished) = self.punishment(&game, &prospect)?;
        let decoy = Decoy {
            point,
            reply,
            loss: self.after_best.lead() - prospect.lead().max(punished.lead()),
            remark: "smaller",
            stones: PointSet::EMPTY,
        };
        (decoy.loss >= least_loss).then_some((decoy, prospect))
    }

    pub(super) fn hopeless_move(&self, least_loss: f32) -> Option<Decoy> {
        let (size, own) = (self.game.size(), self.own_stones());
        let is_dead =
            |chain| self.instinct.hold(chain) < HOPELESS && self.after_best.hold(chain) < HOPELESS;
        let dead = self.group_from(size.points(), own, is_dead);
        let points = self.candidates(beside(size, dead), MOVES_TRIED_OF_A_KIND);
        points.into_iter().find_map(|point| {
            let stones = self.group_from(PointSet::single(point).grown(), own, is_dead);
            let (decoy, prospect) = (stones.len() >= FEWEST_STONES_TO_MOURN)
                .then(|| self.decoy(point, least_loss))??;
            let is_lost =
                [stones, PointSet::single(point)].map(|each| prospect.hold(each) < HOPELESS);
            (is_lost == [true, true]).then_some(Decoy {
                remark: "adds-to-dead",
                stones,
                ..decoy
            })
        })
    }

    /// It tempts because the opponent's stones are close by.
    pub(super) fn needless_move(&self, least_loss: f32) -> Option<Decoy> {
        let (size, own, theirs) = (self.game.size(), self.own_stones(), self.their_stones());
        let is_settled = |points| self.after_pass.hold(points) > SETTLED;
        let settled = self.group_from(size.points(), own | theirs, is_settled);
        let is_inside =
            |&point: &Point| self.after_pass.hold(PointSet::single(point)) > SETTLED / 2.0;
        let points = (beside(size, settled) & around(size, theirs))
            .iter()
            .filter(is_inside);
        let points = self.candidates(points.collect(), MOVES_TRIED_OF_A_KIND);
        points.into_iter().find_map(|point| {
            let touched = self
                .task
                .position
                .groups_of(beside(size, PointSet::single(point)) & (own | theirs));
            let (remark, stones) = match touched & theirs & settled {
                dead if !dead.is_empty() => ("already-dead", dead),
                _ if is_on_edge(size, point) => return None,
                _ if ((touched & own) - settled).is_empty() => ("already-safe", touched & own),
                _ => return None,
            };
            let (decoy, prospect) = self.decoy(point, least_loss)?;
            let gain = prospect.lead() - self.after_pass.lead();
            (gain <= GAIN_OF_A_NEEDLESS_MOVE).then_some(Decoy {
                remark,
                stones,
                ..decoy
            })
        })
    }

    /// A move that looks natural, away from what matters and from the `other` wrong choice.
    pub(super) fn move_elsewhere(
        &self,
        purpose: &Purpose,
        least_loss: f32,
        other: Option<Point>,
    ) -> Option<Decoy> {
        let size = self.game.size();
        let taken = near(size, purpose.stones, 2)
            | near(size, other.into_iter().collect(), ROOM_OF_A_LETTER);
        let is_offered = |&point: &Point| {
            // In an opening, the two are wrong in different ways.
            let is_repeated = purpose.theme == Some(Theme::Opening)
                && other
                    .is_some_and(|other| self.opening_fault(other) == self.opening_fault(point));
            heights(size, point)[0] > 1 && !is_repeated
        };
        let points = (size.points() - taken).iter().filter(is_offered).collect();
        let mut points = self.candidates(points, usize::MAX);
        // An opening has many fair moves, so the search for a poor one takes longer strides.
        let stride = if purpose.theme == Some(Theme::Opening) {
            3
        } else {
            1
        };
        points.truncate(stride * MOVES_TRIED_ELSEWHERE);
        let mut tried = points.into_iter().step_by(stride);
        let (decoy, _) = tried.find_map(|point| self.decoy(point, least_loss))?;
        let fault = self
            .opening_fault(decoy.point)
            .filter(|_| purpose.theme == Some(Theme::Opening));
        Some(Decoy {
            remark: fault.unwrap_or(purpose.blame),
            stones: purpose.stones,
            ..decoy
        })
    }

    fn opening_fault(&self, point: Point) -> Option<&'static str> {
        let (size, stone) = (self.game.size(), PointSet::single(point));
        let is_near = |stones: PointSet, steps| near(size, stone, steps).intersects(&stones);
        match heights(size, point)[0] {
            ..=2 => Some("too-low"),
            _ if is_near(self.own_stones(), 1) && !is_near(self.their_stones(), 1) => {
                Some("too-slow")
            }
            6.. if !is_near(self.task.position.occupied(), 1) => Some("too-central"),
            _ => None,
        }
    }
}
