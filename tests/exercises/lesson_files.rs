//! Version 1 of lesson files.

use tengen::exercise::{Page, Ruling, finish, set};
use tengen::formats::{read_text, write_sgf};

use crate::support::{after, collections_in, records_in, text_of};

fn lesson_with(fields: &str) -> String {
    let board = if fields.contains("board") {
        ""
    } else {
        r#""board": [".W.", ".X.", "..."],"#
    };
    format!(
        r#"{{"version": 1, "title": "Mine", "steps": [{{"text": "Go on.", {board} {fields}}}]}}"#
    )
}

#[test]
fn each_kind_of_step_becomes_the_page_that_the_course_has_for_it() {
    let course: Vec<_> = collections_in("www/course")
        .into_iter()
        .flat_map(|(_, pages)| pages)
        .collect();
    let lesson = records_in(&text_of("tests/fixtures/lesson-every-task-v1.json"));
    assert_eq!(lesson.len(), 27);
    for mut record in lesson {
        for id in ["C", "XM", "XL", "EV", "XS", "XY", "RU"] {
            record.root_mut().remove(id);
        }
        let text = write_sgf(&record).replace("KM[0]", "");
        assert!(course.iter().any(|page| write_sgf(page) == text), "{text}");
    }
}

#[test]
fn its_words_outlast_saving_in_both_languages() {
    let lesson = records_in(&text_of("tests/fixtures/lesson-every-task-v1.json"));
    let saved = records_in(&lesson.iter().map(write_sgf).collect::<String>());
    let words = |page: usize, id, language| {
        set::in_language(saved[page].clone(), language)
            .root()
            .text(id)
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        [words(0, "EV", "en"), words(0, "EV", "zh")],
        ["Every task", "各种题型"]
    );
    assert_eq!(words(0, "XY", "zh"), "One step of each kind");
    assert!(words(1, "XM", "en").starts_with("That is your first stone"));
    assert!(words(1, "XM", "zh").starts_with("这是你的第一颗棋子"));
}

#[test]
fn a_step_is_judged_with_no_answer_and_keeps_its_id_however_the_file_is_laid_out() {
    let text = text_of("tests/fixtures/teachers-lesson-v1.json");
    let [record, resaved] = [
        text.clone(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
    ]
    .map(|text| records_in(&text).remove(0));
    assert_eq!(record.root(), resaved.root());
    assert_eq!(after(&Page::new(record), "C3 B1 E1").ruling, Ruling::Right);
}

#[test]
fn a_fight_that_is_too_wide_is_given_up() {
    let board = r#""board": [".......", ".......", "..WWW..", ".......", "......."]"#;
    let page = Page::new(
        records_in(&lesson_with(&format!(
            r#"{board}, "ask": "play-kill", "area": "A1:G5""#
        )))
        .remove(0),
    );
    assert_eq!(after(&page, "D4").ruling, Ruling::NotGiven);
    assert!(finish(page.solution()).is_none());
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    for (text, cause) in [
        (r#"{"steps": ["#.into(), "it is not JSON"),
        (
            r#"{"version": 2, "steps": []}"#.into(),
            "“version” is missing",
        ),
        (
            r#"{"version": 1, "title": "A", "steps": []}"#.into(),
            "“steps” is missing",
        ),
        (
            lesson_with(&format!(r#""praise": "{}""#, "a".repeat(100_000))),
            "too large",
        ),
        (
            lesson_with(r#""praise": {"fr": "Joue"}"#),
            "in step 1, “praise” is missing",
        ),
        (lesson_with(r#""board": ["..", "..."]"#), "“board” needs"),
        (
            lesson_with(r#""board": ["OX", "X."]"#),
            "the group at A2 has no liberties",
        ),
        (
            lesson_with(r#""aks": "play-take""#),
            "no field called “aks”",
        ),
        (lesson_with(r#""ask": "dance""#), "“ask” is missing"),
        (lesson_with(r#""ask": "play-kill""#), "“area” is missing"),
        (lesson_with(r#""ask": "play-save""#), "all with B"),
        (
            lesson_with(r#""ask": "tap-dead", "dead": "A1""#),
            "“dead” is missing",
        ),
        (lesson_with(r#""play": "K9""#), "K9 is not a point"),
        (lesson_with(r#""play": "A1 A1""#), "the rules refuse it"),
    ] {
        let message = read_text(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
