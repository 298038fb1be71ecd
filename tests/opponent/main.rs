//! The computer opponent, through the crate's public API.

mod games;
mod manners;
mod tactics;
mod thinking;
mod transcript;

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::{Choice, Level, Settings, choose_move};
use tengen::game::Game;
use tengen::point::Move;
use tengen::rules::Rules;

fn settings(level: u32, seed: u64) -> Settings {
    let mut settings = Settings::new(Level::new(level).unwrap(), seed);
    settings.visits = settings.visits.min(150);
    settings
}

fn set_up(rows: &[&str], turn: Color, rules: Rules) -> Game {
    Game::from_position(&Position::from_rows(rows).unwrap(), turn, rules.into())
}

/// The position with this colour to move, just after the other has passed.
fn after_a_pass(rows: &[&str], turn: Color, rules: Rules) -> Game {
    let mut game = set_up(rows, turn.opponent(), rules);
    game.play(Move::Pass).unwrap();
    game
}

fn choose(game: &Game, level: u32) -> Choice {
    choose_move(game, settings(level, 1))
}

fn answer(game: &Game, level: u32) -> String {
    match choose(game, level).action {
        Move::Play(point) => game.size().name(point),
        Move::Pass => "pass".into(),
    }
}
