//! What only a referee with a clock can decide: whether a request is in time, and who has left.

use super::event::{Act, Event, Proposal, Refused, Request};
use super::setup::Setup;
use super::state::{Match, ids_of};
use super::{Millis, require};
use crate::color::Color;
use crate::engine::life::judge;
use crate::game::Game;
use crate::rules::Points;
use crate::session::Phase;

const MINUTE: Millis = 60_000;
/// For so long after an acceptance the other may answer it. Then the referee can be asked to count.
const WAIT_FOR_ACCEPTANCE: Millis = 3 * MINUTE;
/// With no clock, a game in which no move comes for so long can be ended with no result.
const WAIT_TO_ABANDON: Millis = 10 * MINUTE;
/// After so long, it can be claimed.
const WAIT_TO_CLAIM: Millis = 7 * 24 * 60 * MINUTE;
/// After an outage, pages need a moment to find the server again.
const TIME_TO_RECONNECT: Millis = 5000;

/// A span in which no move could be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Millis,
    pub to: Millis,
}

pub enum Decision {
    /// The request is in the log already.
    Known,
    /// To be stored, and then applied.
    New(Event),
    NeedsJudge(Judging),
}

/// A count that one player has left. It is not made by the other's marks, which could be anything.
pub struct Judging {
    game: Box<Game>,
    number: u32,
    at: Millis,
}

impl Judging {
    /// Runs the engine, which may take a second or two.
    pub fn finish(self) -> Event {
        let dead = ids_of(judge(&self.game).dead.into_iter().collect());
        Event {
            number: self.number,
            at: self.at,
            by: None,
            id: 0,
            act: Act::Judged { dead },
        }
    }
}

pub struct Rematch {
    pub setup: Setup,
    pub swaps_seats: bool,
}

impl Match {
    /// Changes nothing. [`Match::referee`] must have had its say first.
    pub fn decide(&self, seat: Color, request: &Request, now: Millis) -> Result<Decision, Refused> {
        let Request { id, seen, ref act } = *request;
        if self.has_request(Some(seat), request)? {
            return Ok(Decision::Known);
        }
        self.check(seat, seen, act)?;
        self.check_time(seat, act, now)?;
        let event = self.next_event(Some(seat), id, act.clone(), now);
        if *act == Act::Claim && self.session.phase() == Phase::Counting {
            let game = Box::new(self.session.game().clone());
            return Ok(Decision::NeedsJudge(Judging {
                game,
                number: event.number,
                at: event.at,
            }));
        }
        Ok(Decision::New(event))
    }

    /// For a teacher who settles a count or ends the game. Changes nothing.
    pub fn decide_ruling(&self, request: &Request, now: Millis) -> Result<Decision, Refused> {
        let Request { id, seen, ref act } = *request;
        if self.has_request(None, request)? {
            return Ok(Decision::Known);
        }
        let fits = match *act {
            Act::Settled { .. } => true,
            Act::Called { lead } => i32::from(lead.unwrap_or(0)).abs() <= Points::LIMIT,
            _ => false,
        };
        require(fits, Refused::NotNow)?;
        let has_seen = |color: Color| self.players[color].last_change <= seen;
        require(Color::BOTH.into_iter().all(has_seen), Refused::Stale)?;
        let event = self.next_event(None, id, act.clone(), now);
        self.clone().apply(event.clone())?;
        Ok(Decision::New(event))
    }

    pub(super) fn has_request(
        &self,
        by: Option<Color>,
        request: &Request,
    ) -> Result<bool, Refused> {
        let later = self
            .events
            .get(request.seen as usize..)
            .ok_or(Refused::Stale)?;
        Ok(later
            .iter()
            .any(|event| event.id == request.id && event.by == by))
    }

    /// Time never runs backwards in a log, whatever the servers' clocks do.
    pub(super) fn next_event(&self, by: Option<Color>, id: u32, act: Act, now: Millis) -> Event {
        let at = now.max(self.events.last().map_or(0, |event| event.at));
        Event {
            number: self.number() + 1,
            at,
            by,
            id,
            act,
        }
    }

