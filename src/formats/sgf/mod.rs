//! SGF as a record of Go: the tree, each node's properties, and the servers' dialects.

mod dialect;
mod habits;
mod info;
mod node;
mod tree;
mod write;

pub(super) use dialect::has_unread_words;
pub use info::standard_information;
pub(super) use tree::read;
pub use write::write_sgf;

/// Game information that is one line of text or a number.
const INFO: &str = "PB PW BR WR BT WT KM HA RU RE DT EV RO GN PC TM OT ON AN SO US CP";
