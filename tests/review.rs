//! Why a move cost points. In each diagram Black is to move.

use std::num::NonZeroUsize;

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::analysis::{Analysing, Candidate};
use tengen::engine::network::built_in;
use tengen::engine::random::Random;
use tengen::engine::review::{Cause, Line, Lines, Mistake, Review, Weighing, review};
use tengen::formats::read_text;
use tengen::game::Game;
use tengen::point::{Move, Point, Size};
use tengen::rules::Rules;
use tengen::session::Session;

const VISITS: u32 = 40;

struct Explained {
    cause: Option<Cause>,
    marked: String,
    /// The game after the proof, every move of which was legal.
    proved: Game,
}

#[track_caller]
fn explain(rows: &str, before: &[&str], played: &str) -> Explained {
    let position = Position::from_rows(&rows.split_whitespace().collect::<Vec<_>>()).unwrap();
    let mut game = Game::from_position(&position, Color::Black, Rules::JAPANESE.into());
    let size = game.size();
    for name in before {
        game.play(size.parse_move(name).unwrap()).unwrap();
    }
    let mut weighing = Weighing::new(
        game.clone(),
        size.parse_move(played).unwrap(),
        None,
        built_in(),
    );
    while weighing.advance(VISITS) {}
    assert!(weighing.is_mistake(), "{played} loses {}", weighing.loss());
    let Mistake {
        cause,
        stones,
        key,
        lines,
        ..
    } = weighing.explain(1, None);
    let marked: Vec<_> = stones.into_iter().chain(key).collect();
    let is_missed = cause == Some(Cause::MissedCapture);
    for point in if is_missed {
        lines.better
    } else {
        lines.played
    } {
        game.play(point.map_or(Move::Pass, Move::Play)).unwrap();
    }
    let names: Vec<_> = marked
        .iter()
        .map(|&point: &Point| size.name(point))
        .collect();
    Explained {
        cause,
        marked: names.join(" "),
        proved: game,
    }
}

const EIGHT_IN_ATARI: &str = "
    OOOOOOX..
    OXXXXOX..
    OXXXX.X..
    OOOOOOX..
    .....OX..
    .....OX..
    .....OX..
    .....OX..
    .....OX..";
const THE_EIGHT: &str = "B8 C8 D8 E8 B7 C7 D7 E7";

#[test]
fn stones_left_in_atari_are_marked_and_the_proof_takes_them() {
    let Explained {
        cause,
        marked,
        proved,
    } = explain(EIGHT_IN_ATARI, &[], "H2");
    assert_eq!((cause, marked.as_str()), (Some(Cause::Atari), THE_EIGHT));
    assert_eq!(proved.prisoners().white, 8);
}

#[test]
fn a_capture_that_was_there_to_be_made_is_named() {
    let Explained {
        cause,
        marked,
        proved,
    } = explain(EIGHT_IN_ATARI, &["pass"], "B2");
    assert_eq!(
        (cause, marked.as_str()),
        (Some(Cause::MissedCapture), THE_EIGHT)
    );
    assert_eq!(proved.prisoners().white, 8);
}

#[test]
fn a_group_that_needed_its_vital_point_has_room_for_one_eye() {
    let rows = "
        ...XO.OX.
        XXXXOOOX.
        OOOOO.OX.
        ......OX.
        ...O..OX.
        ......OX.
        ..O..OXX.
        .....OX..
        .....OX.X";
    let Explained {
        cause,
        marked,
        proved,
    } = explain(rows, &[], "J5");
    assert_eq!(
        (cause, marked.as_str()),
        (Some(Cause::OneEye), "D9 A8 B8 C8 D8")
    );
    assert_eq!(proved.board().stone(Point::new(0, 1)), None, "it comes off");
}

#[test]
fn an_open_border_is_named_at_its_gap() {
    let rows = "
        ....XO...
        ....XO...
        ..X.XO.O.
        ....XO...
        ..X.XO...
        ....XO...
        ...XXO.O.
        ....OO...
        .........";
    let Explained { cause, marked, .. } = explain(rows, &[], "pass");
    assert_eq!((cause, marked.as_str()), (Some(Cause::OpenBorder), "D2"));
}

