use tengen::color::Color;
use tengen::point::PointSet;
use tengen::rules::{Counting, Rules};
use tengen::session::{Clicked, Numbering, Phase, Session, Tool};

use crate::support::*;

/// Black has the left, White the right, and a white stone lies dead at A3.
fn finished(rules: Rules) -> Session {
    let mut session = start(5, rules);
    play(
        &mut session,
        "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass",
    );
    session
}

#[test]
fn two_passes_start_the_count_and_a_click_marks_a_group() {
    let mut session = finished(Rules::JAPANESE);
    assert_eq!(session.phase(), Phase::Counting);
    assert_eq!(play(&mut session, "B2"), Clicked::Nothing);
    assert_eq!(play(&mut session, "A3"), Clicked::Marked);
    assert_eq!(session.count().outcome().to_string(), "W+0.5");
    play(&mut session, "D3");
    assert_eq!(session.dead().len(), 6);
    play(&mut session, "D5");
    assert_eq!(names(&session, session.dead()), "A3");
}

#[test]
fn an_accepted_count_is_saved_with_its_territory() {
    let mut session = finished(Rules::JAPANESE);
    play(&mut session, "A3");
    session.accept();
    let text = sgf(&session);
    assert!(text.contains("RE[W+0.5]") && text.contains("TB[") && text.contains("TW["));
    assert!(!text.contains("XD["), "{text}");

    let mut again = reopen(&session);
    assert_eq!(again.phase(), Phase::Over);
    assert_eq!(names(&again, again.dead()), "A3");
    assert!(
        matches!(play(&mut again, "B2"), Clicked::Refused { refusal } if refusal.code == "game-over")
    );
}

#[test]
fn marks_survive_a_save_and_a_suggestion_does_not_replace_them() {
    let mut session = finished(Rules::JAPANESE);
    session.suggest_dead(PointSet::single(point(&session, "A3")), false);
    play(&mut session, "A3");
    let mut again = reopen(&session);
    again.suggest_dead(PointSet::single(point(&again, "A3")), false);
    assert_eq!(again.marked_dead(), Some(PointSet::EMPTY));
}

#[test]
fn after_resuming_it_takes_two_more_passes() {
    let mut session = finished(Rules::JAPANESE);
    assert!(session.resume());
    let mut session = reopen(&session);
    assert_eq!(session.phase(), Phase::Playing);
    play(&mut session, "pass");
    assert_eq!(session.phase(), Phase::Playing);
    play(&mut session, "pass");
    assert_eq!(session.phase(), Phase::Counting);
}

#[test]
fn aga_gives_one_result_by_area_and_by_territory() {
    for extra in ["", " B2 pass pass"] {
        let mut session = start(5, Rules::AGA);
        let moves = format!("C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3{extra}");
        play(&mut session, &moves);
        if extra.is_empty() {
            play(&mut session, "pass pass");
        }
        play(&mut session, "A3");
        let by = |counting| {
            session
                .view(Numbering::default(), Some(counting))
                .count
                .unwrap()
        };
        assert_eq!(by(Counting::Area).outcome.text, "W+2.5");
        assert_eq!(by(Counting::Territory).outcome.text, "W+2.5", "{moves}");
    }
}

#[test]
fn tromp_taylor_settles_at_two_passes_with_nothing_removed() {
    let mut session = finished(Rules::TROMP_TAYLOR);
    assert_eq!(result(&session).as_deref(), Some("W+13.5"));
    assert!(sgf(&session).contains("RE[W+13.5]"));
    assert!(!session.resume());
    session.undo();
    play(&mut session, "B2");
    assert!(!sgf(&session).contains("RE["));
}

#[test]
fn capture_go_ends_at_the_target() {
    let mut session = start(5, Rules::capture(3));
    play(&mut session, "A2 A1 B1");
    assert_eq!(session.phase(), Phase::Playing);
    play(&mut session, "E5 D5 E4 D4 pass E3");
    assert_eq!(result(&reopen(&session)).as_deref(), Some("B+"));
}

#[test]
fn resigning_after_undo_ends_the_game_there() {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, "E5 C3 G7");
    session.undo();
    session.resign(Color::Black);
    let again = reopen(&session);
    assert_eq!(
        (again.game().move_number(), result(&again).as_deref()),
        (2, Some("W+R"))
    );
    assert!(session.resume());
    assert_eq!(play(&mut session, "G3"), Clicked::Moved);
}

#[test]
fn exploring_past_the_end_leaves_the_game_as_it_was() {
    let mut session = finished(Rules::JAPANESE);
    play(&mut session, "A3");
    session.accept();
    click(&mut session, Tool::Explore, "B3 A2");
    assert_eq!(result(&session), None);

    let again = reopen(&session);
    assert_eq!(again.game().move_number(), 14);
    assert_eq!(result(&again).as_deref(), Some("W+0.5"));
    assert_eq!(names(&again, again.dead()), "A3");
}

#[test]
fn a_trial_leaves_the_game_alone() {
    let session = finished(Rules::JAPANESE);
    let before = sgf(&session);
    let mut trial = session.trial();
    play(&mut trial, "A4 pass B3 pass A2");
    assert_eq!(trial.game().prisoners().black, 1);
    assert_eq!(sgf(&session), before);
}

#[test]
fn passes_that_are_played_anew_start_the_count_again() {
    let mut session = finished(Rules::JAPANESE);
    session.resume();
    session.undo();
    session.undo();
    play(&mut session, "pass pass");
    assert_eq!(session.phase(), Phase::Counting);
}

#[test]
fn a_result_comes_back_with_redo_but_not_with_the_same_move() {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, "E5 C3");
    session.resign(Color::Black);
    session.undo();
    session.redo();
    assert_eq!(result(&session).as_deref(), Some("W+R"));
    session.undo();
    play(&mut session, "C3");
    assert_eq!(result(&session), None);
    assert_eq!(play(&mut session, "G7"), Clicked::Moved);
}

#[test]
fn a_new_komi_changes_a_counted_result_but_not_a_record_of_one() {
    let mut session = finished(Rules::JAPANESE);
    play(&mut session, "A3");
    session.accept();
    for (mut session, expected) in [(reopen(&session), "W+0.5"), (session, "B+6")] {
        session.set_info("KM", "0");
        session.renew_count();
        assert_eq!(result(&session).as_deref(), Some(expected));
    }
}

#[test]
fn capture_go_counts_no_komi_and_marks_no_stones() {
    let mut session = open("(;SZ[5]RU[Capture 3]KM[6.5];B[ab];W[aa];B[ba])");
    session.mark_dead(PointSet::single(point(&session, "A4")));
    assert_eq!(session.marked_dead(), None);
    assert_eq!(session.count().outcome().to_string(), "B+1");
}

#[test]
fn one_colour_alone_is_in_no_seki() {
    let session = open("(;SZ[3]RU[Japanese]KM[0]AB[aa:ca][ab][cb][ac:cc])");
    assert_eq!(session.count().outcome().to_string(), "B+1");
}
