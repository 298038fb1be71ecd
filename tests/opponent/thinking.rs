use tengen::engine::network::built_in;
use tengen::engine::{Choice, Memory, Settings, Thinking, choose_move};
use tengen::game::Game;
use tengen::point::{Move, Size};
use tengen::rules::Rules;

use super::settings;

fn empty(lines: usize) -> Game {
    Game::new(Size::square(lines).unwrap(), Rules::CHINESE.into())
}

fn think(
    game: &Game,
    settings: Settings,
    memory: Option<Memory>,
    time_spent: f32,
) -> (Choice, Memory) {
    let mut thinking = Thinking::new(game, settings, built_in(), memory);
    loop {
        if let Some(choice) = thinking.step(time_spent) {
            return (choice, thinking.into_memory());
        }
    }
}

#[test]
fn the_seed_decides_the_move() {
    let moves = || (0..8).map(|seed| choose_move(&empty(9), settings(2, seed)).action);
    assert!(moves().eq(moves()));
    assert!(moves().any(|action| Some(action) != moves().next()));
}

#[test]
fn it_answers_soon_once_the_time_is_up() {
    let mut endless = settings(8, 1);
    endless.visits = u32::MAX;
    let (choice, _) = think(&empty(9), endless, None, 1.0);
    assert_ne!(choice.action, Move::Pass);
    assert!(choice.evaluations < 500);
}

#[test]
fn the_tree_is_reused_in_the_same_game_alone() {
    let game = empty(5);
    let (first, memory) = think(&game, settings(8, 1), None, 0.0);
    let (again, memory) = think(&game, settings(8, 1), Some(memory), 0.0);
    assert!(again.evaluations < first.evaluations);

    let fresh = choose_move(&empty(6), settings(8, 1));
    assert_eq!(think(&empty(6), settings(8, 1), Some(memory), 0.0).0, fresh);
}