fn recorded(sgf: &str) -> Game {
    let record = read_text(sgf).unwrap().games.remove(0).record;
    Session::open(record).game().clone()
}

fn played(names: &str) -> Game {
    let mut game = recorded("(;SZ[9]KM[6.5])");
    for name in names.split(' ') {
        game.play(game.size().parse_move(name).unwrap()).unwrap();
    }
    game
}

fn reviewed_with(cores: usize, game: &Game) -> Review {
    let cores = NonZeroUsize::new(cores).unwrap();
    review(&Line::new(vec![game.clone()]), &built_in(), cores)
}

fn reviewed(game: &Game) -> Review {
    reviewed_with(2, game)
}

#[track_caller]
fn mistake_at(review: &Review, move_number: u32) -> &Mistake {
    let mut mistakes = review.mistakes.iter();
    let found = mistakes.find(|mistake| mistake.move_number == move_number);
    found.unwrap_or_else(|| panic!("{:#?}", review.mistakes))
}

/// Every move of the line must be legal.
#[track_caller]
fn after_line(game: &Game, moves_before: u32, line: &[Option<Point>]) -> Game {
    let mut game = game.clone();
    game.rewind(moves_before as usize);
    for point in line {
        game.play(point.map_or(Move::Pass, Move::Play)).unwrap();
    }
    game
}

#[test]
fn in_capture_go_the_move_that_allowed_the_capture_is_named() {
    let start = "(;SZ[7]RU[Capture 1];B[ag]";
    for (rest, number, cause) in [
        (
            "W[de];B[aa];W[ba];B[gg];W[fc];B[ga];W[dc];B[bg];W[ab]",
            9,
            Cause::Captured,
        ),
        (
            "W[ce];B[be];W[cd];B[dd];W[fe];B[cf];W[bd];B[fd];W[cb];B[cc];W[de];B[df];W[dc];B[ee];W[ed]",
            13,
            Cause::DoubleAtari,
        ),
    ] {
        let game = recorded(&format!("{start};{rest})"));
        let review = reviewed(&game);
        let mistake = mistake_at(&review, number);
        assert_eq!(mistake.cause, Some(cause));
        let end = after_line(&game, number - 1, &mistake.lines.played);
        assert_eq!(end.capture_winner(), Some(Color::White));
    }
}

#[test]
fn filling_an_own_eye_is_named_and_the_line_takes_the_group() {
    let game = played("A2 A3 B2 B3 C2 C3 D2 D3 D1 E3 G7 F2 B1 F1 C7 G4 A1 H6");
    let review = reviewed(&game);
    let mistake = mistake_at(&review, 17);
    assert_eq!(mistake.cause, Some(Cause::FillsEye));
    let end = after_line(&game, 16, &mistake.lines.played);
    assert_eq!(end.prisoners().white, 7);
}

#[test]
fn the_vital_point_of_an_eye_space_is_no_needless_move() {
    let review = reviewed(&played(
        "A2 A3 B2 B3 C2 C3 D2 D3 D1 E2 B1 E1 G7 E3 C7 G3 E7 H4 A1 F4",
    ));
    assert_eq!(mistake_at(&review, 19).cause, Some(Cause::FillsEye));
    let vital = review.mistakes.iter().find(|each| each.move_number == 11);
    let cause = vital.and_then(|mistake| mistake.cause);
    assert!(!matches!(
        cause,
        Some(Cause::OwnTerritory | Cause::AlreadySafe)
    ));
}

/// Both sides overlook the eight stones in atari for a while, and then White takes them.
const OVERLOOKED: &str = "(;SZ[9]KM[6.5]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi]
    ;B[hh];W[bh];B[ih];W[bf];B[hf];W[fc])";

#[test]
fn one_oversight_is_one_mistake_of_each_side() {
    let review = reviewed(&recorded(OVERLOOKED));
    let told = |mistake: &Mistake| {
        let oversight = mistake.oversight.unwrap();
        (oversight.from, oversight.until, oversight.is_shared)
    };
    let oversights: Vec<_> = review.mistakes.iter().map(told).collect();
    assert_eq!(oversights, [(1, 5, true); 2]);
    let praised = review
        .well_played
        .iter()
        .map(|each| (each.move_number, each.stones.len()));
    assert_eq!(praised.collect::<Vec<_>>(), [(6, 8)]);
}

