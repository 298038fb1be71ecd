//! How much one file may hold. Each limit is far above real use.

use super::ReadError;

/// The size of the largest file that is read.
pub const MAX_BYTES: usize = 32_000_000;

/// How far past the limits a text may go.
#[derive(Clone, Copy, Default)]
pub(crate) enum Room {
    #[default]
    File = 1,
    /// A file at the limits grows when it is written as clean UTF-8, and again with each edit.
    Saved = 4,
}

/// The size of the largest text that [`read_saved`](super::read_saved) reads.
#[doc(hidden)]
pub const MAX_SAVED_BYTES: usize = MAX_BYTES * Room::Saved as usize;

pub(crate) struct Limit {
    most: usize,
    unit: &'static str,
}

pub(crate) const BYTES: Limit = Limit::new(MAX_BYTES, "bytes");
pub(super) const UNPACKED_BYTES: Limit = Limit::new(MAX_BYTES, "bytes once unpacked");
/// In a zip, with room for a picture and a note beside each game.
pub(super) const FILES: Limit = Limit::new(30_000, "files");
pub(super) const GAMES: Limit = Limit::new(10_000, "games");
pub(super) const NODES: Limit = Limit::new(1_000_000, "nodes");
/// Moves are not counted: they take no memory beyond their nodes.
pub(super) const VALUES: Limit = Limit::new(2_000_000, "property values");
/// A node finds its properties by a linear search.
pub(super) const PROPERTIES: Limit = Limit::new(200, "different properties in one node");

impl Limit {
    const fn new(most: usize, unit: &'static str) -> Limit {
        Limit { most, unit }
    }

    pub fn within(&self, room: Room) -> Limit {
        Limit::new(self.most * room as usize, self.unit)
    }

    pub fn check(&self, count: usize) -> Result<(), ReadError> {
        if count > self.most {
            return Err(ReadError::too_large(self.most, self.unit));
        }
        Ok(())
    }
}
