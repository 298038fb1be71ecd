//! A page's side of a match on a server: the log so far, and its own requests that still wait.

use super::Millis;
use super::event::{Act, Event, Refused, Request};
use super::state::Match;
use crate::color::Color;

pub struct Follower {
    seat: Option<Color>,
    confirmed: Match,
    /// To be sent one at a time, in this order.
    waiting: Vec<Request>,
    /// The match as it will be if they all go through.
    shown: Match,
}

impl Follower {
    /// A watcher has no seat.
    pub fn new(confirmed: Match, seat: Option<Color>) -> Follower {
        Follower {
            seat,
            shown: confirmed.clone(),
            confirmed,
            waiting: Vec::new(),
        }
    }

    pub fn seat(&self) -> Option<Color> {
        self.seat
    }

    pub fn confirmed(&self) -> &Match {
        &self.confirmed
    }

    pub fn shown(&self) -> &Match {
        &self.shown
    }

    pub fn waiting(&self) -> &[Request] {
        &self.waiting
    }

    /// `now` is the referee's time, as far as the page knows it.
    pub fn act(&mut self, mut act: Act, id: u32, now: Millis) -> Result<(), Refused> {
        if let Act::Move { thought, .. } = &mut act {
            *thought = self.confirmed.running().map(|_| self.confirmed.waited(now));
        }
        self.queue(Request {
            id,
            seen: self.confirmed.number(),
            act,
        })
    }

    /// Adds a request as it was first made, unless the log has it or has left no room for it.
    pub fn queue(&mut self, request: Request) -> Result<(), Refused> {
        let seat = self.seat.ok_or(Refused::NotNow)?;
        if !self.confirmed.has_request(self.seat, &request)? {
            self.shown.check(seat, request.seen, &request.act)?;
            let event = self
                .shown
                .next_event(self.seat, request.id, request.act.clone(), 0);
            let mut after = self.shown.clone();
            after.apply(event)?;
            // A stone shows at once. A result is not announced before it is certain.
            let ends_game = after.is_over() && !self.shown.is_over();
            if !ends_game || matches!(request.act, Act::Move { .. }) {
                self.shown = after;
            }
            self.waiting.push(request);
        }
        Ok(())
    }

    /// Takes events from the referee. Those that are known, or that follow a gap, are passed over.
    pub fn hear(&mut self, events: Vec<Event>) -> Result<(), Refused> {
        let applied = events.into_iter().try_for_each(|event| {
            if event.number == self.confirmed.number() + 1 {
                self.confirmed.apply(event)?;
            }
            Ok(())
        });
        self.queue_again();
        applied
    }

    /// For a request that the referee has refused.
    pub fn give_up(&mut self, id: u32) {
        self.waiting.retain(|request| request.id != id);
        self.queue_again();
    }

    fn queue_again(&mut self) {
        self.shown = self.confirmed.clone();
        for request in std::mem::take(&mut self.waiting) {
            // One that no longer fits would be refused.
            let _ = self.queue(request);
        }
    }
}
