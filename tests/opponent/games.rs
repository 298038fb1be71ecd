use tengen::color::Color;
use tengen::engine::life::judge;
use tengen::engine::{Level, Settings, choose_move};
use tengen::game::{Game, Terms};
use tengen::point::{Move, Size};
use tengen::rules::Rules;
use tengen::score::count_game;

/// Fails on an illegal move, and on a game that does not end.
fn play_out(game: &mut Game, black: u32, white: u32, seed: u64) -> Option<Color> {
    while game.passes_in_a_row() < 2 && game.capture_winner().is_none() {
        let level = if game.turn() == Color::Black {
            black
        } else {
            white
        };
        let choice = choose_move(game, Settings::new(Level::new(level).unwrap(), seed));
        game.play(choice.action).unwrap();
        let limit = 40 + 6 * game.size().area() as u32;
        assert!(
            game.move_number() < limit,
            "{:?}\n{}",
            game.terms(),
            game.board().position()
        );
    }
    let dead = judge(game).dead.into_iter().collect();
    count_game(game, dead).outcome().winner()
}

#[test]
fn games_are_legal_and_end_under_every_rule_set_on_odd_boards() {
    for rules in Rules::ALL.into_iter().chain([Rules::capture(3)]) {
        for (width, height) in [(1, 1), (2, 1), (2, 2), (3, 3), (1, 7), (6, 2), (5, 5)] {
            let mut game = Game::new(Size::new(width, height).unwrap(), rules.into());
            play_out(&mut game, 1 + width as u32 % 3, 2, height as u64);
        }
    }
}

#[test]
fn every_level_answers_on_the_largest_board() {
    let game = Game::new(Size::square(25).unwrap(), Rules::JAPANESE.into());
    for level in 1..=8 {
        let mut settings = Settings::new(Level::new(level).unwrap(), 1);
        settings.visits = 40;
        assert_ne!(choose_move(&game, settings).action, Move::Pass);
    }
}

#[test]
fn the_fourth_level_beats_the_first_with_either_colour() {
    let game = Game::new(Size::square(7).unwrap(), Rules::CHINESE.into());
    for seed in 0..2 {
        assert_eq!(play_out(&mut game.clone(), 4, 1, seed), Some(Color::Black));
        assert_eq!(play_out(&mut game.clone(), 1, 4, seed), Some(Color::White));
    }
}

#[test]
fn free_handicap_stones_go_on_star_points() {
    let size = Size::square(13).unwrap();
    let terms = Terms {
        handicap: 4,
        ..Rules::CHINESE.into()
    };
    let mut game = Game::new(size, terms);
    while game.turn() == Color::Black {
        game.play(super::choose(&game, 5).action).unwrap();
    }
    let stones = game.board().position().occupied().into_iter();
    let names: Vec<_> = stones.map(|point| size.name(point)).collect();
    assert_eq!(names, ["D10", "K10", "D4", "K4"]);
}
