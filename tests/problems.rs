//! The habits by which problem files mark their right and wrong lines.

use tengen::formats::read_text;
use tengen::point::Move;
use tengen::session::{Session, Tool, Verdict};

/// How the solver's moves end, on a 9×9 board with these lines.
fn verdict(lines: &str, moves: &str) -> Verdict {
    let sgf = format!("(;SZ[9]{lines})");
    let mut session = Session::open(read_text(&sgf).unwrap().games.remove(0).record);
    session.restart_problem();
    session.reply();
    for name in moves.split_whitespace() {
        assert_eq!(session.verdict(), Verdict::Open, "{lines} before {name}");
        let point = session.size().parse_point(name).unwrap();
        session.click(Move::Play(point), Tool::Solve);
        session.reply();
    }
    session.verdict()
}

fn assert_solves(lines: &str, right: &str, wrong: &str) {
    assert_eq!(verdict(lines, right), Verdict::Solved, "{lines}: {right}");
    assert_eq!(verdict(lines, wrong), Verdict::Failed, "{lines}: {wrong}");
}

#[test]
fn a_right_mark_makes_unmarked_lines_fail() {
    for mark in [
        "C[RIGHT]",
        "C[Failing ko threats, White dies.RIGHT]",
        "C[right]",
        "C[Correct]",
        "C[Well played (Correct)]",
        "C[Also correct. Wrong would be to descend.]",
        "C[正解。若在别处下则失败。]",
        "N[正解]",
        "TE[1]",
        "GB[1]",
    ] {
        assert_solves(&format!("(;B[aa])(;B[bb]{mark})"), "B8", "A9");
    }
}

#[test]
fn words_that_only_look_like_a_right_mark() {
    for mark in [
        "C[Incorrect]",
        "C[INCORRECT]",
        "C[White lives on the right side.]",
        "C[The correct move is elsewhere.]",
        "C[Wrong. Correct is the hane.]",
        "C[失败，正解在别处]",
        "C[不正确]",
        "N[变化]",
        "GW[1]",
    ] {
        assert_solves(&format!("(;B[aa])(;B[bb]{mark})"), "A9", "B8");
    }
}

#[test]
fn a_wrong_mark_rules_out_the_main_line() {
    for mark in ["WV[]", "BM[1]", "C[Wrong]", "N[失败1]"] {
        assert_solves(&format!("(;B[aa]{mark};W[cc])(;B[bb])"), "B8", "A9");
    }
}

#[test]
fn where_wv_marks_the_wrong_lines_all_others_are_right() {
    let lines = "(;B[aa])(;B[bb]WV[])(;B[cc])";
    assert_solves(lines, "A9", "B8");
    assert_solves(lines, "C7", "E5");
}

#[test]
fn a_label_at_the_top_covers_its_whole_variation() {
    for top in [";B[bb]N[正解]", ";N[正解图];B[bb]", ";C[Correct];B[bb]"] {
        let lines = format!("(;B[aa])({top};W[cc];B[dd])");
        assert_eq!(verdict(&lines, "B8"), Verdict::Open, "{lines}");
        assert_solves(&lines, "B8 D6", "B8 E5");
    }
}

#[test]
fn variations_that_start_alike_are_all_accepted() {
    let lines = "(;B[aa]N[正解1];W[bb];B[cc])(;B[aa]N[正解2];W[bb];B[dd])(;B[aa];W[bb];B[ee])";
    assert_solves(lines, "A9 C7", "A9 E5");
    assert_solves(lines, "A9 D6", "A9 F4");
}

#[test]
fn the_question_is_no_mark() {
    assert_solves("C[Correct the shape.](;B[aa])(;B[bb])", "A9", "B8");
}

#[test]
fn the_mark_may_follow_the_solvers_last_move() {
    assert_solves("(;B[aa])(;B[bb];W[cc]C[RIGHT])", "B8", "A9");
    assert_solves("(;B[aa])(;B[bb];C[RIGHT])", "B8", "A9");
}

#[test]
fn the_solver_is_named_by_pl_or_moves_first() {
    assert_solves("(;W[aa]GB[1])(;W[bb]GW[1])", "B8", "A9");
    assert_solves("PL[B];W[ee](;B[aa])(;B[bb]TE[1])", "B8", "A9");
}

#[test]
fn of_several_problems_in_one_tree_the_first_is_posed() {
    assert_solves("(;AW[ee];B[aa];W[bb])(;AW[ff];B[cc]TE[1])", "A9", "C7");
}
