//! Reading and writing records and positions.

#[path = "../common/mod.rs"]
mod common;
mod diagrams;
mod dialects;
mod encodings;
mod fuzz;
mod limits;
mod other_programs;
mod pasted;
mod positions;
mod real_files;
mod refusals;
mod servers;
mod sgf;
mod support;
mod zips;
