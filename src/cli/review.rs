//! `tengen review`: the lead through a game, and the moves that cost most.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::input::{Tables, parse_encoding};
use super::warnings::{refusal, sentence, warn};
use super::{Finish, network, point_names};
use crate::engine::review::{Cause, Line, Mistake, Oversight, Review, review};
use crate::formats::{self, Encoding, Loaded, WarningCode};
use crate::game::Game;
use crate::point::{Point, Size};
use crate::record::NodeId;

#[derive(clap::Args)]
pub(super) struct Options {
    /// SGF, GIB, NGF, UGF, or a zip of them [default: standard input]
    file: Option<PathBuf>,
    /// Which game of a collection, from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u32).range(1..))]
    game: u32,
    /// The file's encoding, such as gbk or shift_jis [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<Encoding>,
    /// A KataGo network to review with, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub(super) fn run(options: &Options) -> Finish {
    let Loaded { record, warnings } = read(options)?;
    for warning in &warnings {
        if warning.code == WarningCode::Unplayable {
            return Err(sentence(warning).into());
        }
        warn(&sentence(warning))?;
    }
    let line: Vec<_> = record.line_from(NodeId::ROOT).collect();
    let transcripts = record.transcripts(&line)?;
    let stretches = transcripts
        .iter()
        .map(|numbers| Game::from_transcript(numbers));
    let network = network::load(options.network.as_deref());
    let line = Line::new(stretches.collect::<Result<_, _>>()?);
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let review = review(&line, &network, cores);
    Ok(write(&review, record.size(), &mut io::stdout().lock())?)
}

fn read(options: &Options) -> Result<Loaded, Box<dyn Error>> {
    let mut bytes = Vec::new();
    let mut read_from = |input: &mut dyn Read| {
        input
            .take(formats::MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    };
    match options.file.as_ref().filter(|path| path.as_os_str() != "-") {
        None => read_from(&mut io::stdin())?,
        Some(path) => File::open(path)
            .and_then(|mut file| read_from(&mut file))
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?,
    };
    let file = formats::read_bytes(&bytes, options.encoding, &Tables);
    let mut games = file.map_err(refusal)?.games;
    let (number, total) = (options.game as usize, games.len());
    if number > total {
        return Err(format!("there is no game {number}: the last is game {total}").into());
    }
    if total > 1 {
        warn(&format!(
            "this is game {number} of {total}: choose another with --game"
        ))?;
    }
    Ok(games.swap_remove(number - 1))
}

fn write(review: &Review, size: Size, out: &mut dyn Write) -> io::Result<()> {
    let leads: Vec<_> = review.leads.iter().map(f64::to_string).collect();
    writeln!(
        out,
        "Black's lead, at the start and after each move: {}",
        leads.join(" ")
    )?;
    if review.mistakes.is_empty() {
        writeln!(out, "No move clearly cost points.")?;
    }
    let name = |point: Option<Point>| point.map_or("pass".to_owned(), |point| size.name(point));
    for mistake in &review.mistakes {
        let Mistake {
            move_number,
            color,
            loss,
            ..
        } = mistake;
        let (played, better) = (name(mistake.point), name(mistake.better));
        let unit = if *loss == 1.0 { "point" } else { "points" };
        writeln!(
            out,
            "Move {move_number}, {color} {played}, cost about {loss} {unit}. Better: {better}."
        )?;
        if let Some(cause) = mistake.cause {
            let marked = mistake.stones.iter().chain(&mistake.area).copied();
            let marked = point_names(marked.collect(), size);
            writeln!(out, "  {}: {marked}.", words_for(cause))?;
        }
        if let Some(Oversight { from, until, .. }) = mistake.oversight {
            writeln!(out, "  It was overlooked from move {from} to {until}.")?;
        }
        let [played, better] = [&mistake.lines.played, &mistake.lines.better].map(|line| {
            let moves: Vec<_> = line.iter().map(|&point| name(point)).collect();
            moves.join(" ")
        });
        writeln!(out, "  As played: {played}. Better: {better}.")?;
    }
    Ok(())
}

fn words_for(cause: Cause) -> &'static str {
    match cause {
        Cause::Atari => "These stones were left in atari",
        Cause::Captured => "These stones were left in atari, and were taken",
        Cause::SelfAtari => "The move left these stones with one liberty",
        Cause::CaughtInLadder => "These stones run into a ladder that catches them",
        Cause::BrokenLadder => "The ladder on these stones does not work",
        Cause::Trapped => "These stones can now be captured",
        Cause::OneEye => "This group is left room for one eye only",
        Cause::MissedCapture => "These stones could have been captured",
        Cause::MissedKill => "This group could have been kept to one eye",
        Cause::DoubleAtari => "One move puts these stones in atari together",
        Cause::FillsEye => "The move fills an eye that this group needed",
        Cause::OpenBorder => "The border of this area was still open",
        Cause::OwnTerritory => "The move filled its own side's territory",
        Cause::CutOff => "These stones can probably be cut off",
        Cause::MissedConnection => "These stones could probably have been connected",
        Cause::LostRace => "These stones probably lose a race to capture",
        Cause::Dies => "These stones probably die",
        Cause::LeftWeak => "These stones are probably left weak",
        Cause::MissedCut => "These stones could probably have been cut off",
        Cause::LetLive => "These stones could probably have been killed",
        Cause::MissedAttack => "These stones could probably have been attacked",
        Cause::Hopeless => "These stones probably die anyway",
        Cause::AlreadySafe => "These stones were probably safe already",
        Cause::AlreadyDead => "These stones were probably dead already",
        Cause::AreaGivenUp => "The move probably gives up this area",
        Cause::MissedReduction => "The opponent's area here could probably have been reduced",
        Cause::SmallMove => "The move is small, and there was probably more to gain here",
    }
}
