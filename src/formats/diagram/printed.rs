//! Whole boards with numbered rows, as GNU Go, KataGo, Leela Zero, Pachi and the servers print them.

use super::read::Diagram;
use crate::formats::loaded::Games;
use crate::formats::{Loaded, ReadError, WarningCode};
use crate::text::{lines, slice, take_digits};

/// `None` unless every numbered row belongs to a whole board, and there is at least one.
pub(in crate::formats) fn read_printed(text: &str) -> Result<Option<Vec<Loaded>>, ReadError> {
    let mut games = Games::default();
    let mut columns = None;
    let mut skipped = None;
    let mut remaining = lines(text).filter(|(_, line)| !line.is_empty());
    while let Some((number, line)) = remaining.next() {
        let Some(height @ 2..) = row_number(line) else {
            let letters = count_column_letters(line);
            if letters.is_none()
                && line
                    .bytes()
                    .any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii())
            {
                skipped.get_or_insert(number);
            }
            columns = letters.or(columns);
            continue;
        };
        let width = columns.take().unwrap_or(height);
        let mut rows = [(number, line)].into_iter().chain(&mut remaining);
        let mut diagram = Diagram::default();
        diagram.line = number;
        diagram.grid.add_line("-", number)?;
        for row in (1..=height).rev() {
            let points = rows
                .next()
                .filter(|(_, line)| row_number(line) == Some(row));
            let Some((number, Some(points))) =
                points.map(|(number, line)| (number, points_of(line, width)))
            else {
                return Ok(None);
            };
            diagram.grid.add_line(&format!("| {points}|"), number)?;
        }
        diagram.grid.add_line("-", number)?;
        diagram.finish(&mut games)?;
    }
    if let (Some(game), Some(line)) = (games.list.first_mut(), skipped) {
        game.warn_at(WarningCode::SkippedText, line);
    }
    Ok(Some(games.list).filter(|games| !games.is_empty()))
}

/// The number before a row, if points follow it.
fn row_number(mut line: &str) -> Option<usize> {
    take_digits(&mut line).filter(|_| {
        points_of_row(line)
            .next()
            .is_some_and(|(point, _)| point.is_some())
    })
}

/// Counts `A B C … H J`. Notes, or a second board, may follow them.
fn count_column_letters(line: &str) -> Option<usize> {
    let mut letters = line
        .split_whitespace()
        .flat_map(str::bytes)
        .map(|letter| letter.to_ascii_uppercase());
    let (mut previous, mut count) = (letters.next().filter(|&first| first == b'A')?, 1);
    for letter in letters {
        if letter != previous.saturating_add(1) && (previous, letter) != (b'H', b'J') {
            break;
        }
        (previous, count) = (letter, count + 1);
    }
    (count > 2).then_some(count)
}

/// The points of a row in the symbols of a diagram. Whatever is printed beside the board is left out.
fn points_of(mut line: &str, width: usize) -> Option<String> {
    take_digits(&mut line);
    let mut points = points_of_row(line);
    let mut row = String::new();
    let mut rest = "";
    for _ in 0..width {
        let (point, after) = points.next()?;
        row = row + point? + " ";
        rest = after;
    }
    // One more point means that the board is wider than was thought.
    let goes_on = rest
        .split_whitespace()
        .next()
        .is_some_and(|word| word.chars().all(|symbol| ".+XO".contains(symbol)));
    (!goes_on).then_some(row)
}

/// Each point with the text after it, and `None` for a symbol that is no point.
fn points_of_row(mut rest: &str) -> impl Iterator<Item = (Option<&str>, &str)> {
    std::iter::from_fn(move || {
        // Brackets mark the last move.
        let start = rest.trim_start_matches(|symbol: char| {
            symbol.is_whitespace() || "|()[]<>".contains(symbol)
        });
        let symbol = start.chars().next()?;
        rest = slice(start, symbol.len_utf8(), start.len());
        let point = match symbol {
            'X' | 'x' | '#' => Some("X"),
            'O' | 'o' => Some("O"),
            '.' | '+' | ',' | '*' => Some("."),
            '1'..='9' => {
                take_digits(&mut rest);
                Some(slice(start, 0, start.len() - rest.len()))
            }
            _ => None,
        };
        // KataGo numbers the latest moves, as in `X1`.
        if point.is_some_and(|point| point == "X" || point == "O")
            && rest.starts_with(['1', '2', '3'])
        {
            rest = slice(rest, 1, rest.len());
        }
        Some((point, rest))
    })
}
