use tengen::color::Color;
use tengen::point::Size;
use tengen::rules::Rules;
use tengen::session::{BadGame, Clicked, NewGame, Session};

use crate::support::*;

fn with_handicap(lines: usize, handicap: u32, places_freely: bool) -> Result<Session, BadGame> {
    Session::new(&NewGame {
        handicap,
        places_freely,
        ..NewGame::new(Size::square(lines).unwrap(), Rules::CHINESE)
    })
}

#[test]
fn a_move_reports_its_captures_and_its_atari() {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, "A2 A1 C1 B1");
    play(&mut session, "B2");
    let last = view(&session).last_move.unwrap();
    assert_eq!(names(&session, last.removed), "A1 B1");

    play(&mut session, "J9 J8");
    let last = view(&session).last_move.unwrap();
    assert_eq!(names(&session, last.threatened), "J9");
}

#[test]
fn a_refusal_names_the_stones_and_changes_nothing() {
    let mut session = start(5, Rules::JAPANESE);
    play(&mut session, "A1 A2 E5 B2 E4 C1");
    let before = sgf(&session);
    let Clicked::Refused { refusal } = play(&mut session, "B1") else {
        panic!("suicide was allowed");
    };
    assert_eq!(refusal.code, "suicide");
    assert_eq!(names(&session, refusal.points), "A1 B1");
    assert_eq!(sgf(&session), before);
}

#[test]
fn a_few_stones_do_not_own_the_open_board() {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, "E5");
    assert!(view(&session).regions.is_empty());

    play(&mut session, "pass A2 pass B1");
    let regions = view(&session).regions;
    assert_eq!(regions.len(), 1);
    assert_eq!(names(&session, regions[0].points), "A1");
    assert!(
        view(&with_handicap(9, 9, false).unwrap())
            .regions
            .is_empty()
    );
}

#[test]
fn a_wall_owns_its_side_however_large() {
    let mut session = start(5, Rules::JAPANESE);
    play(&mut session, "D1 E3 D2 pass D3 pass D4 pass D5");
    let regions = view(&session).regions;
    assert_eq!((regions.len(), regions[0].points.len()), (1, 15));
}

#[test]
fn playing_on_after_undo_changes_the_main_line_and_keeps_the_old_one() {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, "E5 C3 G7");
    session.undo();
    session.undo();
    assert!(session.redo());
    session.undo();
    play(&mut session, "G3");
    assert!(!session.redo());
    assert_eq!(reopen(&session).position(), session.position());
    assert!(sgf(&session).contains("W[cg]"));
}

#[test]
fn fixed_handicap_stones_stand_and_white_begins() {
    let session = with_handicap(19, 3, false).unwrap();
    assert_eq!(names(&session, session.position().occupied()), "Q16 D4 Q4");
    assert_eq!(session.game().turn(), Color::White);
    assert_eq!(session.game().terms().komi.to_string(), "0.5");
    assert_eq!(
        with_handicap(5, 2, false).err(),
        Some(BadGame::FixedHandicap(0))
    );
}

#[test]
fn free_handicap_stones_are_placed_in_a_row_even_across_a_save() {
    let mut session = with_handicap(5, 3, true).unwrap();
    play(&mut session, "B2");
    let mut session = reopen(&session);
    play(&mut session, "D4 B4");
    assert_eq!(session.position().stones(Color::Black).len(), 3);
    assert_eq!(session.game().turn(), Color::White);
    session.undo();
    assert_eq!(view(&session).free_stones, 1);
}

#[test]
fn a_long_cycle_is_noticed_under_simple_ko() {
    // Three kos, one above the other.
    let mut session = open(
        "(;SZ[9]RU[Japanese]PL[B]\
         AB[ba][ab][bc][bd][ae][bf][ce][bg][ah][bi]\
         AW[ca][db][cc][bb][cd][de][cf][cg][dh][ci][bh])",
    );
    play(&mut session, "C8 B5 C2 B8 C5");
    assert_eq!(view(&session).repeats, None);
    play(&mut session, "B2");
    assert_eq!(view(&session).repeats, Some(0));
}
