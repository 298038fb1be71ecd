//! Which acts fit a match as it stands. Nothing here changes it.

use super::event::{Act, Proposal, Refused};
use super::setup::is_name;
use super::state::{Match, Offer};
use super::{MOST_EVENTS, MOST_PHRASES, require};
use crate::color::Color;
use crate::game::{Play, Refusal};
use crate::point::{Move, Point, PointSet};
use crate::session::Phase;

pub(super) fn point_of(id: u16) -> Result<Point, Refusal> {
    let point = Point::from_id(id);
    (point.id() == id).then_some(point).ok_or(Refusal::OffBoard)
}

pub(super) fn move_of(point: Option<u16>) -> Result<Move, Refusal> {
    point.map_or(Ok(Move::Pass), |id| point_of(id).map(Move::Play))
}

impl Match {
    /// The whole groups of these stones.
    pub(super) fn groups(&self, ids: &[u16]) -> Result<PointSet, Refused> {
        let position = self.session.position();
        let stones = ids
            .iter()
            .map(|&id| point_of(id))
            .collect::<Result<PointSet, _>>()?;
        let are_stones = stones.len() == ids.len() && (stones - position.occupied()).is_empty();
        require(are_stones, Refused::NoStone)?;
        Ok(position.groups_of(stones))
    }

    pub(super) fn require_phase(&self, wanted: Phase) -> Result<(), Refused> {
        match self.session.phase() {
            phase if phase == wanted => Ok(()),
            Phase::Over => Err(Refusal::GameOver.into()),
            _ => Err(Refused::NotNow),
        }
    }

    /// Whether a player who has seen the log up to `seen` may do this. Time is the referee's concern.
    pub(super) fn check(&self, by: Color, seen: u32, act: &Act) -> Result<(), Refused> {
        let player = &self.players[by];
        let ends_game = matches!(act, Act::Resign | Act::Abandon | Act::Claim);
        require(
            ends_game || self.number() < MOST_EVENTS,
            Refused::TooManyEvents,
        )?;
        let is_timeless = matches!(act, Act::Sit { .. } | Act::Say { .. } | Act::Resign);
        let is_current = self.players[by.opponent()].last_change <= seen;
        require(is_timeless || is_current, Refused::Stale)?;
        match act {
            Act::Sit { name } => {
                require(is_name(name), Refused::BadName)?;
                let is_naming = player.name.is_empty() && !name.trim().is_empty();
                require(is_naming || !player.is_seated, Refused::NotNow)
            }
            Act::Move { point, .. } => {
                self.require_phase(Phase::Playing)?;
                require(by == self.turn(), Refused::NotYourTurn)?;
                let play = Play {
                    color: by,
                    action: move_of(*point)?,
                };
                Ok(self.session.game().check(play)?)
            }
            Act::Say { .. } => require(player.phrases < MOST_PHRASES, Refused::TooManyPhrases),
            Act::Offer { proposal } => require(self.can_offer(by, *proposal), Refused::NotNow),
            Act::Answer { .. } => {
                let offer = self.offer.filter(|offer| offer.by != by);
                require(offer.ok_or(Refused::NotNow)?.number <= seen, Refused::Stale)
            }
            Act::Suggest { dead } => {
                self.require_phase(Phase::Counting)?;
                self.groups(dead)?;
                require(self.session.marked_dead().is_none(), Refused::OtherMarks)
            }
            Act::Mark { stone, dead } => {
                self.require_phase(Phase::Counting)?;
                let is_dead = self.session.dead().intersects(&self.groups(&[*stone])?);
                require(is_dead != *dead, Refused::OtherMarks)
            }
            Act::Accept { dead } => {
                self.require_phase(Phase::Counting)?;
                require(
                    self.groups(dead)? == self.session.dead(),
                    Refused::OtherMarks,
                )?;
                require(!player.accepts, Refused::NotNow)
            }
            Act::Resume => self.require_phase(Phase::Counting),
            Act::Resign | Act::Abandon | Act::Claim => {
                require(!self.is_over(), Refusal::GameOver.into())
            }
            Act::Judged { .. }
            | Act::Settled { .. }
            | Act::Called { .. }
            | Act::TimeUp
            | Act::Restored { .. } => Err(Refused::NotNow),
        }
    }

    pub(super) fn can_offer(&self, by: Color, proposal: Proposal) -> bool {
        let is_playing = self.session.phase() == Phase::Playing;
        let fits = match proposal {
            Proposal::TakeBack => is_playing && self.moves.iter().rev().any(|made| made.by == by),
            Proposal::NoResult => is_playing && self.session.game().repeated_move().is_some(),
            Proposal::Rematch => self.is_over() && !self.has_rematch,
        };
        let is_free = self.offer.is_none() || self.crosses_offer(by, proposal);
        fits && is_free && self.players[by].refused != Some(proposal)
    }

    /// Two who ask for the same thing at once have agreed. Two who want their own moves back have not.
    fn crosses_offer(&self, by: Color, proposal: Proposal) -> bool {
        let is_same = |offer: Offer| offer.by != by && offer.proposal == proposal;
        proposal != Proposal::TakeBack && self.offer.is_some_and(is_same)
    }

    /// The standing offer, if this act agrees to it.
    pub(super) fn offer_agreed_by(&self, by: Color, act: &Act) -> Option<Offer> {
        self.offer.filter(|_| match *act {
            Act::Answer { agrees } => agrees,
            Act::Offer { proposal } => self.crosses_offer(by, proposal),
            _ => false,
        })
    }
}
