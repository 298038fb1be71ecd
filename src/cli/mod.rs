//! The `tengen` command. It is no part of the library's API.

mod gtp;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a subcommand ends with. An error is printed, and the exit status is 1.
type Finish = Result<(), Box<dyn Error>>;

/// Go (weiqi, baduk) in the terminal.
#[derive(Parser)]
#[command(name = "tengen", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play over the Go Text Protocol, for Sabaki, GoGui and the like
    Gtp(gtp::Options),
}

pub fn main() -> ExitCode {
    let finish: Finish = match Arguments::parse().command {
        Some(Command::Gtp(options)) => gtp::run(&options),
        None => Ok(()),
    };
    match finish {
        Err(error) if !is_closed_pipe(&*error) => {
            eprintln!("tengen: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen enough, which is no failure.
fn is_closed_pipe(error: &(dyn Error + 'static)) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}
