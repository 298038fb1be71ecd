use tengen::formats::read_text;

use crate::support::{error, game, saved, warnings};

#[test]
fn a_corner_becomes_a_view_and_its_numbers_moves() {
    let game = game(include_str!("samples/senseis.txt"));
    assert_eq!(
        saved(&game),
        "SZ[19]AB[bb][bc]AW[cb]GN[A ko: 44 at 41]VW[aa:ec]PL[W]\
         ;W[ba]MN[41];B[ca];W[ab];B[ba]TR[bb]LB[db:a]CR[dc]"
    );
    assert_eq!(warnings(&game), []);
}

#[test]
fn edges_place_a_diagram_on_its_board() {
    for (diagram, sgf) in [
        (
            "$$\n$$ +-----+\n$$ | X . |\n$$ | . . |\n$$ | . O |\n$$ +-----+",
            "SZ[2:3]AB[aa]AW[bc]",
        ),
        (
            "$$ X . |\n$$ . O |\n$$ ----+",
            "SZ[19]AB[rr]AW[ss]VW[rr:ss]",
        ),
        ("$$9\n$$ . X .\n$$ -----", "SZ[9]AB[ei]VW[di:fi]"),
        ("$$ -------\n$$ | X . . |", "SZ[3]AB[aa]VW[aa:ca]"),
        (
            "$$Black to play\n$$ ---\n$$ |X.\n$$ |.3",
            "SZ[19]AB[aa]GN[Black to play]VW[aa:bb];B[];W[];B[bb]",
        ),
    ] {
        assert_eq!(saved(&game(diagram)), sgf, "{diagram}");
        assert_eq!(
            saved(&game(&diagram.replace('\n', "\r\n\r\n  "))),
            sgf,
            "{diagram}"
        );
    }
}

#[test]
fn a_page_of_diagrams_is_a_collection() {
    let page = "First:\n$$B One\n$$ | X .\n\n$$W Two\n$$ | O .\nand then\n$$ | . X\n";
    assert_eq!(read_text(page).unwrap().games.len(), 3);
}

#[test]
fn a_faulty_diagram_is_refused_with_its_line() {
    let uneven = "line 3: row 2 has 3 points, but the first row has 2";
    assert_eq!(
        error("$$\n$$ | X .\n$$ | . . O"),
        ("malformed", uneven.into())
    );
    assert_eq!(
        error("$$\n$$ | 1 2 1").1,
        "line 1: move 1 stands twice in this diagram"
    );
    assert_eq!(error("$$\n$$ | 1 250").0, "malformed");
    assert_eq!(error("$$40\n$$ | X .").0, "bad-size");
}

#[test]
fn sgf_in_a_title_is_text_but_sgf_after_a_diagram_is_the_game() {
    assert_eq!(
        saved(&game("$$1 See (;B[aa])\n$$ X .")),
        "SZ[2:1]AB[aa]GN[See (;B[aa\\])]"
    );
    assert_eq!(saved(&game("$$ X .\n(;B[aa])")), "SZ[19]B[aa]");
}

#[test]
fn a_board_reads_the_same_after_an_editor_has_set_it() {
    let edits: [&[(&str, &str)]; 6] = [
        &[("---", "—"), ("--", "–"), (" - ", " – ")],
        &[("...", "…")],
        &[(". . .", "…")],
        &[(" ", "\u{a0}"), ("\n", "\n\u{200b}")],
        &[("x", "×")],
        &[("[\"", "[“"), (" \"", " “"), ("\"", "”"), ("'", "’")],
    ];
    for board in [
        "$$W\n$$ +--------------\n$$ | . . . . . .\n$$ | . 1 x 2 Y .\n$$ | . . . . O .",
        "$$ ---\n$$ |...X|\n$$ |.1x2|\n$$ ---",
        "$$ . . . X\n$$ O . . .\n$$ - - - -",
        "+--------+\n|x ... o|\n|. . . x o|\n+--------+",
        "...x\no...\n....",
        "[\"...X\", \"O...\"]",
        "['...X', 'O...']",
        "  A B C D\n2 . . . X\n1 O . . .",
    ] {
        let original = game(board);
        for edit in edits {
            let replace = |text: String, &(old, new)| str::replace::<&str>(&text, old, new);
            let edited = edit.iter().fold(board.to_owned(), replace);
            let read = game(&edited);
            assert_eq!(saved(&read), saved(&original), "{edited}");
            assert_eq!(warnings(&read), warnings(&original), "{edited}");
        }
    }
    let titled = saved(&game("$$ Black’s tesuji — and then…\n$$ | X ."));
    assert!(
        titled.contains("GN[Black’s tesuji — and then…]"),
        "{titled}"
    );
}

#[test]
fn a_size_above_the_rows_is_no_row() {
    for title in ["2x2", "2×2", "2 x 2"] {
        assert_eq!(saved(&game(&format!("{title}\nX.\n.."))), "SZ[2]AB[aa]");
    }
}
