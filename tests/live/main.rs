//! Matches between two devices, with no server and no page.

mod class;
mod clocks;
mod ending;
mod links;
mod offers;
mod rulings;
mod shared;
mod support;
mod unreliable;
