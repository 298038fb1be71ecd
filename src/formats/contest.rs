//! The input of the programming contest problem "Go": for each case the board
//! size, the numbers of black and white stones, and a row and a column for each stone.

use std::fmt;

use super::loaded::Games;
use super::{Loaded, ReadError};
use crate::board::Position;
use crate::color::{ByColor, Color};
use crate::point::Size;
use crate::rules::Rules;
use crate::text::{excerpt, take_digits};

/// No number is as long, and a message needs no more of a word.
const LONGEST_TOKEN: usize = 64;

/// A note may begin with a number too, as "404 Not Found" does.
pub(super) fn begins(text: &str) -> bool {
    let size = take_digits(&mut text.trim());
    size.is_some_and(|size| size <= Size::MAX.into()) || is_mostly_numbers(text)
}

/// Whether digits are at least half of it. A letter amid them is then a slip, and no row of stones.
pub(super) fn is_mostly_numbers(text: &str) -> bool {
    let count = |is_wanted: fn(&u8) -> bool| text.bytes().filter(is_wanted).count();
    matches!(text.trim().as_bytes(), [b'0'..=b'9', ..])
        && 2 * count(u8::is_ascii_digit) >= count(|byte| !byte.is_ascii_whitespace())
}

pub(super) fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let mut games = Games::default();
    let mut cases = Cases::new();
    for symbol in text.chars().chain([' ']) {
        if let Some(position) = cases.feed(symbol)? {
            let mut game = Loaded::from_position(&position);
            game.record.set_terms(&Rules::SURROUND.into());
            games.add(game)?;
        }
    }
    cases.finish()?;
    Ok(games.list)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Expecting {
    Size,
    Count(Color),
    Row,
    Column {
        row: usize,
    },
    /// The closing 0 has been read.
    Nothing,
}

/// Takes the input one character at a time, so that any length needs the same memory.
pub(crate) struct Cases {
    expecting: Expecting,
    position: Position,
    stones_left: ByColor<usize>,
    case: usize,
    token: String,
    token_line: u32,
    line: u32,
    previous: char,
}

impl Cases {
    pub fn new() -> Cases {
        Cases {
            expecting: Expecting::Size,
            position: Position::new(Size::STANDARD),
            stones_left: ByColor::default(),
            case: 1,
            token: String::new(),
            token_line: 1,
            line: 1,
            previous: ' ',
        }
    }

    pub fn has_ended(&self) -> bool {
        self.expecting == Expecting::Nothing
    }

    /// Returns the case that this character completes. End the input with a space.
    pub fn feed(&mut self, symbol: char) -> Result<Option<Position>, ReadError> {
        let ends_line = symbol == '\r' || (symbol == '\n' && self.previous != '\r');
        self.line = self.line.saturating_add(ends_line.into());
        self.previous = symbol;
        if self.has_ended() {
            return Ok(None);
        }
        if !symbol.is_whitespace() && !matches!(symbol, '\x1a' | '\u{feff}') {
            self.token.push(symbol);
            self.token_line = self.line;
            if self.token.len() < LONGEST_TOKEN {
                return Ok(None);
            }
        }
        if self.token.is_empty() {
            return Ok(None);
        }
        self.take_token()?;
        self.token.clear();
        if self.expecting != Expecting::Row || self.stones_left != ByColor::default() {
            return Ok(None);
        }
        self.expecting = Expecting::Size;
        self.case += 1;
        Ok(Some(self.position))
    }

    /// The closing 0 may be missing, but no part of a case.
    pub fn finish(&self) -> Result<(), ReadError> {
        let missing = match self.expecting {
            Expecting::Size | Expecting::Nothing => return Ok(()),
            Expecting::Count(_) => "the numbers of stones",
            Expecting::Row | Expecting::Column { .. } => "all the stones",
        };
        Err(self.error(format_args!(
            "the input is cut off before {missing} are given"
        )))
    }

    fn take_token(&mut self) -> Result<(), ReadError> {
        let mut rest = self.token.as_str();
        let is_whole = self.token.len() < LONGEST_TOKEN;
        let Some(number) = take_digits(&mut rest).filter(|_| is_whole && rest.is_empty()) else {
            let word = excerpt(&self.token);
            return Err(self.error(format_args!("expected a whole number, not \"{word}\"")));
        };
        self.expecting = match self.expecting {
            Expecting::Size if number == 0 => Expecting::Nothing,
            Expecting::Size => {
                let size = Size::square(number);
                let size = size.map_err(|size| self.error(format_args!("{size}")))?;
                self.position = Position::new(size);
                Expecting::Count(Color::Black)
            }
            Expecting::Count(color) => {
                self.stones_left[color] = number;
                match color {
                    Color::Black => Expecting::Count(Color::White),
                    Color::White => Expecting::Row,
                }
            }
            Expecting::Row => Expecting::Column { row: number },
            Expecting::Column { row } => self.place(row, number)?,
            Expecting::Nothing => Expecting::Nothing,
        };
        Ok(())
    }

    fn place(&mut self, row: usize, column: usize) -> Result<Expecting, ReadError> {
        let size = self.position.size();
        let point = size.point(column.wrapping_sub(1), row.wrapping_sub(1));
        let Some(point) = point.filter(|&point| self.position.stone(point).is_none()) else {
            let fault = if point.is_some() {
                "is listed twice"
            } else {
                "is off the board"
            };
            return Err(self.error(format_args!("row {row}, column {column} {fault}")));
        };
        let color = Color::BOTH[usize::from(self.stones_left.black == 0)];
        self.position.set(point, Some(color));
        self.stones_left[color] -= 1;
        Ok(Expecting::Row)
    }

    fn error(&self, cause: fmt::Arguments) -> ReadError {
        ReadError::malformed(self.token_line, format_args!("case {}: {cause}", self.case))
    }
}
