//! The check of a teacher's problem, and the goal that it suggests.

use tengen::exercise::{Aim, FindingCode, Goal, Page, finish};
use tengen::point::{Move, PointSet};
use tengen::record::{NodeId, Record};

use crate::support::{names, page, practice_problems};

const THREE_IN_A_ROW: &str = "....... ....... ....... ....... XXXXX.. OOOOX.. ...OX..";
const LADDER: &str = "....... ....... ..X.... ..XO... ...X... ....... .......";

/// The suggested goal, and each finding with its moves.
fn check(page: &Page) -> (Option<&'static str>, Vec<String>) {
    let check = finish(page.check());
    let spell = |line| names(page, line);
    let findings = check.findings.iter().map(|each| {
        format!(
            "{:?} {}/{}",
            each.code,
            spell(&each.line),
            spell(&each.others)
        )
    });
    (
        check.suggestion.as_ref().map(|each| each.goal),
        findings.collect(),
    )
}

fn confirmed(page: &Page) -> Page {
    let suggestion = finish(page.check()).suggestion.unwrap();
    Page::new(page.with_goal(Goal::named(suggestion.goal), suggestion.stones))
}

fn has(page: &Page, code: FindingCode) -> bool {
    finish(page.check())
        .findings
        .iter()
        .any(|each| each.code == code)
}

#[test]
fn a_right_answer_has_no_findings() {
    assert_eq!(
        check(&page(THREE_IN_A_ROW, "", &["B1", "-A1 B1"])),
        (Some("kill"), vec![])
    );
    assert_eq!(
        check(&confirmed(&page(THREE_IN_A_ROW, "", &["B1"]))),
        (None, vec![])
    );
    let ladder = page(LADDER, "", &["E4 D5 D6 E5 F5"]);
    assert_eq!(check(&ladder).0, Some("capture"));
    assert!(!has(&ladder, FindingCode::Refuted));
}

#[test]
fn an_answer_that_fails_is_refuted_under_the_suggested_goal_and_the_confirmed_one() {
    let nine = |rows: &str| format!("{}{rows}", "......... ".repeat(9 - rows.split(' ').count()));
    for (diagram, line, goal) in [
        ("XXXXXX... OOOOOX... ....OX...", "B1", "kill"),
        (
            "....O.... ...OXO... ......... ......... ......... .........",
            "D4",
            "save",
        ),
        ("....X.... ...XO.... .........", "E1 F2 G2", "capture"),
    ] {
        let page = page(&nine(diagram), "", &[line]);
        assert_eq!(check(&page).0, Some(goal));
        assert!(
            has(&page, FindingCode::Refuted) && has(&confirmed(&page), FindingCode::Refuted),
            "{line}"
        );
    }
}

#[test]
fn the_vital_point_is_named_and_counts_as_right_once_the_goal_is_confirmed() {
    let page = page(THREE_IN_A_ROW, "", &["-B1", "A1"]);
    assert_eq!(check(&page).1, ["Refuted A1/B1", "AlsoWorks /B1"]);
    assert_eq!(
        check(&confirmed(&page)).1,
        ["Refuted A1/B1", "AlsoRight /B1"]
    );
}

#[test]
fn a_slip_later_in_a_right_line_is_found_where_it_is_made() {
    let page = page(&format!("....... ....... {LADDER}"), "", &["E4 D5 E5"]);
    assert!(check(&page).1[0].starts_with("Refuted E4 D5 E5/"));
}

#[test]
fn a_problem_with_no_fight_and_one_with_too_large_a_fight_say_so() {
    assert_eq!(
        check(&page(LADDER, "", &["G7"])),
        (None, vec!["NoGoal /".into()])
    );
    assert_eq!(
        check(&page(THREE_IN_A_ROW, "XQ[none]", &["A1"])),
        (None, vec!["NoGoal /".into()])
    );
    let wide = "............. ............. XXXXXXXX..... OOOOOOOX..... ......OX..... ......OX..... ......OX.....";
    assert_eq!(
        check(&page(wide, "", &["C2"])),
        (Some("kill"), vec!["TooLarge /".into()])
    );
}

