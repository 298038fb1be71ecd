//! A game record: the tree of variations, and what its properties mean.

mod info;
mod marks;
mod node;
mod replay;
mod tree;
mod values;

#[doc(hidden)]
pub use info::{rules_from_text, rules_to_text};
pub use node::{Node, Property};
pub use tree::{NodeId, Record};
pub(crate) use values::{parse_point, parse_points, point_text, point_values};
