//! In these diagrams `x` and `o` are the stones that should be found dead, and `!` is a gap.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::life::{Fate, Judge, Judgement, judge};
use tengen::engine::network::built_in;
use tengen::game::Game;
use tengen::point::Size;
use tengen::rules::Rules;

fn game(diagram: &[&str]) -> Game {
    let rows: Vec<_> = diagram.iter().map(|row| row.replace('!', ".")).collect();
    let position = Position::from_rows(&rows).unwrap();
    Game::from_position(&position, Color::Black, Rules::JAPANESE.into())
}

struct Judged(Game, Judgement);

impl Judged {
    fn fate(&self, name: &str) -> Fate {
        let stone = self.0.size().parse_point(name).unwrap();
        self.1.groups.iter().find(|group| group.stones.contains(&stone)).unwrap().fate
    }
}

#[track_caller]
fn assert_judged(diagram: &[&str]) -> Judged {
    let game = game(diagram);
    let judgement = judge(&game);
    let found = game.size().rows(&|point| match game.board().stone(point) {
        Some(color) if judgement.dead.contains(&point) => color.symbol().to_ascii_lowercase(),
        Some(color) => color.symbol(),
        None if judgement.open_borders.iter().any(|border| border.point == point) => '!',
        None => '.',
    });
    assert_eq!(found, diagram);
    Judged(game, judgement)
}

const FINISHED: [&str; 7] = [
    "...XO..",
    ".o.XO..",
    "...XO..",
    "..XX.O.",
    "...XOO.",
    "...XO.x",
    "...XO..",
];

#[test]
fn stray_stones_are_dead() {
    let Judged(_, judgement) = assert_judged(&FINISHED);
    assert!(judgement.only_neutral_left);
}

#[test]
fn steps_give_the_same_answer_every_time() {
    let mut stepped = Judge::new(&game(&FINISHED), Some(&built_in()));
    let judgement = std::iter::repeat_with(|| stepped.step()).flatten().next();
    assert_eq!(judgement, Some(judge(&game(&FINISHED))));
    assert_eq!(stepped.step(), judgement);
}

#[test]
fn only_what_is_proved_is_called_proved() {
    let judged = assert_judged(&[
        ".X.oXO....",
        "XXXXXO....",
        "OOOOOO....",
        "..........",
    ]);
    assert_eq!(judged.fate("A3"), Fate::TwoEyes);
    assert_eq!(judged.fate("D4"), Fate::Enclosed);
    assert_eq!(judged.fate("A2"), Fate::LikelyAlive);
}

#[test]
fn two_false_looking_eyes_can_be_life() {
    let judged = assert_judged(&[
        ".XXXXXX",
        "XOOOOOX",
        "XO.O.OX",
        "XOOOOOX",
        "XXXXXX.",
    ]);
    assert_eq!(judged.fate("B5"), Fate::TwoEyes);
}

#[test]
fn a_group_that_filled_its_own_eye_is_dead() {
    let judged = assert_judged(&[
        ".xxxO...",
        "xxxxO...",
        "OOOOO...",
        "........",
    ]);
    assert_eq!(judged.fate("B4"), Fate::LikelyDead);
}

#[test]
fn a_killing_shape_kills_and_its_stones_stand() {
    assert_judged(&[
        ".O.xO...",
        "xxxxO...",
        "OOOOO...",
        "........",
    ]);
    assert_judged(&[
        "OO.xO...",
        "OO.xO...",
        "xOxxO...",
        "xxxOO...",
        "OOOO....",
        "........",
    ]);
}

#[test]
fn suicide_can_undo_a_proof() {
    let rows = [
        "OO.X.X..",
        "O.XXXX..",
        ".XX.....",
        "XX......",
    ];
    let position = Position::from_rows(&rows).unwrap();
    let fate_under = |rules: Rules| {
        let game = Game::from_position(&position, Color::Black, rules.into());
        let judgement = judge(&game);
        Judged(game, judgement).fate("A1")
    };
    assert_eq!(fate_under(Rules::CHINESE), Fate::TwoEyes);
    assert_eq!(fate_under(Rules::NEW_ZEALAND), Fate::LikelyAlive);
}

