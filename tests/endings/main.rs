//! The end of a game: the strict count, and the judgement of life and death.

mod any_position;
mod bare_walls;
#[path = "../common/mod.rs"]
mod common;
mod data;
mod real_games;

// Diagrams keep a row to a line.
#[rustfmt::skip]
mod beginners;
#[rustfmt::skip]
mod bent_four;
#[rustfmt::skip]
mod judgement;
#[rustfmt::skip]
mod strict_count;
