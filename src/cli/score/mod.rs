//! `tengen score`: one line for each contest case, or the itemised count of a record.

mod contest;
mod record;

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::PathBuf;

use super::input::{Tables, parse_encoding};
use super::warnings::{refusal, warn};
use super::{Finish, rules_parser};
use crate::formats::foreign::Foreign;
use crate::formats::{self, Encoding, Format, encoding, limits, typed, zip};
use crate::game::Outcome;
use crate::rules::{Points, Rules};

#[derive(clap::Args)]
pub(super) struct Options {
    /// SGF, GIB, NGF, UGF, a board in text, a zip of these, or contest input [default: standard input]
    file: Option<PathBuf>,
    /// Count under these rules, not the record's
    #[arg(long, value_name = "NAME", value_parser = rules_parser())]
    rules: Option<Rules>,
    /// Count with this komi, not the record's
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true, value_parser = parse_komi)]
    komi: Option<Points>,
    /// The dead stones, such as B5,H5, or none [default: the record's marks, or else judged]
    #[arg(long, value_name = "POINTS")]
    dead: Option<String>,
    /// Count only this game of a collection, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    /// The file's encoding, such as gbk or shift_jis [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
}

impl Options {
    /// None for standard input.
    fn path(&self) -> Option<&PathBuf> {
        self.file.as_ref().filter(|path| path.as_os_str() != "-")
    }

    /// With any of these, contest cases are counted item by item, as records are.
    fn asks_for_items(&self) -> bool {
        self.rules.is_some() || self.komi.is_some() || self.dead.is_some() || self.game.is_some()
    }
}

fn parse_komi(text: &str) -> Result<Points, &'static str> {
    typed::number(text).ok_or("write a number of points, such as 6.5")
}

pub(super) fn run(options: &Options) -> Finish {
    let mut out = BufWriter::new(io::stdout().lock());
    let finish = match options.path() {
        None => score(&mut io::stdin().lock(), options, &mut out),
        Some(path) => {
            let cannot_read = |error| format!("cannot read {}: {error}", path.display());
            let mut input = BufReader::new(File::open(path).map_err(cannot_read)?);
            input.fill_buf().map_err(cannot_read)?;
            score(&mut input, options, &mut out)
        }
    };
    // The answers before a bad case still stand.
    out.flush()?;
    finish
}

fn score(input: &mut dyn BufRead, options: &Options, out: &mut dyn Write) -> Finish {
    let mut bytes = Vec::new();
    if contest::read_opening(input, &mut bytes)? && !options.asks_for_items() {
        return contest::score(&mut bytes.as_slice().chain(input), out);
    }
    input
        .take(formats::MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    if zip::is_zip(&bytes) || Foreign::of_bytes(&bytes).is_some() {
        let file = formats::read_bytes(&bytes, options.encoding, &Tables);
        return record::score(file.map_err(refusal)?.games, options, out);
    }
    limits::BYTES.check(bytes.len()).map_err(refusal)?;
    let decoded = encoding::decode(&bytes, options.encoding, &Tables)?;
    let text = formats::without_marks(&decoded.text);
    match formats::detect(text) {
        Some(Format::Contest) if !options.asks_for_items() => {
            return contest::score(&mut text.as_bytes(), out);
        }
        None if has_slip_for_size(text) => return contest::score(&mut text.as_bytes(), out),
        // A contest may have no cases.
        None if text.trim().is_empty() && options.path().is_none() => {
            return Ok(warn("the input is empty")?);
        }
        _ => {}
    }
    let mut games = formats::read_games(text).map_err(refusal)?;
    for game in &mut games {
        decoded.report(game);
    }
    record::score(games, options, out)
}

/// A contest case with a word for its size would look like any other unknown file.
fn has_slip_for_size(text: &str) -> bool {
    let counts = text.split_whitespace().skip(1).take(2);
    counts.filter(|word| word.parse::<u32>().is_ok()).count() == 2
}

/// The last word on any count.
fn write_verdict(margin: Points, out: &mut dyn Write) -> io::Result<()> {
    match Outcome::Margin(margin).winner() {
        Some(winner) => writeln!(out, "{winner} wins by {}", margin.abs()),
        None => writeln!(out, "Draw"),
    }
}
