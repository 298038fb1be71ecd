use super::{Move, Point, PointSet};

const COLUMN_LETTERS: &[u8; Size::MAX as usize] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// The width and height of a board, each from 1 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Size {
    width: u8,
    height: u8,
}

/// A width or height that no board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has 1 to 25 lines each way, not {width}×{height}")]
pub struct BadSize {
    pub width: usize,
    pub height: usize,
}

/// Text that names no point of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPoint {
    #[error("is not a point: write a column letter (never I) and a row number, such as E5")]
    Malformed,
    #[error("is off the board")]
    OffBoard,
}

impl Size {
    pub const MAX: u8 = 25;
    pub const STANDARD: Size = Size {
        width: 19,
        height: 19,
    };

    pub fn new(width: usize, height: usize) -> Result<Size, BadSize> {
        let allowed = 1..=usize::from(Size::MAX);
        if !allowed.contains(&width) || !allowed.contains(&height) {
            return Err(BadSize { width, height });
        }
        Ok(Size {
            width: width as u8,
            height: height as u8,
        })
    }

    pub fn square(lines: usize) -> Result<Size, BadSize> {
        Size::new(lines, lines)
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.width && point.row() < self.height
    }

    /// The point at these coordinates from the top left, if the board has it.
    pub fn point(self, column: usize, row: usize) -> Option<Point> {
        let is_inside = column < usize::from(self.width) && row < usize::from(self.height);
        is_inside.then(|| Point::new(column as u8, row as u8))
    }

    pub fn points(self) -> PointSet {
        PointSet::rectangle(Point::new(0, 0), self.last_point())
    }

    /// The point's place in reading order.
    pub(crate) const fn index(self, point: Point) -> usize {
        point.row() as usize * self.width as usize + point.column() as usize
    }

    /// The point at a place in reading order, or after the last of them a pass.
    #[doc(hidden)]
    pub fn move_at(self, index: usize) -> Move {
        let width = usize::from(self.width);
        let point = self.point(index % width, index / width);
        point.map_or(Move::Pass, Move::Play)
    }

    pub(crate) const fn last_point(self) -> Point {
        Point::new(self.width - 1, self.height - 1)
    }

    /// The point as players say it: A1 at the bottom left, and no column I.
    pub fn name(self, point: Point) -> String {
        let row = self.height.saturating_sub(point.row());
        format!("{}{row}", Size::column_letter(point.column()))
    }

    pub(crate) fn column_letter(column: u8) -> char {
        let letter = COLUMN_LETTERS.get(usize::from(column));
        char::from(*letter.unwrap_or(&b'?'))
    }

    /// Reads a name such as `E5`, in either letter case.
    pub fn parse_point(self, name: &str) -> Result<Point, BadPoint> {
        let (letter, digits) = name.as_bytes().split_first().ok_or(BadPoint::Malformed)?;
        let letter = letter.to_ascii_uppercase();
        let column = COLUMN_LETTERS.iter().position(|&known| known == letter);
        let column = column.ok_or(BadPoint::Malformed)?;
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(BadPoint::Malformed);
        }
        let line = digits.iter().fold(0_u8, |line, digit| {
            line.saturating_mul(10).saturating_add(digit - b'0')
        });
        let row = self.height.checked_sub(line).ok_or(BadPoint::OffBoard)?;
        self.point(column, row.into()).ok_or(BadPoint::OffBoard)
    }

    /// Reads a point's name or `pass`.
    pub fn parse_move(self, name: &str) -> Result<Move, BadPoint> {
        if name.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        self.parse_point(name).map(Move::Play)
    }

    /// One string a row, top row first.
    pub fn rows(self, symbol_at: &dyn Fn(Point) -> char) -> Vec<String> {
        let row_text = |row| {
            let points = (0..self.width).map(|column| Point::new(column, row));
            points.map(symbol_at).collect()
        };
        (0..self.height).map(row_text).collect()
    }
}
