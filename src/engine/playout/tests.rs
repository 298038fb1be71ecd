use super::*;
use crate::board::Position;

fn playout(rows: &[&str], turn: Color) -> Playout {
    let position = Position::from_rows(rows).unwrap();
    Playout::new(&Board::from_position(&position), turn)
}

#[test]
fn bookkeeping_matches_a_recount_through_random_games() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let size = Size::new(1 + random.below(9), 1 + random.below(9)).unwrap();
        let mut playout = Playout::new(&Board::new(size), Color::Black);
        for _ in 0..playout.move_limit() {
            let (board, color) = (playout.board(), playout.turn());
            let empty = playout.empty_points().iter().copied();
            assert_eq!(board.position().empty(), empty.collect());
            for &point in playout.empty_points() {
                let around = Neighborhood::around(board, point);
                assert_eq!(playout.neighborhood(point), around);
                let mut after = board.clone();
                let placement = after.play(point, color);
                let is_quiet = placement.captured == 0 && placement.lost == 0;
                let liberty = is_quiet.then(|| after.last_liberty(point)).flatten();
                assert_eq!(tactics::self_atari_liberty(board, point, color), liberty);
            }
            let point = playout.random_point(&mut random, Playout::is_sensible);
            playout.play(point.map_or(Move::Pass, Move::Play));
        }
    }
}

#[test]
fn neither_side_breaks_a_seki() {
    for color in Color::BOTH {
        let seki = playout(&[".XXX.OX.", "OOOOOOX.", "XXXXXXX."], color);
        assert!(!seki.is_sensible(Point::new(0, 0)));
        assert!(!seki.is_sensible(Point::new(4, 0)));
    }
}

#[test]
fn a_killing_shape_may_be_sacrificed() {
    let dead = playout(&[".XX.OX.", "OOOOOX.", "XXXXXX."], Color::Black);
    assert!(dead.is_sensible(Point::new(0, 0)));
}

#[test]
fn small_eye_spaces_have_their_vital_points() {
    let vital =
        |rows: &[&str]| shapes::vital_point(&Position::from_rows(rows).unwrap().empty().to_vec());
    assert_eq!(vital(&["..."]), Some(Point::new(1, 0)));
    assert_eq!(vital(&["...", "..X"]), Some(Point::new(1, 0)));
    assert_eq!(vital(&["..X", "...", "X.X"]), Some(Point::new(1, 1)));
    assert_eq!(vital(&["...."]), None);
    assert_eq!(vital(&["....", "X.XX"]), None);
    assert_eq!(vital(&["...", "..."]), None);
}
