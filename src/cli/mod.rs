//! The `tengen` command. It is no part of the library's API.

mod groups;
mod gtp;
mod input;
mod network;
mod review;
mod score;
mod warnings;

use std::env;
use std::error::Error;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::point::{PointSet, Size};
use crate::rules::Rules;

/// What a subcommand ends with. An error is printed, and the exit status is 1.
type Finish = Result<(), Box<dyn Error>>;

/// Go (weiqi, baduk) in the terminal.
#[derive(Parser)]
#[command(name = "tengen", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count contest cases, or a game record item by item
    Score(score::Options),
    /// Find the moves of a game that cost most, and say why
    Review(review::Options),
    /// Play moves, and see each side's groups and liberties after every one
    Groups(groups::Options),
    /// Play over the Go Text Protocol, for Sabaki, GoGui and the like
    Gtp(gtp::Options),
    /// Serve the site, and referee live games
    #[cfg(feature = "server")]
    Serve(crate::server::Options),
}

/// The path and the content of each file of the site that is inside the program.
pub type SiteFiles = &'static [(&'static str, &'static [u8])];

pub fn main(site: SiteFiles) -> ExitCode {
    let finish = match arguments(site).command {
        Command::Score(options) => score::run(&options),
        Command::Review(options) => review::run(&options),
        Command::Groups(options) => groups::run(&options),
        Command::Gtp(options) => gtp::run(&options),
        #[cfg(feature = "server")]
        Command::Serve(options) => crate::server::run(options, site),
    };
    match finish {
        Err(error) if !is_closed_pipe(&*error) => {
            eprintln!("tengen: {}", printable(&error.to_string()));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A double click on the downloaded program gives it a terminal and no arguments.
fn arguments(site: SiteFiles) -> Arguments {
    let is_double_click = env::args_os().len() == 1 && io::stdin().is_terminal();
    if is_double_click && !site.is_empty() {
        Arguments::parse_from(["tengen", "serve"])
    } else {
        Arguments::parse()
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}

fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    let names = PossibleValuesParser::new(Rules::ALL.map(|rules| rules.name));
    names.try_map(|name| Rules::named(&name).ok_or("no such rule set"))
}

fn point_names(points: PointSet, size: Size) -> String {
    let names: Vec<_> = points.iter().map(|point| size.name(point)).collect();
    names.join(" ")
}

/// Someone's text with nothing in it that a terminal would obey.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}
