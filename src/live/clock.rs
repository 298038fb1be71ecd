//! One player's time, as a value.

use serde::{Deserialize, Serialize};

use super::Millis;

/// In seconds: 30 days.
pub(super) const LONGEST_TIME: f64 = 2_592_000.0;
/// Of periods, or of moves in a period.
pub(super) const MOST_COUNTED: u32 = 100;
/// With this little left, of a period or of all their time, a player is warned.
const SHORT_PERIOD: Millis = 10_000;
const SHORT_TIME: Millis = 30_000;

/// Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum TimeControl {
    Absolute {
        main: f64,
    },
    Fischer {
        main: f64,
        increment: f64,
    },
    Byoyomi {
        main: f64,
        period: f64,
        periods: u32,
    },
    Canadian {
        main: f64,
        period: f64,
        stones: u32,
    },
}

fn millis(seconds: f64) -> Millis {
    (seconds * 1000.0).round() as Millis
}

impl TimeControl {
    pub(super) fn is_playable(self) -> bool {
        let is_from = |least: f64, seconds: f64| (least..=LONGEST_TIME).contains(&seconds);
        match self {
            TimeControl::Absolute { main } => is_from(1.0, main),
            TimeControl::Fischer { main, increment } => {
                is_from(1.0, main) && is_from(0.0, increment)
            }
            TimeControl::Byoyomi {
                main,
                period,
                periods: count,
            }
            | TimeControl::Canadian {
                main,
                period,
                stones: count,
            } => is_from(0.0, main) && is_from(1.0, period) && (1..=MOST_COUNTED).contains(&count),
        }
    }

    /// A record's `TM` and `OT`, in the words that KGS and OGS use.
    pub(super) fn record_texts(self) -> (String, String) {
        let seconds = |time: f64| millis(time) / 1000;
        let (main, overtime) = match self {
            TimeControl::Absolute { main } => (main, String::new()),
            TimeControl::Fischer { main, increment } => {
                (main, format!("{} fischer", seconds(increment)))
            }
            TimeControl::Byoyomi {
                main,
                period,
                periods,
            } => (main, format!("{periods}x{} byo-yomi", seconds(period))),
            TimeControl::Canadian {
                main,
                period,
                stones,
            } => (main, format!("{stones}/{} Canadian", seconds(period))),
        };
        (seconds(main).to_string(), overtime)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    control: TimeControl,
    main: Millis,
    /// What is left of the current period.
    period: Millis,
    /// The periods that are left, or the moves still to be made in this one.
    count: u32,
}

/// What a clock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// Of the main time, and once that is gone, of the period.
    pub left: Millis,
    /// In overtime, the periods or the moves that are left.
    pub count: Option<u32>,
    pub is_short: bool,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        let (main, period, count) = match control {
            TimeControl::Absolute { main } | TimeControl::Fischer { main, .. } => (main, 0.0, 0),
            TimeControl::Byoyomi {
                main,
                period,
                periods: count,
            }
            | TimeControl::Canadian {
                main,
                period,
                stones: count,
            } => (main, period, count),
        };
        Clock {
            control,
            main: millis(main),
            period: millis(period),
            count,
        }
    }

    /// To think for this long, or longer, loses.
    pub fn allowance(self) -> Millis {
        let later_periods = match self.control {
            TimeControl::Byoyomi { period, .. } => {
                millis(period) * Millis::from(self.count.saturating_sub(1))
            }
            _ => 0,
        };
        self.main + self.period + later_periods
    }

    /// The clock in the middle of a turn. It stops at zero.
    pub fn after(self, elapsed: Millis) -> Clock {
        let over = elapsed.saturating_sub(self.main);
        let (period, count) = match self.control {
            TimeControl::Byoyomi { .. } if elapsed >= self.allowance() => (0, 0),
            TimeControl::Byoyomi { period, .. } if over >= self.period => {
                let (whole, later) = (millis(period), over - self.period);
                (
                    whole - later % whole,
                    self.count - 1 - (later / whole) as u32,
                )
            }
            _ => (self.period.saturating_sub(over), self.count),
        };
        Clock {
            main: self.main.saturating_sub(elapsed),
            period,
            count,
            ..self
        }
    }

    /// The clock once a move that took this long has been made in time.
    pub fn after_move(self, elapsed: Millis) -> Clock {
        let (clock, fresh) = (self.after(elapsed), Clock::new(self.control));
        match self.control {
            TimeControl::Fischer { increment, .. } => Clock {
                main: clock.main + millis(increment),
                ..clock
            },
            TimeControl::Byoyomi { .. } => Clock {
                period: fresh.period,
                ..clock
            },
            TimeControl::Canadian { .. } if clock.main == 0 && clock.count > 1 => Clock {
                count: clock.count - 1,
                ..clock
            },
            TimeControl::Canadian { .. } if clock.main == 0 => Clock { main: 0, ..fresh },
            _ => clock,
        }
    }

    pub fn reading(self) -> Reading {
        let has_overtime = Clock::new(self.control).count > 0;
        let is_overtime = has_overtime && self.main == 0;
        let left = if is_overtime { self.period } else { self.main };
        Reading {
            left,
            count: is_overtime.then_some(self.count),
            is_short: if has_overtime {
                is_overtime && left <= SHORT_PERIOD
            } else {
                left <= SHORT_TIME
            },
        }
    }
}
