//! The rules of Go, scoring, game records and an engine.

#![forbid(unsafe_code)]

pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod color;
pub mod engine;
pub mod formats;
pub mod game;
pub mod point;
pub mod record;
pub mod rules;
pub mod score;
#[doc(hidden)]
pub mod session;
mod sgf;
mod text;
#[cfg(feature = "wasm")]
mod wasm;
