//! Random sequences on the real board and game, and on the naive grid beside them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tengen::board::{Board, Position};
use tengen::color::{ByColor, Color};
use tengen::game::{Game, Play};
use tengen::point::{Move, Point, PointSet, Size};
use tengen::rules::{Repetition, Rules};
use tengen::score::count_position;

use crate::naive::{Grid, Spot};

fn point((column, row): Spot) -> Point {
    Point::new(column as u8, row as u8)
}

fn set(spots: &[Spot]) -> PointSet {
    spots.iter().copied().map(point).collect()
}

/// Mostly small boards, where captures and repetition are common, and some of the longest.
fn sizes() -> impl Strategy<Value = (usize, usize)> {
    prop_oneof![6 => (1..=5_usize, 1..=5_usize), 1 => Just((25, 2)), 1 => Just((2, 25)), 1 => Just((7, 7))]
}

fn assert_same(board: &Board, grid: &Grid) {
    let position = board.position();
    assert_eq!(position.rows(), grid.rows());
    assert_eq!(board.hash(), Board::from_position(&position).hash());
    for spot in grid.spots().filter(|&spot| grid.at(spot) != '.') {
        let (stones, liberties) = (grid.flood(spot).0, grid.liberties(spot));
        let stone = point(spot);
        assert_eq!(
            board.chain(stone).collect::<PointSet>(),
            set(&stones),
            "{position}"
        );
        assert_eq!(
            usize::from(board.chain_size(stone)),
            stones.len(),
            "{position}"
        );
        assert_eq!(board.liberties(stone), set(&liberties), "{position}");
        assert_eq!(
            usize::from(board.liberty_count(stone)),
            liberties.len(),
            "{position}"
        );
        let last = (liberties.len() == 1).then(|| point(liberties[0]));
        assert_eq!(board.last_liberty(stone), last, "{position}");
    }
}

/// What the naive game remembers of each step.
#[derive(Clone)]
struct Moment {
    grid: Grid,
    turn: Color,
    prisoners: ByColor<u32>,
    /// The lone stone that the last move captured.
    lone_capture: Option<Spot>,
}

impl Moment {
    fn after(&self, spot: Option<Spot>) -> (Moment, PointSet, bool) {
        let mut next = Moment {
            turn: self.turn.opponent(),
            lone_capture: None,
            ..self.clone()
        };
        let (captured, lost) = spot.map_or_else(Default::default, |spot| {
            next.grid.play(spot, self.turn.symbol())
        });
        next.prisoners[self.turn] += captured.len() as u32;
        next.prisoners[next.turn] += lost.len() as u32;
        next.lone_capture = (captured.len() == 1).then(|| captured[0]);
        (next, set(&captured) | set(&lost), !lost.is_empty())
    }
}

fn naive_refusal(past: &[Moment], spot: Spot, rules: Rules) -> Option<&'static str> {
    let now = past.last().unwrap();
    if now.grid.at(spot) != '.' {
        return Some("occupied");
    }
    let (next, _, is_suicide) = now.after(Some(spot));
    let repeats = |earlier: &Moment| match rules.repetition {
        Repetition::SimpleKo => false,
        Repetition::Positional => earlier.grid == next.grid,
        Repetition::Situational => earlier.grid == next.grid && earlier.turn == next.turn,
    };
    if now.lone_capture == Some(spot) && past[past.len() - 2].grid == next.grid {
        Some("ko")
    } else if is_suicide && !rules.allows_suicide {
        Some("suicide")
    } else {
        past.iter().any(repeats).then_some("superko")
    }
}

#[derive(Clone, Debug)]
enum Step {
    Play(usize, usize),
    Pass,
    Undo,
    Rewind(usize),
}

