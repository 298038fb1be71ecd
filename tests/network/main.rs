//! The neural network: its agreement with KataGo, its files, and what it thinks of positions.

#[path = "../common/mod.rs"]
mod common;
mod estimate;
mod files;
mod katago;
mod largest;

use tengen::{game::Game, point::Size, rules::Rules};

fn empty(width: usize, height: usize) -> Game {
    Game::new(Size::new(width, height).unwrap(), Rules::CHINESE.into())
}
