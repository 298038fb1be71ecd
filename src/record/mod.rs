//! A game record: the tree of variations, and what its properties mean.

pub(crate) mod fields;
mod habit;
mod info;
mod marks;
mod node;
mod past;
mod replay;
mod rules_text;
mod tree;
mod values;

pub(crate) use habit::Habit;
pub use node::{Node, Property};
#[doc(hidden)]
pub use replay::TooLongToReview;
#[doc(hidden)]
pub use rules_text::{rules_from_text, rules_to_text};
pub use tree::{NodeId, Record};
pub(crate) use values::{parse_point, parse_points, point_text, point_values};
