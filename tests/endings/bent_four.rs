//! Bent four in the corner, at each stage and with any number of outside liberties.
//! In the diagrams White surrounds the space, and Black has the stones inside it.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::life::{Fate, Judge, judge};
use tengen::game::Game;
use tengen::point::{Point, PointSet, Size};
use tengen::rules::Rules;
use tengen::score::count_game;

use crate::data::marked;

const DEAD: [&[&str]; 3] = [
    &["XXX.", "."],
    &["XX.", "X", "."],
    &[".X.", "X", "."],
];
/// Away from the corner point, the same stones make a seki.
const SEKI: [&[&str]; 2] = [&["O.XXX."], &[".XXX."]];

struct Corner {
    game: Game,
    group: PointSet,
}

/// These points, and those next to them or diagonally next to them.
fn surroundings(size: Size, points: PointSet) -> PointSet {
    let is_near = |point: &Point| {
        let mut others = points.iter();
        others.any(|at| at.column().abs_diff(point.column()).max(at.row().abs_diff(point.row())) <= 1)
    };
    size.points().iter().filter(is_near).collect()
}

/// `variant` picks the corner, the edge and the colours.
fn corner(shape: &[&str], lines: u8, outside_liberties: usize, variant: usize) -> Corner {
    let size = Size::square(lines.into()).unwrap();
    let space = marked(shape, '.') | marked(shape, 'X');
    let enclosed = surroundings(size, space);
    let moat = surroundings(size, enclosed);
    let liberties = (enclosed.grown() & moat) - enclosed;
    let left_open: PointSet = liberties.iter().take(outside_liberties).collect();
    let attackers = (surroundings(size, moat) - enclosed - left_open) | marked(shape, 'X');

    let turned = |points: PointSet| -> PointSet {
        let flip = |line, bit: usize| if variant >> bit & 1 == 1 { lines - 1 - line } else { line };
        let turn = |point: Point| {
            let (column, row) = (flip(point.column(), 0), flip(point.row(), 1));
            if variant >> 2 & 1 == 1 { Point::new(row, column) } else { Point::new(column, row) }
        };
        points.iter().map(turn).collect()
    };
    let defender = Color::BOTH[variant.count_ones() as usize % 2];
    let group = turned(enclosed - space);
    let mut position = Position::new(size);
    position.fill(group, Some(defender));
    position.fill(turned(attackers), Some(defender.opponent()));
    Corner { game: Game::from_position(&position, Color::Black, Rules::JAPANESE.into()), group }
}

#[test]
fn the_reported_game_is_won_by_black() {
    let position = Position::from_rows(&[
        "XXX.O.XO.",
        ".OOOO.XO.",
        "OO...XXO.",
        "XXXXXXOO.",
        "....XOO..",
        "....XO...",
        "....XO...",
        "....XO...",
        "....XO...",
    ]).unwrap();
    let game = Game::from_position(&position, Color::Black, Rules::JAPANESE.into());
    let judgement = judge(&game);
    let count = count_game(&game, judgement.dead.iter().copied().collect());
    assert_eq!(count.outcome().to_string(), "B+16.5");
    assert!(!judgement.is_winner_in_doubt);
}

#[test]
fn it_is_dead_at_every_stage_whatever_its_outside_liberties() {
    let mut variant = 0;
    for shape in DEAD {
        for (lines, outside_liberties) in [(9, 0), (9, 1), (13, 3), (9, 5), (19, 8)] {
            variant += 1;
            let Corner { game, group } = corner(shape, lines, outside_liberties, variant % 16);
            assert_eq!(judge(&game).dead, group.to_vec(), "{:#?}", game.position().rows());
        }
    }
}

#[test]
fn it_is_dead_without_the_network() {
    let Corner { game, group } = corner(DEAD[0], 9, 6, 0);
    let mut judge = Judge::new(&game, None);
    let judgement = std::iter::repeat_with(|| judge.step()).flatten().next().unwrap();
    assert_eq!(judgement.dead, group.to_vec());
}

#[test]
fn a_seki_beside_the_corner_stands_whatever_its_outside_liberties() {
    for shape in SEKI {
        for outside_liberties in [0, 3, 8] {
            let Corner { game, .. } = corner(shape, 13, outside_liberties, outside_liberties);
            assert_eq!(judge(&game).dead, [], "{:#?}", game.position().rows());
        }
    }
}

#[test]
fn two_outside_liberties_give_the_defender_a_move_that_lives() {
    let shape = [".XX.", "."];
    for (outside_liberties, expected) in [(1, Fate::LikelyDead), (2, Fate::Unsure), (7, Fate::Unsure)] {
        let Corner { game, group } = corner(&shape, 9, outside_liberties, 0);
        let judged = judge(&game).groups.into_iter().find(|judged| judged.stones == group.to_vec());
        assert_eq!(judged.unwrap().fate, expected, "{outside_liberties} outside liberties");
    }
}

#[test]
fn a_wall_stone_in_atari_can_connect_first() {
    let rows = [
        "OO.xO.OX.",
        "OxxxxOOX.",
        ".xOxO.OX.",
        "xxO.OOOX.",
        "O.OOOOOX.",
        "OOOO..OX.",
        "......OX.",
        "......OX.",
        "......OX.",
    ];
    let game = Game::from_position(&Position::from_rows(&rows).unwrap(), Color::Black, Rules::JAPANESE.into());
    assert_eq!(judge(&game).dead, marked(&rows, 'x').to_vec());
}
