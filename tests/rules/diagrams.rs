//! Capture, suicide and ko. A1 is at the bottom left, and Black plays first.

use tengen::color::Color;
use tengen::game::Refusal;
use tengen::rules::Rules;

use crate::support::{assert_shows, game, names, play, position, refusal};

#[test]
fn a_group_counts_a_shared_liberty_once() {
    let position = position(
        "X X . O
         X . . O
         . . X .",
    );
    let listed = |color| -> Vec<_> {
        let groups = position.groups(color).into_iter();
        groups
            .map(|group| [group.stones, group.liberties].map(|set| names(position.size(), set)))
            .collect()
    };
    assert_eq!(
        listed(Color::Black),
        [["A3 B3 A2", "C3 B2 A1"], ["C1", "C2 B1 D1"]]
    );
    assert_eq!(listed(Color::White), [["D3 D2", "C3 C2 D1"]]);
}

#[test]
fn one_stone_captures_every_group_that_it_leaves_without_a_liberty() {
    let mut game = game(
        Rules::JAPANESE,
        "O O . O X
         X X O X .
         . . . . .",
    );
    assert_eq!(play(&mut game, "C3").unwrap(), "A3 B3 D3");
    assert_shows(
        &game,
        ". . X . X
         X X O X .
         . . . . .",
    );
    assert_eq!((game.prisoners().black, game.prisoners().white), (3, 0));
    assert_eq!(game.ko(), None);
}

#[test]
fn a_group_with_two_eyes_cannot_be_captured_and_one_with_one_can() {
    let mut two_eyes = game(
        Rules::JAPANESE,
        ". O . O X
         O O O O X
         X X X X .",
    );
    assert_eq!(refusal(&mut two_eyes, "A3"), "suicide");
    assert_eq!(refusal(&mut two_eyes, "C3"), "suicide");
    assert_eq!(
        play(&mut two_eyes, "pass C3 A3").unwrap(),
        "B3 C3 D3 A2 B2 C2 D2"
    );
}

#[test]
fn a_refusal_names_its_points_and_changes_nothing() {
    let diagram = "X . O
                   O O .";
    let mut game = game(Rules::JAPANESE, diagram);
    let size = game.size();
    for (name, code, points) in [("B2", "suicide", "A2 B2"), ("C2", "occupied", "C2")] {
        let refusal = play(&mut game, name).unwrap_err();
        assert_eq!(refusal.code(), code);
        assert_eq!(names(size, refusal.points().into_iter().collect()), points);
        assert_shows(&game, diagram);
        assert_eq!((game.turn(), game.move_number()), (Color::Black, 0));
    }
}

#[test]
fn suicide_of_a_group_gives_its_stones_to_the_opponent_where_it_is_allowed() {
    for rules in Rules::ALL {
        let mut game = game(
            rules,
            "X . O
             O O .",
        );
        if ["new-zealand", "tromp-taylor"].contains(&rules.name) {
            assert_eq!(play(&mut game, "B2").unwrap(), "A2 B2");
            assert_eq!(game.prisoners().white, 2);
        } else {
            assert_eq!(refusal(&mut game, "B2"), "suicide", "{}", rules.name);
        }
    }
}

#[test]
fn suicide_of_one_stone_repeats_the_board_but_not_the_turn() {
    assert_eq!(
        refusal(&mut game(Rules::TROMP_TAYLOR, ". O ."), "pass pass C1"),
        "superko"
    );
    assert_eq!(
        refusal(&mut game(Rules::NEW_ZEALAND, ". O ."), "C1"),
        "allowed"
    );
    assert_eq!(refusal(&mut game(Rules::JAPANESE, "."), "A1"), "suicide");
}

const KO: &str = ". X O . .
                  X O . O .
                  . X O . .";

#[test]
fn an_immediate_retake_is_ko_under_every_rule_set() {
    for rules in Rules::ALL {
        let mut game = game(rules, KO);
        let point = |name| game.size().parse_point(name).unwrap();
        let ko = Refusal::Ko {
            point: point("B2"),
            stone: point("C2"),
        };
        assert_eq!(play(&mut game, "C2 B2"), Err(ko), "{}", rules.name);
        assert_eq!(play(&mut game, "E3 A1 B2").unwrap(), "C2", "{}", rules.name);
    }
}

#[test]
fn passes_lift_a_simple_ko_but_not_superko() {
    assert_eq!(
        refusal(&mut game(Rules::JAPANESE, KO), "C2 pass pass B2"),
        "allowed"
    );
    assert_eq!(
        refusal(&mut game(Rules::CHINESE, KO), "C2 pass pass B2"),
        "superko"
    );
}

#[test]
fn undo_brings_back_the_ko_and_the_prisoners() {
    let mut game = game(Rules::JAPANESE, KO);
    play(&mut game, "C2 E3").unwrap();
    assert!(game.undo());
    assert_eq!(refusal(&mut game, "B2"), "ko");
    assert!(game.undo());
    assert_shows(&game, KO);
    assert_eq!(game.prisoners().black, 0);
    assert!(!game.undo());
}

#[test]
fn a_snapback_is_no_ko() {
    let mut game = game(
        Rules::JAPANESE,
        "X X X .
         O O X .
         . . X .",
    );
    assert_eq!(play(&mut game, "A1 B1").unwrap(), "A1");
    assert_eq!(play(&mut game, "A1").unwrap(), "A2 B2 B1");
}

#[test]
fn a_triple_ko_goes_round_only_where_there_is_no_superko() {
    for rules in Rules::ALL {
        let mut game = game(
            rules,
            ". X O . . X O . . X O . .
             X O . O X . X O X O . O .
             . X O . . X O . . X O . .",
        );
        let last = play(&mut game, "C2 F2 L2 B2 G2 K2");
        if ["chinese", "aga", "new-zealand", "tromp-taylor"].contains(&rules.name) {
            assert!(
                matches!(last, Err(Refusal::Superko { repeats: 0, .. })),
                "{}",
                rules.name
            );
        } else {
            assert_eq!(game.repeated_move(), Some(0), "{}", rules.name);
        }
    }
}
