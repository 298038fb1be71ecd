//! Playouts, and what is built on them. Everything here is seeded, and reads no clock.

// Parts of the playout machinery are used by the search alone, or by the judge alone.
#![allow(dead_code, unused_imports)]

pub mod life;
mod playout;
mod random;
