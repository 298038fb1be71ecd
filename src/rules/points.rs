use std::fmt;
use std::ops::{Add, Neg, Sub};

/// An exact amount of points, such as a komi or a margin.
///
/// It holds hundredths, so that a tie is exactly zero and the download needs
/// no code to read or print floating-point numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(into = "f64"))]
pub struct Points(i32);

impl Points {
    pub const ZERO: Points = Points(0);
    /// The largest amount that is accepted from outside, either way.
    pub const LIMIT: i32 = 10_000;

    pub const fn whole(points: i32) -> Points {
        Points(points.saturating_mul(100))
    }

    pub const fn halves(halves: i32) -> Points {
        Points(halves.saturating_mul(50))
    }

    pub(crate) const fn from_hundredths(hundredths: i32) -> Points {
        Points(hundredths)
    }

    pub(crate) const fn hundredths(self) -> i32 {
        self.0
    }

    #[must_use]
    pub const fn abs(self) -> Points {
        Points(self.0.saturating_abs())
    }

    /// Rounds to hundredths. `None` past the limit, or for no number.
    pub fn from_f64(points: f64) -> Option<Points> {
        let is_allowed = points.abs() <= f64::from(Points::LIMIT);
        is_allowed.then(|| Points((points * 100.0 + 0.5_f64.copysign(points)) as i32))
    }

    /// Reads `6.5`, `-0.50`, `+7` or `6,5`. Digits past hundredths are dropped.
    pub fn parse(text: &str) -> Option<Points> {
        let (sign, digits) = match text.as_bytes().trim_ascii() {
            [b'-', rest @ ..] => (-1, rest),
            [b'+', rest @ ..] | rest => (1, rest),
        };
        let mut parts = digits.splitn(2, |&byte| byte == b'.' || byte == b',');
        let (whole, fraction) = (parts.next()?, parts.next().unwrap_or_default());
        let mut all_digits = whole.iter().chain(fraction).peekable();
        if all_digits.peek().is_none() || !all_digits.all(u8::is_ascii_digit) {
            return None;
        }
        let mut hundredths: i32 = 0;
        for digit in whole.iter().chain(fraction.iter().chain(b"00").take(2)) {
            hundredths = hundredths * 10 + i32::from(digit - b'0');
            if hundredths > Points::LIMIT * 100 {
                return None;
            }
        }
        Some(Points(sign * hundredths))
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> f64 {
        f64::from(points.0) / 100.0
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0.saturating_add(other.0))
    }
}

impl Sub for Points {
    type Output = Points;

    fn sub(self, other: Points) -> Points {
        Points(self.0.saturating_sub(other.0))
    }
}

impl Neg for Points {
    type Output = Points;

    fn neg(self) -> Points {
        Points::ZERO - self
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let hundredths = self.0.unsigned_abs();
        write!(f, "{sign}{}", hundredths / 100)?;
        match (hundredths / 10 % 10, hundredths % 10) {
            (0, 0) => Ok(()),
            (tenths, 0) => write!(f, ".{tenths}"),
            (tenths, last) => write!(f, ".{tenths}{last}"),
        }
    }
}
