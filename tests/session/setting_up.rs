use tengen::color::Color;
use tengen::rules::Rules;
use tengen::session::{Numbering, Tool};

use crate::support::{click, open, result, sgf, start};

#[test]
fn correcting_a_set_up_keeps_its_lines_and_clearing_takes_them_until_undone() {
    let mut session = open("(;SZ[5]AW[aa]PL[B](;B[ba]TE[1])(;B[ab]))");
    session.seek(0);
    click(&mut session, Tool::Stone(Color::White), "E1");
    session.set_turn(Color::White);
    let corrected = sgf(&session);
    assert!(corrected.ends_with("AW[aa][ee]PL[W]\n(;B[ba]TE[1])\n(;B[ab]))\n"));
    session.clear_board();
    assert_eq!(session.record().nodes().count(), 1);
    session.undo_edit();
    assert_eq!(sgf(&session), corrected);
}

#[test]
fn a_new_position_numbers_its_moves_from_one() {
    let mut session = start(5, Rules::SURROUND);
    click(&mut session, Tool::Explore, "A1 B2");
    session.clear_board();
    click(&mut session, Tool::Explore, "C3");
    let numbering = Numbering {
        moves: 9,
        is_figure: false,
    };
    let numbers = session.view(numbering, None).numbers;
    let texts: Vec<_> = numbers.iter().map(|label| label.text.as_str()).collect();
    assert_eq!(texts, ["1"]);
}

#[test]
fn setting_up_drops_the_result_until_it_is_undone() {
    let mut session = open("(;SZ[5]RE[B+R];B[cc])");
    click(&mut session, Tool::Stone(Color::White), "A1");
    assert_eq!(result(&session), None);
    session.undo_edit();
    assert_eq!(result(&session).as_deref(), Some("B+R"));
}

#[test]
fn clearing_shows_the_whole_board_again() {
    let mut session = open("(;SZ[19]VW[aa:gg]AB[cc])");
    assert!(session.recorded_window().is_some());
    session.clear_board();
    assert_eq!(session.recorded_window(), None);
}
