//! Exact reading of small fights. `docs/solver.md` describes it.
//!
//! Every fight asks one question: can the attacker capture one of these stones? A [`Fight`] says
//! which moves are worth trying and when the answer is plain, and a [`Reader`] searches them.

mod chase;
mod demonstration;
mod enclosure;
mod line;
mod link;
mod reader;
mod siege;

pub use chase::Chase;
pub use demonstration::Demonstration;
pub use enclosure::walls_round;
pub use reader::Reader;
pub use siege::Siege;

use crate::color::Color;
use crate::point::PointSet;

/// The fight has more variations than the reader was allowed to try, or spills out of its zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// What becomes of the stones when both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    WonBy(Color),
    /// It depends on who wins a ko.
    Ko,
}

#[derive(Clone, Copy, Debug)]
pub struct Fight {
    /// The attacker wins by capturing any one of these.
    pub targets: PointSet,
    pub defender: Color,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "a reader holds just one")]
pub enum Ground {
    /// A ladder, a net or a short race: the stones need liberties.
    Open(Chase),
    /// The stones are shut in, and need two eyes, a seki or a connection.
    Enclosed(Siege),
    /// The targets are several chains, which need to become one.
    Link,
}

/// The end of a line that needs no more reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Falls,
    Holds,
    /// The stones have left the zone that is being read.
    RunsOut,
}

#[cfg(test)]
mod tests;
