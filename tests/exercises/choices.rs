//! A choice between lettered points.

use tengen::exercise::{Page, Ruling, finish};

use crate::support::{after, names, points, records_in};

fn three_letters() -> Page {
    let sgf = "(;SZ[13]AB[dd]AW[jj]PL[B]XP[marked]XQ[choose]LB[dj:C][jd:A][dl:B]
        (;B[jd]XE[corner]TE[1])(;B[dl]XE[low]TR[dd];W[jd];B[dj]))";
    Page::new(records_in(sgf).remove(0))
}

#[test]
fn a_wrong_letter_is_answered_with_its_whole_line() {
    let page = three_letters();
    let judged = |own_move| {
        let verdict = after(&page, own_move);
        (verdict.ruling, names(&page, &verdict.line))
    };
    assert_eq!(judged("K10"), (Ruling::Right, String::new()));
    assert_eq!(judged("D2"), (Ruling::Wrong, "K10 D4".into()));
    assert_eq!(judged("D4"), (Ruling::Wrong, String::new()));
    assert_eq!(judged("G7"), (Ruling::NotGiven, String::new()));
    let marks = after(&page, "D2").marks.into_iter();
    let marked: Vec<_> = marks.map(|mark| Some(mark.point)).collect();
    assert_eq!(names(&page, &marked), "D10");
    assert!(finish(page.check()).findings.is_empty());
}

#[test]
fn the_letters_come_in_order_with_their_codes() {
    let letters = three_letters().describe().letters.into_iter();
    let listed: Vec<String> = letters.map(|each| each.text + &each.code).collect();
    assert_eq!(listed, ["Acorner", "Blow", "C"]);
}

#[test]
fn a_tap_beside_one_letter_means_that_letter() {
    let page = three_letters();
    let point = |name| points(page.game().size(), name).first();
    for (tapped, meant) in [("K10", "K10"), ("L11", "K10"), ("D3", ""), ("G7", "")] {
        assert_eq!(page.letter_at(point(tapped).unwrap()), point(meant));
    }
}
