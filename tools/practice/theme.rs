//! The themes, and how many problems each should have.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::files::in_repository;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    Capture,
    Escape,
    DoubleAtari,
    Ladder,
    Net,
    Snapback,
    Connect,
    Cut,
    Race,
    MakeEyes,
    KillEyes,
    FalseEyes,
    DeadShapes,
    Borders,
    Endgame,
    Opening,
    NeedlessMoves,
    LettingGo,
    WeakGroups,
    BigMoves,
    Corners,
    Tesuji,
    Reducing,
}

use Theme::*;

/// Grades in kyu, from easy to hard.
pub const BANDS: [RangeInclusive<u8>; 4] = [23..=30, 16..=22, 12..=15, 5..=11];

/// In the order of learning: the name, and the problems to ship in each band.
const PLAN: [(Theme, &str, [usize; BANDS.len()]); 23] = [
    (Capture, "capture", [54, 8, 0, 0]),
    (Escape, "escape", [44, 4, 0, 0]),
    (DoubleAtari, "double-atari", [28, 10, 0, 0]),
    (Ladder, "ladder", [14, 40, 6, 0]),
    (Net, "net", [10, 40, 10, 0]),
    (Snapback, "snapback", [36, 18, 4, 0]),
    (Connect, "connect", [34, 20, 10, 2]),
    (Cut, "cut", [24, 22, 16, 4]),
    (Race, "race", [20, 22, 14, 4]),
    (MakeEyes, "make-eyes", [26, 22, 20, 6]),
    (KillEyes, "kill-eyes", [26, 22, 20, 6]),
    (FalseEyes, "false-eyes", [22, 14, 8, 2]),
    (DeadShapes, "dead-shapes", [18, 12, 4, 0]),
    (Borders, "borders", [36, 0, 0, 0]),
    (Endgame, "endgame", [22, 8, 0, 0]),
    (Opening, "opening", [0, 36, 12, 4]),
    (NeedlessMoves, "needless-moves", [0, 18, 26, 16]),
    (LettingGo, "letting-go", [0, 18, 26, 16]),
    (WeakGroups, "weak-groups", [0, 18, 28, 16]),
    (BigMoves, "big-moves", [0, 18, 26, 16]),
    (Corners, "corners", [0, 30, 56, 14]),
    (Tesuji, "tesuji", [0, 30, 26, 10]),
    (Reducing, "reducing", [0, 18, 24, 12]),
];

pub fn band_of(grade: u8) -> usize {
    BANDS.iter().filter(|band| grade < *band.start()).count()
}

impl Theme {
    pub fn all() -> Vec<Theme> {
        PLAN.iter().map(|row| row.0).collect()
    }

    pub fn name(self) -> &'static str {
        PLAN[self as usize].1
    }

    pub fn quota(self, band: usize) -> usize {
        PLAN[self as usize].2[band]
    }

    /// Whether a problem belongs to it only by the moves of its main line.
    pub fn is_a_sequence(self) -> bool {
        matches!(self, DoubleAtari | Ladder | Net | Snapback | Tesuji)
    }

    /// Whether its problems ask which of three moves on a whole board matters most.
    pub fn is_a_choice(self) -> bool {
        matches!(
            self,
            Opening | NeedlessMoves | LettingGo | WeakGroups | BigMoves | Reducing
        )
    }

    pub fn named(name: &str) -> Option<Theme> {
        Theme::all().into_iter().find(|theme| theme.name() == name)
    }

    pub fn file(self) -> PathBuf {
        in_repository(&format!("www/public/practice/{}.sgf", self.name()))
    }
}
