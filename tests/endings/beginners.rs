//! Endings as beginners leave them: bare walls, stray stones and an open border.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::life::{Judge, Judgement, judge};
use tengen::engine::network::built_in;
use tengen::game::{Game, Terms};
use tengen::point::{Point, PointSet};
use tengen::rules::{Points, Rules};

const STRAYS_IN_THE_CORNERS: [&str; 9] = [
    "O...XO..X",
    ".X..XO...",
    "....XO...",
    "....XO...",
    "....XO...",
    "....XO...",
    "....XO...",
    "....XO...",
    ".....O...",
];

fn game(rows: &[&str], komi: i32) -> Game {
    let terms = Terms { komi: Points::halves(komi), ..Rules::JAPANESE.into() };
    Game::from_position(&Position::from_rows(rows).unwrap(), Color::Black, terms)
}

fn names(game: &Game, points: &[Point]) -> Vec<String> {
    points.iter().map(|&point| game.size().name(point)).collect()
}

fn gaps(game: &Game, judgement: &Judgement) -> Vec<String> {
    let borders = judgement.open_borders.iter();
    borders.map(|border| format!("{} {}", border.color, game.size().name(border.point))).collect()
}

fn with_marks(game: &Game, dead: &[&str]) -> Judgement {
    let dead: PointSet = dead.iter().map(|name| game.size().parse_point(name).unwrap()).collect();
    let mut judge = Judge::new(game, Some(&built_in())).with_marks(dead);
    std::iter::repeat_with(|| judge.step()).flatten().next().unwrap()
}

#[test]
fn strays_die_behind_an_open_wall_and_its_gap_decides_the_game() {
    let game = game(&STRAYS_IN_THE_CORNERS, 13);
    let judgement = judge(&game);
    assert_eq!(names(&game, &judgement.dead), ["A9", "J9"]);
    assert_eq!(gaps(&game, &judgement), ["Black E1"]);
    assert!(judgement.is_winner_in_doubt);
}

#[test]
fn a_wall_with_a_gap_is_not_taken_for_dead() {
    let game = game(&[
        "....XO...",
        "....XO...",
        ".O..XO.X.",
        "....XO.O.",
        "....XO...",
        "....XO...",
        "....XO...",
        "....XO...",
        "....X....",
    ], 13);
    let judgement = judge(&game);
    assert!(!names(&game, &judgement.dead).contains(&"F9".to_owned()));
    assert_eq!(gaps(&game, &judgement), ["White F1"]);
}

#[test]
fn a_closed_border_leaves_no_doubt_and_nor_does_a_gap_that_cannot_matter() {
    let mut rows = STRAYS_IN_THE_CORNERS;
    assert!(!judge(&game(&rows, 101)).is_winner_in_doubt);
    rows[8] = "....XO...";
    let closed = judge(&game(&rows, 13));
    assert!(closed.open_borders.is_empty() && !closed.is_winner_in_doubt);
}

#[test]
fn gaps_follow_the_players_marks() {
    let game = game(&STRAYS_IN_THE_CORNERS, 13);
    assert_eq!(gaps(&game, &with_marks(&game, &["A9", "J9"])), ["Black E1"]);
    assert_eq!(with_marks(&game, &["E9", "B8", "J9"]).open_borders, []);
}

const INVADED: [&str; 9] = [
    "...XO....",
    ".O.XO....",
    "...XO.X..",
    "...XXO...",
    "..X.XO...",
    "....XO...",
    "..X.XOO..",
    "....XXO..",
    ".........",
];

#[test]
fn the_liberties_of_an_unsure_stone_are_no_gaps() {
    let game = game(&INVADED, 13);
    let judgement = judge(&game);
    assert_eq!(gaps(&game, &judgement), ["Black F1", "White G1"]);
    assert!(judgement.is_winner_in_doubt);
    assert_eq!(gaps(&game, &with_marks(&game, &["B8"])), ["Black F1", "White G1"]);
}

#[test]
fn a_stray_that_the_players_leave_standing_hides_no_gap() {
    let game = game(&STRAYS_IN_THE_CORNERS, 13);
    let judgement = with_marks(&game, &[]);
    assert_eq!(gaps(&game, &judgement), ["Black E1"]);
    assert!(!judgement.only_neutral_left);
}

#[test]
fn an_invaded_wall_is_no_invader() {
    let game = game(&[
        ".........",
        "...O.....",
        "..O......",
        "....XXXX.",
        "XXXXXOOOO",
        "OOOOOO...",
        ".........",
        ".........",
        ".........",
    ], 13);
    assert_eq!(gaps(&game, &with_marks(&game, &[])), ["Black J6"]);
}
