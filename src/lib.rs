//! The rules of Go, scoring, game records and an engine.
//!
//! Start with [`game::Game`] to play, [`score`] to count, [`formats`] to read and write files,
//! and [`engine`] for dead stones and moves. What these pages do not show serves Tengen's own
//! programs, and may change in any release.
//!
//! ```
//! use tengen::{engine::life::judge, game::Game, point::Size, rules::Rules, score::count_game};
//!
//! let size = Size::square(5)?;
//! let mut game = Game::new(size, Rules::SURROUND.into());
//! for name in "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass".split(' ') {
//!     game.play(size.parse_move(name)?)?;
//! }
//! let dead = judge(&game).dead.into_iter().collect();
//! assert_eq!(count_game(&game, dead).outcome().to_string(), "B+5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

pub mod board;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod color;
pub mod engine;
#[doc(hidden)]
pub mod exercise;
pub mod formats;
pub mod game;
#[cfg(feature = "live")]
#[doc(hidden)]
pub mod live;
pub mod point;
pub mod record;
pub mod rules;
pub mod score;
#[cfg(feature = "server")]
mod server;
#[doc(hidden)]
pub mod session;
mod sgf;
mod text;
#[cfg(feature = "wasm")]
mod wasm;
