//! The class's own ladder. A win is one step up, and a loss one step down.

use std::ops::RangeInclusive;

use crate::engine::Level;

pub(super) const STEPS: RangeInclusive<u32> = 1..=99;
pub(super) const FIRST_STEP: u32 = 10;
/// The teacher is not on the ladder, and gives this many stones unless they choose otherwise.
pub(super) const TEACHERS_HANDICAP: u32 = 3;

/// As with ranks on OGS, a stone is worth one step on 19×19, three on 13×13 and six on 9×9.
fn steps_per_stone(board_size: u8) -> u32 {
    match board_size {
        ..=9 => 6,
        10..=13 => 3,
        _ => 1,
    }
}

pub(super) fn most_handicap(board_size: u8) -> u32 {
    if board_size <= 9 { 5 } else { 9 }
}

/// To the nearest stone. One stone is the first move with no komi.
pub(super) fn handicap(steps_apart: u32, board_size: u8) -> u32 {
    let per_stone = steps_per_stone(board_size);
    ((steps_apart + per_stone / 2) / per_stone).min(most_handicap(board_size))
}

/// Nobody falls off either end.
pub(super) fn moved(step: u32, steps: i32) -> u32 {
    step.saturating_add_signed(steps)
        .clamp(*STEPS.start(), *STEPS.end())
}

/// Only the levels that answer at once, since the server plays them.
pub(super) fn computer_level(step: u32) -> Level {
    const STRONGEST: u32 = 4;
    const STEPS_PER_LEVEL: u32 = 4;
    let level = 1 + step.saturating_sub(FIRST_STEP) / STEPS_PER_LEVEL;
    Level::new(level.min(STRONGEST)).unwrap_or(Level::LOWEST)
}
