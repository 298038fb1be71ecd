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
