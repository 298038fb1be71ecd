//! WBaduk's NGF.

use super::{Loaded, ReadError, WarningCode, prose, typed};
use crate::color::Color;
use crate::record::NodeId;
use crate::rules::Points;
use crate::text::{after_prefix, first_number, has_any, lines, slice, take_digits};

const HEADER_LINES: usize = 12;

type Header<'a> = [(u32, &'a str); HEADER_LINES];

/// Which line of the header says what, counted back from the line before the first move.
struct Layout {
    title: usize,
    size: usize,
    white: usize,
    black: usize,
    handicap: usize,
    komi: usize,
    date: usize,
}

const MODERN: Layout = Layout {
    title: 11,
    size: 10,
    white: 9,
    black: 8,
    handicap: 6,
    komi: 4,
    date: 3,
};

/// Each of its lines begins with `GI`, and the result is a comment on the last move.
const OLD: Layout = Layout {
    title: 10,
    white: 9,
    black: 8,
    date: 5,
    size: 4,
    handicap: 3,
    komi: 1,
};

pub(super) fn is_signature(line: &str) -> bool {
    let capitals = line.bytes().take_while(u8::is_ascii_uppercase).count();
    matches!(capitals, 7 | 9) && parse_move(line).is_some()
}

/// `PM`, a counter of two letters, the colour, and the point with `B` for the first line.
fn parse_move(line: &str) -> Option<(Color, usize, usize)> {
    let &[b'P', b'M', _, _, color @ (b'B' | b'W'), column, row, ..] = line.as_bytes() else {
        return None;
    };
    let index = |letter: u8| usize::from(letter.wrapping_sub(b'B'));
    let color = Color::BOTH[usize::from(color == b'W')];
    Some((color, index(column), index(row)))
}

pub(super) fn read(text: &str) -> Result<Loaded, ReadError> {
    // A blank line is an empty field, unless the header only makes sense without it.
    let mut header = find_header(text, true);
    if !is_complete(&header) {
        header = find_header(text, false);
    }
    let mut game = read_header(&header)?;

    let mut last = NodeId::ROOT;
    let (header_end, stated_moves) = header[0];
    let mut last_line = header_end;
    for (number, line) in lines(text).skip(header_end as usize) {
        last_line = number;
        if let Some((color, column, row)) = parse_move(line) {
            let point = game.record.size().point(column, row);
            last = game.add_move(last, color, point)?;
        } else if after_prefix(line, "ID").is_some()
            && let Some(outcome) = prose::outcome(line)
        {
            game.set_outcome(Some(outcome));
        } else if !line.is_empty() && after_prefix(line, "GI").is_none() {
            game.warn_at(WarningCode::SkippedText, number);
        }
    }
    if first_number(stated_moves) > Some(last.index()) {
        game.warn_at(WarningCode::CutOff, last_line);
    }
    Ok(game)
}

/// The lines before the first move with their numbers, the last one first.
fn find_header(text: &str, keeps_blanks: bool) -> Header<'_> {
    let mut header = [(1, ""); HEADER_LINES];
    for (number, line) in lines(text).take_while(|(_, line)| !is_signature(line)) {
        if !line.is_empty() || (keeps_blanks && !is_complete(&header)) {
            header.copy_within(..HEADER_LINES - 1, 1);
            header[0] = (number, line);
        }
    }
    header
}

fn is_complete(header: &Header) -> bool {
    let is_number = |place: usize| whole_number(header[place].1).is_some();
    is_number(0) && is_number(MODERN.size) && is_number(MODERN.handicap)
}

fn whole_number(mut text: &str) -> Option<usize> {
    take_digits(&mut text).filter(|_| text.is_empty())
}

fn read_header(header: &Header) -> Result<Loaded, ReadError> {
    let is_old = after_prefix(header[0].1, "GI").is_some();
    let layout = if is_old { &OLD } else { &MODERN };
    let field = |place: usize| {
        let line = header[place].1;
        slice(line, if is_old { "GI".len() } else { 0 }, line.len()).trim_ascii()
    };
    let size_line = header[layout.size].0;
    let Some(size) = whole_number(field(layout.size)) else {
        let cause = format_args!("the header of this NGF file should give the board size here");
        return Err(ReadError::malformed(size_line, cause));
    };
    let mut game = Loaded::square(size, size_line)?;
    for (color, place) in [(Color::Black, layout.black), (Color::White, layout.white)] {
        let (name, rank) = split_rank(field(place));
        game.set_player(color, name, rank);
    }
    let handicap = first_number(field(layout.handicap)).unwrap_or(0);
    game.set_komi(typed::number(field(layout.komi)).map(|komi| {
        // An even game's half point goes without saying.
        let lacks_half = handicap == 0 && komi.hundredths() % 100 == 0;
        let half = Points::halves(lacks_half.into());
        if komi < Points::ZERO {
            komi - half
        } else {
            komi + half
        }
    }));
    game.set_outcome(prose::outcome(&typed::plain_signs(header[1].1)));
    game.set_date(field(layout.date));
    game.set_info("GN", field(layout.title));
    game.place_handicap(handicap);
    Ok(game)
}

/// Parts `ace550   7D*` and `李载雄 五段`.
fn split_rank(player: &str) -> (&str, &str) {
    let space = player.bytes().rposition(|byte| byte <= b' ').unwrap_or(0);
    let rank = slice(player, space, player.len());
    if space > 0 && (first_number(rank).is_some() || has_any(rank, "段 级 級 단 급")) {
        return (slice(player, 0, space), rank);
    }
    (player, "")
}
