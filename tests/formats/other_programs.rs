//! Saved files must open elsewhere.

use tengen::color::Color;
use tengen::formats::{read_text, write_sgf};

use crate::common::Referee;

#[test]
#[ignore = "needs GNU Go"]
fn gnu_go_sees_the_same_stones_in_a_saved_file() {
    let mut gnugo = Referee::gnu_go(&[]);
    let path = format!("{}/saved.sgf", env!("CARGO_TARGET_TMPDIR"));
    for text in [
        include_str!("samples/review.sgf"),
        include_str!("samples/tygem.gib"),
        include_str!("samples/wbaduk.ngf"),
        include_str!("samples/pandanet.ugi"),
        "(;SZ[9]AB[aa:cc]AE[bb]C[\\\\ \\] (;];W[ee];B[tt];W[ff])",
    ] {
        let record = read_text(text).unwrap().games.remove(0).record;
        std::fs::write(&path, write_sgf(&record)).unwrap();
        gnugo.ask(&format!("loadsgf {path}"));
        let position = record.replay().0.board().position();
        for color in Color::BOTH {
            let stones = position.stones(color).iter();
            let names: Vec<_> = stones.map(|stone| record.size().name(stone)).collect();
            assert_eq!(gnugo.ask(&format!("list_stones {color}")), names, "{text}");
        }
    }
}
