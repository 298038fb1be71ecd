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

const VISITS: [u32; 8] = [1, 1, 1, 6, 10, 45, 240, 1_200];
/// For each weak level: the moves that occur to it, and its skill on 9×9 and on 19×19.
/// A long game punishes a small gap in skill more surely, so the levels lie closer there.
const EYESIGHT: [(usize, f32, f32); 4] =
    [(1, 0.3, 1.2), (1, 0.5, 1.2), (1, 0.8, 1.7), (2, 0.9, 1.8)];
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

    /// The positions that it searches for a move.
    pub fn visits(self) -> u32 {
        VISITS[usize::from(self.0 - 1)]
    }

    /// None for a level that considers every move.
    pub(super) fn eyesight(self, size: Size) -> Option<Eyesight> {
        let &(moves, on_small, on_large) = EYESIGHT.get(usize::from(self.0 - 1))?;
        let largeness = (((size.area() as f32).sqrt() - 9.0) / 10.0).clamp(0.0, 1.0);
        let skill = on_small + largeness * (on_large - on_small);
        Some(Eyesight { moves, skill })
    }

    pub(super) fn resigns(self) -> bool {
        self >= LOWEST_THAT_RESIGNS
    }
}