#[test]
fn what_a_page_lacks_is_named() {
    for (root, lines, finding) in [
        ("", &[][..], "NoAnswer /"),
        ("", &["-B1"], "Unmarked B1/"),
        ("", &["B1", "-A2"], "Occupied A2/"),
        ("XQ[kill]", &["B1"], "NoStones /"),
        ("XQ[tap]", &[], "NoPoints /"),
        ("XQ[count]", &[], "NoNumber /"),
    ] {
        assert_eq!(check(&page(THREE_IN_A_ROW, root, lines)).1, [finding]);
    }
}

#[test]
fn a_change_of_goal_moves_its_triangles() {
    let capture = confirmed(&page(LADDER, "", &["E4 D5 D6 E5 F5"]));
    let save = capture.with_goal(Some(Goal::Fight(Aim::Save)), PointSet::EMPTY);
    let (marked, position) = (
        save.root().points("TR", save.size()),
        capture.game().position(),
    );
    assert!(!marked.is_empty() && (marked - position.stones(capture.game().turn())).is_empty());
}

/// The problem with its first wrong line marked right too, and that line's first move.
fn with_planted_error(record: &Record) -> (Record, Move) {
    let is_right = |id| {
        record
            .nodes()
            .any(|end| record[end].has("C") && record.ancestors(end).any(|above| above == id))
    };
    let wrong = record
        .children(NodeId::ROOT)
        .find(|&id| !is_right(id))
        .unwrap();
    let mut spoiled = record.clone();
    spoiled[wrong].set_text("C", "RIGHT");
    (spoiled, record[wrong].play.unwrap().action)
}

fn finds(record: Record, error: Move) -> bool {
    let findings = finish(Page::new(record).check()).findings;
    findings
        .iter()
        .any(|each| each.is_fault && each.line == [error.point()])
}

/// No solver reads a choice on a whole board.
fn readable_problems() -> impl Iterator<Item = Record> {
    let problems = practice_problems().into_iter();
    problems.filter(|record| record.root().text("XQ") != Some("choose"))
}

/// Checking them all is slow. An id is a hash, so its last digit draws a fair quarter.
fn sample_of_problems() -> impl Iterator<Item = Record> {
    let is_drawn = |id: &str| id.ends_with(['0', '1', '2', '3']);
    readable_problems().filter(move |record| record.root().text("GN").is_some_and(is_drawn))
}

#[test]
fn no_practice_problem_of_a_sample_raises_an_alarm_and_no_planted_error_is_missed() {
    assert_checked_rightly(sample_of_problems());
}

#[test]
#[ignore = "slow"]
fn no_practice_problem_raises_an_alarm_and_no_planted_error_is_missed() {
    assert_checked_rightly(readable_problems());
}

fn assert_checked_rightly(problems: impl Iterator<Item = Record>) {
    let mut faults = Vec::new();
    for record in problems {
        let id = record.root().text("GN").unwrap().to_owned();
        let (spoiled, error) = with_planted_error(&record);
        let alarms = finish(Page::new(record).check())
            .findings
            .into_iter()
            .filter(|each| each.is_fault);
        faults.extend(alarms.map(|alarm| format!("{id}: {alarm:?}")));
        faults.extend((!finds(spoiled, error)).then(|| format!("{id}: missed")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// `cargo test --test exercises suggested -- --nocapture` prints the figures.
#[test]
fn with_no_goal_and_no_triangles_the_suggested_goal_finds_most_planted_errors() {
    let (mut count, mut found, mut alarms) = (0, 0, 0);
    for mut record in sample_of_problems() {
        if record.root().text("XQ") != Some("close") {
            record.root_mut().remove("XQ");
            record.root_mut().remove("TR");
            let (spoiled, error) = with_planted_error(&record);
            count += 1;
            found += usize::from(finds(spoiled, error));
            alarms += usize::from(has(&Page::new(record), FindingCode::Refuted));
        }
    }
    println!(
        "Of {count} fights: {found} planted errors found, {alarms} sound problems called refuted"
    );
    assert!(found * 10 >= count * 8 && alarms * 20 <= count);
}

#[test]
fn an_answer_about_other_stones_than_the_goal_is_a_fault() {
    let two_ataris = "WX..... ....... ...X... ..XOX.. ....... ....... .......";
    assert!(has(
        &page(two_ataris, "XQ[capture]", &["D3"]),
        FindingCode::Unrelated
    ));
    assert!(!has(
        &page(two_ataris, "XQ[capture]", &["A6"]),
        FindingCode::Unrelated
    ));
}
