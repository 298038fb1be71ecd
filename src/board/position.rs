use std::fmt;

use super::{components, flood};
use crate::color::{ByColor, Color};
use crate::point::{BadSize, Point, PointSet, Size};

/// Any arrangement of stones, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    stones: ByColor<PointSet>,
}

/// Stones of one colour joined along the lines, with their distinct liberties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Group {
    pub color: Color,
    pub stones: PointSet,
    pub liberties: PointSet,
}

/// Rows of text that show no position. Rows count from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRows {
    #[error(transparent)]
    Size(#[from] BadSize),
    #[error("row {row} has {found} points, but the first row has {expected}")]
    Uneven {
        row: usize,
        found: usize,
        expected: usize,
    },
    #[error("row {row} holds \"{symbol}\": use X for Black, O for White and . for empty")]
    Symbol { row: usize, symbol: char },
}

impl Position {
    pub fn new(size: Size) -> Position {
        Position {
            size,
            stones: ByColor::default(),
        }
    }

    /// Reads rows of `X`, `O` and `.`, top row first.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Position, BadRows> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let mut position = Position::new(Size::new(width, rows.len())?);
        for (index, text) in rows.iter().enumerate() {
            let row = index + 1;
            let found = text.as_ref().chars().count();
            if found != width {
                return Err(BadRows::Uneven {
                    row,
                    found,
                    expected: width,
                });
            }
            for (column, symbol) in text.as_ref().chars().enumerate() {
                let stone = match symbol {
                    'X' | 'x' => Some(Color::Black),
                    'O' | 'o' => Some(Color::White),
                    '.' => None,
                    _ => return Err(BadRows::Symbol { row, symbol }),
                };
                position.set(Point::new(column as u8, index as u8), stone);
            }
        }
        Ok(position)
    }

    pub fn rows(&self) -> Vec<String> {
        let symbol_at = |point| self.stone(point).map_or('.', Color::symbol);
        self.size.rows(&symbol_at)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        let mut colors = Color::BOTH.into_iter();
        colors.find(|&color| self.stones[color].contains(point))
    }

    pub fn stones(&self, color: Color) -> PointSet {
        self.stones[color]
    }

    pub fn occupied(&self) -> PointSet {
        self.stones.black | self.stones.white
    }

    pub fn empty(&self) -> PointSet {
        self.size.points() - self.occupied()
    }

    /// Captures nothing. A point off the board is ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.stones.black.remove(point);
        self.stones.white.remove(point);
        if let Some(color) = stone
            && self.size.contains(point)
        {
            self.stones[color].insert(point);
        }
    }

    /// As [`Position::set`], for many points.
    pub fn fill(&mut self, points: PointSet, stone: Option<Color>) {
        self.stones.black -= points;
        self.stones.white -= points;
        if let Some(color) = stone {
            self.stones[color] |= points & self.size.points();
        }
    }

    #[must_use]
    pub fn without(mut self, stones: PointSet) -> Position {
        self.fill(stones, None);
        self
    }

    /// The whole groups that these stones belong to.
    pub fn groups_of(&self, stones: PointSet) -> PointSet {
        let mut whole = PointSet::EMPTY;
        for stone in stones {
            if let Some(color) = self.stone(stone)
                && !whole.contains(stone)
            {
                whole |= flood(self.size, &self.stones[color], stone, &mut |_| {}).inside;
            }
        }
        whole
    }

    /// A side's groups, in reading order of their first stones.
    pub fn groups(&self, color: Color) -> Vec<Group> {
        let empty = self.empty();
        let mut groups = Vec::new();
        for chain in components(self.size, &self.stones[color]) {
            groups.push(Group {
                color,
                stones: chain.inside,
                liberties: chain.border & empty,
            });
        }
        groups
    }
}

/// The board with its coordinates, for a terminal.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "  ")?;
        for column in 0..self.size.width() {
            write!(f, " {}", Size::column_letter(column))?;
        }
        for (line, row) in (1..=self.size.height()).rev().zip(self.rows()) {
            write!(f, "\n{line:>2}")?;
            for symbol in row.chars() {
                write!(f, " {symbol}")?;
            }
        }
        Ok(())
    }
}
