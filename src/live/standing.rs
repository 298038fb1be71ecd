//! What a page shows of a match beside its board, as plain data.

use serde::Serialize;

use super::clock::{Reading, TimeControl};
use super::event::{Act, Proposal};
use super::state::{Match, Offer, Player};
use super::{MOST_EVENTS, MOST_PHRASES, Millis};
use crate::color::{ByColor, Color};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub players: ByColor<Player>,
    pub has_hints: bool,
    pub control: Option<TimeControl>,
    pub offer: Option<Offer>,
    /// The latest event of the game itself, which leaves out greetings and outages.
    pub latest: Option<Latest>,
    /// Whether the other has changed the marks of this count since the player last had a say in it.
    pub has_new_marks: bool,
    /// Whether it has no room for more events.
    pub is_full: bool,
    pub may_say: bool,
    pub may_offer: Vec<Proposal>,
    pub may_abandon_from: Option<Millis>,
    pub may_claim_from: Option<Millis>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Latest {
    pub by: Option<Color>,
    pub act: Act,
}

/// Both clocks at one moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Clocks {
    pub readings: ByColor<Reading>,
    pub running: Option<Color>,
}

impl Match {
    /// A watcher has no seat, and may do nothing.
    pub fn standing(&self, seat: Option<Color>) -> Standing {
        let of_the_game = self.events.iter().rev().filter(|event| {
            !matches!(
                event.act,
                Act::Sit { .. } | Act::Say { .. } | Act::Restored { .. }
            )
        });
        let has_new_marks = of_the_game
            .clone()
            .take_while(|event| event.by != seat)
            .take_while(|event| matches!(event.act, Act::Mark { .. } | Act::Accept { .. }))
            .any(|event| matches!(event.act, Act::Mark { .. }));
        let proposals = [Proposal::TakeBack, Proposal::NoResult, Proposal::Rematch];
        let may_offer = |&proposal: &Proposal| seat.is_some_and(|by| self.can_offer(by, proposal));
        Standing {
            players: self.players.clone(),
            has_hints: self.setup.hints == Some(true),
            control: self.setup.clock,
            offer: self.offer,
            latest: of_the_game.clone().next().map(|event| Latest {
                by: event.by,
                act: event.act.clone(),
            }),
            has_new_marks,
            is_full: self.number() >= MOST_EVENTS,
            may_say: seat.is_some_and(|seat| self.players[seat].phrases < MOST_PHRASES),
            may_offer: proposals.into_iter().filter(may_offer).collect(),
            may_abandon_from: seat.and_then(|seat| self.may_abandon_from(seat)),
            may_claim_from: seat.and_then(|seat| self.may_claim_from(seat)),
        }
    }

    pub fn clocks(&self, now: Millis) -> Option<Clocks> {
        let timing = self.timing.as_ref()?;
        let running = self.running().map(|_| self.turn());
        let readings = ByColor::from_fn(|color| {
            let is_running = running == Some(color);
            timing.reading(color, if is_running { self.waited(now) } else { 0 })
        });
        Some(Clocks { readings, running })
    }
}
