use tengen::formats::WarningCode::*;
use tengen::formats::{read_text, write_sgf};

use crate::support::{assert_survives_saving, error, final_rows, game, info, saved, warnings};

#[test]
fn clean_files_come_back_as_they_were() {
    for body in [
        "SZ[19]",
        "SZ[5:3]PB[Ann]KM[6.5];B[ea];W[]",
        "SZ[9];B[aa](;W[bb](;B[cc])(;B[dd];W[ee]))(;W[ff])(;W[gg](;B[hh])(;B[ii]))",
        "SZ[9]XY[kept][too]MULTIGOGM[1];B[aa]TR[aa:bb]AR[aa:cc]DD[]",
        r"SZ[9]C[a \] b \\ c: (;B[aa\])]LB[aa:x\:y][bb:\]]",
        "SZ[25];B[tt];W[yy]",
    ] {
        let game = game(&format!("(;GM[1]{body})"));
        assert_eq!(saved(&game), body);
        assert_eq!(warnings(&game), []);
    }
}

#[test]
fn a_saved_file_states_its_format_and_encoding_once() {
    let sgf = write_sgf(&game("(;FF[3]CA[Big5]AP[Other:1]SZ[9:9];B[tt])").record);
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        sgf,
        format!("(;FF[4]CA[UTF-8]AP[Tengen:{version}]GM[1]SZ[9]\n;B[])\n")
    );
}

#[test]
fn old_and_loose_spellings_need_no_warning() {
    for (loose, clean) in [
        (
            "(;SiZe[9]PlayerBlack[ Ann ];Black[aa])",
            "SZ[9]PB[Ann];B[aa]",
        ),
        (
            "( ; sz [9] ; b [AA] ; w[b\nb];B[pass])",
            "SZ[9];B[aa];W[bb];B[]",
        ),
        ("(;AB[aa]SZ[9]AB[bb][aa]GN[])", "SZ[9]AB[aa][bb]"),
        (
            "(;C[one]C[two];L[aa][bb]M[cc])",
            "SZ[19]C[one\ntwo];LB[aa:a][bb:b]MA[cc]",
        ),
        (
            "(;FF[4];SZ[9]PB[Ann]C[hi];B[aa])",
            "SZ[9]PB[Ann];C[hi];B[aa]",
        ),
        (
            "(;SZ[9](;B[aa](;W[bb](;B[cc]))))",
            "SZ[9];B[aa];W[bb];B[cc]",
        ),
        ("(;SZ[9](;B[aa]);B[bb])", "SZ[9](;B[aa])(;B[bb])"),
        (";B[aa];W[bb]", "SZ[19]B[aa];W[bb]"),
        ("\u{feff}(;SZ[9]\u{a0};B[aa])\r\n\x1a", "SZ[9];B[aa]"),
    ] {
        let game = game(loose);
        assert_eq!(saved(&game), clean);
        assert_eq!(warnings(&game), [], "{loose}");
    }
}

#[test]
fn every_repair_is_reported() {
    for (damaged, clean, warning) in [
        ("(;SZ[9]\n;B[aa](;W[bb]", "SZ[9];B[aa];W[bb]", (CutOff, "2")),
        (
            "Hi (see [1]) :-(;-)\n(;B[aa])",
            "SZ[19]B[aa]",
            (SkippedText, "1"),
        ),
        (
            "(;SZ[9];B[aa])\r\r;W[bb])",
            "SZ[9];B[aa]",
            (SkippedText, "3"),
        ),
        (
            "(;SZ[9]\n> ;AB[aa],[bb])",
            "SZ[9];AB[aa][bb]",
            (SkippedText, "2"),
        ),
        (
            "(\nPB[Ann];B[aa])",
            "SZ[19]PB[Ann];B[aa]",
            (RepairedSyntax, "2"),
        ),
        (
            "(;;B[aa]W[bb])",
            "SZ[19];B[aa];W[bb]",
            (RepairedSyntax, "1"),
        ),
        (
            "(;C[Ann [3k]: hi (all)];B[aa])",
            r"SZ[19]C[Ann [3k\]: hi (all)];B[aa]",
            (RepairedSyntax, "1"),
        ),
        ("(;SZ[9];B[jj])", "SZ[9];B[]", (DroppedValue, "B[jj]")),
        (
            "(;SZ[9]AB[aa][zz])",
            "SZ[9]AB[aa]",
            (DroppedValue, "AB[zz]"),
        ),
        (
            "(;PB[Ann]PB[Bo])",
            "SZ[19]PB[Ann]",
            (DroppedValue, "PB[Bo]"),
        ),
        ("(;KM[some])", "SZ[19]", (DroppedValue, "KM[some]")),
        ("(;RU[House])", "SZ[19]RU[House]", (UnknownRules, "House")),
    ] {
        let game = game(damaged);
        assert_eq!(saved(&game), clean);
        assert_eq!(warnings(&game), [warning], "{damaged}");
    }
}

