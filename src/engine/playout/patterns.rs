//! What the eight points round a move say about it.

use std::sync::OnceLock;

use super::{Candidates, Playout, those};
use crate::board::{Board, Cell};
use crate::color::Color;
use crate::point::{Point, PointMap};

/// The steps to the eight points, in reading order, so that opposite ones add up to seven.
const AROUND: [(i16, i16); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (-1, 0),
    (1, 0),
    (-1, 1),
    (0, 1),
    (1, 1),
];
const SIDES: [usize; 4] = [1, 3, 4, 6];
const CORNERS: [usize; 4] = [0, 2, 5, 7];
/// The lower of the two bits of each side.
const SIDE_BITS: u16 = 0b00_01_00_01_01_00_01_00;

/// Shapes where contact makes a move urgent, as three rows with the move at `*`. They hold in
/// every rotation and reflection, and for whichever side moves, since one player's key point is
/// the other's. `X` and `O` are stones and `.` is empty; `x` is not `X`, `o` is not `O`, `?` is
/// anything and `#` is off the board.
const URGENT_SHAPES: [&str; 12] = [
    // Bend round a stone that is already touched on its other side.
    "XOX .*. ???",
    // Bend at the head of a stone, where no cut is left behind.
    "XO. .*. ?.?",
    // Turn round the end of a wall.
    "XO? X*. ?.?",
    // Cut, or connect, where one stone alone would guard the point.
    "XO? O*. ?.?",
    "XO? O*X ?o?",
    "XO? O*o ?X?",
    // Push between two stones.
    "?X? O*O ooo",
    // On the first line: follow a stone down, block, descend and cut.
    "X.? O*? ###",
    "OX? X*O ###",
    "?X? x*O ###",
    "?XO x*x ###",
    "?OX X*O ###",
];

/// Shapes that are good for `X` alone.
const ONE_SIDED_SHAPES: [&str; 3] = [
    // Bend, with a friend beside the contact.
    "XOO .*. ?.?",
    // Lean on a stone from the diagonal.
    ".O. X*. ...",
    // Drop to the edge beside a stone that presses.
    "?XO ?*? ###",
];

/// The eight cells round a point, two bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Neighborhood(u16);

impl Neighborhood {
    pub(super) fn around(board: &Board, point: Point) -> Neighborhood {
        let cells = AROUND.iter().rev();
        Neighborhood(cells.fold(0, |bits, &(right, down)| {
            bits << 2 | board.cell(point.offset(right, down)) as u16
        }))
    }

    #[inline]
    pub(super) fn add_stone(all: &mut PointMap<Neighborhood>, stone: Point, color: Color) {
        let change = Cell::Empty as u16 ^ Cell::of(color) as u16;
        for (place, (right, down)) in AROUND.into_iter().enumerate() {
            all[stone.offset(-right, -down)].0 ^= change << (2 * place);
        }
    }

    #[inline]
    pub(super) fn remove_stone(all: &mut PointMap<Neighborhood>, stone: Point) {
        for (place, (right, down)) in AROUND.into_iter().enumerate() {
            let bits = &mut all[stone.offset(-right, -down)].0;
            *bits = *bits & !(0b11 << (2 * place)) | (Cell::Empty as u16) << (2 * place);
        }
    }

    /// One bit for each of the four sides that holds this.
    #[inline]
    fn sides_with(self, cell: Cell) -> u16 {
        let difference = self.0 ^ (SIDE_BITS * cell as u16);
        !(difference | difference >> 1) & SIDE_BITS
    }

    #[inline]
    pub fn has_empty_side(self) -> bool {
        self.sides_with(Cell::Empty) != 0
    }

