//! What can happen in a match, as it is sent and stored. `docs/protocol.md` describes it.

use serde::{Deserialize, Serialize};

use super::{LONGEST_NAME, MOST_EVENTS, MOST_PHRASES, Millis};
use crate::color::Color;
use crate::game::Refusal;

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    NiceMove,
    Oops,
    OneMoment,
    MustGo,
    Thanks,
}

/// What takes the consent of both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Proposal {
    TakeBack,
    /// For a long cycle in which neither gives way.
    NoResult,
    Rematch,
}

/// A point is row × 32 + column, from the top left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Act {
    /// Takes the seat. A player with no name may give one, once.
    Sit {
        #[serde(default, skip_serializing_if = "String::is_empty")]
        name: String,
    },
    /// With no point, it is a pass.
    Move {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        point: Option<u16>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        thought: Option<Millis>,
    },
    Resign,
    Say {
        phrase: Phrase,
    },
    Offer {
        proposal: Proposal,
    },
    Answer {
        agrees: bool,
    },
    /// The first marks of a count, as the engine of either player has found them.
    Suggest {
        dead: Vec<u16>,
    },
    Mark {
        stone: u16,
        dead: bool,
    },
    Accept {
        dead: Vec<u16>,
    },
    Resume,
    /// Ends with no result a game that has not begun, or that the other has left.
    Abandon,
    /// Asks the referee to finish a game that the other has left.
    Claim,
    /// The referee's own count, after a claim.
    Judged {
        dead: Vec<u16>,
    },
    /// A teacher's count, which settles what the players could not.
    Settled {
        dead: Vec<u16>,
    },
    /// A teacher ends the game by an estimate of Black's lead, or with no result.
    Called {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lead: Option<i16>,
    },
    /// The referee's word that the player to move has run out of time.
    TimeUp,
    /// The referee gives back the time in which it could not be reached.
    Restored {
        lost: Millis,
    },
}

/// It is safe to send twice, and harmless when late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Request {
    /// Chosen at random by the sender.
    pub id: u32,
    /// The number of the last event that the sender knew.
    pub seen: u32,
    pub act: Act,
}

fn is_zero<Number: Default + PartialEq>(number: &Number) -> bool {
    *number == Number::default()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Event {
    pub number: u32,
    /// By the referee's clock. Games by link have none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub at: Millis,
    /// `None` is the referee.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Color>,
    /// That of the request.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub id: u32,
    pub act: Act,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    #[error("the game has changed since this was sent")]
    Stale,
    #[error("it is the other player's turn")]
    NotYourTurn,
    #[error("that cannot be done at this point of the game")]
    NotNow,
    #[error("the other player still has time to answer")]
    TooSoon,
    #[error("the time has run out")]
    OutOfTime,
    #[error("the dead stones are marked differently")]
    OtherMarks,
    #[error("only a stone on the board can be marked")]
    NoStone,
    #[error("a name is one line of up to {LONGEST_NAME} characters")]
    BadName,
    #[error("a player can say {MOST_PHRASES} things in a game")]
    TooManyPhrases,
    #[error("a game has room for {MOST_EVENTS} events, so this one can only be ended")]
    TooManyEvents,
    #[error(transparent)]
    Illegal(#[from] Refusal),
}

impl Refused {
    /// The name that programs see.
    pub fn code(&self) -> &'static str {
        match self {
            Refused::Stale => "stale",
            Refused::NotYourTurn => "not-your-turn",
            Refused::NotNow => "not-now",
            Refused::TooSoon => "too-soon",
            Refused::OutOfTime => "out-of-time",
            Refused::OtherMarks => "other-marks",
            Refused::NoStone => "no-stone",
            Refused::BadName => "bad-name",
            Refused::TooManyPhrases => "too-many-phrases",
            Refused::TooManyEvents => "too-many-events",
            Refused::Illegal(refusal) => refusal.code(),
        }
    }
}
