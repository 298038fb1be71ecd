//! Plain rows of `X`, `O` and `.`, with or without spaces, coordinates and a frame.

use super::loaded::Games;
use super::typed::as_drawn;
use super::{Loaded, ReadError, WarningCode};
use crate::board::{BadRows, Position};
use crate::point::Size;
use crate::text::{lines, take_field};

/// A longer line holds no rows of a board, however they are spaced.
const LONGEST_LINE: usize = 2_000;

pub(super) fn is_signature(line: &str) -> bool {
    line.len() <= LONGEST_LINE && Row::parse(&as_drawn(line)).is_mostly_points()
}

struct Row {
    /// A stray symbol stays, for the error to name.
    symbols: String,
    points: usize,
    strays: usize,
}

impl Row {
    fn parse(line: &str) -> Row {
        let mut row = Row {
            symbols: String::new(),
            points: 0,
            strays: 0,
        };
        let mut previous = ',';
        let mut digit = None;
        for symbol in line.chars() {
            let meant = match symbol {
                'X' | 'x' | '#' => 'X',
                'O' | 'o' => 'O',
                '.' | '+' => '.',
                // Standing alone it is a star point. Otherwise it only separates the points.
                ',' if previous == ' ' => '.',
                ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '(' | ')' => ' ',
                '0'..='9' => {
                    digit = Some(symbol).filter(|_| !row.symbols.is_empty());
                    ' '
                }
                _ if symbol.is_whitespace() => ' ',
                _ if symbol.is_control() => char::REPLACEMENT_CHARACTER,
                _ => symbol,
            };
            previous = symbol;
            if meant == ' ' {
                continue;
            }
            // Row numbers stand at the ends. A digit between points is a slip, such as 0 for O.
            if let Some(digit) = digit.take() {
                row.push(digit);
            }
            row.push(meant);
        }
        row
    }

    fn push(&mut self, symbol: char) {
        self.symbols.push(symbol);
        match symbol {
            'X' | 'O' | '.' => self.points += 1,
            _ => self.strays += 1,
        }
    }

    fn is_mostly_points(&self) -> bool {
        self.points > self.strays * 2
    }
}

/// The rows of one position, with their lines.
#[derive(Default)]
struct Block {
    rows: Vec<String>,
    lines: Vec<u32>,
    width: usize,
    is_double_spaced: bool,
}

pub(super) fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let mut games = Games::default();
    let mut block = Block::default();
    let mut skipped = None;
    for (number, line) in lines(text) {
        if line.is_empty() && (block.is_double_spaced || block.rows.len() == 1) {
            block.is_double_spaced = true;
        } else if line.len() > LONGEST_LINE || !block.add_line(line, number)? {
            if has_words(line) {
                skipped.get_or_insert(number);
            }
            std::mem::take(&mut block).finish(skipped.is_some(), &mut games)?;
        }
    }
    block.finish(skipped.is_some(), &mut games)?;
    if let (Some(game), Some(line)) = (games.list.first_mut(), skipped) {
        game.warn_at(WarningCode::SkippedText, line);
    }
    Ok(games.list)
}

impl Block {
    /// Returns whether the line belongs to the position.
    fn add_line(&mut self, line: &str, number: u32) -> Result<bool, ReadError> {
        if is_size(line) {
            return Ok(false);
        }
        let whole = Row::parse(line);
        // A line of just the right length is a row with wrong symbols, not the end.
        let fits = whole.points > 0 && whole.points + whole.strays == self.width;
        if !whole.is_mostly_points()
            && (!fits || has_words(line) || line.as_bytes().contains(&b'-'))
        {
            return Ok(false);
        }
        // An array from a program may have all its rows on one line.
        let is_array = matches!(
            line.as_bytes(),
            [b'[', b' ', b'"' | b'\'', ..] | [b'[', b'"' | b'\'', ..]
        );
        let mut rest = line;
        while !rest.is_empty() {
            let row = Row::parse(take_field(&mut rest, if is_array { "," } else { "\n" }));
            self.width = row.points + row.strays;
            self.rows.push(row.symbols);
            self.lines.push(number);
        }
        if self.rows.len() > usize::from(Size::MAX) {
            self.position()?;
        }
        Ok(true)
    }

    fn position(&self) -> Result<Position, ReadError> {
        Position::from_rows(&self.rows).map_err(|fault| match fault {
            BadRows::Size(size) => ReadError::bad_size(size, self.lines[0]),
            BadRows::Uneven { row, .. } | BadRows::Symbol { row, .. } => {
                ReadError::malformed(self.lines[row - 1], format_args!("{fault}"))
            }
        })
    }

    fn finish(&self, is_amid_words: bool, games: &mut Games) -> Result<(), ReadError> {
        // One row amid words is more likely an ellipsis than a board.
        if self.rows.len() <= usize::from(is_amid_words) {
            return Ok(());
        }
        games.add(Loaded::from_position(&self.position()?))
    }
}

/// A title such as `9x9` is no row with one black stone.
fn is_size(line: &str) -> bool {
    let is_number = |side: &str| side.trim().parse::<u8>().is_ok();
    let sides = line.split_once('x');
    sides.is_some_and(|(width, height)| is_number(width) && is_number(height))
}

/// Frames and column letters are no words.
fn has_words(line: &str) -> bool {
    let is_word = |pair: &[u8]| matches!(pair, [b'A'..=b'z', b'a'..=b'z'] | [0x80..=0xff, _]);
    line.as_bytes().windows(2).any(is_word)
}
