//! The syntax of SGF: text to tokens, and values to text. It knows no Go.

mod escape;
mod scanner;

pub(crate) use escape::{escape, identifier, unescape, without_escaped_halves};
pub(crate) use scanner::{Scanner, Token, find_tree};
