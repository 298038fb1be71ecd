use crate::point::Point;

/// Why a move is not allowed, with the points that show it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("a stone is already there")]
    Occupied { point: Point },
    /// `stones` would be left with no liberty, the new one included.
    #[error("it would have no liberty, and it captures nothing")]
    Suicide { point: Point, stones: Vec<Point> },
    /// `stone` has just taken the ko.
    #[error("it retakes the ko at once: play elsewhere first")]
    Ko { point: Point, stone: Point },
    #[error("it would repeat the position after move {repeats}")]
    Superko { point: Point, repeats: u32 },
    #[error("the game is over")]
    GameOver,
}

impl Refusal {
    /// The name that programs see.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::OffBoard => "off-board",
            Refusal::Occupied { .. } => "occupied",
            Refusal::Suicide { .. } => "suicide",
            Refusal::Ko { .. } => "ko",
            Refusal::Superko { .. } => "superko",
            Refusal::GameOver => "game-over",
        }
    }

    /// The points that explain the refusal.
    pub fn points(&self) -> Vec<Point> {
        match self {
            Refusal::OffBoard | Refusal::GameOver => Vec::new(),
            Refusal::Occupied { point } | Refusal::Superko { point, .. } => vec![*point],
            Refusal::Suicide { stones, .. } => stones.clone(),
            Refusal::Ko { point, stone } => vec![*point, *stone],
        }
    }
}
