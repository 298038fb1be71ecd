use tengen::session::{Answering, Numbering, Session, Stage, Tool};

use crate::support::{click, names, open, sgf};

fn bodies(pages: &[Session]) -> Vec<String> {
    let body = |page: &Session| {
        let text = sgf(page).replace('\n', "");
        let start = ["AB[", "AW["].iter().filter_map(|id| text.find(id)).min();
        text[start.unwrap()..].to_owned()
    };
    pages.iter().map(body).collect()
}

/// Each line's moves, with `!` where it is right and `?` where it is illegal.
fn lines(session: &Session) -> Vec<String> {
    let word = |step: &tengen::session::LineMove| {
        let right = if step.is_right { "!" } else { "" };
        let illegal = if step.refusal.is_some() { "?" } else { "" };
        session.size().name(step.point.unwrap()) + right + illegal
    };
    let lines = session.answer_lines();
    let words = lines.iter().map(|line| line.moves.iter().map(word));
    words
        .map(|line| line.collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn the_slides_of_a_record_become_pages() {
    let slides = open("(;SZ[5]AW[aa]PL[B]C[One](;AE[aa]AW[ee]PL[B]C[Two];B[cc]TE[1])(;B[ba]))");
    assert!(!slides.is_page());
    let pages = slides.pages(false);
    let expected = [
        "AW[aa]PL[B]C[One]XP[position];B[ba])",
        "AW[ee]PL[B]C[Two]XP[marked];B[cc]TE[1])",
    ];
    assert_eq!(bodies(&pages), expected);
}

#[test]
fn a_problem_of_any_habit_becomes_a_page_with_the_same_answers() {
    let source =
        open("(;SZ[5]C[Live.];AW[ee](;W[aa]TE[1];B[bb])(;W[bb];B[aa];W[cc];C[+Well done]))");
    assert_eq!(source.answering(), Answering::Marked);
    let pages = source.pages(true);
    assert_eq!(lines(&pages[0]), ["A5 B4", "B4 A5 C3!"]);
    assert_eq!(pages[0].question(), "Live.");
    assert!(sgf(&pages[0]).contains("PL[W]") && sgf(&pages[0]).contains("C[Well done]"));
}

#[test]
fn problems_in_one_tree_become_a_page_each() {
    let pages = open("(;SZ[5](;AW[ee];B[aa])(;AW[dd];B[bb]))").pages(true);
    assert_eq!([lines(&pages[0]), lines(&pages[1])], [["A5!"], ["B4!"]]);
}

#[test]
fn games_are_no_problems() {
    for game in [
        ";B[aa]",
        "HA[2]AB[bb][dd];W[aa]",
        "AB[bb]AW[dd]RE[B+R];B[aa]",
        "AW[aa]",
        "AB[bb]AW[dd];B[aa];W[];B[]",
    ] {
        let session = open(&format!("(;SZ[5]{game})"));
        assert_eq!(session.answering(), Answering::None, "{game}");
    }
    assert_eq!(
        open("(;SZ[5]AW[ee];B[aa])").answering(),
        Answering::Unmarked
    );
}

#[test]
fn a_line_has_one_mark_and_tells_when_it_has_become_illegal() {
    let mut page = open("(;SZ[5]XP[marked]AW[ee](;B[aa];W[bb];B[cc]TE[1])(;B[dd]))");
    page.seek(1);
    page.toggle_right();
    page.seek(0);
    click(&mut page, Tool::Stone(tengen::color::Color::White), "D2");
    assert_eq!(lines(&page), ["A5! B4 C3", "D2?"]);
}

#[test]
fn the_latest_line_of_a_position_is_its_main_line() {
    let mut page = open("(;SZ[5]XP[position];B[aa])");
    page.seek(0);
    click(&mut page, Tool::Page, "C3");
    assert_eq!(lines(&page), ["C3", "A5"]);
    assert_eq!(page.stage(), Stage::NoAnswer);
}

#[test]
fn the_marks_of_a_set_up_stay_until_their_points_change() {
    let session = open("(;SZ[5]AB[ba][dd]AW[aa]TR[aa][dd]LB[ab:A][ee:B];B[ab])");
    let marked = |is_figure| {
        let view = session.view_with_setup(Numbering {
            moves: 9,
            is_figure,
        });
        let marks = view.marks.iter().map(|mark| mark.point);
        let points = marks.chain(view.labels.iter().map(|label| label.point));
        names(&session, points.collect())
    };
    assert_eq!(marked(false), "D2 E1");
    assert_eq!(marked(true), "A5 D2 E1");
}

#[test]
fn a_turned_problem_is_solved_by_the_turned_moves() {
    let problem = open("(;SZ[5]PL[B]AB[ba]AW[aa]TR[aa](;B[cc])(;B[ab]C[RIGHT]))");
    let mut turned = problem.turned(1 | 4, true);
    assert!(sgf(&turned).contains("PL[W]AB[ae]AW[ad]TR[ae]"));
    turned.restart_problem();
    click(&mut turned, Tool::Solve, "B1");
    assert_eq!(turned.stage(), Stage::Solved);
}
