//! A match with no referee, in which each player sends the other all the events that they know.
//!
//! A player numbers their next event one higher than any they know. Two that cross in the post may
//! so have one number, and then Black's comes first. An event that does not fit where it falls has
//! no effect. Two players who know the same events therefore have the same game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::MOST_EVENTS;
use super::event::{Act, Event, Refused};
use super::setup::{BadSetup, Setup};
use super::state::Match;
use crate::color::Color;

/// A whole log, as it is sent and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Letter {
    pub setup: Setup,
    pub events: Vec<Event>,
}

/// What came of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Merged {
    News,
    Same,
    Older,
    /// It changes the terms, or a move that has been answered. The game stays as it is.
    Contradicts,
}

/// An event's number, and whether it is White's.
type Slot = (u32, bool);
type Events = BTreeMap<Slot, Event>;

#[derive(Clone)]
pub struct Exchange {
    start: Match,
    known: Events,
    current: Match,
}

fn slot_of(event: &Event) -> Slot {
    (event.number, event.by == Some(Color::White))
}

fn is_answered(events: &Events, (number, is_white): Slot) -> bool {
    events
        .keys()
        .any(|slot| slot.0 > number && slot.1 != is_white)
}

fn drop_from(events: &mut Events, (number, is_white): Slot) {
    events.retain(|slot, _| slot.0 < number || slot.1 != is_white);
}

impl Exchange {
    pub fn open(letter: Letter) -> Result<Exchange, BadSetup> {
        let is_too_long = |count: usize| count > 2 * MOST_EVENTS as usize;
        if is_too_long(letter.events.len())
            || letter
                .events
                .iter()
                .any(|event| is_too_long(event.number as usize))
        {
            return Err(BadSetup::TooLong);
        }
        let start = Match::new(Setup {
            clock: None,
            ..letter.setup
        })?;
        let by_players = letter.events.into_iter().filter(|event| event.by.is_some());
        let mut exchange = Exchange {
            known: by_players.map(|event| (slot_of(&event), event)).collect(),
            current: start.clone(),
            start,
        };
        exchange.replay();
        Ok(exchange)
    }

    pub fn current(&self) -> &Match {
        &self.current
    }

    pub fn letter(&self) -> Letter {
        Letter {
            setup: self.start.setup.clone(),
            events: self.known.values().cloned().collect(),
        }
    }

    /// The highest that is known.
    pub fn number(&self) -> u32 {
        self.known.last_key_value().map_or(0, |(slot, _)| slot.0)
    }

    fn replay(&mut self) {
        self.current = self.start.clone();
        for event in self.known.values() {
            // It has crossed with another, and has no effect.
            let _ = self.current.apply(event.clone());
        }
    }

    pub fn act(&mut self, by: Color, act: Act) -> Result<(), Refused> {
        let event = Event {
            number: self.number() + 1,
            at: 0,
            by: Some(by),
            id: 0,
            act,
        };
        self.current.apply(event.clone())?;
        self.known.insert(slot_of(&event), event);
        Ok(())
    }

    /// Removes the latest event, which must not have been sent.
    pub fn withdraw_latest(&mut self) {
        self.known.pop_last();
        self.replay();
    }

    /// One player may have done two things at one point, as on two devices. Then the one that the
    /// other has answered stands, and with no answer, each player's own word.
    pub fn merge(&mut self, seat: Color, other: &Exchange) -> Merged {
        if self.start.setup != other.start.setup {
            return Merged::Contradicts;
        }
        let (mut mine, mut theirs) = (self.known.clone(), other.known.clone());
        let mut is_overruled = false;
        for (&slot, event) in &other.known {
            if !theirs.contains_key(&slot) || mine.get(&slot).is_none_or(|own| own == event) {
                continue;
            }
            match (is_answered(&mine, slot), is_answered(&theirs, slot)) {
                (true, true) => return Merged::Contradicts,
                (false, is_answered) if is_answered || event.by != Some(seat) => {
                    drop_from(&mut mine, slot)
                }
                _ => {
                    drop_from(&mut theirs, slot);
                    is_overruled = true;
                }
            }
        }
        mine.append(&mut theirs);
        if mine != self.known {
            self.known = mine;
            self.replay();
            Merged::News
        } else if is_overruled {
            Merged::Contradicts
        } else if self.known == other.known {
            Merged::Same
        } else {
            Merged::Older
        }
    }
}
