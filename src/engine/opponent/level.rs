/// How well the opponent plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

const PLAYOUTS: [u32; 5] = [128, 16, 200, 1_500, 20_000];
const LOWEST_THAT_RESIGNS: Level = Level(4);

impl Level {
    /// For a first game: it searches only to tell which moves would be too strong.
    pub const LOWEST: Level = Level(1);
    pub const TOP: Level = Level(5);

    /// The level with this number, from 1 to 5.
    pub fn new(number: u32) -> Option<Level> {
        let level = Level(u8::try_from(number).ok()?);
        (Level::LOWEST..=Level::TOP)
            .contains(&level)
            .then_some(level)
    }

    /// The playouts that it searches for a move.
    pub fn playouts(self) -> u32 {
        PLAYOUTS[usize::from(self.0 - 1)]
    }

    pub(super) fn resigns(self) -> bool {
        self >= LOWEST_THAT_RESIGNS
    }
}
