use crate::run;

/// Black leaves eight stones in atari, and White takes them.
const BLUNDER: &str =
    "(;SZ[9]KM[6.5]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi];B[hh];W[fc])";

#[test]
fn a_review_gives_the_leads_and_says_why_a_move_was_a_mistake() {
    let run = run(&["review"], BLUNDER);
    let lines: Vec<_> = run.out.lines().collect();
    assert_eq!(lines[0].split(": ").nth(1).unwrap().split(' ').count(), 3);
    assert!(
        lines[1].starts_with("Move 1, Black H2, cost about") && lines[1].ends_with("Better: F7."),
        "{}",
        run.out
    );
    assert_eq!(
        lines[2],
        "  These stones were left in atari, and were taken: B8 C8 D8 E8 B7 C7 D7 E7."
    );
    assert!(lines[3].starts_with("  As played: H2 F7. Better: F7"));
    assert_eq!((run.status, run.errors.as_str()), (0, ""));
}

#[test]
fn a_review_makes_up_no_mistake_and_refuses_what_it_cannot_do() {
    assert!(
        run(&["review"], "(;SZ[9];B[ee])")
            .out
            .ends_with("No move clearly cost points.\n")
    );
    let too_long = format!("(;SZ[9]{})", ";B[];W[]".repeat(501));
    for (arguments, input, cause) in [
        (&["review"][..], too_long.as_str(), "too long to review"),
        (&["review", "--game", "2"], BLUNDER, "there is no game 2"),
        (&["review", "missing.sgf"], "", "cannot read missing.sgf"),
    ] {
        let run = run(arguments, input);
        assert!(
            run.status == 1 && run.errors.contains(cause),
            "{}",
            run.errors
        );
    }
}
