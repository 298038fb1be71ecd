//! A match as its log has left it: what each event does to it.

use serde::Serialize;

use super::clock::Reading;
use super::event::{Act, Event, Phrase, Proposal, Refused};
use super::fitting::move_of;
use super::setup::{BadSetup, Setup};
use super::timing::Timing;
use super::{Millis, require};
use crate::color::{ByColor, Color};
use crate::game::{Outcome, Refusal};
use crate::point::{Move, Point, PointSet};
use crate::rules::Points;
use crate::session::{Phase, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Offer {
    pub by: Color,
    pub proposal: Proposal,
    pub number: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Said {
    pub phrase: Phrase,
    pub number: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Player {
    pub name: String,
    pub is_seated: bool,
    /// Whether they accept the count as it is marked.
    pub accepts: bool,
    /// Their latest phrase.
    pub said: Option<Said>,
    /// What they have asked for in vain, and cannot ask for again in this position.
    pub refused: Option<Proposal>,
    #[serde(skip)]
    pub(super) has_moved: bool,
    #[serde(skip)]
    pub(super) phrases: u32,
    /// The number of their last event that changed the position or the phase.
    #[serde(skip)]
    pub(super) last_change: u32,
}

/// A move that stands, and its maker's clock after it.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub by: Color,
    pub clock: Option<Reading>,
}

#[derive(Clone)]
pub struct Match {
    pub(super) setup: Setup,
    pub(super) events: Vec<Event>,
    /// It stands at the end of its only line.
    pub(super) session: Session,
    pub(super) moves: Vec<Made>,
    pub(super) players: ByColor<Player>,
    pub(super) timing: Option<Timing>,
    pub(super) offer: Option<Offer>,
    pub(super) has_rematch: bool,
    /// When the current wait began: for a move, or for the answer to an acceptance.
    pub(super) waiting_since: Millis,
    /// Outages up to this moment are made up for.
    pub(super) restored_until: Millis,
}

pub(super) fn ids_of(stones: PointSet) -> Vec<u16> {
    stones.iter().map(Point::id).collect()
}

impl Match {
    pub fn new(setup: Setup) -> Result<Match, BadSetup> {
        let names = setup.names();
        Ok(Match {
            session: setup.start()?,
            events: Vec::new(),
            moves: Vec::new(),
            players: ByColor::from_fn(|color| Player {
                name: names[color].clone(),
                ..Player::default()
            }),
            timing: setup.clock.map(Timing::new),
            offer: None,
            has_rematch: false,
            waiting_since: setup.created.unwrap_or(0),
            restored_until: 0,
            setup,
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// That of the latest event, or zero.
    pub fn number(&self) -> u32 {
        self.events.last().map_or(0, |event| event.number)
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn is_over(&self) -> bool {
        self.session.phase() == Phase::Over
    }

    /// Whether anybody has moved.
    pub fn has_begun(&self) -> bool {
        self.players.black.has_moved || self.players.white.has_moved
    }

    pub(super) fn have_both_moved(&self) -> bool {
        self.players.black.has_moved && self.players.white.has_moved
    }

    pub fn has_rematch(&self) -> bool {
        self.has_rematch
    }

    pub(super) fn turn(&self) -> Color {
        self.session.game().turn()
    }

    /// The clocks, while that of the player to move is running.
    pub(super) fn running(&self) -> Option<&Timing> {
        let is_running = self.have_both_moved() && self.session.phase() == Phase::Playing;
        self.timing.as_ref().filter(|_| is_running)
    }

    pub(super) fn waited(&self, now: Millis) -> Millis {
        now.saturating_sub(self.waiting_since)
    }

    /// Adds an event to the log. One that does not fit changes nothing.
    pub fn apply(&mut self, event: Event) -> Result<(), Refused> {
        require(event.number >= self.number().max(1), Refused::Stale)?;
        match event.by {
            Some(by) => {
                self.check(by, event.number - 1, &event.act)?;
                self.carry_out(by, &event)?;
            }
            None => self.carry_out_ruling(&event)?,
        }
        self.session.forget_edits();
        self.events.push(event);
        Ok(())
    }

    fn carry_out(&mut self, by: Color, event: &Event) -> Result<(), Refused> {
        let Event { number, at, .. } = *event;
        self.players[by].is_seated = true;
        if let Some(offer) = self.offer_agreed_by(by, &event.act) {
            self.grant(offer, event);
            return Ok(());
        }
        let player = &mut self.players[by];
        match &event.act {
            Act::Sit { name } if player.name.is_empty() => player.name = name.trim().to_owned(),
            Act::Move { point, thought } => {
                self.make_move(move_of(*point)?, *thought, at)?;
                self.begin_afresh(event);
            }
            Act::Say { phrase } => {
                player.said = Some(Said {
                    phrase: *phrase,
                    number,
                });
                player.phrases += 1;
            }
            Act::Offer { proposal } => {
                self.offer = Some(Offer {
                    by,
                    proposal: *proposal,
                    number,
                })
            }
            Act::Answer { .. } => {
                self.players[by.opponent()].refused = self.offer.take().map(|offer| offer.proposal);
            }
            Act::Suggest { dead } => self.mark(self.groups(dead)?),
            Act::Mark { stone, dead } => {
                let (before, group) = (self.session.dead(), self.groups(&[*stone])?);
                self.mark(if *dead {
                    before | group
                } else {
                    before - group
                });
            }
            Act::Accept { .. } => self.accept(by, event),
            Act::Resume => {
                self.session.resume();
                self.begin_afresh(event);
            }
            Act::Resign => self.end(Outcome::Resignation(by.opponent()), event),
            Act::Abandon => self.end(Outcome::Void, event),
            Act::Claim => self.end(Outcome::Forfeit(by), event),
            _ => {}
        }
        Ok(())
    }

    fn carry_out_ruling(&mut self, event: &Event) -> Result<(), Refused> {
        match &event.act {
            Act::Restored { lost } => {
                self.waiting_since = self.waiting_since.saturating_add(*lost);
                self.restored_until = event.at;
            }
            Act::TimeUp => {
                self.require_phase(Phase::Playing)?;
                self.end(Outcome::Time(self.turn().opponent()), event);
            }
            Act::Called { lead } => {
                require(!self.is_over(), Refusal::GameOver)?;
                let margin = lead.map(|lead| Points::whole(lead.into()));
                self.end(margin.map_or(Outcome::Void, Outcome::Margin), event);
            }
            Act::Judged { dead } | Act::Settled { dead } => {
                self.require_phase(Phase::Counting)?;
                self.mark(self.groups(dead)?);
                self.session.accept();
            }
            _ => return Err(Refused::NotNow),
        }
        Ok(())
    }

    fn make_move(
        &mut self,
        action: Move,
        thought: Option<Millis>,
        at: Millis,
    ) -> Result<(), Refusal> {
        let (by, elapsed) = (self.turn(), self.waited(at));
        let is_timed = self.running().is_some();
        self.session.play(action)?;
        if let Some(timing) = self.timing.as_mut().filter(|_| is_timed) {
            timing.charge_move(by, elapsed, thought);
        }
        let clock = self.timing.as_ref().map(|timing| timing.reading(by, 0));
        self.moves.push(Made { by, clock });
        self.players[by].has_moved = true;
        Ok(())
    }

    fn grant(&mut self, offer: Offer, event: &Event) {
        self.offer = None;
        match offer.proposal {
            Proposal::TakeBack => {
                while let Some(made) = self.moves.pop() {
                    self.session.undo();
                    if made.by == offer.by {
                        break;
                    }
                }
                self.session = self.session.play_on();
                self.begin_afresh(event);
            }
            Proposal::NoResult => self.end(Outcome::Void, event),
            Proposal::Rematch => self.has_rematch = true,
        }
    }

    /// Any change of the marks withdraws both acceptances.
    fn mark(&mut self, dead: PointSet) {
        self.session.mark_dead(dead);
        for color in Color::BOTH {
            self.players[color].accepts = false;
        }
    }

    fn accept(&mut self, by: Color, event: &Event) {
        // A suggestion that comes later must not replace marks that someone has accepted.
        self.session.mark_dead(self.session.dead());
        self.players[by].accepts = true;
        self.waiting_since = event.at;
        if self.players[by.opponent()].accepts {
            self.session.accept();
        }
    }

    fn end(&mut self, outcome: Outcome, event: &Event) {
        let (turn, elapsed) = (self.turn(), self.waited(event.at));
        let is_timed = self.running().is_some();
        if let Some(timing) = self.timing.as_mut().filter(|_| is_timed) {
            timing.stop(turn, elapsed);
        }
        self.session.settle(outcome);
        self.begin_afresh(event);
    }

    /// What was asked or accepted in one position does not hold in the next.
    fn begin_afresh(&mut self, event: &Event) {
        self.offer = None;
        self.waiting_since = event.at;
        for color in Color::BOTH {
            let player = &mut self.players[color];
            (player.accepts, player.refused) = (false, None);
            if event.by == Some(color) {
                player.last_change = event.number;
            }
        }
    }
}
