//! Playouts, and what is built on them. Everything here is seeded, and reads no clock.

pub mod life;
mod opponent;
mod playout;
mod random;
mod search;

#[cfg(feature = "cli")]
pub(crate) use opponent::next_handicap_stone;
pub use opponent::{Choice, Level, Reason, Settings, choose_move};
#[doc(hidden)]
pub use opponent::{Memory, Thinking};
