//! Why a move cost points. In each diagram Black is to move.

use tengen::board::Position;
use tengen::color::Color;
use tengen::engine::network::built_in;
use tengen::engine::review::{Cause, Mistake, Reviewing, Weighing};
use tengen::formats::read_text;
use tengen::game::Game;
use tengen::point::{Move, Point};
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
        marked,
        proof,
        ..
    } = weighing.explain(1, None);
    for point in proof {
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
    assert_eq!(proved.board().stone(Point::new(1, 0)), Some(Color::White));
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

#[test]
fn in_capture_go_the_atari_that_lost_the_game_is_named() {
    let sgf = "(;SZ[7]RU[Capture 1];B[ag];W[de];B[aa];W[ba];B[gg];W[fc];B[ga];W[dc];B[bg];W[ab])";
    let session = Session::open(read_text(sgf).unwrap().games.remove(0).record);
    let mut reviewing = Reviewing::new(vec![session.game().clone()], built_in());
    let review = std::iter::repeat_with(|| reviewing.step()).flatten().next();
    let mistakes = review.unwrap().mistakes;
    let last = mistakes.iter().find(|mistake| mistake.move_number == 9);
    assert_eq!(
        last.and_then(|mistake| mistake.cause),
        Some(Cause::Captured)
    );
}
