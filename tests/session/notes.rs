use tengen::color::ByColor;
use tengen::point::Move;

use crate::support::{open, point, sgf, view};

#[test]
fn a_review_is_written_beside_the_game_once_and_the_reader_stays_put() {
    let mut session = open("(;SZ[9];B[aa]C[Mine];W[ee])");
    session.seek_move(2);
    let [played, reply, better] = ["A9", "B9", "E5"].map(|name| Move::Play(point(&session, name)));
    for _ in 0..2 {
        session.add_line_after(0, &[played, reply], "Costly.");
        session.add_line_after(0, &[better], "Better.");
    }
    let text = sgf(&session).replace('\n', "");
    assert!(
        text.ends_with("(;B[aa]C[MineCostly.](;W[ee])(;W[ba]))(;B[ee]C[Better.]))"),
        "{text}"
    );
    assert!(view(&session).place.is_at_game_end);
}

#[test]
fn the_next_comment_and_the_clocks_are_those_of_the_line() {
    let mut session = open("(;SZ[9]C[Start];B[aa]BL[61.5];W[bb]WL[30];B[cc]BL[59]C[Here];W[dd])");
    session.seek_move(0);
    assert_eq!(view(&session).place.next_comment_depth, Some(3));
    session.seek_move(2);
    assert_eq!(
        view(&session).time_left,
        ByColor {
            black: Some(61),
            white: Some(30)
        }
    );
    session.seek_move(3);
    assert_eq!(view(&session).place.next_comment_depth, None);
}
