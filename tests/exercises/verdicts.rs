//! Moves outside a problem's stored lines.

use tengen::exercise::{Answer, Job, Page, RemarkCode, Ruling, finish};
use tengen::record::Record;
use tengen::rules::Points;

use crate::support::{after, judge, line_of, moves, names, page, points, practice_problems};

const THREE_IN_A_ROW: &str = "....... ....... ....... ....... XXXXX.. OWOOX.. ...OX..";
const ON_THE_EDGE: &str = "....... ....... ....... ....... ....... ...X... ...W...";

fn code(page: &Page, own_moves: &str) -> (Ruling, Option<RemarkCode>) {
    let verdict = after(page, own_moves);
    (verdict.ruling, verdict.remark.map(|remark| remark.code))
}

#[test]
fn practice_moves_that_win_are_accepted_and_lead_to_a_solution() {
    let problems = practice_problems();
    for (id, own_moves) in [
        ("race-5f9b57", "D4"),
        ("race-5f9b57", "E3"),
        ("capture-901aa9", "B4 C3"),
        ("ladder-db9dbe", "E5 G7 H7 H4"),
        ("cut-b7450e", "C6 D7"),
        ("cut-b7450e", "C6 A8"),
    ] {
        let record = problems
            .iter()
            .find(|record| record.root().text("GN") == Some(id));
        let (page, mut own_moves) = (Page::new(record.unwrap().clone()), own_moves.to_owned());
        let mut line = Vec::new();
        loop {
            let played = moves(page.game().size(), &own_moves);
            let verdict = after(&page, &own_moves);
            assert!(verdict.accepts(), "{id} {own_moves}: {verdict:?}");
            if verdict.ruling == Ruling::Right {
                break;
            }
            for &action in &played[line.len() / 2..] {
                line.push(action);
                line.extend(line_of(&judge(&page, &line).line));
            }
            let hint = finish(page.hint(&line)).expect(id);
            own_moves += &format!(" {}", names(&page, &[hint.point()]));
        }
    }
}

#[test]
fn another_way_to_the_goal_goes_on_until_the_capture() {
    let page = page(ON_THE_EDGE, "XQ[capture]", &["C1 E1 F1"]);
    assert_eq!(code(&page, "E1"), (Ruling::Open, Some(RemarkCode::GoOn)));
    let mut line = moves(page.game().size(), "E1");
    while let verdict = judge(&page, &line)
        && verdict.ruling == Ruling::Open
    {
        line.extend(line_of(&verdict.line));
        line.push(finish(page.hint(&line)).unwrap());
    }
    assert_eq!(
        judge(&page, &line).remark.map(|remark| remark.code),
        Some(RemarkCode::Took)
    );
}

#[test]
fn a_move_that_another_program_has_settled_is_not_read() {
    let page = Page::new(
        tengen::formats::read_text(
            "(;SZ[7]XP[marked]XQ[capture]AB[df]AW[dg]TR[dg](;B[cg]TE[1])(;B[eg]XV[1]))",
        )
        .unwrap()
        .games
        .remove(0)
        .record,
    );
    assert_eq!(code(&page, "E1"), (Ruling::NotGiven, None));
}

#[test]
fn a_line_that_the_teacher_left_unmarked_is_right_if_it_reaches_the_goal() {
    let page = page(ON_THE_EDGE, "XQ[capture]", &["C1 E1 F1", "-E1 C2"]);
    let verdict = after(&page, "E1");
    assert_eq!(
        (verdict.ruling, names(&page, &verdict.line)),
        (Ruling::Open, "C2".into())
    );
}

#[test]
fn a_move_that_misses_the_goal_is_refuted_by_the_teachers_reply_only_if_that_works() {
    let page = page(THREE_IN_A_ROW, "XQ[kill]", &["B1", "-A1 C1", "-G7 B1"]);
    for own_move in ["A1", "C1", "G7", "G1"] {
        let verdict = after(&page, own_move);
        assert_eq!(
            (verdict.ruling, names(&page, &verdict.line)),
            (Ruling::Wrong, "B1".into())
        );
    }
}

#[test]
fn with_no_goal_or_too_large_a_fight_a_move_is_only_not_the_answer() {
    let wide = "............. ............. XXXXXXXX..... OOWOOOOX..... ......OX..... ......OX..... ......OX.....";
    for page in [
        page(THREE_IN_A_ROW, "", &["B1"]),
        page(THREE_IN_A_ROW, "XQ[none]", &["B1"]),
        page(THREE_IN_A_ROW, "XQ[of-a-later-release]", &["B1"]),
        page(&THREE_IN_A_ROW.replace('W', "O"), "XQ[kill]", &["B1"]),
        page(wide, "XQ[kill]", &["C2"]),
        page(wide, "XQ[capture]", &["C2"]),
    ] {
        assert_eq!(code(&page, "A1"), (Ruling::NotGiven, None));
    }
}

