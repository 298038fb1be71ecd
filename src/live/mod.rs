//! A game between two people at two devices, as a numbered log of events.
//!
//! Nothing here does any I/O or reads a clock. A server referees with [`Match`], a page follows it
//! with [`Follower`], and two pages with no server send each other an [`Exchange`].
//! Classes and shared boards are held by a server alone, so pages are built without them.

#[cfg(feature = "cli")]
pub mod class;
mod clock;
#[cfg(feature = "cli")]
mod computer;
mod event;
mod exchange;
mod fitting;
mod follower;
mod record;
mod referee;
mod retelling;
mod setup;
#[cfg(feature = "cli")]
pub mod shared;
mod standing;
mod state;
mod timing;

pub use clock::{Reading, TimeControl};
pub use event::{Act, Event, Phrase, Proposal, Refused, Request};
pub use exchange::{Exchange, Letter, Merged};
pub use follower::Follower;
pub use referee::{Decision, Judging, Outage, Rematch};
pub use setup::{BadSetup, BoardSize, Setup};
pub use standing::{Clocks, Standing};
pub use state::Match;

/// A moment since 1970, or a length of time.
pub type Millis = u64;

/// Past this many events, a match can only be ended.
pub const MOST_EVENTS: u32 = 3000;
/// For each player, in one match.
pub const MOST_PHRASES: u32 = 30;
/// In characters.
pub const LONGEST_NAME: usize = 40;

fn require<Reason>(condition: bool, otherwise: Reason) -> Result<(), Reason> {
    condition.then_some(()).ok_or(otherwise)
}