#[test]
fn four_in_a_row_live_and_four_in_a_square_die() {
    assert_judged(&[
        "....XO...",
        "XXXXXO...",
        "OOOOOO...",
        ".........",
    ]);
    assert_judged(&[
        "..xO...",
        "..xO...",
        "xxxO...",
        "OOOO...",
        ".......",
    ]);
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    assert_judged(&[
        "OO.xO...",
        "OxxxO...",
        ".xOOO...",
        "xxO.....",
        "OOO.....",
        "........",
    ]);
}

#[test]
fn one_eye_and_a_false_one_is_dead() {
    assert_judged(&[
        ".x.xO...",
        "xxxOO...",
        "OOOO....",
        "........",
    ]);
}

#[test]
fn seki_stands() {
    let judged = assert_judged(&[
        ".OOO.XO..",
        "XXXXXXO..",
        "OOOOOOO..",
        ".........",
    ]);
    assert_eq!(judged.fate("B4"), Fate::Seki);
    assert_eq!(judged.fate("A3"), Fate::Seki);
    assert_eq!(judged.fate("A2"), Fate::LikelyAlive);
    assert!(judged.1.only_neutral_left);
}

#[test]
fn a_seki_stands_though_two_stones_can_be_sent_and_one_returned() {
    let judged = assert_judged(&[
        "........",
        "XXXXX...",
        "OOOOX...",
        "O.OOX...",
        "XXOOX...",
        ".O.OX...",
    ]);
    assert_eq!(judged.fate("A2"), Fate::Seki);
}

#[test]
fn a_group_whose_life_hangs_on_the_next_move_is_unsure() {
    let judged = assert_judged(&[
        "...XO...",
        "XXXXO...",
        "OOOOO...",
        "........",
    ]);
    assert_eq!(judged.fate("A3"), Fate::Unsure);
    assert!(!judged.1.only_neutral_left);
}

#[test]
fn a_gap_is_pointed_out_and_kills_nothing() {
    let judged = assert_judged(&[
        "...XO....",
        "...XO....",
        "...XO....",
        "...!O....",
        "...XO....",
        "...XO....",
        "...XO....",
    ]);
    assert!(!judged.1.only_neutral_left);
}

#[test]
fn nothing_is_dead_after_early_passes() {
    for diagram in [
        [
            ".........",
            ".........",
            "..X...O..",
            ".........",
            "....X....",
            ".........",
            "..O...X..",
            ".........",
            ".........",
        ],
        [
            "O........",
            ".........",
            "..X...X..",
            ".........",
            "....X....",
            ".........",
            "..X...X..",
            ".........",
            ".........",
        ],
        [
            ".........",
            ".........",
            ".........",
            "...XO....",
            "...OX....",
            ".........",
            ".........",
            ".........",
            ".........",
        ],
    ] {
        let judgement = judge(&game(&diagram));
        assert_eq!(judgement.dead, []);
        assert!(!judgement.only_neutral_left);
    }
}

#[test]
fn one_colour_alone_is_never_dead() {
    assert_judged(&["X"]);
    assert_judged(&["O."]);
    assert_judged(&[
        "XXX",
        "X.X",
        "XXX",
    ]);
    assert_judged(&[
        ".....",
        "..O..",
        ".....",
    ]);
}

#[test]
fn stones_set_up_without_liberties_are_dead() {
    assert_judged(&[
        "oX...",
        "X....",
        "....O",
    ]);
    assert_judged(&[
        "XXX",
        "XoX",
        "XXX",
    ]);
}

#[test]
fn an_empty_board_is_not_finished() {
    for lines in [1, 2, 9, 25] {
        let judgement = judge(&Game::new(Size::square(lines).unwrap(), Rules::JAPANESE.into()));
        assert!(judgement.groups.is_empty() && judgement.open_borders.is_empty());
        assert!(!judgement.only_neutral_left);
    }
}
