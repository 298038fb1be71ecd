//! The neural network: from a game to likely moves, owners and a lead.
//!
//! `docs/network.md` describes it. Its parts are open to the trainer, and are no public API.

pub mod evaluation;
pub mod features;
pub mod file;
mod ladders;
pub mod layers;
pub mod matrix;
mod model;
pub mod reader;
pub mod symmetry;
pub mod winograd;

pub use model::Network;

use std::sync::{Arc, LazyLock};

/// Tengen's own network. The browser's module never calls this, and fetches the same file.
pub fn built_in() -> Arc<Network> {
    static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
        let network = Network::read(include_bytes!("weights.bin"));
        Arc::new(network.expect("the trainer wrote the weights"))
    });
    NETWORK.clone()
}
