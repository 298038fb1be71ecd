//! Causes that must not be named, whatever the network expects. Black is to move.

use super::{Cause, Comparison};
use crate::board::Position;
use crate::color::Color;
use crate::engine::search::Forecast;
use crate::game::Game;
use crate::point::Move;
use crate::rules::Rules;

/// Each move comes with the points that White is expected to hold after it.
fn cause_of(rows: &str, played: (&str, &str), better: (&str, &str)) -> Option<Cause> {
    let position = Position::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap();
    let game = Game::from_position(&position, Color::Black, Rules::JAPANESE.into());
    let size = game.size();
    let action = |name: &str| size.parse_move(name).unwrap();
    let outcome = |(name, white): (&str, &str)| {
        let mut after = game.clone();
        after.play(action(name)).unwrap();
        let white = white.split_whitespace().filter_map(|at| action(at).point());
        (after, Forecast::certain(size, white.collect()))
    };
    let (after_played, after_better) = (outcome(played), outcome(better));
    let comparison = Comparison {
        game: &game,
        played: action(played.0),
        better: action(better.0),
        reply: Move::Pass,
        next: None,
        after_played: (after_played.0, &after_played.1),
        after_better: (after_better.0, &after_better.1),
    };
    comparison.find_cause().map(|finding| finding.cause)
}

#[test]
fn a_group_that_dies_after_either_move_explains_nothing() {
    let rows = "...OX OOOOX X..XX XXXXX O...O";
    let corner = "A5 B5 C5 D5 A4 B4 C4 D4";
    assert_eq!(
        cause_of(rows, ("pass", corner), ("B5", "")),
        Some(Cause::MissedKill)
    );
    let dead_already = "..OXX OOOXX X..XX XXXXX O...O";
    assert_eq!(cause_of(dead_already, ("pass", corner), ("C1", "")), None);
}

const THREE_STRIPS: &str = "....X.XO. .O..X.XO. ....X.XO. .O..X.XO. ....X.XO.";
const RIGHT_WALL: &str = "H1 H2 H3 H4 H5";

#[test]
fn a_point_is_no_territory_if_only_the_better_move_would_have_won_it() {
    let both_sides = format!("B2 B4 {RIGHT_WALL}");
    let cause = |played| cause_of(THREE_STRIPS, (played, &both_sides), ("C3", RIGHT_WALL));
    assert_eq!(cause("F3"), Some(Cause::OwnTerritory));
    assert_eq!(cause("D5"), None);
}

#[test]
fn an_open_board_is_no_territory_although_the_opponent_has_no_stone_that_will_live() {
    let rows = "....... ..X.X.. ...O... ..X.... .......";
    assert_eq!(cause_of(rows, ("E3", ""), ("D2", "")), None);
}

#[test]
fn connecting_a_stone_in_atari_fills_no_territory() {
    let rows = ".OX.. .OOX. .OX.. .OX.. .OX..";
    let left = "A5 A4 A3 A2 A1 B5 B4 B3 B2 B1 C4";
    assert_eq!(
        cause_of(rows, ("E1", left), ("pass", left)),
        Some(Cause::OwnTerritory)
    );
    assert_eq!(cause_of(rows, ("D5", left), ("pass", left)), None);
}