#[test]
fn a_file_cut_inside_a_value_keeps_the_moves_before_it() {
    let game = game("(;SZ[9];B[aa];W[b");
    assert_eq!(game.record.replay().0.move_number(), 1);
    assert!(warnings(&game).contains(&(CutOff, "1")));
}

#[test]
fn text_loses_its_escapes_and_gets_one_kind_of_line_break() {
    let game = game("(;C[a\r\nb\n\rc\rd\n\ne\\\r\nf\tg\\h]GN[one\r\ntwo])");
    assert_eq!(info(&game, "C"), "a\nb\nc\nd\n\nef gh");
    assert_eq!(info(&game, "GN"), "one two");
}

#[test]
fn set_up_applies_in_the_order_of_the_file() {
    let game = game("(;SZ[3]AB[aa:cc]AE[bb][cc]AW[aa]AB[cc])");
    assert_eq!(final_rows(&game.record), ["OXX", "X.X", "XXX"]);
    assert_eq!(saved(&game), "SZ[3]AB[ba:ca][ab:ac][cb:cc][bc]AE[bb]AW[aa]");
}

#[test]
fn a_set_up_beside_a_move_gets_a_node_of_its_own() {
    let game = game("(;SZ[9]AB[aa]W[bb]PB[Ann];B[cc]AE[aa]C[why])");
    assert_eq!(saved(&game), "SZ[9]AB[aa]PB[Ann];W[bb];AE[aa];B[cc]C[why]");
}

#[test]
fn a_collection_keeps_the_games_that_cannot_be_shown() {
    let collection = read_text("(;SZ[9];B[aa]) (;GM[2]SZ[8];B[d3]) (;SZ[37];B[AA])").unwrap();
    assert_survives_saving(&collection);
    assert_eq!(warnings(&collection.games[1]), [(Unplayable, "GM[2]")]);
    assert_eq!(warnings(&collection.games[2]), [(Unplayable, "SZ[37]")]);
    assert!(write_sgf(&collection.games[1].record).ends_with("GM[2]SZ[8]\n;B[d3])\n"));
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let too_wide = "line 2: a board has 1 to 25 lines each way, not 37×37";
    assert_eq!(error("(;GM[1]\nSZ[37])"), ("bad-size", too_wide.into()));
    assert_eq!(error("(;SZ[0])").0, "bad-size");
    assert_eq!(
        error("(;GM[3])"),
        ("not-go", "line 1: GM[3] is another game than Go".into())
    );
    for text in [
        "",
        " \n",
        "Dear Ann,\n...\n(see you)",
        "\u{89}PNG\0\0(;)",
        "<html></html>",
    ] {
        assert_eq!(error(text).0, "unknown-format", "{text}");
    }
}

#[test]
fn what_makes_a_game_unplayable_may_lie_below_its_root() {
    for second in ["(;C[x];SZ[52];B[AA])", "(;;B[d3]GM[2])", "(;;SZ[0:9])"] {
        assert_survives_saving(&read_text(&format!("(;){second}")).unwrap());
    }
}

#[test]
fn information_that_was_dropped_is_not_replaced_on_a_second_reading() {
    assert_eq!(info(&game("(;KM[none];B[aa];KM[5])"), "KM"), "");
}

#[test]
fn an_endless_identifier_is_skipped() {
    let game = game(&format!("(;SZ[9]{}[a][b];B[aa])", "X".repeat(65)));
    assert_eq!(saved(&game), "SZ[9];B[aa]");
    assert_eq!(warnings(&game), [(SkippedText, "1")]);
}
