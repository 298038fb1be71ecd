use tengen::color::Color::{self, Black, White};
use tengen::game::{Game, Terms};
use tengen::point::{Move, Size};
use tengen::rules::{Points, Rules};

use super::{after_a_pass, answer, choose, set_up};

/// The white stone at A4 is dead.
const SETTLED: [&str; 7] = [
    "..XXO..", //
    "..XOO..", //
    "XXXO.O.", //
    "O.XOOOO", //
    ".XXXO..", //
    "XX.XO..", //
    "...XO..", //
];

fn settled_but(row: usize, text: &'static str) -> [&'static str; 7] {
    let mut rows = SETTLED;
    rows[row] = text;
    rows
}

#[test]
fn every_level_passes_in_a_settled_game() {
    for rules in [Rules::JAPANESE, Rules::CHINESE, Rules::AGA, Rules::SURROUND] {
        for (level, color) in (1..=8).zip(Color::BOTH.into_iter().cycle()) {
            assert_eq!(answer(&set_up(&SETTLED, color, rules), level), "pass");
            assert_eq!(answer(&after_a_pass(&SETTLED, color, rules), level), "pass");
        }
    }
}

#[test]
fn a_neutral_point_is_taken_after_a_pass_only_where_it_counts() {
    let rows = settled_but(0, "..X.O..");
    for level in 1..=8 {
        assert_eq!(
            answer(&after_a_pass(&rows, Black, Rules::CHINESE), level),
            "D7"
        );
        assert_eq!(
            answer(&after_a_pass(&rows, Black, Rules::JAPANESE), level),
            "pass"
        );
    }
}

#[test]
fn an_open_border_is_closed_before_passing() {
    let rows = settled_but(6, "....O..");
    for level in 1..=8 {
        let game = after_a_pass(&rows, Black, Rules::JAPANESE);
        assert_ne!(answer(&game, level), "pass");
    }
    assert_eq!(
        answer(&after_a_pass(&rows, Black, Rules::JAPANESE), 5),
        "D1"
    );
}

#[test]
fn an_early_pass_is_not_returned() {
    let mut game = Game::new(Size::square(9).unwrap(), Rules::JAPANESE.into());
    for name in ["E5", "C3", "pass"] {
        game.play(game.size().parse_move(name).unwrap()).unwrap();
    }
    for level in 1..=8 {
        assert_ne!(answer(&game, level), "pass");
    }
}

#[test]
fn dead_stones_are_captured_where_none_are_removed() {
    let game = after_a_pass(&SETTLED, Black, Rules::TROMP_TAYLOR);
    assert!(["B4", "A3"].contains(&answer(&game, 4).as_str()));
}

#[test]
fn where_only_stones_count_it_fills_all_but_two_eyes() {
    let mut game = set_up(&SETTLED, White, Rules::STONES);
    while let action @ Move::Play(_) = choose(&game, 3).action {
        game.play(action).unwrap();
        game.play(Move::Pass).unwrap();
    }
    assert_eq!(game.board().position().stones(White).len(), 23);
}

#[test]
fn only_the_higher_levels_resign_a_lost_game() {
    let lost = set_up(&settled_but(0, "..X.O.."), Black, Rules::CHINESE);
    let terms = Terms {
        komi: Points::whole(30),
        ..*lost.terms()
    };
    let lost = Game::from_position(&lost.board().position(), Black, terms);
    let resigns: Vec<_> = (1..=8).map(|level| choose(&lost, level).resigns).collect();
    assert_eq!(resigns, [false, false, false, true, true, true, true, true]);
}

#[test]
fn against_a_handicap_it_plays_on_and_stays_off_the_edge() {
    let mut rows = ["........."; 9];
    (rows[2], rows[4], rows[6]) = ("..X...X..", "....X....", "..X...X..");
    let choice = choose(&set_up(&rows, White, Rules::JAPANESE), 5);
    let point = choice.action.point().unwrap();
    assert!(!choice.resigns);
    assert!((1..8).contains(&point.column()) && (1..8).contains(&point.row()));
}
