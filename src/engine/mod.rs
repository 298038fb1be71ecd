//! Dead stones and the computer opponent. Everything here is seeded, and reads no clock.

#[doc(hidden)]
pub mod analysis;
mod estimate;
pub mod life;
#[doc(hidden)]
pub mod network;
mod opponent;
mod playout;
#[doc(hidden)]
pub mod random;
mod ranking;
#[doc(hidden)]
pub mod review;
mod search;
#[doc(hidden)]
pub mod solver;

#[doc(hidden)]
pub use estimate::{Estimate, Estimating, estimate};
#[cfg(feature = "cli")]
pub(crate) use opponent::next_handicap_stone;
pub use opponent::{Choice, Level, Reason, Settings, choose_move};
#[doc(hidden)]
pub use opponent::{Memory, Thinking};
