//! Makes Tengen's network. `README.md` gives the recipe.

mod label;
mod sample;
mod train;

use clap::Parser;

// Every layer of every step takes and frees a large block, which the system's allocator makes slow.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
enum Command {
    /// Plays games, and has a KataGo network label positions from them
    Label(label::Options),
    /// Trains the network on labelled positions
    Train(train::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Label(options) => label::run(&options),
        Command::Train(options) => train::run(&options),
    }
}
