use crate::run;

const REVIEW: &str = "tests/formats/samples/review.sgf";
/// White's stone at B5 is dead.
const WALLS: &str =
    "(;SZ[9]RU[Japanese]KM[6.5]AB[ea:ei][ca:ci][db][dh]AW[fa:fi][ha:hi][gb][gh][be])";

#[test]
fn a_record_gets_an_itemised_count_and_its_warnings() {
    let run = run(&["score", REVIEW], "");
    assert_eq!(
        run.out,
        "Black: Zoë
White: 李明
Board: 5×5, after move 12
Rules: chinese, komi 7.5
Dead stones (as the record marks them): none
                 Black   White
Territory            9       4
Stones               6       6
Komi                 0     7.5
Total               15    17.5
Recorded result: W+2.5
White wins by 2.5
"
    );
    assert!(
        run.errors
            .starts_with("warning: a value was converted: KM[375] → KM[7.5]\n")
    );
}

#[test]
fn dead_stones_are_given_or_marked_or_judged() {
    let judged = run(&["score"], WALLS).out;
    assert!(
        judged.contains("Dead stones (judged by the engine): B5\n"),
        "{judged}"
    );
    let marked = run(&["score"], WALLS.replace(')', "TB[aa])")).out;
    assert!(marked.contains("Dead stones (as the record marks them): none\n"));
    let given = run(
        &[
            "score", "--dead", "b5", "--komi", "-1", "--rules", "chinese",
        ],
        WALLS,
    )
    .out;
    assert!(
        given.contains("Dead stones (as given): B5\n") && given.ends_with("Black wins by 10\n"),
        "{given}"
    );
    assert_eq!(
        run(&["score", "--dead", "A1"], WALLS).errors,
        "tengen: --dead: there is no stone at A1\n"
    );
}

#[test]
fn each_game_of_a_collection_is_counted() {
    let games = "(;SZ[3]RU[surround]AB[bb])(;SZ[2]RU[surround]AW[bb])";
    let all = run(&["score"], games).out;
    assert!(all.contains("Black wins by 8\n\nGame 2 of 2\n") && all.ends_with("White wins by 3\n"));
    assert!(
        run(&["score", "--game", "2"], games)
            .out
            .starts_with("Game 2 of 2\n")
    );
    assert_eq!(run(&["score", "--game", "3"], games).status, 1);
}

#[test]
fn an_illegal_move_is_played_and_flagged() {
    let run = run(&["score", "--dead", "none"], "(;SZ[3];B[bb];W[bb])");
    assert_eq!(
        run.errors,
        "warning: move 2, White B2, is illegal but was played: a stone is already there\n"
    );
    assert!(
        run.out.contains("Rules: japanese (assumed)") && run.out.ends_with("White wins by 8\n")
    );
}

#[test]
fn names_cannot_command_the_terminal() {
    let run = run(&["score"], "(;SZ[1]PB[\x1b[2JAnn]RU[\x1b\u{9b}]RE[\x07])");
    assert!(run.out.contains("Ann"));
    assert!(!(run.out + &run.errors).contains(['\x1b', '\x07', '\u{9b}']));
}

#[test]
fn the_encoding_can_be_forced() {
    let run = run(&["score", "--encoding", "cp1251"], b"(;SZ[1]PB[\xdf\xed])");
    assert!(run.out.starts_with("Black: Ян\n"));
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for path in ["no-such-file.sgf", "tests"] {
        let run = run(&["score", path], "");
        assert!(
            run.errors
                .starts_with(&format!("tengen: cannot read {path}: "))
        );
        assert_eq!(run.status, 1);
    }
}

#[test]
fn a_zip_is_counted_and_reviewed_as_a_collection() {
    let zip = "tests/formats/samples/zip-of-games.zip";
    let second = run(&["score", zip, "--game", "2", "--dead", "none"], "").out;
    assert!(second.starts_with("Game 2 of 2\nBlack: ann\n"), "{second}");
    let errors = run(&["review", zip, "--game", "3"], "").errors;
    assert!(errors.contains("the last is game 2"), "{errors}");
}

#[test]
fn a_refusal_says_what_to_do() {
    for (input, advice) in [
        ("%PDF-1.7", "download it as an SGF file"),
        ("<html>Sign in</html>", "Download SGF"),
        ("Dear Ann,", "download it as an SGF file"),
        ("(;GM[2])", "Choose a game of Go"),
        ("X.O\nXO", "copy it again"),
    ] {
        for command in ["score", "review"] {
            let run = run(&[command], input);
            assert!(run.errors.contains(advice), "{}", run.errors);
            assert_eq!(run.status, 1);
        }
    }
}
