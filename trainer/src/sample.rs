//! A position with what the teacher said of it, and files of those.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tengen::engine::network::evaluation::{Evaluation, Outlook};
use tengen::engine::network::features::{Features, GLOBALS};
use tengen::engine::network::symmetry::Symmetry;
use tengen::point::Size;

const FULL_SHARE: f32 = u16::MAX as f32;
const FULL_OWNERSHIP: f32 = i8::MAX as f32;

/// Packed, so that millions fit in memory.
#[derive(Serialize, Deserialize)]
pub struct Sample {
    lines: usize,
    points: Vec<u32>,
    globals: [f32; GLOBALS],
    /// Square roots, which keep small shares apart.
    policy: Vec<u16>,
    ownership: Vec<i8>,
    win: f32,
    lead: f32,
}

impl Sample {
    pub fn new(features: &Features, label: &Evaluation) -> Sample {
        let pack_share = |share: &f32| (share.sqrt() * FULL_SHARE).round() as u16;
        let pack_owner = |owner: &f32| (owner * FULL_OWNERSHIP).round() as i8;
        Sample {
            lines: features.size.width().into(),
            points: features.points.clone(),
            globals: features.globals,
            policy: label.policy.iter().map(pack_share).collect(),
            ownership: label.ownership.iter().map(pack_owner).collect(),
            win: label.outlook.win,
            lead: label.outlook.lead,
        }
    }

    pub fn size(&self) -> Size {
        Size::square(self.lines).expect("a sample comes from a real board")
    }

    pub fn unpack(&self, symmetry: Symmetry) -> (Features, Evaluation) {
        let size = self.size();
        let features = Features {
            size,
            points: symmetry.apply(size, &self.points),
            globals: self.globals,
        };
        let policy = symmetry.apply(size, &self.policy).into_iter();
        let ownership = symmetry.apply(size, &self.ownership).into_iter();
        let label = Evaluation {
            policy: policy
                .map(|root| (f32::from(root) / FULL_SHARE).powi(2))
                .collect(),
            ownership: ownership
                .map(|owner| f32::from(owner) / FULL_OWNERSHIP)
                .collect(),
            outlook: Outlook {
                win: self.win,
                lead: self.lead,
            },
        };
        (features, label)
    }
}

pub fn load<T: for<'a> Deserialize<'a>>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    postcard::from_bytes(&bytes).with_context(|| format!("{} is damaged", path.display()))
}

/// The file is either whole or as it was, even if the program is stopped.
pub fn save(path: &Path, value: &impl Serialize) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, postcard::to_stdvec(value)?)?;
    Ok(fs::rename(draft, path)?)
}