fn steps() -> impl Strategy<Value = Step> {
    prop_oneof![
        150 => (0..100_usize, 0..100_usize).prop_map(|(column, row)| Step::Play(column, row)),
        10 => Just(Step::Pass),
        10 => Just(Step::Undo),
        1 => (0..1000_usize).prop_map(Step::Rewind),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(361),
        failure_persistence: None,
        cases: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_board_keeps_chains_and_liberties_as_a_flood_fill_finds_them(
        (width, height) in sizes(),
        changes in vec((0..100_usize, 0..100_usize, any::<bool>()), 0..150),
    ) {
        let mut board = Board::new(Size::new(width, height).unwrap());
        let mut grid = Grid::new(width, height);
        for (column, row, is_black) in changes {
            let spot = (column % width, row % height);
            let (point, color) = (point(spot), if is_black { Color::Black } else { Color::White });
            if grid.at(spot) == '.' {
                let (captured, lost) = grid.play(spot, color.symbol());
                assert_eq!(board.is_suicide(point, color), !lost.is_empty());
                assert_eq!(board.removed_by(point, color), set(&captured) | set(&lost));
                let foreseen = board.hash_after(point, color);
                let placement = board.play(point, color);
                assert_eq!([placement.captured, placement.lost].map(usize::from), [captured.len(), lost.len()]);
                assert_eq!(board.hash(), foreseen);
            } else if column < 25 {
                grid.set(spot, '.');
                board.erase(point);
            }
            assert_same(&board, &grid);
        }
    }

    #[test]
    fn a_game_refuses_captures_and_goes_back_as_a_naive_one_does(
        (width, height) in sizes(),
        rules in proptest::sample::select(&Rules::ALL),
        steps in vec(steps(), 0..400),
    ) {
        let mut game = Game::new(Size::new(width, height).unwrap(), rules.into());
        let grid = Grid::new(width, height);
        let mut past = vec![Moment { grid, turn: Color::Black, prisoners: ByColor::default(), lone_capture: None }];
        for step in steps {
            let now = past.last().unwrap().clone();
            match step {
                Step::Play(column, row) => {
                    let spot = (column % width, row % height);
                    let played = game.play(Move::Play(point(spot))).map_err(|refusal| refusal.code());
                    if let Some(code) = naive_refusal(&past, spot, rules) {
                        assert_eq!(played, Err(code));
                        continue;
                    }
                    let (next, removed, _) = now.after(Some(spot));
                    assert_eq!(played, Ok(removed));
                    past.push(next);
                }
                Step::Pass => {
                    game.play(Move::Pass).unwrap();
                    past.push(now.after(None).0);
                }
                Step::Undo => {
                    assert_eq!(game.undo(), past.len() > 1);
                    past.truncate(past.len().max(2) - 1);
                }
                Step::Rewind(place) => {
                    past.truncate(place % past.len() + 1);
                    game.rewind(past.len() - 1);
                }
            }
            let now = past.last().unwrap();
            assert_same(game.board(), &now.grid);
            assert_eq!((game.turn(), game.prisoners()), (now.turn, now.prisoners));
            assert_eq!(game.move_number() as usize, past.len() - 1);
        }
    }

    #[test]
    fn recorded_moves_are_played_on_any_set_up_and_taken_back(
        (width, height) in sizes(),
        stones in vec(proptest::sample::select(&['.', 'X', 'O']), 50),
        moves in vec((0..100_usize, 0..100_usize, proptest::sample::select(&Color::BOTH)), 0..100),
    ) {
        let mut grid = filled(width, height, &stones);
        let position = Position::from_rows(&grid.rows()).unwrap();
        let mut game = Game::from_position(&position, Color::Black, Rules::JAPANESE.into());
        let mut past = Vec::new();
        for (column, row, color) in moves {
            past.push(grid.clone());
            let spot = (column % width, row % height);
            let (captured, lost) = grid.play(spot, color.symbol());
            let removed = game.force(Play { color, action: Move::Play(point(spot)) });
            assert_eq!(removed, set(&captured) | set(&lost));
            assert_same(game.board(), &grid);
        }
        while let Some(grid) = past.pop() {
            game.undo();
            assert_eq!(game.board().position().rows(), grid.rows());
        }
    }

    #[test]
    fn territory_is_every_empty_point_that_reaches_one_colour_alone(
        (width, height) in sizes(),
        stones in vec(proptest::sample::select(&['.', '.', 'X', 'X', 'O']), 50),
    ) {
        let grid = filled(width, height, &stones);
        let position = Position::from_rows(&grid.rows()).unwrap();
        let count = count_position(&position, PointSet::EMPTY, &Rules::SURROUND.into());
        assert_eq!(count.territory, ByColor::from_fn(|color| set(&grid.territory(color.symbol()))));
    }
}

fn filled(width: usize, height: usize, symbols: &[char]) -> Grid {
    let mut grid = Grid::new(width, height);
    for (index, &symbol) in symbols.iter().enumerate().take(width * height) {
        grid.set((index % width, index / width), symbol);
    }
    grid
}
