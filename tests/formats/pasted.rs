//! What people paste from forums and from other programs, and what they type.

use tengen::formats::WarningCode::{CutOff, SkippedText};
use tengen::formats::{read_text, standard_information};
use tengen::record::rules_from_text;
use tengen::rules::{Compensation, Counting, Repetition};
use tengen::score::count_game;

use crate::support::{assert_survives_saving, final_rows, game, info, saved, warnings};

#[test]
fn an_unclosed_game_does_not_swallow_the_next() {
    let rest = "\n(;GM[1]SZ[9]PB[Bo];B[dd](;W[ff])(;W[gg]))\n(;SZ[13]PB[Cy];B[jj])";
    for ending in [";B[gc]", ";B[g", "C[Half a sen", "(;B[gc])(;B[cg]", ";"] {
        let read = read_text(&format!("(;GM[1]PB[Ann];B[ee];W[cc]{ending}{rest}")).unwrap();
        assert_survives_saving(&read);
        let facts = read.games.iter().map(|game| {
            let codes: Vec<_> = game.warnings.iter().map(|warning| warning.code).collect();
            (info(game, "PB"), game.record.size().width(), codes)
        });
        let wanted = [
            ("Ann", 19, vec![CutOff]),
            ("Bo", 9, vec![]),
            ("Cy", 13, vec![]),
        ];
        assert_eq!(facts.collect::<Vec<_>>(), wanted, "{ending}");
    }
}

#[test]
fn an_unclosed_problem_that_begins_with_its_stones_does_not_swallow_the_next() {
    let rest = "\n(;C[Two]AW[cc]AB[cd](;B[bc])(;B[dc]))\n(;AB[ee]C[Three];W[ff])";
    for ending in ["", ";B[ab]", "(;B[ab])(;B[bb]", "(;B[ab])(;B[bb])"] {
        let read = read_text(&format!("(;AB[ba]AW[aa]C[One]{ending}{rest}")).unwrap();
        assert_survives_saving(&read);
        let facts = read.games.iter().map(|game| {
            let codes: Vec<_> = game.warnings.iter().map(|warning| warning.code).collect();
            (info(game, "C"), codes)
        });
        let wanted = [("One", vec![CutOff]), ("Two", vec![]), ("Three", vec![])];
        assert_eq!(facts.collect::<Vec<_>>(), wanted, "{ending}");
    }
}

#[test]
fn an_unclosed_game_keeps_its_variations_that_set_up_stones() {
    for root in ["SZ[9]AB[ee]", "C[Two diagrams]"] {
        let read = read_text(&format!("(;{root}\n(;AB[aa])\n(;AW[bb])")).unwrap();
        assert_eq!(read.games.len(), 1, "{root}");
    }
}

#[test]
fn a_comment_that_ends_like_the_start_of_a_game_survives_saving() {
    assert_eq!(
        info(&game("(;C[Write\n(\\;SZ[9];B[aa])"), "C"),
        "Write\n(;SZ[9"
    );
}

#[test]
fn a_closed_game_may_have_information_in_its_variations() {
    let read = game("(;SZ[9](;PB[Ann];B[ee])(;PB[Bo];B[cc]))");
    assert_eq!(read.record.nodes().count(), 5);
}

#[test]
fn tags_quotes_flags_and_edges_of_forums_change_nothing() {
    let plain = "$$Wc13m5 Try\n$$ +------\n$$ | . . .\n$$ | . 1 X\n$$ | . 2 .";
    let wanted = saved(&game(plain));
    assert!(
        wanted.starts_with("SZ[13]") && wanted.contains(";W[bb]MN[5];B[bc]"),
        "{wanted}"
    );
    for pasted in [
        format!("[go]{plain}\n[/go]"),
        format!("See this: [GO]{plain}[/GO] Thanks."),
        format!("[quote=\"Ann\"][go]{plain} [/go][/quote]"),
        format!("```{plain}```"),
        plain.replace("$$", "> $$"),
        plain.replace("Wc13m5", "m5c13W"),
        plain.replace("Wc13m5", "13Wm5c"),
        plain.replace(['|', '-'], "+"),
        plain.replace(['+', '-'], "|"),
        plain.replace(['+', '|'], "-"),
    ] {
        assert_eq!(saved(&game(&pasted)), wanted, "{pasted}");
    }
    let two = read_text(&format!("[go]{plain}[/go]\n[go]{plain}[/go]")).unwrap();
    assert_eq!(two.games.len(), 2);
}

