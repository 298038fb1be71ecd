//! How long a move may take under Canadian byo-yomi, the protocol's one time system.

/// Seconds left over for the reply to reach the controller.
const LAG: f64 = 0.1;
/// The share of its even part of a period that a move takes.
const CAUTION: f64 = 0.8;
/// A player fills about one in this many of the empty points.
const POINTS_PER_OWN_MOVE: usize = 3;
const FEWEST_MOVES_AHEAD: usize = 15;

/// One side's time, in seconds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    /// The length of a period and the stones to play in it, if there is overtime.
    period: Option<(f64, u32)>,
    /// `None` when there is no limit.
    left: Option<f64>,
    /// Stones to play in the time left, or zero during main time.
    stones: u32,
}

impl Clock {
    pub fn new(main_time: f64, period_time: f64, period_stones: u32) -> Clock {
        let is_limited = if period_time > 0.0 {
            period_stones > 0
        } else {
            main_time > 0.0
        };
        Clock {
            period: (period_time > 0.0 && is_limited).then_some((period_time, period_stones)),
            left: is_limited.then_some(main_time),
            stones: 0,
        }
    }

    /// Takes the controller's word for the time left.
    pub fn correct(&mut self, left: f64, stones: u32) {
        (self.left, self.stones) = (Some(left), stones);
    }

    pub fn allowance(&self, empty_points: usize) -> Option<f64> {
        let left = self.left?;
        let per_stone = |(time, stones): (f64, u32)| CAUTION * time / f64::from(stones);
        let seconds = if self.stones > 0 {
            per_stone((left, self.stones))
        } else {
            let moves_ahead = (empty_points / POINTS_PER_OWN_MOVE).max(FEWEST_MOVES_AHEAD);
            (left / moves_ahead as f64).max(self.period.map_or(0.0, per_stone))
        };
        Some((seconds - LAG).max(seconds / 2.0))
    }

    /// Keeps time for controllers that never say how much is left.
    pub fn spend(&mut self, seconds: f64) {
        let Some(left) = &mut self.left else {
            return;
        };
        *left -= seconds;
        let Some((period_time, period_stones)) = self.period else {
            return;
        };
        if self.stones == 0 && *left <= 0.0 {
            *left += period_time;
            self.stones = period_stones;
        }
        match self.stones {
            0 => {}
            1 => (*left, self.stones) = (period_time, period_stones),
            _ => self.stones -= 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_without_stones_means_no_limit() {
        assert_eq!(Clock::new(60.0, 1.0, 0).allowance(81), None);
        assert_eq!(Clock::default().allowance(81), None);
    }

    #[test]
    fn using_every_allowance_never_runs_out_of_time() {
        for (main, period, stones) in [(60.0, 0.0, 0), (0.0, 5.0, 1), (10.0, 30.0, 10)] {
            let mut clock = Clock::new(main, period, stones);
            for empty_points in (0..361).rev().step_by(2) {
                let allowance = clock.allowance(empty_points).unwrap();
                clock.spend(allowance);
                assert!(allowance > 0.0 && clock.left > Some(0.0), "{clock:?}");
            }
        }
    }
}
