//! Matches between two devices, with no server and no page.

mod clocks;
mod ending;
mod links;
mod offers;
mod support;
mod unreliable;