#[test]
fn boards_printed_by_other_programs_are_read_whole() {
    let gnu_go = "   A B C D\n 4 . . . . 4\n 3 . X + . 3\n 2 . . O . 2     WHITE (O) has captured 0 stones\n 1 X . . . 1     BLACK (X) has captured 0 stones\n   A B C D";
    let katago = "= MoveNum: 3 HASH: 5D0F\n   A B C D\n 4 . . . .\n 3 . X1. .\n 2 . . O2.\n 1 X3. . .\nNext player: White";
    let leela =
        "   a b c d\n 4 . . . .  4\n 3 . X + .  3\n 2 . . O .  2\n 1(X). . .  1\n   a b c d";
    let pachi = "      A B C D        A B C D\n    +---------+    +---------+\n  4 | . . . . |  4 | , , , , |\n  3 | . X . . |  3 | x X , , |\n  2 | . . O . |  2 | x , O o |\n  1 | X). . . |  1 | X , , o |\n    +---------+    +---------+";
    let server = "    A B C D     H-cap: 0\n 4 |. . . .|  4   Komi: 6.5\n 3 |. # + .|  3\n 2 |. . O .|  2\n 1 >#<. . .|  1";
    let no_letters = gnu_go.replace("A B C D", "");
    let colored = gnu_go.replace("O .", "\x1b[1;36mO\x1b[0m .");
    for printed in [gnu_go, katago, leela, pachi, server, &no_letters, &colored] {
        let rows = final_rows(&game(printed).record);
        assert_eq!(rows, ["....", ".X..", "..O.", "X..."], "{printed}");
    }
    assert_eq!(warnings(&game(gnu_go)), []);
    assert_eq!(warnings(&game(katago)), [(SkippedText, "1")]);
}

#[test]
fn numbers_on_a_printed_board_are_moves() {
    let read =
        game("    A B C\n  +-------+\n3 | 3 . . | 3\n2 | . X 2 | 2\n1 | 1 . O | 1\n  +-------+");
    assert_eq!(saved(&read), "SZ[3]AB[bb]AW[cc];B[ac];W[cb];B[aa]");
}

#[test]
fn rules_that_are_spelt_out_are_followed() {
    let game = game(
        "(;SZ[5]HA[2]KM[0.5]RU[koPOSITIONALscoreAREAtaxNONEsui1]AB[ca][ce]\
         ;W[da];B[cb];W[db];B[cc];W[dc];B[cd];W[dd];B[];W[de];B[];W[])",
    );
    let count = count_game(&game.record.replay().0, Default::default());
    assert_eq!(count.outcome().to_string(), "B+4.5");

    let choices = |text| {
        let rules = rules_from_text(text).unwrap();
        (
            rules.counting,
            rules.repetition,
            rules.allows_suicide,
            rules.compensation,
        )
    };
    let counts_seki_eyes = |text| rules_from_text(text).unwrap().counts_seki_eyes;
    assert!(counts_seki_eyes("koSIMPLEscoreTERRITORYtaxNONEsui0"));
    assert!(!counts_seki_eyes("koSIMPLEscoreAREAtaxSEKIsui0"));
    let (area, positional) = (Counting::Area, Repetition::Positional);
    assert_eq!(
        choices("koSIMPLEscoreAREAtaxNONEsui0whbN"),
        (area, Repetition::SimpleKo, false, Compensation::EveryStone)
    );
    assert_eq!(
        choices(
            r#"{"ko":"POSITIONAL","scoring":"AREA","suicide":true,"whiteHandicapBonus":"N-1"}"#
        ),
        (area, positional, true, Compensation::AllButOneStone)
    );
    assert_eq!(
        choices("koSIMPLEscoreTERRITORYtaxSEKIsui0").0,
        Counting::Territory
    );
    for ing in ["GOE", "Ing", "应氏规则"] {
        assert_eq!(
            choices(ing),
            (area, positional, true, Compensation::EveryStone)
        );
    }
}

#[test]
fn a_ugf_file_that_breaks_off_says_so() {
    let whole = include_str!("samples/pandanet.ugi").replace("Lang=", "Ver=UGF3,200\nLang=");
    let is_cut = |text: &str| {
        warnings(&game(text))
            .iter()
            .any(|(code, _)| *code == CutOff)
    };
    assert!(!is_cut(&whole));
    for last_words in ["CG,W1,1,0\n", "GC,B", "An empty", "NODE,5,1,5,5"] {
        let end = whole.find(last_words).unwrap() + last_words.len();
        assert!(is_cut(&whole[..end]), "{last_words}");
    }
}

#[test]
fn game_information_is_saved_as_ff4_spells_it() {
    for application in ["", "AP[Tengen:0.1.0]"] {
        let read = game(&format!("(;{application}KM[6,5]DT[25/12/2026]HA[1];B[pd])"));
        assert_eq!(saved(&read), "SZ[19]KM[6.5]DT[2026-12-25]XH[1];B[pd]");
        assert_eq!(read.record.handicap(), 1);
    }
    assert_eq!(info(&game("(;RE[Black wins])"), "RE"), "B+");
    assert_eq!(info(&game("(;DT[01/02/2026])"), "DT"), "01/02/2026");
    for (id, typed, standard) in [
        ("KM", " 6,5 ", Some("6.5")),
        ("KM", "6目半", Some("6.5")),
        ("KM", "some", None),
        ("RE", "Black wins", Some("B+")),
        ("RE", "white won by 3,5", Some("W+3.5")),
        ("RE", "b+resign", Some("B+R")),
        ("RE", "unfinished", None),
        ("DT", "12/25/2026", Some("2026-12-25")),
        ("DT", "2026年3月9日", Some("2026-03-09")),
        ("DT", "2026-12-25,26", Some("2026-12-25,26")),
        ("DT", "1846", Some("1846")),
        ("DT", "01/02/2026", None),
        ("PB", "Ann ", Some("Ann ")),
    ] {
        assert_eq!(
            standard_information(id, typed).as_deref(),
            standard,
            "{typed}"
        );
    }
}
