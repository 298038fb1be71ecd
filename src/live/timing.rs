//! Both players' clocks, and what is forgiven for a slow connection.

use super::Millis;
use super::clock::{Clock, Reading, TimeControl};
use crate::color::{ByColor, Color};

/// No move is forgiven more than this, so a loss on time is declared this much later at most.
const MOST_LAG: Millis = 2000;
/// What a player's quota of lag grows by with each move.
const LAG_PER_MOVE: Millis = 1000;

#[derive(Clone, Debug)]
pub(super) struct Timing {
    clocks: ByColor<Clock>,
    lag_quota: ByColor<Millis>,
}

impl Timing {
    pub fn new(control: TimeControl) -> Timing {
        Timing {
            clocks: ByColor::from_fn(|_| Clock::new(control)),
            lag_quota: ByColor::from_fn(|_| MOST_LAG),
        }
    }

    /// The player's own device says how long they `thought`. The rest was spent on the way.
    fn lag(&self, color: Color, elapsed: Millis, thought: Option<Millis>) -> Millis {
        let on_the_way = thought.map_or(0, |thought| elapsed.saturating_sub(thought));
        on_the_way.min(self.lag_quota[color])
    }

    pub fn is_in_time(&self, color: Color, elapsed: Millis, thought: Option<Millis>) -> bool {
        elapsed - self.lag(color, elapsed, thought) < self.clocks[color].allowance()
    }

    /// After so long, no move that was made in time can still arrive.
    pub fn longest_wait(&self, color: Color) -> Millis {
        self.clocks[color].allowance() + self.lag_quota[color]
    }

    pub fn charge_move(&mut self, color: Color, elapsed: Millis, thought: Option<Millis>) {
        let lag = self.lag(color, elapsed, thought);
        self.clocks[color] = self.clocks[color].after_move(elapsed - lag);
        self.lag_quota[color] = MOST_LAG.min(self.lag_quota[color] - lag + LAG_PER_MOVE);
    }

    /// For a turn that the end of the game cuts short.
    pub fn stop(&mut self, color: Color, elapsed: Millis) {
        self.clocks[color] = self.clocks[color].after(elapsed);
    }

    pub fn reading(&self, color: Color, elapsed: Millis) -> Reading {
        self.clocks[color].after(elapsed).reading()
    }
}
