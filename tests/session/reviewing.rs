use tengen::session::{Numbering, Session, Tool};

use crate::support::*;

const BRANCHED: &str = "(;SZ[9];B[ee]C[first](;W[cc];B[gg];W[cg])(;W[gc];B[cc])(;W[gg]))";

fn numbers(session: &Session, numbering: Numbering) -> Vec<String> {
    let labels = session.view(numbering, None).numbers;
    let name = |point| session.size().name(point);
    labels
        .iter()
        .map(|label| format!("{}={}", name(label.point), label.text))
        .collect()
}

#[test]
fn a_move_in_the_past_makes_a_variation_that_can_be_promoted() {
    let mut session = open(BRANCHED);
    let played = session.position();
    session.seek(2);
    click(&mut session, Tool::Explore, "A1");
    assert!(!view(&session).place.is_on_main_line);
    assert_eq!(reopen(&session).position(), played);

    session.promote();
    assert_eq!(reopen(&session).position(), session.position());
    session.undo_edit();
    assert_eq!(reopen(&session).position(), played);
}

#[test]
fn a_deleted_variation_comes_back_in_its_place() {
    let mut session = open(BRANCHED);
    let before = sgf(&session);
    session.seek(2);
    session.switch_variation(1);
    assert!(session.delete());
    assert_eq!(view(&session).place.variations.len(), 2);
    session.undo_edit();
    assert_eq!(sgf(&session), before);
    assert_eq!(names(&session, session.position().occupied()), "G7 E5");
}

#[test]
fn stepping_back_remembers_the_variation() {
    let mut session = open(BRANCHED);
    session.seek(2);
    session.switch_variation(1);
    session.seek(0);
    session.seek(usize::MAX);
    assert_eq!(names(&session, session.position().occupied()), "C7 G7 E5");
}

#[test]
fn typing_is_taken_back_at_once() {
    let mut session = open(BRANCHED);
    session.seek(1);
    for text in ["f", "fi", "fin", "fine"] {
        session.set_comment(text);
    }
    session.undo_edit();
    assert_eq!(view(&session).comment, "first");
    session.redo_edit();
    assert_eq!(view(&session).comment, "fine");
}

#[test]
fn an_illegal_recorded_move_is_played_and_flagged() {
    let session = open("(;SZ[9];B[ee];W[ee])");
    assert_eq!(session.position().rows()[4], "....O....");
    assert_eq!(session.illegal_moves().collect::<Vec<_>>(), [2]);
    let broken = view(&session).last_move.unwrap().broken_rule.unwrap();
    assert_eq!(broken.code, "occupied");
}

#[test]
fn a_live_board_numbers_its_stones_and_a_figure_keeps_the_captured() {
    let session = open("(;SZ[9];B[ah];W[ai];B[bi];W[ee];B[ai])");
    let live = |moves| Numbering {
        moves,
        is_figure: false,
    };
    assert_eq!(numbers(&session, live(2)), ["E5=4", "A1=5"]);
    assert_eq!(
        numbers(&session, live(99)),
        ["E5=4", "A2=1", "A1=5", "B1=3"]
    );

    let figure = Numbering {
        moves: 99,
        is_figure: true,
    };
    assert_eq!(numbers(&session, figure), ["E5=4", "A2=1", "A1=2", "B1=3"]);
    let note = &session.view(figure, None).footnotes[0];
    assert_eq!((note.number, note.at.as_deref()), (5, Some("2")));
}

#[test]
fn the_tree_gives_each_line_a_row() {
    let mut session = open(BRANCHED);
    session.seek(1);
    let places: Vec<_> = session
        .tree(9, 9)
        .iter()
        .map(|node| (node.column, node.row))
        .collect();
    assert_eq!(
        places,
        [
            (-1, 0),
            (0, 0),
            (1, 0),
            (2, 0),
            (3, 0),
            (1, 1),
            (2, 1),
            (1, 2)
        ]
    );
}

#[test]
fn a_very_deep_line_can_be_walked_and_edited() {
    let moves = ";B[aa];W[ba];B[];W[ab];AE[ba][ab]".repeat(20_000);
    let mut session = open(&format!("(;SZ[5]{moves})"));
    session.seek(50_001);
    assert_eq!(session.game().move_number(), 40_001);
    click(&mut session, Tool::Explore, "C3");
    assert_eq!(session.tree(3, 3).len(), 8);
    let mut again = reopen(&session);
    again.go_to_place(session.place());
    assert_eq!(again.position(), session.position());
}
