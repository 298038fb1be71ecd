//! The rules of Go: as diagrams, against a naive board, and refereed by GNU Go.

mod cases;
#[path = "../common/mod.rs"]
mod common;
mod diagrams;
mod naive;
mod properties;
mod referee;
mod rule_sets;
mod support;
