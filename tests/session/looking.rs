//! The game as played, and the place where someone is looking, are two values.

use tengen::color::Color;
use tengen::point::PointSet;
use tengen::rules::Rules;
use tengen::session::{Phase, Session, Stage, Tool};

use crate::support::*;

fn game(moves: &str) -> Session {
    let mut session = start(9, Rules::JAPANESE);
    play(&mut session, moves);
    session
}

fn resigned(moves: &str) -> Session {
    let mut session = game(moves);
    session.resign(Color::Black);
    session
}

fn stones(session: &Session) -> String {
    names(session, session.position().occupied())
}

#[test]
fn a_move_tried_at_the_end_of_an_unfinished_game_is_a_variation() {
    let mut session = game("E5 C3");
    click(&mut session, Tool::Review, "G7 G3");
    assert_eq!(stones(&reopen(&session)), "E5 C3");

    session.go_to_game_end();
    let place = view(&session).place;
    assert_eq!((place.depth, place.last_depth), (2, 2));
    assert_eq!(place.variations.len(), 1);
    assert!(!place.can_put_back, "a try was never part of the game");
    play(&mut session, "A1");
    assert_eq!(reopen(&session).node().play, session.node().play);
    assert_eq!(session.record().nodes().count(), 6, "no empty node stays");
}

#[test]
fn deleting_a_try_leaves_the_record_as_it_was() {
    let mut session = resigned("E5 C3");
    let before = sgf(&session);
    click(&mut session, Tool::Review, "G7");
    session.delete();
    assert_eq!(sgf(&session), before);
}

#[test]
fn a_count_in_review_stays_out_of_the_record() {
    for moves in ["E5 C3", "E5 C3 pass pass"] {
        let mut session = game(moves);
        let before = (sgf(&session), session.revision());
        if session.phase() == Phase::Playing {
            session.count_here();
        }
        session.suggest_dead(PointSet::single(point(&session, "C3")), true);
        click(&mut session, Tool::Review, "E5");
        assert_eq!(names(&session, session.dead()), "E5 C3");
        session.go_to_game_end();
        assert_eq!(session.marked_dead(), None);
        assert_eq!((sgf(&session), session.revision()), before);
    }
}

#[test]
fn moves_that_were_taken_back_are_out_of_the_game_until_they_are_put_back() {
    let mut session = game("E5 C3 G7");
    let whole = sgf(&session);
    session.take_back();
    session.take_back();
    let mut session = reopen(&session);
    assert_eq!(stones(&session), "E5");
    assert!(!session.redo(), "reading a file does not play");
    assert!(session.put_back());
    assert_eq!(stones(&reopen(&session)), "E5 C3");
    assert!(session.put_back());
    assert!(!session.put_back());
    assert_eq!(sgf(&session), whole);
}

#[test]
fn the_same_move_again_does_not_bring_back_those_after_it() {
    let mut session = game("E5 C3 G7");
    session.take_back();
    session.take_back();
    play(&mut session, "C3");
    assert_eq!(stones(&reopen(&session)), "E5 C3");
}

#[test]
fn a_resignation_is_taken_back_by_itself() {
    let mut session = resigned("E5 C3");
    assert!(session.take_back());
    assert_eq!(sgf(&session), sgf(&game("E5 C3")));
}

#[test]
fn a_result_by_the_rules_goes_and_comes_with_its_move() {
    let mut session = start(5, Rules::capture(1));
    play(&mut session, "A2 A1 B1");
    session.take_back();
    assert_eq!(session.record().outcome(), None);
    session.put_back();
    assert_eq!(result(&reopen(&session)).as_deref(), Some("B+"));
}

#[test]
fn a_result_stays_with_its_line() {
    for depth in [1, 2] {
        let mut session = resigned("E5 C3");
        session.seek(depth);
        click(&mut session, Tool::Review, "G7");
        session.promote();
        let mut session = reopen(&session);
        assert_eq!(session.record().outcome(), None);

        session.switch_variation(1);
        session.promote();
        let session = reopen(&session);
        assert_eq!(stones(&session), "E5 C3");
        assert_eq!(result(&session).as_deref(), Some("W+R"));
    }
}

#[test]
fn playing_on_makes_a_game_of_its_own() {
    let mut session = resigned("E5 C3 G7");
    let before = sgf(&session);
    session.seek(1);
    let mut other = session.play_on();
    play(&mut other, "A1");
    assert_eq!(sgf(&other), sgf(&game("E5 A1")));
    assert_eq!(sgf(&session), before);
}

#[test]
fn a_line_tried_on_a_bare_position_answers_it_as_a_problem() {
    let mut session = open("(;SZ[9]AB[ba]AW[aa]PL[B])");
    click(&mut session, Tool::Review, "A8");
    let mut problem = session.pages(true).remove(0);
    problem.restart_problem();
    click(&mut problem, Tool::Solve, "A8");
    assert_eq!(problem.stage(), Stage::Solved);
}

#[test]
fn a_program_can_redo_what_a_player_took_back() {
    let mut session = game("E5 C3");
    session.take_back();
    assert!(session.redo());
    assert_eq!(sgf(&session), sgf(&game("E5 C3")));
}
