//! Plain rows and contest cases.

use tengen::formats::read_text;

use crate::support::{error, final_rows, game, saved};

#[test]
fn rows_are_read_however_they_are_laid_out() {
    for text in [
        "X..\n.O.",
        "  x . .\r\n  . o .\r\n",
        "X..\n\n.O.\n\n",
        "   A B C\n 2 X . . 2\n 1 . O + 1\n   A B C",
        "+-------+\n| X . . |\n| . O , |\n+-------+",
        "[\n  \"X..\",\n  \".O.\"\n]",
        "[\"X..\", \".O.\"]",
        "X,.,.\n.,O,.",
        "X\t.\t.\n.\tO\t.",
        "Black to play:\n```\n●··\n·○·\n```",
    ] {
        assert_eq!(final_rows(&game(text).record), ["X..", ".O."], "{text}");
    }
    assert_eq!(final_rows(&game("X…\n…O").record), ["X...", "...O"]);
}

#[test]
fn a_blank_line_parts_two_positions() {
    assert_eq!(read_text("X.\n..\n\n.O\n..").unwrap().games.len(), 2);
}

#[test]
fn a_slip_in_the_rows_is_refused_and_never_skipped() {
    for (text, start) in [
        ("Title\nX...\n.O.\n....", "line 3: row 2 has 3 points"),
        ("X..Q\n.O..", "line 1: row 1 holds \"Q\""),
        ("X...\n.0..", "line 2: row 2 holds \"0\""),
        ("X...\n....\nBWB.\n....\n....", "line 3: row 3 holds \"B\""),
        (&"X.\n".repeat(40), "line 1: a board has 1 to 25 lines"),
    ] {
        let (_, message) = error(text);
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn each_contest_case_is_a_game_under_surround() {
    let games = read_text(include_str!("samples/contest.in")).unwrap().games;
    assert_eq!(games.len(), 3);
    assert_eq!(saved(&games[0]), "SZ[3]AB[ba][bb][bc]RU[Surround]KM[0]");
    assert_eq!(final_rows(&games[2].record), ["X.", ".O"]);
}

#[test]
fn a_faulty_contest_case_is_named_with_its_line() {
    for (text, message) in [
        (
            "1 0 0\n3 1 0\n4 1",
            "line 3: case 2: row 4, column 1 is off the board",
        ),
        (
            "3 1 0\n0 1",
            "line 2: case 1: row 0, column 1 is off the board",
        ),
        (
            "3 1 1\r\n2 2\r\n2 2",
            "line 3: case 1: row 2, column 2 is listed twice",
        ),
        (
            "3 one 0",
            "line 1: case 1: expected a whole number, not \"one\"",
        ),
        (
            "3 2 0\n1 1 2\n\n",
            "line 2: case 1: the input is cut off before all the stones are given",
        ),
        (
            "26 0 0",
            "line 1: case 1: a board has 1 to 25 lines each way, not 26×26",
        ),
    ] {
        assert_eq!(error(text), ("malformed", message.into()));
    }
}
