use tengen::formats::{MAX_BYTES, read_saved, read_text, write_sgf};

use crate::support::{error, game, read_file};

#[test]
fn no_depth_or_breadth_overflows_the_stack() {
    const NODES: usize = 100_000;
    let nested = "(;B[aa]".repeat(NODES) + &")".repeat(NODES);
    let ladder = "(;B[aa](;W[bb])".repeat(NODES / 2) + &")".repeat(NODES / 2);
    let siblings = format!("(;{})", "(;B[aa])".repeat(NODES - 1));
    for sgf in [nested, ladder, siblings] {
        let record = read_text(&sgf).unwrap().games.remove(0).record;
        let again = read_text(&write_sgf(&record.clone())).unwrap();
        assert_eq!(again.games[0].record.nodes().count(), NODES);
    }
}

#[test]
fn each_limit_is_named_when_it_is_passed() {
    let letters = || ('A'..='Z').map(String::from);
    let ids =
        letters().flat_map(|first| letters().map(move |second| format!("X{first}{second}[]")));
    for (text, limit) in [
        (format!("({})", ";".repeat(1_000_001)), "1000000 nodes"),
        ("(;)".repeat(10_001), "10000 games"),
        ("1 0 0\n".repeat(10_001), "10000 games"),
        (
            format!("(;XY{})", "[]".repeat(2_000_001)),
            "2000000 property values",
        ),
        (
            format!("(;{})", ids.collect::<String>()),
            "200 different properties in one node",
        ),
    ] {
        let (code, message) = error(&text);
        assert_eq!(code, "too-large");
        assert!(message.ends_with(limit), "{message}");
    }
    assert_eq!(
        read_file(&vec![b' '; MAX_BYTES + 1]).unwrap_err().code(),
        "too-large"
    );
}

#[test]
fn a_rectangle_does_not_swell_into_its_points() {
    let record = game("(;SZ[25]AB[aa:yy]AE[mm]TR[aa:yy])").record;
    assert_eq!(record.root().values("AB").len(), 4);
    assert_eq!(record.root().values("TR").len(), 1);
}

#[test]
fn warnings_stay_few_and_short() {
    let moves: String = (0..1000)
        .map(|count| format!(";B[{}{count}] ?", "9".repeat(count % 99)))
        .collect();
    let warnings = game(&format!("(;{moves})")).warnings;
    assert_eq!(warnings.len(), 4);
    assert!(warnings.iter().all(|warning| warning.detail.len() < 100));
}

#[test]
fn what_the_page_saved_has_room_past_the_limits() {
    let ids: String = (0..201u8)
        .map(|n| {
            format!(
                "X{}{}[]",
                char::from(b'A' + n / 26),
                char::from(b'A' + n % 26)
            )
        })
        .collect();
    for text in [
        format!("({})", ";".repeat(1_000_001)),
        format!("(;XY{})", "[]".repeat(2_000_001)),
        format!("(;{ids})"),
        format!("(;C[{}])", "x".repeat(MAX_BYTES)),
    ] {
        assert!(read_saved(&text).is_ok(), "{}", &text[..20]);
    }
    let far_past = read_saved(&"(;)".repeat(40_001)).unwrap_err();
    assert_eq!(far_past.code(), "too-large");
    assert_eq!(read_saved("hello").unwrap_err().code(), "unknown-format");
}
