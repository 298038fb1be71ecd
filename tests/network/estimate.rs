//! What the built-in network thinks of positions.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::network::built_in;
use tengen::engine::{Estimate, estimate};
use tengen::game::{Game, Terms};
use tengen::point::{PointSet, Size};
use tengen::rules::{Points, Rules, ThirdStone, fixed_handicap};
use tengen::score::count_game;

use super::empty;

fn of(position: &Position, turn: Color, terms: Terms) -> Estimate {
    estimate(&Game::from_position(position, turn, terms), built_in())
}

#[test]
fn every_shape_of_board_gets_rows_of_owners() {
    for (width, height) in [(1, 1), (2, 2), (3, 25), (25, 2), (7, 12), (25, 25)] {
        let game = empty(width, height);
        let Estimate { lead, ownership } = estimate(&game, built_in());
        assert!(
            (lead + f64::from(game.terms().komi)).abs() <= (width * height) as f64,
            "{width}×{height}: {lead}"
        );
        assert_eq!((ownership[0].len(), ownership.len()), (width, height));
        assert!(ownership.concat().iter().all(|owner| owner.abs() <= 1.0));
    }
}

#[test]
fn an_empty_board_is_even_and_komi_and_handicap_tilt_it() {
    for lines in [9, 13, 19] {
        let mut position = Position::new(Size::square(lines).unwrap());
        let mut terms = Terms::from(Rules::JAPANESE);
        let even = of(&position, Color::Black, terms).lead;
        assert!(even.abs() < 2.5, "{lines}: {even}");

        terms.komi = Points::halves(1);
        let without_komi = of(&position, Color::Black, terms).lead;
        assert!(
            (3.0..9.0).contains(&(without_komi - even)),
            "{lines}: {without_komi}"
        );

        let stones = fixed_handicap(position.size(), 4, ThirdStone::LowerRight).unwrap();
        position.fill(stones, Some(Color::Black));
        terms.handicap = 4;
        let with_stones = of(&position, Color::White, terms).lead;
        assert!(
            (30.0..85.0).contains(&with_stones),
            "{lines}: {with_stones}"
        );
    }
}

#[test]
fn a_point_of_a_large_komi_is_a_point_of_lead() {
    let position = Position::new(Size::square(9).unwrap());
    let with_komi = |halves| {
        let mut terms = Terms::from(Rules::JAPANESE);
        terms.komi = Points::halves(halves);
        of(&position, Color::Black, terms).lead + f64::from(terms.komi)
    };
    for halves in [-400, -100, -20, 40, 100, 400] {
        let on_the_board = with_komi(halves);
        assert!(
            (3.0..9.0).contains(&on_the_board),
            "{halves}: {on_the_board}"
        );
    }
}

#[test]
fn a_finished_game_is_estimated_near_its_count_under_either_counting() {
    let position = Position::from_rows(&[
        "...XXO...",
        ".O.XOO.O.",
        "...XO....",
        "XXXXO.OO.",
        "...XOO...",
        ".X.XXO.X.",
        "....XO...",
        ".XX.XOO..",
        "....XXO..",
    ])
    .unwrap();
    let dead = ["B8", "H4"].map(|name| position.size().parse_point(name).unwrap());
    for rules in [Rules::JAPANESE, Rules::CHINESE] {
        for turn in Color::BOTH {
            let game = Game::from_position(&position, turn, rules.into());
            let margin = f64::from(count_game(&game, PointSet::from_iter(dead)).margin());
            let Estimate { lead, ownership } = of(&position, turn, rules.into());
            assert!(
                (lead - margin).abs() < 2.5,
                "{}: {lead}, not {margin}",
                rules.name
            );
            assert!(ownership[1][1] > 0.7 && ownership[5][7] < -0.7);
        }
    }
}
