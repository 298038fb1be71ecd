//! The labelled positions that a stage of training draws from.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use tengen::engine::network::evaluation::Evaluation;
use tengen::engine::network::features::Features;
use tengen::engine::network::symmetry::Symmetry;
use tengen::engine::network::winograd::tiles_of;
use tengen::engine::random::Random;

use crate::sample::{self, Sample};

/// Boards go through the network together until they have about this many tiles.
const TILES_AT_ONCE: usize = 64;

/// Boards of one size, with their labels.
pub type Group = (Vec<Features>, Vec<Evaluation>);

pub struct Source {
    pub samples: Vec<Sample>,
    /// How much of the training it supplies, beside the other sources.
    share: f32,
}

impl Source {
    /// Reads `FILE[+FILE...]:SHARE`. The files hold boards of one size.
    pub fn load(text: &str) -> Result<Source> {
        let (files, share) = text.rsplit_once(':').context("write FILE:SHARE")?;
        let mut samples = Vec::new();
        for file in files.split('+') {
            samples.extend(sample::load::<Vec<Sample>>(Path::new(file))?);
        }
        let size = samples.first().context("there are no positions")?.size();
        ensure!(
            samples.iter().all(|sample| sample.size() == size),
            "{files} mix sizes"
        );
        Ok(Source {
            samples,
            share: share.parse()?,
        })
    }

    fn group_size(&self) -> usize {
        TILES_AT_ONCE / tiles_of(self.samples[0].size())
    }

    fn draw(&self, random: &mut Random) -> Group {
        let draw = |_| {
            let sample = &self.samples[random.below(self.samples.len())];
            sample.unpack(Symmetry::numbered(random.below(8), sample.size()))
        };
        (0..self.group_size()).map(draw).unzip()
    }
}

/// Draws groups until they hold at least `samples`.
pub fn draw_batch(sources: &[Source], samples: usize, random: &mut Random) -> Vec<Group> {
    let chance = |source: &Source| source.share / source.group_size() as f32;
    let chances: Vec<_> = sources.iter().map(chance).collect();
    let mut groups = Vec::new();
    let mut drawn = 0;
    while drawn < samples {
        let source = &sources[random.weighted(&chances).unwrap_or(0)];
        drawn += source.group_size();
        groups.push(source.draw(random));
    }
    groups
}
