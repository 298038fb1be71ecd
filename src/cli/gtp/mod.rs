//! `tengen gtp`: the engine behind version 2 of the Go Text Protocol.

mod clock;
mod commands;
mod request;
mod table;

use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use super::{Finish, network, rules_parser};
use crate::engine::{Level, Settings};
use crate::rules::Rules;
use request::Request;
use table::Table;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The most positions to search for a move [default: the level's own]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    playouts: Option<u32>,
    /// Makes the moves repeatable [default: taken from the time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The rule set
    #[arg(long, value_name = "NAME", default_value = "chinese", value_parser = rules_parser())]
    rules: Rules,
    /// From 1, for a first game, to 8
    #[arg(long, value_name = "N", default_value = "8", value_parser = parse_level)]
    level: Level,
    /// A KataGo network to play with, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

fn parse_level(text: &str) -> Result<Level, &'static str> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or("the levels are 1 to 8")
}

pub(super) fn run(options: &Options) -> Finish {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = options.seed.unwrap_or(now.as_nanos() as u64);
    let mut settings = Settings::new(options.level, seed);
    settings.visits = options.playouts.unwrap_or(settings.visits);
    let network = network::load(options.network.as_deref());
    let table = Table::new(options.rules, settings, network);
    Ok(serve(table, io::stdin().lock(), io::stdout().lock())?)
}

/// Answers every request, until `quit` or the end of the input.
fn serve(mut table: Table, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    while let Some(request) = Request::read(&mut input)? {
        let Request { id, words, .. } = &request;
        let reply = if request.is_too_long {
            Err("line too long")
        } else {
            commands::answer(&mut table, words)
        };
        match &reply {
            Ok(text) => write!(output, "={id} {text}\n\n")?,
            Err(text) => write!(output, "?{id} {text}\n\n")?,
        }
        output.flush()?;
        if reply.is_ok() && words[0] == "quit" {
            break;
        }
    }
    Ok(())
}
