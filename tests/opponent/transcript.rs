use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tengen::board::Position;
use tengen::color::Color;
use tengen::game::{BadTranscript, Game, Terms};
use tengen::point::{Move, Size};
use tengen::rules::{Points, Rules};

fn play(game: &mut Game, names: &str) {
    for name in names.split(' ') {
        game.play(game.size().parse_move(name).unwrap()).unwrap();
    }
}

#[test]
fn a_transcript_keeps_terms_prisoners_ko_and_passes() {
    let terms = Terms {
        rules: Rules::capture(5),
        komi: Points::halves(-3),
        handicap: 1,
    };
    let mut game = Game::new(Size::new(4, 3).unwrap(), terms);
    play(&mut game, "A2 A1 B1");
    game.set_up(
        &Position::from_rows(&[".XO.", "X.XO", ".XO."]).unwrap(),
        Color::White,
    );
    for names in ["B2", "pass pass"] {
        play(&mut game, names);
        let copy = Game::from_transcript(&game.transcript()).unwrap();
        assert_eq!(copy.terms(), game.terms());
        assert_eq!(copy.board().position(), game.board().position());
        assert_eq!(copy.prisoners(), game.prisoners());
        assert_eq!((copy.turn(), copy.ko()), (game.turn(), game.ko()));
        assert_eq!(copy.passes_in_a_row(), game.passes_in_a_row());
    }
}

#[test]
fn a_short_transcript_is_refused() {
    assert_eq!(Game::from_transcript(&[9, 9]).err(), Some(BadTranscript));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_transcript_is_refused_or_playable(
        place in 0..13_usize,
        number in prop_oneof![-3..70, any::<i32>(), Just(i32::MAX), Just(i32::MIN)],
    ) {
        let mut game = Game::new(Size::square(3).unwrap(), Rules::CHINESE.into());
        play(&mut game, "A2 A1 B1");
        let mut numbers = game.transcript();
        numbers[place] = number;
        if let Ok(mut game) = Game::from_transcript(&numbers) {
            let action: Move = super::choose(&game, 1).action;
            prop_assert!(game.play(action).is_ok());
        }
    }
}
