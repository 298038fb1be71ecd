use crate::run;

#[test]
fn each_move_shows_the_board_the_captures_and_the_groups() {
    let run = run(&["groups", "--size", "3x2"], "a2, A1\r\nB1");
    let last_two: Vec<_> = run.out.split_terminator("\n\n").skip(1).collect();
    assert!(last_two[0].ends_with("White groups: 1\n  A1: 1 liberty (atari)"));
    assert_eq!(
        last_two[1],
        "Move 3: Black B1
   A B C
 2 X . .
 1 . X .
Captured: A1
Black groups: 2
  A2: 2 liberties
  B1: 3 liberties
White groups: 0"
    );
}

#[test]
fn a_refused_move_says_why_and_play_goes_on() {
    let run = run(
        &["groups", "--size", "5"],
        "A2 pass B1 A1 A2 F1 I3 C3 undo D4 quit E5",
    );
    let headings: Vec<_> = run
        .out
        .split_terminator("\n\n")
        .filter_map(|reply| reply.lines().next())
        .collect();
    assert_eq!(
        headings[3..],
        [
            "Refused: White A1: it would have no liberty, and it captures nothing.",
            "Refused: White A2: a stone is already there.",
            "Refused: \"F1\" is off the board.",
            "Refused: \"I3\" is not a point: write a column letter (never I) and a row number, such as E5.",
            "Move 4: White C3",
            "Move 4 is taken back.",
            "Move 4: White D4",
        ]
    );
    assert_eq!(run.status, 0);
}

#[test]
fn a_size_that_no_board_has_is_refused() {
    let run = run(&["groups", "--size", "26"], "");
    assert!(run.errors.contains("a board has 1 to 25 lines each way"));
    assert_eq!(run.status, 2);
}

#[test]
fn a_game_that_its_rules_have_ended_takes_no_more_moves() {
    let options = ["groups", "--size", "2", "--rules", "tromp-taylor"];
    let out = run(&options, "pass pass A1").out;
    assert!(out.contains("The game is over: W+7.5."), "{out}");
    assert!(out.contains("Refused: Black A1"), "{out}");
}

#[test]
fn moves_may_be_typed_on_a_chinese_keyboard() {
    let plain = run(&["groups", "--size", "5"], "C3,d4 B2;pass undo").out;
    let wide = run(
        &["groups", "--size", "5"],
        "Ｃ３，ｄ４\u{3000}B２、ｐａｓｓ；undo",
    )
    .out;
    assert!(plain.contains("Move 4 is taken back."), "{plain}");
    assert_eq!(wide, plain);
}
