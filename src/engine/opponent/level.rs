use crate::point::Size;

/// How well the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// How a weak level looks at the board.
#[derive(Clone, Copy)]
pub(super) struct Eyesight {
    /// How many moves occur to it.
    pub moves: usize,
    /// At one, a move occurs to it as often as the network would choose it.
    /// At zero, as often as it would catch a beginner's eye.
    pub skill: f32,
}

// The aim is that each level beats the one below in 65% to 95% of games.
// After a change, remeasure with `bench:match` and `bench:ranks`.
const VISITS: [u32; 8] = [1, 1, 1, 1, 5, 16, 120, 1_200];
/// A long game punishes a small gap more surely, so on 19×19 a level searches only this share of them.
const SHARES_ON_LARGE: [f32; 8] = [1.0, 1.0, 1.0, 1.0, 1.0, 0.625, 0.2, 1.0];
/// One oversight loses a game of Capture Go, so most levels search this many times as much there.
const CAPTURE_GO_FACTORS: [u32; 8] = [1, 9, 9, 32, 13, 10, 4, 1];
/// For each weak level: the moves that occur to it, and its skill on 9×9 and on 19×19.
/// The lowest level has its skill only while it is behind, so that may exceed the next one's.
const EYESIGHT: [(usize, f32, f32); 5] = [
    (1, 0.3, 1.2),
    (1, 0.3, 0.93),
    (1, 0.58, 1.22),
    (1, 1.1, 1.8),
    (2, 1.1, 2.0),
];
const LOWEST_THAT_RESIGNS: Level = Level(4);

impl Level {
    /// For a first game: it sees little, and eases off when it is ahead.
    pub const LOWEST: Level = Level(1);
    pub const TOP: Level = Level(8);

    /// The level with this number, from 1 to 8.
    pub fn new(number: u32) -> Option<Level> {
        let level = Level(u8::try_from(number).ok()?);
        (Level::LOWEST..=Level::TOP)
            .contains(&level)
            .then_some(level)
    }

    /// The positions that it searches for a move on 9×9.
    pub fn visits(self) -> u32 {
        VISITS[usize::from(self.0 - 1)]
    }

    /// The share of its positions that it searches on a board.
    pub(super) fn share_on(self, size: Size) -> f32 {
        SHARES_ON_LARGE[usize::from(self.0 - 1)].powf(largeness(size))
    }

    pub(super) fn capture_go_factor(self) -> u32 {
        CAPTURE_GO_FACTORS[usize::from(self.0 - 1)]
    }

    /// None for a level that considers every move.
    pub(super) fn eyesight(self, size: Size) -> Option<Eyesight> {
        let &(moves, on_small, on_large) = EYESIGHT.get(usize::from(self.0 - 1))?;
        let skill = skill_on(size, on_small, on_large);
        Some(Eyesight { moves, skill })
    }

    pub(super) fn resigns(self) -> bool {
        self >= LOWEST_THAT_RESIGNS
    }
}

/// From zero on 9×9 to one on 19×19.
fn largeness(size: Size) -> f32 {
    (((size.area() as f32).sqrt() - 9.0) / 10.0).clamp(0.0, 1.0)
}

/// Between the skills for 9×9 and for 19×19.
pub(super) fn skill_on(size: Size, on_small: f32, on_large: f32) -> f32 {
    on_small + largeness(size) * (on_large - on_small)
}
