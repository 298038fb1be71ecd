//! Plays games, and has the teacher label positions from them.

mod opening;
mod table;
mod walls;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, anyhow};
use tengen::engine::network::Network;
use tengen::engine::network::evaluation::Evaluation;
use tengen::engine::network::features::Features;
use tengen::engine::network::winograd::{Workspace, tiles_of};
use tengen::engine::random::Random;
use tengen::point::Size;

use crate::sample::{self, Sample};
use opening::Openings;
use table::Table;

/// Positions are evaluated together until they have about this many tiles.
const TILES_AT_ONCE: usize = 48;

#[derive(clap::Args)]
pub struct Options {
    /// A KataGo network
    #[arg(long)]
    teacher: PathBuf,
    /// A quicker network, which plays the moves between labelled positions
    #[arg(long)]
    student: Option<PathBuf>,
    /// Games to start from, as one SGF record a line
    #[arg(long)]
    records: Option<PathBuf>,
    /// Starts from bare walls with stray stones, and plays only a few moves
    #[arg(long, conflicts_with = "records")]
    walls: bool,
    /// The lines of the board
    #[arg(long)]
    size: usize,
    #[arg(long)]
    positions: usize,
    #[arg(long)]
    seed: u64,
    #[arg(long)]
    out: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let size = Size::square(options.size)?;
    let teacher = read_network(&options.teacher)?;
    let student = options.student.as_deref().map(read_network).transpose()?;
    let openings = Openings::new(size, options.records.as_deref(), options.walls)?;
    let random = &mut Random::new(options.seed);
    let space = &mut Workspace::default();
    let new_table = |_| Table::new(&openings, random);
    let mut tables: Vec<_> = (0..TILES_AT_ONCE / tiles_of(size)).map(new_table).collect();

    let start = Instant::now();
    let mut samples = Vec::new();
    while samples.len() < options.positions {
        let mut boards = Vec::new();
        for table in &mut tables {
            while !table.skip_ahead(student.as_ref(), space, random) {
                *table = Table::new(&openings, random);
            }
            boards.push(table.features(random));
        }
        let labels = teacher.evaluate(&boards, space);
        for ((table, board), label) in tables.iter_mut().zip(&boards).zip(&labels) {
            samples.push(Sample::new(board, label));
            table.go_on(label, random);
        }
    }
    let rate = samples.len() as f32 / start.elapsed().as_secs_f32();
    println!("{}: {rate:.0} positions a second", options.out.display());
    sample::save(&options.out, &samples)
}

fn read_network(path: &Path) -> Result<Network> {
    let bytes = std::fs::read(path)?;
    Network::read(&bytes).map_err(|fault| anyhow!("{} {fault}", path.display()))
}

fn evaluate_one(network: &Network, board: Features, space: &mut Workspace) -> Evaluation {
    network.evaluate(&[board], space).remove(0)
}
