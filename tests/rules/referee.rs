//! Random games in which GNU Go must agree on every legal move, capture and liberty.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use tengen::color::Color;
use tengen::game::{Game, Play};
use tengen::point::{Move, Point, PointSet, Size};
use tengen::rules::Rules;

use crate::common::Referee;
use crate::support::points;

/// Each board size, with the games on it and the moves of each.
const GAMES: [(usize, usize, usize); 4] = [(3, 12, 60), (5, 6, 120), (9, 2, 250), (19, 1, 450)];

fn legal_points(game: &Game) -> PointSet {
    let color = game.turn();
    let is_legal = |&point: &_| {
        game.check(Play {
            color,
            action: Move::Play(point),
        })
        .is_ok()
    };
    game.size().points().iter().filter(is_legal).collect()
}

fn play_refereed(rules: Rules, options: &[&str]) {
    let mut gnugo = Referee::gnu_go(options);
    let mut random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut prisoners = 0;
    for (lines, games, moves) in GAMES {
        let size = Size::square(lines).unwrap();
        for _ in 0..games {
            let mut game = Game::new(size, rules.into());
            gnugo.ask(&format!("boardsize {lines}"));
            gnugo.ask("clear_board");
            for _ in 0..moves {
                let (color, legal) = (game.turn(), legal_points(&game));
                let allowed = points(size, gnugo.ask(&format!("all_legal {color}")));
                assert_eq!(
                    legal,
                    allowed,
                    "{color} to play\n{}",
                    game.board().position()
                );
                let Some(point) = legal
                    .iter()
                    .nth(random.next_u32() as usize % legal.len().max(1))
                else {
                    break;
                };
                game.play(Move::Play(point)).unwrap();
                gnugo.ask(&format!("play {color} {}", size.name(point)));
                assert_agrees(&game, &mut gnugo, point);
            }
            prisoners += game.prisoners().black + game.prisoners().white;
        }
    }
    assert!(prisoners > 200, "these games are too tame to test captures");
}

fn assert_agrees(game: &Game, gnugo: &mut Referee, last: Point) {
    let (size, board) = (game.size(), game.board());
    let position = board.position();
    for color in Color::BOTH {
        let stones = points(size, gnugo.ask(&format!("list_stones {color}")));
        assert_eq!(position.stones(color), stones, "\n{position}");
        let prisoners = game.prisoners()[color].to_string();
        assert_eq!(
            gnugo.ask(&format!("captures {color}")),
            [prisoners],
            "\n{position}"
        );
    }
    for stone in (PointSet::single(last).grown() & position.occupied()).iter() {
        let liberties = points(size, gnugo.ask(&format!("findlib {}", size.name(stone))));
        assert_eq!(board.liberties(stone), liberties, "\n{position}");
        assert_eq!(
            usize::from(board.liberty_count(stone)),
            liberties.len(),
            "\n{position}"
        );
    }
}

#[test]
#[ignore = "needs GNU Go"]
fn under_simple_ko() {
    play_refereed(Rules::JAPANESE, &[]);
}

#[test]
#[ignore = "needs GNU Go"]
fn under_positional_superko() {
    play_refereed(Rules::CHINESE, &["--positional-superko"]);
}

#[test]
#[ignore = "needs GNU Go"]
fn under_situational_superko() {
    play_refereed(Rules::AGA, &["--situational-superko"]);
}

#[test]
#[ignore = "needs GNU Go"]
fn with_suicide() {
    play_refereed(
        Rules::TROMP_TAYLOR,
        &["--positional-superko", "--allow-suicide"],
    );
}
