//! The end of a game: the strict count, and the judgement of life and death.

mod data;
mod real_games;
#[rustfmt::skip] // Diagrams keep a row to a line.
mod strict_count;