#[test]
fn a_review_is_the_same_on_any_number_of_cores_and_its_lines_can_be_played() {
    let game = recorded("(;SZ[5]KM[6.5];B[aa];W[ee];B[cc];W[ea];B[ae])");
    let review = reviewed_with(1, &game);
    assert_eq!(review, reviewed_with(3, &game));
    assert!(review.mistakes.len() > 1);
    for mistake in review.mistakes {
        let Lines { played, better } = &mistake.lines;
        assert_eq!((played[0], better[0]), (mistake.point, mistake.better));
        for line in [played, better] {
            assert!(line.len() > 1);
            after_line(&game, mistake.move_number - 1, line);
        }
    }
}

#[test]
fn handicap_stones_that_are_still_to_come_count() {
    let sgf = "(;SZ[9]RU[Chinese]KM[0.5]HA[4];B[cg];B[gc];B[cc];B[gg];W[ee];B[eg])";
    let leads = reviewed(&recorded(sgf)).leads;
    let is_steady = |lead: &f64| *lead > 20.0 && (lead - leads[4]).abs() < 10.0;
    assert!(leads[..5].iter().all(is_steady), "{leads:?}");
}

fn best_moves(game: &Game, also: &[Point]) -> Vec<Candidate> {
    let mut analysing = Analysing::new(game, &built_in(), false, also);
    let analysis = std::iter::repeat_with(|| analysing.step()).flatten().next();
    analysis.unwrap().moves
}

#[test]
fn an_analysis_puts_the_best_move_first_and_rates_a_poor_one_on_request() {
    let mut game = recorded(OVERLOOKED);
    let [capture, poor] = ["F7", "J1"].map(|name| game.size().parse_point(name).unwrap());
    for (moves_before, side) in [(5, -1.0), (4, 1.0)] {
        game.rewind(moves_before);
        let moves = best_moves(&game, &[poor]);
        assert_eq!(moves[0].point, Some(capture));
        assert!(moves.is_sorted_by(|a, b| side * a.lead >= side * b.lead));
        let rated = moves.iter().find(|each| each.point == Some(poor));
        assert!(side * (moves[0].lead - rated.unwrap().lead) > 10.0);
        for candidate in moves {
            assert_eq!(candidate.line[0], candidate.point);
            after_line(&game, moves_before as u32, &candidate.line);
        }
    }
}

#[test]
fn any_position_can_be_analysed() {
    for (sgf, count) in [
        ("(;SZ[1])", 1),
        ("(;SZ[25:2];B[];W[])", 3),
        ("(;SZ[9]HA[3]RU[Chinese];B[cc])", 1),
    ] {
        assert!(best_moves(&recorded(sgf), &[]).len() >= count, "{sgf}");
    }
    let won = recorded("(;SZ[5]RU[Capture 1];B[ba];W[aa];B[ab])");
    assert_eq!(best_moves(&won, &[]), []);
}

#[test]
fn any_move_of_a_random_game_is_explained_with_lines_that_can_be_played() {
    let random = &mut Random::new(7);
    for rules in Rules::ALL {
        let size = Size::new(2 + random.below(5), 2 + random.below(5)).unwrap();
        let mut game = Game::new(size, rules.into());
        while game.move_number() < 40 && game.passes_in_a_row() < 2 {
            let (before, action) = (game.clone(), size.move_at(random.below(size.area() + 1)));
            if game.play(action).is_err() {
                continue;
            }
            let mut weighing = Weighing::new(before, action, None, built_in());
            while weighing.advance(6) {}
            let mistake = weighing.explain(game.move_number(), None);
            assert!(mistake.stones.is_empty() || mistake.area.is_empty());
            assert_eq!(mistake.cause.is_some(), mistake.part.is_some());
            for line in [&mistake.lines.played, &mistake.lines.better] {
                after_line(&game, game.move_number() - 1, line);
            }
            if game.capture_winner().is_some() {
                break;
            }
        }
    }
}
