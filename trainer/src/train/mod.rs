//! Teaches the student the labels, in stages that can be stopped and resumed.

mod adjoint;
mod diet;
mod export;
mod import;
mod loss;
mod optimizer;
mod parameters;
mod student;
mod tape;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tengen::engine::network::matrix::{Matrix, add};
use tengen::engine::network::winograd::Workspace;
use tengen::engine::random::Random;

use crate::sample;
use diet::{Group, Source};
use loss::Errors;
use parameters::{Id, Parameter, Prepared, Role};
use student::Student;
use tape::Tape;

const WARM_UP_SAMPLES: f32 = 15_000.0;
const SAMPLES_BETWEEN_SAVES: usize = 50_000;
/// A network's name ends in the number of samples that it has seen.
const NAME_START: &str = "tengen-s";

#[derive(clap::Args)]
pub struct Options {
    /// Training goes on from this file, or starts it from random weights
    #[arg(long)]
    checkpoint: PathBuf,
    /// Starts the checkpoint from a network that this program wrote, in place of random weights
    #[arg(long)]
    from: Option<PathBuf>,
    /// Where to write the network for Tengen
    #[arg(long)]
    out: PathBuf,
    /// Labelled positions, and their share of the training: FILE[+FILE...]:SHARE
    #[arg(long, required = true, num_args = 1..)]
    data: Vec<String>,
    /// Stops when the network has seen this many samples in all
    #[arg(long)]
    until: usize,
    /// The learning rate falls in a straight line between these two numbers of samples
    #[arg(long, required = true, num_args = 2, value_names = ["FULL", "ZERO"])]
    fade: Vec<f32>,
    /// Leaves the layers that are rounded to bytes alone, so that the rest make up for the rounding
    #[arg(long, requires = "from")]
    keep_rounded: bool,
    #[arg(long, default_value_t = 128)]
    batch: usize,
    #[arg(long, default_value_t = 6)]
    blocks: usize,
    #[arg(long, default_value_t = 40)]
    channels: usize,
}

type ErrorsBySize = BTreeMap<u8, Errors>;

#[derive(Serialize, Deserialize)]
struct Checkpoint {
    student: Student,
    samples: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let sources = options.data.iter().map(|text| Source::load(text));
    let sources = sources.collect::<Result<Vec<_>>>()?;
    let mut state = if options.checkpoint.exists() {
        sample::load(&options.checkpoint)?
    } else {
        start(options)?
    };
    let frozen = match options.keep_rounded {
        true => state.student.filters(),
        false => Vec::new(),
    };
    while state.samples < options.until {
        let (start, first) = (Instant::now(), state.samples);
        let next_save = (first + 1).next_multiple_of(SAMPLES_BETWEEN_SAVES);
        let errors = Mutex::default();
        while state.samples < next_save.min(options.until) {
            // Seeded by the count alone, so that resuming changes nothing.
            let random = &mut Random::new(state.samples as u64);
            let batch = diet::draw_batch(&sources, options.batch, random);
            let pace = pace(state.samples as f32, &options.fade);
            step(&mut state.student, &batch, pace, &frozen, &errors);
            state.samples += batch.iter().map(|(boards, _)| boards.len()).sum::<usize>();
        }
        let rate = (state.samples - first) as f32 / start.elapsed().as_secs_f32();
        println!("{} samples, {rate:.0} a second", state.samples);
        for (lines, errors) in errors.into_inner()? {
            println!("  {lines:>2} lines: {errors}");
        }
        sample::save(&options.checkpoint, &state)?;
        let name = format!("{NAME_START}{}", state.samples);
        std::fs::write(&options.out, export::export(&state.student, &name))?;
    }
    Ok(())
}

fn start(options: &Options) -> Result<Checkpoint> {
    let Some(path) = &options.from else {
        return Ok(Checkpoint {
            student: Student::new(options.blocks, options.channels, 0),
            samples: 0,
        });
    };
    let (student, name) = import::import(&std::fs::read(path)?)?;
    let samples = name.strip_prefix(NAME_START);
    let samples = samples.context("the network was not made by this trainer")?;
    Ok(Checkpoint {
        student,
        samples: samples.parse()?,
    })
}

fn pace(samples: f32, fade: &[f32]) -> f32 {
    let warmth = (samples + 1.0) / WARM_UP_SAMPLES;
    let left = (fade[1] - samples) / (fade[1] - fade[0]);
    warmth.min(left).clamp(0.0, 1.0)
}

fn step(
    student: &mut Student,
    batch: &[Group],
    pace: f32,
    frozen: &[Id],
    errors: &Mutex<ErrorsBySize>,
) {
    let prepared: Vec<_> = student.parameters.iter().map(Parameter::prepare).collect();
    let gradients_of = |groups| gradients(student, &prepared, groups, errors);
    // Always two halves, so that the sums do not depend on how many cores there are.
    let (first, second) = batch.split_at(batch.len() / 2);
    let (first, second) = rayon::join(|| gradients_of(first), || gradients_of(second));
    let halves = first.into_iter().zip(second);
    for (id, (mut gradient, rest)) in halves.enumerate().filter(|(id, _)| !frozen.contains(id)) {
        add(&mut gradient, &rest);
        optimizer::update(&mut student.parameters[id], &gradient, pace);
    }
}

fn gradients(
    student: &Student,
    prepared: &[Prepared],
    groups: &[Group],
    errors: &Mutex<ErrorsBySize>,
) -> Vec<Vec<f32>> {
    let mut totals = zeros_like(prepared);
    let space = &mut Workspace::default();
    for (boards, labels) in groups {
        let mut tape = Tape::new(boards, prepared, space);
        let outputs = student.run(&mut tape);
        let by_output = {
            let mut errors = errors.lock().expect("no thread has panicked");
            let errors = errors.entry(boards[0].size.width()).or_default();
            loss::compare(&tape, &outputs, boards, labels, errors)
        };
        tape.go_back(by_output, &mut totals);
    }
    let totals = student.parameters.iter().zip(&totals);
    totals
        .map(|(parameter, total)| gradient_of(parameter, total))
        .collect()
}

fn zeros_like(prepared: &[Prepared]) -> Vec<Matrix> {
    let zeros =
        |Prepared { forward, .. }: &Prepared| Matrix::zeros(forward.row_count(), forward.columns());
    prepared.iter().map(zeros).collect()
}

/// From the gradient of a parameter's prepared form to its own.
fn gradient_of(parameter: &Parameter, total: &Matrix) -> Vec<f32> {
    match parameter.role {
        Role::Filter => adjoint::to_taps(total),
        _ => total.to_vec(),
    }
}
