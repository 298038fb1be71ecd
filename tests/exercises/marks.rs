//! The habits by which problem files mark their right and wrong lines.

use tengen::formats::{read_text, write_sgf};
use tengen::point::Move;
use tengen::session::{Session, Stage, Tool};

/// How the solver's moves end, on a 9×9 board with these lines.
fn verdict(lines: &str, moves: &str) -> Stage {
    after(&format!("(;SZ[9]{lines})"), moves).stage()
}

/// The first problem of a file, after the solver's moves and their replies.
fn after(sgf: &str, moves: &str) -> Session {
    let mut session = Session::open(read_text(sgf).unwrap().games.remove(0).record);
    session.restart_problem();
    session.reply();
    for name in moves.split_whitespace() {
        assert_eq!(session.stage(), Stage::Open, "{sgf} before {name}");
        let point = session.size().parse_point(name).unwrap();
        session.click(Move::Play(point), Tool::Solve);
        session.reply();
    }
    session
}

fn assert_solves(lines: &str, right: &str, wrong: &str) {
    assert_eq!(verdict(lines, right), Stage::Solved, "{lines}: {right}");
    assert_eq!(verdict(lines, wrong), Stage::Failed, "{lines}: {wrong}");
}

#[test]
fn a_right_mark_makes_unmarked_lines_fail() {
    for mark in [
        "C[RIGHT]",
        "C[Failing ko threats, White dies.RIGHT]",
        "C[right]",
        "C[+]",
        "C[+White dies.]",
        "C[Correct answer, the corner is dead.]",
        "C[Right! White is dead.]",
        "C[这才是正解]",
        "C[Correct: White is dead.]",
        "C[Correct]",
        "C[Well played (Correct)]",
        "C[Also correct. Wrong would be to descend.]",
        "C[正解。若在别处下则失败。]",
        "C[正解です]",
        "C[정답이에요]",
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
        "C[White escapes. Correct is C1 or E1.]",
        "C[Correct move was the hane.]",
        "C[Correct: C1]",
        "C[See Correct 1]",
        "C[白活了，不如正解]",
        "C[正解是B9]",
        "C[正解はAです]",
        "C[정답은 A입니다]",
        "C[This is NOT RIGHT]",
        "C[Correct? No.]",
        "C[正解ではありません]",
        "C[정답이 아닙니다]",
        "C[+2 points for White]",
        "N[变化]",
        "GW[1]",
    ] {
        assert_solves(&format!("(;B[aa])(;B[bb]{mark})"), "A9", "B8");
    }
}

#[test]
fn a_wrong_mark_rules_out_the_main_line() {
    for mark in ["WV[]", "BM[1]", "C[Wrong]", "C[Not correct.]", "N[失败1]"] {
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
        assert_eq!(verdict(&lines, "B8"), Stage::Open, "{lines}");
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

#[test]
fn marks_outrank_words() {
    for mark in ["TE[1]", "C[RIGHT]", "C[+]"] {
        assert_solves(&format!("(;B[aa]C[Correct])(;B[bb]{mark})"), "B8", "A9");
    }
    assert_solves("(;B[aa]WV[];W[cc]C[Correct])(;B[bb])", "B8", "A9");
    assert_solves("(;B[aa]C[Correct])(;B[bb];W[cc]TE[1])", "A9", "B8");
}

#[test]
fn a_good_move_of_the_opponents_is_a_refutation() {
    assert_solves("(;B[aa];W[cc]TE[1])(;B[bb])", "B8", "A9");
    assert_solves("(;B[aa];W[cc]TE[1])(;B[bb]TE[1])", "B8", "A9");
    assert_solves("(;B[aa])(;B[bb];W[cc]TE[1];B[dd]C[RIGHT])", "B8 D6", "A9");
    assert_solves("XP[marked](;B[aa])(;B[bb];W[cc]TE[1])", "B8", "A9");
}

#[test]
fn nothing_below_a_wrong_mark_is_right() {
    for line in ["BM[1]C[White runs to the RIGHT.]", "BM[1];W[cc]TE[1]"] {
        assert_solves(&format!("(;B[aa]{line})(;B[bb]TE[1])"), "B8", "A9");
    }
}

#[test]
fn in_tengens_own_problems_no_remark_decides() {
    for remark in ["RIGHT side first", "+", "Correct"] {
        assert_solves(
            &format!("XP[marked](;B[aa]C[{remark}])(;B[bb]TE[1])"),
            "B8",
            "A9",
        );
    }
}

#[test]
fn a_good_move_on_the_way_does_not_end_the_line() {
    for end in ["+The ladder works.", "Correct"] {
        let lines = format!(";B[dc]TE[2];W[cd];B[ce]C[{end}]");
        assert_eq!(verdict(&lines, "D7"), Stage::Open);
        assert_solves(&lines, "D7 C5", "D7 E5");
    }
    assert_solves("(;B[aa]TE[1];W[bb];B[cc];W[dd])(;B[bb]C[+])", "B8", "A9");
}

#[test]
fn a_stale_pl_gives_way_to_the_lines() {
    assert_solves("PL[W];B[dc];W[cd];B[ce]C[+]", "D7 C5", "E5");
    assert_solves("PL[W](;B[aa];W[bb])(;B[bb];W[aa]C[RIGHT])", "B8", "A9");
    assert_solves("PL[W];B[dc];W[cd]", "C6", "E5");
}

#[test]
fn what_the_file_as_a_whole_says_outlasts_saving() {
    let lines = "AW[cc](;B[dc];W[cd];B[ce])(;B[cd];W[dc];B[ec]";
    let easy_go = format!("(;AP[EasyGo:1.9.3]SZ[9]{lines}C[correct]))");
    let uli_go = format!("(;SZ[9];{lines}))(;SZ[9];AW[ab](;B[ba])(;B[aa]WV[aa]))");
    for file in [easy_go, uli_go] {
        let saved = write_sgf(after(&file, "").record());
        for (text, moves) in [
            (&file, "D7 C5"),
            (&file, "C6 E7"),
            (&saved, "C6 E7"),
            (&saved, "D7 C5"),
        ] {
            assert_eq!(after(text, moves).stage(), Stage::Solved, "{text}");
        }
    }
}

#[test]
fn a_remark_outlasts_the_reply_and_shows_no_keyword() {
    let sgf = "(;SZ[9]C[Kill.](;B[aa]C[Too slow.];W[bb]C[White lives.])(;B[bb]C[+Dead.]))";
    let failed = after(sgf, "A9");
    assert_eq!(failed.question(), "Kill.");
    assert_eq!(failed.remarks(), "Too slow.\nWhite lives.");
    let wrong = failed.size().parse_move("A9").unwrap();
    assert_eq!(failed.tried_moves()[0].action, wrong);
    assert!(!failed.is_on_right_line());
    assert_eq!(after(sgf, "B8").remarks(), "Dead.");
    assert!(after(sgf, "B8").is_on_right_line());
}