#[test]
fn where_the_solver_does_not_see_the_teachers_point_it_calls_no_move_right_or_wrong() {
    let open = "....... ....... ....... ..B.W.. ....... ....... .......";
    for goal in ["XQ[save]", "XQ[capture]"] {
        assert_eq!(
            code(&page(open, goal, &["D4"]), "A1"),
            (Ruling::NotGiven, None)
        );
    }
}

#[test]
fn a_ko_is_named_as_one() {
    let page = page(
        "....... ....... ....... OOOO... XBXO... ..XO... .....O.",
        "XQ[live]",
        &["B1"],
    );
    let rulings = ["A1", "A2", "B2", "C1"].map(|own_move| code(&page, own_move));
    assert!(
        rulings.iter().all(|(ruling, _)| *ruling != Ruling::Right),
        "{rulings:?}"
    );
    let ko = crate::support::page(
        "....... ....... ..XO... .X.BO.. ..XO... ....... .......",
        "XQ[save]",
        &["C4"],
    );
    assert_eq!(code(&ko, "A1"), (Ruling::NotGiven, Some(RemarkCode::Ko)));
}

#[test]
fn several_chains_are_connected_or_cut_apart() {
    let peeped = "....... ...O... ...O... .BB.BB. ...O... ...O... .......";
    let connect = page(peeped, "XQ[connect]", &[]);
    assert_eq!(code(&connect, "D4").0, Ruling::Right);
    assert_eq!(
        code(&connect, "A7"),
        (Ruling::Wrong, Some(RemarkCode::Apart))
    );
    let cut = page(&peeped.replace('O', "X").replace('B', "W"), "XQ[cut]", &[]);
    assert_eq!(code(&cut, "D4").0, Ruling::Right);
    assert_eq!(
        code(&cut, "A7"),
        (Ruling::Wrong, Some(RemarkCode::Connects))
    );
    // A stone that cuts into a tiger's mouth is captured.
    let mouth = page(
        "....... ....... ...X... ..B.B.. ..O.O.. ....... .......",
        "XQ[connect]",
        &[],
    );
    assert_eq!(code(&mouth, "D4").0, Ruling::Right);
}

#[test]
fn a_teachers_own_points_and_number_are_judged() {
    let taps = page(ON_THE_EDGE, "XQ[tap]XA[cg][eg]", &[]);
    let ruling =
        |chosen| finish(taps.judge(&Answer::Taps(points(taps.game().size(), chosen)))).ruling;
    assert_eq!(
        ["C1 E1", "C1", "C1 E1 A1"].map(ruling),
        [Ruling::Right, Ruling::Wrong, Ruling::Wrong]
    );
    for text in ["0", "2", "-3.5", "120"] {
        let (count, number) = (
            page(ON_THE_EDGE, &format!("XQ[count]XN[{text}]"), &[]),
            Points::parse(text),
        );
        let is_right = |&choice: &Points| finish(count.judge(&Answer::Number(choice))).accepts();
        let right: Vec<Points> = count
            .describe()
            .choices
            .into_iter()
            .filter(is_right)
            .collect();
        assert_eq!(right, number.as_slice());
    }
}

#[test]
fn a_job_pauses_and_then_gives_the_same_verdict() {
    let page = page(THREE_IN_A_ROW, "XQ[kill]", &["B1"]);
    let answer = Answer::Moves(moves(page.game().size(), "A1"));
    let mut job = Job::new(async move { page.judge(&answer).await });
    assert!(job.step().is_none());
    let verdict = (0..1_000).find_map(|_| job.step());
    assert_eq!(verdict.unwrap().ruling, Ruling::Wrong);
}

#[test]
fn where_the_stones_are_lost_anyway_a_move_elsewhere_is_not_praised() {
    let in_atari = "....... ....... ....... ....... ....... ..XX... ..XW...";
    let page = page(in_atari, "XQ[capture]", &["E1"]);
    assert_eq!(code(&page, "A7"), (Ruling::NotGiven, None));
}

#[test]
fn a_lost_race_is_called_one() {
    let is_race = |record: &Record| record.root().text("GN") == Some("race-5f35f3");
    let page = Page::new(practice_problems().into_iter().find(is_race).unwrap());
    assert_eq!(
        code(&page, "F9"),
        (Ruling::Wrong, Some(RemarkCode::LostRace))
    );
}
