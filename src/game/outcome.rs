use std::fmt;

use crate::color::Color;
use crate::rules::Points;

/// How a game ended. It prints as a record's `RE` does: `B+2.5`, `W+R`, `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// By the count: Black minus White, and zero for a tie.
    Margin(Points),
    /// The colour is the winner's, here and below.
    Resignation(Color),
    Time(Color),
    Forfeit(Color),
    /// A win with no margin, as in Capture Go.
    Win(Color),
    /// No result, as after a long cycle.
    Void,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Margin(Points::ZERO) | Outcome::Void => None,
            Outcome::Margin(margin) if margin > Points::ZERO => Some(Color::Black),
            Outcome::Margin(_) => Some(Color::White),
            Outcome::Resignation(winner)
            | Outcome::Time(winner)
            | Outcome::Forfeit(winner)
            | Outcome::Win(winner) => Some(winner),
        }
    }

    /// Reads a record's `RE`. `None` for an unknown result, or one in prose.
    pub fn parse(text: &str) -> Option<Outcome> {
        let text = text.trim_ascii().to_ascii_uppercase();
        let winner = match text.as_bytes() {
            b"0" | b"DRAW" | b"JIGO" => return Some(Outcome::Margin(Points::ZERO)),
            b"VOID" => return Some(Outcome::Void),
            [b'B', b'+', ..] => Color::Black,
            [b'W', b'+', ..] => Color::White,
            _ => return None,
        };
        let how = text.get(2..)?.trim_ascii();
        Some(match (how.as_bytes().first(), Points::parse(how)) {
            (Some(b'R'), _) => Outcome::Resignation(winner),
            (Some(b'T'), _) => Outcome::Time(winner),
            (Some(b'F'), _) => Outcome::Forfeit(winner),
            (_, Some(margin)) if margin > Points::ZERO => Outcome::Margin(match winner {
                Color::Black => margin,
                Color::White => -margin,
            }),
            _ => Outcome::Win(winner),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(winner) = self.winner() {
            write!(f, "{}+", winner.letter())?;
        }
        match self {
            Outcome::Margin(margin) => margin.abs().fmt(f),
            Outcome::Resignation(_) => f.write_str("R"),
            Outcome::Time(_) => f.write_str("T"),
            Outcome::Forfeit(_) => f.write_str("F"),
            Outcome::Win(_) => Ok(()),
            Outcome::Void => f.write_str("Void"),
        }
    }
}
