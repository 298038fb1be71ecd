//! `tengen groups`: moves in, and after each the board, the captures and the groups.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};

use super::{Finish, point_names, rules_parser};
use crate::color::Color;
use crate::formats::typed::plain_sign;
use crate::game::{Game, Outcome, Refusal};
use crate::point::{Move, PointSet, Size};
use crate::rules::Rules;
use crate::score::outcome_by_rule;
use crate::text::excerpt;

/// No move is as long, and a message needs no more of a word.
const LONGEST_WORD: usize = 200;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The lines of the board, such as 9, or 13x9 for a rectangle
    #[arg(long, value_name = "N", default_value = "19", value_parser = parse_size)]
    size: Size,
    /// The rule set, which decides on suicide and repetition
    #[arg(long, value_name = "NAME", default_value = "japanese", value_parser = rules_parser())]
    rules: Rules,
}

fn parse_size(text: &str) -> Result<Size, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let (Ok(width), Ok(height)) = (width.parse(), height.parse()) else {
        return Err("write a number such as 9, or 13x9 for a rectangle".into());
    };
    Size::new(width, height).map_err(|error| error.to_string())
}

pub(super) fn run(options: &Options) -> Finish {
    let mut game = Game::new(options.size, options.rules.into());
    let mut input = io::stdin().lock();
    let mut out = BufWriter::new(io::stdout().lock());
    if input.is_terminal() {
        writeln!(out, "{}\n", game.position())?;
        writeln!(out, "Type a point such as C3, or pass, undo or quit.")?;
    }
    loop {
        out.flush()?;
        match next_word(&mut input)? {
            None => return Ok(()),
            Some(word) if word.eq_ignore_ascii_case("quit") => return Ok(()),
            Some(word) if word.eq_ignore_ascii_case("undo") => undo(&mut game, &mut out)?,
            Some(word) => play(&mut game, &word, &mut out)?,
        }
        writeln!(out)?;
    }
}

/// Reads no further than the word's end, so that a typed move is answered at once.
fn next_word(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut word = String::new();
    let mut symbol = Vec::new();
    for byte in io::Read::bytes(input) {
        match byte? {
            // What UTF-16 adds to ASCII, as PowerShell saves it.
            0 | 0xfe | 0xff => {}
            byte => symbol.push(byte),
        }
        if str::from_utf8(&symbol).is_err_and(|fault| fault.error_len().is_none()) {
            continue;
        }
        let whole = std::mem::take(&mut symbol);
        for letter in String::from_utf8_lossy(&whole).chars().map(plain_sign) {
            let is_separator = letter.is_whitespace() || ",;、\u{1a}\u{feff}".contains(letter);
            if is_separator && !word.is_empty() {
                return Ok(Some(word));
            } else if !is_separator && word.len() < LONGEST_WORD {
                word.push(letter);
            }
        }
    }
    Ok((!word.is_empty()).then_some(word))
}

fn undo(game: &mut Game, out: &mut impl Write) -> io::Result<()> {
    if !game.undo() {
        return writeln!(out, "There is no move to take back.");
    }
    writeln!(out, "Move {} is taken back.", game.move_number() + 1)?;
    writeln!(out, "{}", game.position())?;
    write_groups(game, out)
}

fn play(game: &mut Game, word: &str, out: &mut impl Write) -> io::Result<()> {
    let (size, color) = (game.size(), game.turn());
    let action = match size.parse_move(word) {
        Ok(action) => action,
        Err(fault) => return writeln!(out, "Refused: \"{}\" {fault}.", excerpt(word)),
    };
    let name = match action {
        Move::Play(point) => size.name(point),
        Move::Pass => "pass".into(),
    };
    let played = match outcome_by_rule(game) {
        Some(_) => Err(Refusal::GameOver),
        None => game.play(action),
    };
    let removed = match played {
        Ok(removed) => removed,
        Err(refusal) => return writeln!(out, "Refused: {color} {name}: {refusal}."),
    };
    writeln!(out, "Move {}: {color} {name}", game.move_number())?;
    writeln!(out, "{}", game.position())?;
    match removed {
        PointSet::EMPTY => writeln!(out, "Captured: nothing")?,
        stones => writeln!(out, "Captured: {}", point_names(stones, size))?,
    }
    write_groups(game, out)?;
    match outcome_by_rule(game) {
        Some(Outcome::Win(winner)) => writeln!(out, "{winner} wins by capturing."),
        Some(outcome) => writeln!(out, "The game is over: {outcome}."),
        None => Ok(()),
    }
}

fn write_groups(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let position = game.position();
    for color in Color::BOTH {
        let groups = position.groups(color);
        writeln!(out, "{color} groups: {}", groups.len())?;
        for group in groups {
            let stones = point_names(group.stones, game.size());
            match group.liberties.len() {
                1 => writeln!(out, "  {stones}: 1 liberty (atari)")?,
                count => writeln!(out, "  {stones}: {count} liberties")?,
            }
        }
    }
    Ok(())
}
