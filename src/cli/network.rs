//! The `--network` option.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::printable;
use crate::engine::network::file::MAX_NETWORK_BYTES;
use crate::engine::network::{Network, built_in};

/// A file that gives no network is refused by name, and the built-in one goes on.
pub(super) fn load(path: Option<&Path>) -> Arc<Network> {
    let Some(path) = path else {
        return built_in();
    };
    read(path).map(Arc::new).unwrap_or_else(|fault| {
        let refusal = printable(&format!("{} {fault}", path.display()));
        eprintln!("tengen: {refusal}. The built-in network is used instead.");
        built_in()
    })
}

fn read(path: &Path) -> Result<Network, Box<dyn Error>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_NETWORK_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| format!("cannot be read: {error}"))?;
    Ok(Network::read(&bytes)?)
}
