//! What the first, short look at every position says about the moves.

use super::line::Line;
use super::mistake::{Mistake, Oversight};
use super::task::Swept;
use crate::color::Color;
use crate::engine::ranking::ranked;
use crate::point::Point;

/// Best moves no further apart than this are about one matter.
const SAME_MATTER: u8 = 1;
/// A move this close to it has not overlooked that matter.
const ATTENDS: u8 = 2;
/// A move overlooks it too if it loses this share of what the mistake does.
const SHARE_OF_AN_OVERSIGHT: f32 = 0.35;
/// An oversight lasts through so many moves that had something more urgent to do.
const LONGEST_INTERRUPTION: usize = 16;

pub(super) struct Sweep<'a> {
    pub line: &'a Line,
    /// At the start, and after each move.
    pub positions: Vec<Swept>,
}

impl Sweep<'_> {
    /// How much the move with this index lowers its player's lead.
    pub fn drop(&self, index: usize) -> f32 {
        let side = self.line.play(index).map_or(0.0, |play| play.color.sign());
        (self.positions[index].lead - self.positions[index + 1].lead) * side
    }

    fn point(&self, index: usize) -> Option<Point> {
        self.line.play(index)?.action.point()
    }

    fn is_by(&self, index: usize, color: Color) -> bool {
        let is_own = self
            .line
            .play(index)
            .is_some_and(|play| play.color == color);
        is_own && self.positions[index].is_choice
    }

    fn moves_of(&self, color: Color) -> Vec<usize> {
        let indices = 0..self.line.moves();
        indices.filter(|&index| self.is_by(index, color)).collect()
    }

    /// Whether two moves had the same better one.
    pub fn share_a_matter(&self, one: usize, other: usize) -> bool {
        let best = self.positions[one].best.zip(self.positions[other].best);
        best.is_some_and(|(one, other)| one.distance(other) <= SAME_MATTER)
    }

    /// A side's last move that let the opponent win a game of Capture Go.
    fn decisive(&self, color: Color) -> Option<usize> {
        let mut moves = self.moves_of(color).into_iter();
        moves.rfind(|&index| self.positions[index].is_fatal)
    }

    /// A move's loss, unless it lost a game of Capture Go, which is worse than any.
    pub fn gravity(&self, index: usize, loss: f32) -> f32 {
        let color = self.line.play(index).map(|play| play.color);
        match self.positions[index].is_fatal
            && color.and_then(|own| self.decisive(own)) == Some(index)
        {
            true => f32::INFINITY,
            false => loss,
        }
    }

    /// A side's moves that lost anything, the worst first.
    pub fn suspects(&self, color: Color) -> Vec<usize> {
        let mut moves = self.moves_of(color);
        let is_fatal = |index: usize| self.positions[index].is_fatal;
        moves.retain(|&index| self.drop(index) > 0.0 || is_fatal(index));
        ranked(moves, |&index| self.gravity(index, self.drop(index)))
    }

    /// A side's moves that were the engine's choice too. First come those that made most of the
    /// opponent's move before them.
    pub fn good_moves(&self, color: Color) -> Vec<usize> {
        let mut moves = self.moves_of(color);
        moves.retain(|&index| {
            let best = self.positions[index].best;
            best.is_some() && best == self.point(index)
        });
        let merit = |index: usize| {
            let offered = index.checked_sub(1).map_or(0.0, |before| self.drop(before));
            offered - self.drop(index).abs()
        };
        ranked(moves, |&index| merit(index))
    }

    /// The moves round a mistake that missed the same point, if there are any.
    pub fn oversight(&self, mistake: &Mistake) -> Option<Oversight> {
        let (index, better) = (mistake.move_number as usize - 1, mistake.better?);
        let reply = mistake.lines.played.get(1).copied().flatten();
        let is_near = |point: Option<Point>, reach| {
            let mut matter = [
                Some(better),
                reply.filter(|at| at.distance(better) <= ATTENDS),
            ]
            .into_iter()
            .flatten();
            point.is_some_and(|point| matter.any(|at| at.distance(point) <= reach))
        };
        let overlooks = |other: usize| {
            is_near(self.positions[other].best, SAME_MATTER)
                && !is_near(self.point(other), ATTENDS)
                && self.drop(other) > SHARE_OF_AN_OVERSIGHT * mistake.loss as f32
        };
        if !mistake.cause?.is_urgent() || is_near(mistake.point, ATTENDS) {
            return None;
        }
        let mut misses = vec![index];
        let earlier: Vec<_> = (0..index).rev().collect();
        for others in [earlier, (index + 1..self.line.moves()).collect()] {
            let mut latest = index;
            for other in others {
                let is_settled = self.point(other) == Some(better);
                if is_settled || other.abs_diff(latest) > LONGEST_INTERRUPTION {
                    break;
                }
                if overlooks(other) {
                    misses.push(other);
                    latest = other;
                }
            }
        }
        let own = misses
            .iter()
            .filter(|&&miss| self.is_by(miss, mistake.color));
        let own = own.count();
        (own > 1).then_some(Oversight {
            from: *misses.iter().min()? as u32 + 1,
            until: *misses.iter().max()? as u32 + 1,
            is_shared: own < misses.len(),
        })
    }
}
