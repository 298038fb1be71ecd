use crate::support::{open, reopen, sgf};

fn game(text: &str) -> tengen::session::Session {
    open(&format!("(;SZ[9]{text})"))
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
        assert_eq!(reopen(&both).as_played().position(), game(later).position());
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