    #[inline]
    pub fn has_two_empty_sides(self) -> bool {
        let sides = self.sides_with(Cell::Empty);
        sides & sides.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn count_sides(self, cell: Cell) -> u32 {
        self.sides_with(cell).count_ones()
    }

    #[inline]
    pub fn only_color_beside(self) -> Option<Color> {
        match (self.sides_with(Cell::Black), self.sides_with(Cell::White)) {
            (1.., 0) => Some(Color::Black),
            (0, 1..) => Some(Color::White),
            _ => None,
        }
    }

    fn holds(self, place: usize, cell: Cell) -> bool {
        self.0 >> (2 * place) & 0b11 == cell as u16
    }

    /// Two enemy corners make an eye false, and at the edge one does.
    fn is_eye(self, color: Color) -> bool {
        let is_closed = |side| self.holds(side, Cell::of(color)) || self.holds(side, Cell::Edge);
        if !SIDES.into_iter().all(is_closed) {
            return false;
        }
        let corners = |cell| CORNERS.iter().filter(|&&at| self.holds(at, cell)).count();
        corners(Cell::of(color.opponent())) + corners(Cell::Edge).min(1) < 2
    }
}

/// For every neighbourhood and colour: whether it is an eye, and whether it is a good shape.
pub(super) struct PatternTable(Box<[u8; NEIGHBORHOODS]>);

const NEIGHBORHOODS: usize = 1 << 16;
/// Black's flags. White's are one bit higher.
const EYE: u8 = 0b0001;
const GOOD: u8 = 0b0100;

impl PatternTable {
    pub fn shared() -> &'static PatternTable {
        static TABLE: OnceLock<PatternTable> = OnceLock::new();
        TABLE.get_or_init(PatternTable::new)
    }

    #[inline]
    pub fn is_eye(&self, around: Neighborhood, color: Color) -> bool {
        self.0[usize::from(around.0)] & EYE << color as u8 != 0
    }

    #[inline]
    pub fn is_good(&self, around: Neighborhood, color: Color) -> bool {
        self.0[usize::from(around.0)] & GOOD << color as u8 != 0
    }

    fn new() -> PatternTable {
        let mut table = PatternTable(Box::new([0; NEIGHBORHOODS]));
        for color in Color::BOTH {
            for bits in 0..=u16::MAX {
                if Neighborhood(bits).is_eye(color) {
                    table.0[usize::from(bits)] |= EYE << color as u8;
                }
            }
            for shape in URGENT_SHAPES {
                table.add(shape, color, GOOD | GOOD << 1);
            }
            for shape in ONE_SIDED_SHAPES {
                table.add(shape, color, GOOD << color as u8);
            }
        }
        table
    }

    /// Flags all that a shape matches, with `X` in this colour.
    fn add(&mut self, shape: &str, color: Color, flags: u8) {
        let (own, other) = (Cell::of(color), Cell::of(color.opponent()));
        let symbols = || shape.bytes().filter(|symbol| !b" *".contains(symbol));
        for symmetry in 0..8 {
            let mut matches = vec![0_u16];
            for (symbol, step) in symbols().zip(AROUND) {
                let cells: &[Cell] = match symbol {
                    b'X' => &[own],
                    b'O' => &[other],
                    b'.' => &[Cell::Empty],
                    b'#' => &[Cell::Edge],
                    b'x' => &[other, Cell::Empty, Cell::Edge],
                    b'o' => &[own, Cell::Empty, Cell::Edge],
                    _ => &[own, other, Cell::Empty, Cell::Edge],
                };
                let shift = 2 * place_under(symmetry, step);
                let widen = |bits| cells.iter().map(move |&cell| bits | (cell as u16) << shift);
                matches = matches.into_iter().flat_map(widen).collect();
            }
            for bits in matches {
                self.0[usize::from(bits)] |= flags;
            }
        }
    }
}

/// Where a step ends up under one of the eight symmetries of the square.
fn place_under(symmetry: u8, (right, down): (i16, i16)) -> usize {
    let right = if symmetry & 1 == 0 { right } else { -right };
    let down = if symmetry & 2 == 0 { down } else { -down };
    let step = if symmetry & 4 == 0 {
        (right, down)
    } else {
        (down, right)
    };
    let place = AROUND.iter().position(|&known| known == step);
    place.unwrap_or_default()
}

/// Adds the empty points round `center` where the side to move makes a good shape.
#[inline]
pub(crate) fn add_shapes_round(playout: &Playout, center: Point, moves: &mut Candidates) {
    let around = AROUND.map(|(right, down)| center.offset(right, down));
    let is_good = |point| playout.board().is_empty(point) & playout.matches_pattern(point);
    those(around, is_good).for_each(|point| moves.push(point));
}
