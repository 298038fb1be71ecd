//! Each diagram shows its own answer: `+` counts, `s` is an eye in seki, `f` is a
//! false eye and `.` is neutral. `x` and `o` are dead stones.

use tengen::board::Position;
use tengen::color::Color;
use tengen::rules::Rules;
use tengen::score::{RegionKind, regions};

use crate::data::marked;

#[track_caller]
fn assert_regions(rules: Rules, diagram: &[&str]) {
    let rows: Vec<_> = diagram.iter().map(|row| row.replace(['+', 's', 'f'], ".")).collect();
    let position = Position::from_rows(&rows).unwrap();
    let dead = marked(diagram, 'x') | marked(diagram, 'o');
    let regions = regions(&position, dead, &rules);
    let found = position.size().rows(&|point| {
        let region = regions.iter().find(|region| region.points.contains(point));
        match (position.stone(point).map(Color::symbol), region.map(|region| region.kind)) {
            (Some(symbol), None) => symbol,
            (Some(symbol), Some(_)) => symbol.to_ascii_lowercase(),
            (None, Some(RegionKind::Territory(_))) => '+',
            (None, Some(RegionKind::SekiEye(_))) => 's',
            (None, Some(RegionKind::FalseEye(_))) => 'f',
            (None, _) => '.',
        }
    });
    assert_eq!(found, diagram);
}

#[test]
fn eyes_in_seki_count_by_area_only() {
    assert_regions(Rules::JAPANESE, &[
        "sX.OsOX++",
        "XXXOOOX++",
        "OOOXXXX++",
        "++OX+++++",
        "++OX+++++",
        "++OX+++++",
    ]);
    assert_regions(Rules::CHINESE, &[
        "+X.O+OX++",
        "XXXOOOX++",
        "OOOXXXX++",
        "++OX+++++",
        "++OX+++++",
        "++OX+++++",
    ]);
}

#[test]
fn unfilled_neutral_points_make_no_seki() {
    assert_regions(Rules::JAPANESE, &[
        "+X.O+",
        "XX.OO",
        "+X.O+",
    ]);
}

#[test]
fn a_bamboo_joint_joins_two_eyes() {
    assert_regions(Rules::JAPANESE, &[
        "+X.X+",
        "XX.XX",
        "OOOOO",
        "+++++",
    ]);
}

#[test]
fn a_false_eye_that_must_be_filled_earns_nothing() {
    assert_regions(Rules::JAPANESE, &[
        "+++XfXO++",
        "+++XXOO++",
        "+++XOf+++",
    ]);
}

#[test]
fn filling_one_false_eye_can_expose_the_next() {
    assert_regions(Rules::JAPANESE, &[
        "+++XfXXfXO+",
        "+++XXOXXOO+",
        "+++XOOOOO++",
    ]);
}

#[test]
fn a_false_eye_between_two_real_ones_counts() {
    assert_regions(Rules::JAPANESE, &[
        "+XX+XX+",
        "XXOXXXX",
        "OOOOOOO",
        "+++++++",
    ]);
}

#[test]
fn a_killing_shape_inside_leaves_one_eye_and_a_living_shape_two() {
    assert_regions(Rules::JAPANESE, &[
        "sooosX.O+",
        "XXXXXX.O+",
        "OOOOOOOO+",
    ]);
    assert_regions(Rules::JAPANESE, &[
        "+oooo+XO+",
        "XXXXXXXO+",
        "OOOOOOOO+",
    ]);
}

#[test]
fn an_unfinished_position_keeps_what_is_surrounded() {
    assert_regions(Rules::JAPANESE, &[
        "+X.....",
        "X......",
        ".....O.",
        "....O+O",
        ".....O+",
    ]);
}

#[test]
fn a_point_between_two_false_eyes_is_no_eye() {
    assert_regions(Rules::JAPANESE, &[
        "OXfsfXXsXO+",
        "OOXXXOXXXO+",
        "+OOOOOOOOO+",
        "+++++++++++",
    ]);
}

#[test]
fn a_point_between_two_false_eyes_counts_if_the_group_lives() {
    assert_regions(Rules::JAPANESE, &[
        "+OXf+fXX+X+",
        "+OOXXXOXXXX",
        "++OOOOOOOOO",
        "+++++++++++",
    ]);
}

#[test]
fn a_stone_thrown_in_spoils_the_eye_behind_it() {
    assert_regions(Rules::JAPANESE, &[
        "foXX+X+X+",
        "XXOXXXXXX",
        "OOOOOOOOO",
        "+++++++++",
    ]);
    assert_regions(Rules::JAPANESE, &[
        "XsXO++",
        "XXXO++",
        "XsXO++",
        "sooXO+",
        "XsXOO+",
        "XXXO++",
        "OOOO++",
        "++++++",
    ]);
}

#[test]
fn a_crawl_under_the_opponent_joins_nothing() {
    assert_regions(Rules::JAPANESE, &[
        "..........",
        "XOOOOX....",
        "XO++OXOOOO",
        "fXOO.XO+++",
        "sfXXXXO+++",
    ]);
}

#[test]
fn a_chain_in_the_centre_keeps_seven_points_to_one_eye_and_a_stone_does_not() {
    assert_regions(Rules::JAPANESE, &[
        "OOOOOOO+",
        "OXXXXXO+",
        "OXssXXO+",
        "OXsooXO+",
        "OXXssXO+",
        "OXXXXXO+",
        "OOOOOOO+",
    ]);
    assert_regions(Rules::JAPANESE, &[
        "OOOOOOO+",
        "OXXXXXO+",
        "OX++XXO+",
        "OX+o+XO+",
        "OXX++XO+",
        "OXXXXXO+",
        "OOOOOOO+",
    ]);
}

#[test]
fn one_eye_counts_only_if_the_opponent_has_no_stone_at_all() {
    assert_regions(Rules::JAPANESE, &["sosX", "XXXX"]);
    assert_regions(Rules::JAPANESE, &["+++X", "XXXX"]);
    assert_regions(Rules::JAPANESE, &["+XXX", "XXXX"]);
}