    fn check_time(&self, seat: Color, act: &Act, now: Millis) -> Result<(), Refused> {
        let allowed_from = match (act, self.running()) {
            (Act::Move { thought, .. }, Some(timing)) => {
                let is_in_time = timing.is_in_time(seat, self.waited(now), *thought);
                return is_in_time.then_some(()).ok_or(Refused::OutOfTime);
            }
            (Act::Abandon, _) => self.may_abandon_from(seat),
            (Act::Claim, _) => self.may_claim_from(seat),
            _ => return Ok(()),
        };
        let is_due = now >= allowed_from.ok_or(Refused::NotNow)?;
        is_due.then_some(()).ok_or(Refused::TooSoon)
    }

    /// Whether the other is to move, with no clock to end the wait.
    fn waits_for_move(&self, seat: Color) -> bool {
        self.session.phase() == Phase::Playing && self.turn() != seat && self.running().is_none()
    }

    pub(super) fn may_abandon_from(&self, seat: Color) -> Option<Millis> {
        if !self.have_both_moved() && !self.is_over() {
            return Some(0);
        }
        self.waits_for_move(seat)
            .then(|| self.waiting_since.saturating_add(WAIT_TO_ABANDON))
    }

    pub(super) fn may_claim_from(&self, seat: Color) -> Option<Millis> {
        let wait = match self.session.phase() {
            Phase::Counting if self.players[seat].accepts => WAIT_FOR_ACCEPTANCE,
            Phase::Playing if self.have_both_moved() && self.waits_for_move(seat) => WAIT_TO_CLAIM,
            _ => return None,
        };
        Some(self.waiting_since.saturating_add(wait))
    }

    /// When the player to move will have lost on time.
    pub fn deadline(&self) -> Option<Millis> {
        let wait = self.running()?.longest_wait(self.turn());
        Some(self.waiting_since.saturating_add(wait))
    }

    /// What the referee must add to the log now. `outages` are in order, and may be old ones.
    pub fn referee(&self, now: Millis, outages: &[Outage]) -> Option<Event> {
        let lost = self.time_lost(outages);
        let act = if lost > 0 {
            Act::Restored { lost }
        } else if now >= self.deadline()? {
            Act::TimeUp
        } else {
            return None;
        };
        // It is stamped no earlier than the outages that it makes up for, so they count once.
        let at = outages
            .iter()
            .map(|outage| outage.to)
            .fold(now, Millis::max);
        Some(self.next_event(None, 0, act, at))
    }

    fn time_lost(&self, outages: &[Outage]) -> Millis {
        if self.is_over() || !self.have_both_moved() {
            return 0;
        }
        let deadline = self.deadline().unwrap_or(Millis::MAX);
        let mut counted_until = self.waiting_since.max(self.restored_until);
        let mut lost = 0;
        for outage in outages {
            let from = outage.from.max(counted_until);
            // A clock that ran out while the server was up has run out.
            if from < outage.to && from < deadline.saturating_add(lost) {
                lost += outage.to - from + TIME_TO_RECONNECT;
                counted_until = outage.to;
            }
        }
        lost
    }

    /// The next game, if this event, once applied, completes the agreement on one.
    pub fn rematch_after(&self, event: &Event) -> Option<Rematch> {
        let offer = self.offer_agreed_by(event.by?, &event.act)?;
        // A handicap stays with the player who needs it.
        let swaps_seats = self.session.game().terms().handicap == 0;
        let name = |color: Color| {
            let earlier = if swaps_seats { color.opponent() } else { color };
            Some(self.players[earlier].name.clone()).filter(|name| !name.is_empty())
        };
        (offer.proposal == Proposal::Rematch).then(|| Rematch {
            setup: Setup {
                black: name(Color::Black),
                white: name(Color::White),
                created: Some(event.at),
                ..self.setup.clone()
            },
            swaps_seats,
        })
    }
}
