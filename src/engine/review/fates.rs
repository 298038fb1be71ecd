//! Stones whose fate hangs on the move, as the network estimates it, and what kind of fight it is.

use super::comparison::{CHANGE_OF_A_FIGHT, Comparison, Finding, Outcome, SHARE_OF_LOSS};
use super::links::gap;
use super::mistake::Cause;
use crate::board::Position;
use crate::color::Color;
use crate::engine::ranking::ranked;
use crate::point::{Move, Point, PointSet};

// Holds run from minus one to one.
/// A fight is about the chains that change by this much.
const CHANGE_OF_FATE: f32 = 0.5;
/// Stones that their owner holds less firmly than this are taken for dead.
const DYING: f32 = -0.4;
/// What stones could be joined to must be held this firmly without them.
const FIRM: f32 = 0.2;
/// The stones must hold this share of their fight.
const SHARE_OF_FIGHT: f32 = 0.12;
/// Stones that need no more than this many to join are linked.
const WIDEST_LINK: usize = 2;
/// The most liberties of either side in a race, and the fewest stones.
const LIBERTIES_IN_A_RACE: usize = 5;
const STONES_IN_A_RACE: usize = 3;

impl Comparison<'_> {
    pub fn changed_fate(&self) -> Option<Finding> {
        let mut fights = self.parts_changed_by(CHANGE_OF_A_FIGHT);
        fights.retain(|&fight| self.gain(fight) >= SHARE_OF_LOSS * self.loss());
        fights.into_iter().find_map(|fight| self.explain(fight))
    }

    fn explain(&self, fight: PointSet) -> Option<Finding> {
        let own = self.at_stake(fight, self.player());
        let theirs = self.at_stake(fight, self.player().opponent());
        if self.gain(own | theirs) < SHARE_OF_FIGHT * self.gain(fight) {
            return None;
        }
        if self.is_race(own, theirs) {
            return Some(Finding::about_stones(Cause::LostRace, own));
        }
        Some(match self.gain(own) >= self.gain(theirs) {
            true => self.neglect_of(own),
            false => self.chance_against(theirs),
        })
    }

    /// One side's chains in a fight whose fate changes: the chief one, and those linked to it.
    fn at_stake(&self, fight: PointSet, color: Color) -> PointSet {
        let position = self.game.position();
        let mut chains = position.groups(color);
        chains.retain(|chain| {
            chain.stones.intersects(&fight) && self.change(chain.stones) > CHANGE_OF_FATE
        });
        let mut chains = ranked(chains, |chain| -self.gain(chain.stones));
        let mut stones = chains.pop().map_or(PointSet::EMPTY, |chain| chain.stones);
        while let Some(index) =
            (chains.iter()).position(|chain| gap(&position, stones, chain.stones) <= WIDEST_LINK)
        {
            stones |= chains.remove(index).stones;
        }
        stones
    }

    /// Two groups that touch and are short of liberties, of which the move decides which one dies.
    fn is_race(&self, own: PointSet, theirs: PointSet) -> bool {
        let empty = self.game.position().empty();
        let is_racing = |stones: PointSet| {
            stones.len() >= STONES_IN_A_RACE
                && (stones.grown() & empty).len() <= LIBERTIES_IN_A_RACE
        };
        is_racing(own)
            && is_racing(theirs)
            && own.grown().intersects(&theirs)
            && self.played.hold(own) < DYING
            && self.better.hold(theirs) > -DYING
    }

    fn neglect_of(&self, stones: PointSet) -> Finding {
        let cut = self.played.reply().and_then(|at| {
            let parted = self.parted_by(at, stones, &self.played, &self.better)?;
            Some((at, parted))
        });
        match cut {
            Some((at, parted)) if self.better.point() == Some(at) && self.is_loose(parted) => {
                Finding::about_stones(Cause::MissedConnection, parted)
            }
            Some((at, parted)) => Finding::about_stones(Cause::CutOff, parted).at(Some(at)),
            None if self.played.hold(stones) < DYING => Finding::about_stones(Cause::Dies, stones),
            None => Finding::about_stones(Cause::LeftWeak, stones),
        }
    }

    fn chance_against(&self, stones: PointSet) -> Finding {
        let cut = self.better.point();
        match cut.and_then(|at| self.parted_by(at, stones, &self.better, &self.played)) {
            Some(parted) => Finding::about_stones(Cause::MissedCut, parted),
            None if self.better.hold(stones) > -DYING => {
                Finding::about_stones(Cause::LetLive, stones)
            }
            None => Finding::about_stones(Cause::MissedAttack, stones),
        }
    }

    /// Whether one stone would not join them to their friends, so that there is no cutting point.
    fn is_loose(&self, stones: PointSet) -> bool {
        let friends = self.friends(stones, self.player(), &self.played);
        gap(&self.game.position(), stones, friends) > 1
    }

    /// The other stones of this colour that stay strong when these are cut off.
    fn friends(&self, stones: PointSet, color: Color, parted: &Outcome) -> PointSet {
        let chains = self.game.position().groups(color).into_iter();
        let others = chains.map(|chain| chain.stones - stones);
        let strong = others.filter(|&chain| parted.forecast.mean_hold(chain, color) > FIRM);
        strong.fold(PointSet::EMPTY, |all, chain| all | chain)
    }

    /// Those of the stones that a move at `cut` takes away from their friends. They are linked now,
    /// apart at the end of one line, and no further apart at the end of the other.
    fn parted_by(
        &self,
        cut: Point,
        stones: PointSet,
        parted: &Outcome,
        joined: &Outcome,
    ) -> Option<PointSet> {
        let position = self.game.position();
        let color = position.stone(stones.first()?)?;
        let friends = self.friends(stones, color, parted);
        let [apart, together] = [parted, joined].map(|each| self.end_of(&each.line, stones));
        let mut chains = position.groups(color);
        chains.retain(|chain| {
            chain.stones.intersects(&stones) && gap(&apart, chain.stones, friends) > WIDEST_LINK
        });
        let lost = (chains.iter()).fold(PointSet::EMPTY, |all, chain| all | chain.stones);
        let others = friends | (stones - lost);
        let now = gap(&position, lost, others);
        let steps_to = |side: PointSet| side.iter().map(|stone| stone.distance(cut)).min();
        let is_cut = 2 * lost.len() >= stones.len()
            && usize::from(steps_to(lost)? + steps_to(others)?) <= WIDEST_LINK + 1
            && now <= WIDEST_LINK
            && gap(&together, lost, others) <= now;
        is_cut.then_some(lost)
    }

    /// The position at the end of a line, or before any of these stones come off.
    fn end_of(&self, line: &[Move], stones: PointSet) -> Position {
        let mut game = self.game.clone();
        for &action in line {
            let after = game.after_move(action);
            if after.position().empty().intersects(&stones) {
                break;
            }
            game = after;
        }
        game.position()
    }
}
