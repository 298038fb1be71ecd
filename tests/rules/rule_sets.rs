//! What each rule set counts, and its komi and handicap.

use tengen::color::Color;
use tengen::game::{Game, Terms};
use tengen::point::{PointSet, Size};
use tengen::rules::{Points, Rules, ThirdStone, fixed_handicap};
use tengen::score::{count_game, count_position};

use crate::support::{game, names, play, points, position};

#[test]
fn each_rule_set_counts_the_same_ending_in_its_own_way() {
    // Black takes A5 with A4, both pass, and F2 is dead.
    let ending = "O X X O . . .
                  . . X O . . .
                  . . X O . . .
                  . . X O . X .
                  . . X O . . .";
    for (name, black, white) in [
        ("japanese", "9", "22.5"),
        ("korean", "9", "22.5"),
        ("chinese", "15", "27.5"),
        ("aga", "15", "27.5"),
        ("new-zealand", "15", "27"),
        ("tromp-taylor", "16", "12.5"),
        ("surround", "8", "15"),
        ("stones", "7", "5"),
        ("capture", "1", "0"),
    ] {
        let mut game = game(Rules::named(name).unwrap(), ending);
        play(&mut game, "A4 pass pass").unwrap();
        let count = count_game(&game, points(game.size(), ["F2"]));
        let totals = Color::BOTH.map(|color| count.tallies[color].total.to_string());
        assert_eq!(totals, [black, white], "{name}");
    }
}

#[test]
fn a_region_that_touches_both_colours_is_nobodys() {
    let position = position(
        ". X . O . .
         X X . O O .",
    );
    let count = count_position(&position, PointSet::EMPTY, &Rules::SURROUND.into());
    assert_eq!(names(position.size(), count.territory.black), "A2");
    assert_eq!(names(position.size(), count.territory.white), "E2 F2 F1");
    assert_eq!(count.outcome().to_string(), "W+2");
}

#[test]
fn white_passes_last_under_aga_rules() {
    let mut game = game(Rules::AGA, ". . .");
    play(&mut game, "B1 pass pass").unwrap();
    assert_eq!((game.pass_stones().black, game.pass_stones().white), (2, 1));
}

#[test]
fn capture_go_ends_at_its_target() {
    for (target, winner) in [(1, Some(Color::Black)), (3, None)] {
        let mut game = game(Rules::capture(target), "O O . .");
        play(&mut game, "C1").unwrap();
        assert_eq!(game.capture_winner(), winner);
    }
}

#[test]
fn fixed_handicap_stones_stand_on_the_star_points() {
    for (lines, count, stones) in [
        (19, 2, "Q16 D4"),
        (19, 3, "Q16 D4 Q4"),
        (19, 5, "D16 Q16 K10 D4 Q4"),
        (19, 6, "D16 Q16 D10 Q10 D4 Q4"),
        (19, 8, "D16 K16 Q16 D10 Q10 D4 K4 Q4"),
        (13, 7, "D10 K10 D7 G7 K7 D4 K4"),
        (9, 9, "C7 E7 G7 C5 E5 G5 C3 E3 G3"),
    ] {
        let size = Size::square(lines).unwrap();
        assert_eq!(
            names(
                size,
                fixed_handicap(size, count, ThirdStone::LowerRight).unwrap()
            ),
            stones
        );
    }
    assert_eq!(
        fixed_handicap(Size::STANDARD, 10, ThirdStone::LowerRight),
        None
    );
}

#[test]
fn black_places_a_free_handicap_and_white_is_compensated_by_area() {
    for (rules, compensation, half_points_of_komi) in [
        (Rules::JAPANESE, 0, 1),
        (Rules::CHINESE, 3, 1),
        (Rules::AGA, 2, 1),
        (Rules::NEW_ZEALAND, 0, 0),
    ] {
        let terms = Terms {
            rules,
            komi: rules.default_komi(3),
            handicap: 3,
        };
        let mut game = Game::new(Size::square(9).unwrap(), terms);
        play(&mut game, "A1 B2 C3").unwrap();
        assert_eq!(game.board().position().stones(Color::Black).len(), 3);
        assert_eq!(game.turn(), Color::White);
        let white = count_game(&game, PointSet::EMPTY).tallies.white;
        assert_eq!(
            white.total,
            Points::whole(compensation) + Points::halves(half_points_of_komi),
            "{}",
            rules.name
        );
    }
}
