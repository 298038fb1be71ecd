//! Plain rows of `X`, `O` and `.`, with or without spaces, coordinates and a frame.

use super::loaded::add_game;
use super::{Loaded, ReadError, WarningCode};
use crate::board::{BadRows, Position};
use crate::point::Size;
use crate::text::lines;

pub(super) fn is_signature(line: &str) -> bool {
    parse_row(line).is_some()
}

/// The points of a line that is mostly points. A stray symbol stays, for the error to name.
fn parse_row(line: &str) -> Option<String> {
    /// A longer line is no row of any board, however it is spaced.
    const LONGEST: usize = 400;
    if line.len() > LONGEST {
        return None;
    }
    let mut row = String::new();
    let (mut points, mut strays) = (0, 0);
    let mut previous = ' ';
    let mut has_digit_inside = false;
    for symbol in line.chars() {
        let meant = match symbol {
            'X' | 'x' | '#' | '●' => 'X',
            'O' | 'o' | '○' => 'O',
            '.' | '+' | '·' => '.',
            // Standing alone it is a star point, and otherwise it parts the points.
            ',' if previous == ' ' => '.',
            ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '(' | ')' => ' ',
            '0'..='9' => {
                has_digit_inside = !row.is_empty();
                ' '
            }
            _ if symbol.is_whitespace() => ' ',
            _ if symbol.is_control() => '\u{fffd}',
            _ => symbol,
        };
        previous = symbol;
        match meant {
            ' ' => continue,
            'X' | 'O' | '.' => points += 1,
            _ => strays += 1,
        }
        // Row numbers stand at the ends. A digit between points is a slip, such as 0 for O.
        if std::mem::take(&mut has_digit_inside) {
            row.push('0');
        }
        row.push(meant);
    }
    (points > strays * 2).then_some(row)
}

pub(super) fn read(text: &str) -> Result<Vec<Loaded>, ReadError> {
    let mut games = Vec::new();
    let mut rows = Vec::new();
    let mut row_lines = Vec::new();
    let mut is_double_spaced = false;
    let mut skipped = None;
    for (number, line) in lines(text).chain([(0, "-")]) {
        // One row too many is enough for the error.
        if let Some(row) = parse_row(line).filter(|_| rows.len() <= usize::from(Size::MAX)) {
            rows.push(row);
            row_lines.push(number);
            continue;
        }
        if line.is_empty() && (is_double_spaced || rows.len() == 1) {
            is_double_spaced = true;
            continue;
        }
        if has_words(line) {
            skipped.get_or_insert(number);
        }
        // One row amid words is more likely an ellipsis than a board.
        if rows.len() > usize::from(skipped.is_some()) {
            let position =
                Position::from_rows(&rows).map_err(|fault| to_error(fault, &row_lines))?;
            add_game(&mut games, Loaded::from_position(&position))?;
        }
        rows.clear();
        row_lines.clear();
        is_double_spaced = false;
    }
    if let (Some(game), Some(line)) = (games.first_mut(), skipped) {
        game.warn_at(WarningCode::SkippedText, line);
    }
    Ok(games)
}

/// Frames and column letters are no words.
fn has_words(line: &str) -> bool {
    let is_word = |pair: &[u8]| matches!(pair, [b'A'..=b'z', b'a'..=b'z'] | [0x80..=0xff, _]);
    line.as_bytes().windows(2).any(is_word)
}

fn to_error(fault: BadRows, row_lines: &[u32]) -> ReadError {
    match fault {
        BadRows::Size(size) => ReadError::bad_size(size, row_lines[0]),
        BadRows::Uneven { row, .. } | BadRows::Symbol { row, .. } => {
            ReadError::malformed(row_lines[row - 1], format_args!("{fault}"))
        }
    }
}
