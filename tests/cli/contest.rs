use std::io::{BufRead, BufReader, Write};

use crate::common::shared_data;
use crate::{run, start};

const SAMPLE: &str = include_str!("../formats/samples/contest.in");
const ANSWERS: &str = "Black wins by 6\nWhite wins by 3\nDraw\n";

#[test]
#[ignore = "needs ../shared/data"]
fn the_real_contest_files_give_exactly_their_output() {
    let folder = shared_data("contest");
    for name in ["sample", "generated"] {
        let input = folder.join(format!("{name}.in"));
        let expected = std::fs::read_to_string(folder.join(format!("{name}.out"))).unwrap();
        assert_eq!(run(&["score", input.to_str().unwrap()], "").out, expected);
        assert_eq!(run(&["score"], std::fs::read(input).unwrap()).out, expected);
    }
}

#[test]
fn only_the_tokens_matter() {
    let utf16 = format!("\u{feff}{SAMPLE}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [
        SAMPLE.into(),
        SAMPLE.replace('\n', " ").into_bytes(),
        SAMPLE.replace(' ', "\r\n").into_bytes(),
        SAMPLE.replace(' ', "\u{a0}").into_bytes(),
        SAMPLE.strip_suffix("\n0\n").unwrap().into(),
        format!("\u{feff}\n {SAMPLE}after the end").into_bytes(),
        utf16,
    ] {
        let run = run(&["score"], &input);
        assert_eq!(
            (run.out.as_str(), run.status),
            (ANSWERS, 0),
            "{}",
            input.escape_ascii()
        );
    }
}

#[test]
fn no_cases_give_no_output() {
    let empty = "warning: the input is empty\n";
    for (input, said) in [("0", ""), ("", empty), ("\n", empty)] {
        let run = run(&["score", "-"], input);
        assert_eq!((run.out + &run.errors, run.status), (said.into(), 0));
    }
}

#[test]
fn a_bad_case_is_named_after_the_answers_before_it() {
    for (case, message) in [
        (
            "2 1 0\n3 1",
            "line 3: case 2: row 3, column 1 is off the board",
        ),
        (
            "2 1 1\n1 1\n1 1",
            "line 4: case 2: row 1, column 1 is listed twice",
        ),
        (
            "2 1 0\n1",
            "line 3: case 2: the input is cut off before all the stones are given",
        ),
        (
            "2 \x1b[2J",
            "line 2: case 2: expected a whole number, not \" [2J\"",
        ),
    ] {
        let run = run(&["score"], format!("1 0 0\n{case}"));
        assert_eq!((run.out.as_str(), run.status), ("Draw\n", 1));
        assert_eq!(run.errors, format!("tengen: {message}\n"));
    }
    let errors = run(&["score"], "\nnine 0 0").errors;
    assert!(errors.starts_with("tengen: line 2: case 1: expected a whole number, not \"nine\""));
}

#[test]
fn a_slip_that_looks_like_a_stone_is_no_board() {
    for (input, word) in [
        ("3 1 O\n1 1\n0\n", "O"),
        ("3 x", "x"),
        ("3 1 0\n1.5 2", "1.5"),
    ] {
        let run = run(&["score"], input);
        assert_eq!((run.out.as_str(), run.status), ("", 1));
        let message = format!("case 1: expected a whole number, not \"{word}\"");
        assert!(run.errors.contains(&message), "{}", run.errors);
    }
}

#[test]
fn each_case_is_answered_before_the_next_arrives() {
    let mut child = start(&["score"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut input = child.stdin.take().unwrap();
    for (case, answer) in [("1 0 0\n", "Draw"), ("2 1 0 1 1\n", "Black wins by 3")] {
        input.write_all(case.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    input.write_all(b"0\n").unwrap();
    assert!(child.wait().unwrap().success());
}
