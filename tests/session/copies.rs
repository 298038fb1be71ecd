use tengen::session::Standing::{self, Ahead, Behind, Contradicting, Level, Unrelated};

use crate::support::{open, reopen, sgf};

fn game(text: &str) -> tengen::session::Session {
    open(&format!("(;SZ[9]{text})"))
}

fn mirrored(standing: Standing) -> Standing {
    match standing {
        Ahead => Behind,
        Behind => Ahead,
        other => other,
    }
}

#[test]
fn copies_are_compared_by_what_was_played() {
    for (mine, theirs, standing) in [
        (";B[ee]", ";B[ee];W[cc]", Ahead),
        ("", ";B[ee]", Ahead),
        (";B[ee]C[mine](;W[cc])(;W[dd])", ";B[ee];W[cc]", Level),
        (";B[ee](;XU[1])(;W[dd])", ";B[ee];W[cc]", Ahead),
        (";B[ee];W[cc]", ";B[ee];W[dd];B[aa]", Contradicting),
        (";B[ee]", ";B[dd]", Unrelated),
        (";B[ee]", "KM[3];B[ee];W[cc]", Unrelated),
        ("", "AB[aa];W[cc]", Unrelated),
        (";B[ee]", "RE[B+R];B[ee]", Ahead),
        ("RE[W+R];B[ee]", ";B[ee];W[cc]", Contradicting),
        ("RE[B+1];B[];W[]", "RE[W+1];B[];W[]", Contradicting),
        ("RE[B+1];B[];W[]", ";B[];W[]XR[1];B[ee]", Ahead),
    ] {
        let (one, another) = (game(mine), game(theirs));
        assert_eq!(one.standing_of(&another), standing, "{mine} {theirs}");
        assert_eq!(
            another.standing_of(&one),
            mirrored(standing),
            "{theirs} {mine}"
        );
    }
    assert_eq!(game("").standing_of(&open("(;SZ[13])")), Unrelated);
}

#[test]
fn other_dead_stones_are_news_until_the_count_is_accepted() {
    let mine = game(";B[ee];W[cc];B[];W[]XD[]");
    assert_eq!(mine.standing_of(&game(";B[ee];W[cc];B[];W[]XD[cc]")), Ahead);
    assert_eq!(mine.standing_of(&game(";B[ee];W[cc];B[];W[]")), Level);
    assert_eq!(mine.standing_of(&mine), Level);
}

#[test]
fn game_information_leaves_out_the_result_and_the_comments() {
    let mine = game("PB[Ann]");
    assert!(mine.has_same_information(&game("PB[Ann]RE[B+R]C[Thanks]")));
    assert!(!mine.has_same_information(&game("PB[Bo]")));
}

#[test]
fn merging_keeps_both_sides_work_and_the_later_main_line() {
    for (later, earlier, merged) in [
        (
            ";B[ee];W[cc]C[hello]",
            "PB[Ann];B[ee]C[mine]TR[ee]",
            "PB[Ann];B[ee]C[mine]TR[ee];W[cc]C[hello]",
        ),
        // A line that was only tried stays a variation, even when its first move is played.
        (
            ";B[ee];W[cc]",
            ";B[ee](;)(;W[cc];B[gg];W[aa])(;W[dd])",
            ";B[ee](;W[cc](;)(;B[gg];W[aa]))(;W[dd])",
        ),
        (";B[ee]C[one]", ";B[ee]C[two]", ";B[ee]C[two\n\none]"),
        (";B[ee]C[one]", ";B[ee]C[one more]", ";B[ee]C[one more]"),
        (
            ";B[];W[]XR[1];B[ee]",
            "RE[B+1];B[];W[]TB[aa]",
            ";B[];W[]XR[1];B[ee]",
        ),
    ] {
        let both = game(later).with_work_of(&game(earlier));
        assert_eq!(sgf(&both), sgf(&game(merged)));
        assert_eq!(reopen(&both).standing_of(&game(later)), Level);
        assert_eq!(sgf(&both.with_work_of(&game(earlier))), sgf(&both));
    }
}

#[test]
fn a_reader_stays_in_their_variation_when_the_game_grows() {
    let mut before = game(";B[ee](;W[cc])(;W[dd];B[aa])");
    before.go_to_place(3);
    let mut after = game(";B[ee](;W[cc];B[gg])(;W[dd];B[aa])");
    after.look_where(&before);
    assert_eq!(after.place(), 4);
    let mut without = game(";B[ee];W[cc]");
    without.look_where(&before);
    assert_eq!(without.place(), 1);
}
