use tengen::color::Color::{Black, White};
use tengen::engine::{Level, Reason, Settings, choose_move};
use tengen::rules::Rules;

use super::{answer, choose, set_up};

#[test]
fn it_captures_or_saves_the_stones_that_decide_the_game_and_says_so() {
    let rows = [
        ".......", //
        ".XXX.O.", //
        "XOOO.O.", //
        ".XXXOO.", //
        "...XO..", //
        "...XO..", //
        ".......", //
    ];
    for (color, reason) in [(Black, Reason::Captures), (White, Reason::Saves)] {
        let game = set_up(&rows, color, Rules::CAPTURE);
        assert_eq!(answer(&game, 4), "E5");
        assert_eq!(choose(&game, 4).reason, Some(reason));
    }
}

#[test]
fn it_wins_capture_go_at_once_although_the_stone_cannot_escape() {
    let rows = [".....", "..X..", ".XOX.", ".....", "....."];
    let game = set_up(&rows, Black, Rules::CAPTURE);
    for (level, seed) in (2..=6).flat_map(|level| (0..8).map(move |seed| (level, seed))) {
        let choice = choose_move(&game, Settings::new(Level::new(level).unwrap(), seed));
        assert_eq!(choice.reason, Some(Reason::Captures), "level {level}");
    }
}

#[test]
fn it_finds_the_double_atari_in_capture_go() {
    let rows = [
        ".......", "..X....", ".XO....", "...OX..", "...X...", ".......",
    ];
    let game = set_up(&rows, Black, Rules::CAPTURE);
    assert!(["C3", "D4"].contains(&answer(&game, 5).as_str()));
    assert_eq!(choose(&game, 5).reason, Some(Reason::Atari));
}

#[test]
fn both_sides_take_the_vital_point() {
    let rows = [
        "...OX.X", //
        "OOOOXXX", //
        "XXXXXX.", //
        "XXXXXXX", //
        "OOOOOOO", //
        "..O.O..", //
        "..O.O..", //
    ];
    for color in [Black, White] {
        assert_eq!(answer(&set_up(&rows, color, Rules::CHINESE), 5), "B7");
    }
}
