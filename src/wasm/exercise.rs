//! The module that judges answers and makes pages. A page crosses as its SGF.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::errors::unreadable;
use super::{move_of, to_js};
use crate::exercise::{self, Answer, Goal, set};
use crate::formats::{read_saved, write_sgf};
use crate::point::{Move, Point, PointSet};
use crate::record::Record;
use crate::rules::Points;
use crate::session::Session;

fn record_of(sgf: &str) -> Result<Record, JsValue> {
    Ok(read_saved(sgf)
        .map_err(unreadable)?
        .games
        .swap_remove(0)
        .record)
}

fn page_of(sgf: &str) -> Result<exercise::Page, JsValue> {
    record_of(sgf).map(exercise::Page::new)
}

fn set_of(ids: &[u16]) -> PointSet {
    ids.iter().map(|&id| Point::from_id(id)).collect()
}

fn moves_of(ids: &[i32]) -> Vec<Move> {
    ids.iter().copied().map(move_of).collect()
}

/// Work that may read a fight. `step` gives nothing until it is done, and then `{ answer }`.
#[wasm_bindgen]
pub struct Job(exercise::Job<JsValue>);

#[derive(Serialize)]
struct Done<T> {
    answer: T,
}

impl Job {
    fn new<T: Serialize>(work: impl Future<Output = T> + 'static) -> Job {
        Job(exercise::Job::new(async {
            to_js(&Done { answer: work.await })
        }))
    }

    fn judge(sgf: &str, answer: Answer) -> Result<Job, JsValue> {
        let page = page_of(sgf)?;
        Ok(Job::new(async move { page.judge(&answer).await }))
    }
}

#[wasm_bindgen]
impl Job {
    /// A negative point is a pass.
    #[wasm_bindgen(js_name = judgeMoves)]
    pub fn judge_moves(sgf: &str, moves: &[i32]) -> Result<Job, JsValue> {
        Job::judge(sgf, Answer::Moves(moves_of(moves)))
    }

    #[wasm_bindgen(js_name = judgeTaps)]
    pub fn judge_taps(sgf: &str, points: &[u16]) -> Result<Job, JsValue> {
        Job::judge(sgf, Answer::Taps(set_of(points)))
    }

    #[wasm_bindgen(js_name = judgeNumber)]
    pub fn judge_number(sgf: &str, number: f64) -> Result<Job, JsValue> {
        Job::judge(
            sgf,
            Answer::Number(Points::from_f64(number).unwrap_or_default()),
        )
    }

    /// Its answer is a list of one move, or of none.
    pub fn hint(sgf: &str, moves: &[i32]) -> Result<Job, JsValue> {
        let (page, moves) = (page_of(sgf)?, moves_of(moves));
        Ok(Job::new(async move {
            Vec::from_iter(page.hint(&moves).await.map(Move::point))
        }))
    }

    pub fn solution(sgf: &str) -> Result<Job, JsValue> {
        let page = page_of(sgf)?;
        Ok(Job::new(async move { page.solution().await }))
    }

    pub fn check(sgf: &str) -> Result<Job, JsValue> {
        let page = page_of(sgf)?;
        Ok(Job::new(async move { page.check().await }))
    }

    #[wasm_bindgen(unchecked_return_type = "{ answer: unknown } | undefined")]
    pub fn step(&mut self) -> JsValue {
        self.0.step().unwrap_or(JsValue::UNDEFINED)
    }
}

#[wasm_bindgen(unchecked_return_type = "Description")]
pub fn describe(sgf: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&page_of(sgf)?.describe()))
}

#[wasm_bindgen(js_name = afterTap, unchecked_return_type = "Point[]")]
pub fn after_tap(sgf: &str, chosen: &[u16], point: u16) -> Result<JsValue, JsValue> {
    Ok(to_js(
        &page_of(sgf)?.after_tap(set_of(chosen), Point::from_id(point)),
    ))
}

#[wasm_bindgen(js_name = letterAt)]
pub fn letter_at(sgf: &str, point: u16) -> Result<Option<u16>, JsValue> {
    let meant = page_of(sgf)?.letter_at(Point::from_id(point));
    Ok(meant.map(Point::id))
}

#[wasm_bindgen(js_name = withGoal)]
pub fn with_goal(sgf: &str, name: &str, suggested: &[u16]) -> Result<String, JsValue> {
    Ok(write_sgf(
        &page_of(sgf)?.with_goal(Goal::named(name), set_of(suggested)),
    ))
}

#[wasm_bindgen(js_name = withTap)]
pub fn with_tap(sgf: &str, point: u16) -> Result<String, JsValue> {
    Ok(write_sgf(&page_of(sgf)?.with_tap(Point::from_id(point))))
}

#[wasm_bindgen(js_name = pagesOf)]
pub fn pages_of(sgf: &str) -> Result<String, JsValue> {
    Ok(set::pages_of(record_of(sgf)?)
        .iter()
        .map(write_sgf)
        .collect())
}

#[wasm_bindgen(js_name = firstReleasesPages)]
pub fn first_releases_pages(sgf: &str) -> Result<String, JsValue> {
    Ok(set::first_releases_pages(record_of(sgf)?)
        .iter()
        .map(write_sgf)
        .collect())
}

#[wasm_bindgen(js_name = mendFirstReleasesMarks)]
pub fn mend_first_releases_marks(sgf: &str) -> Result<String, JsValue> {
    let mut session = Session::open(record_of(sgf)?);
    session.mend_first_releases_marks();
    Ok(write_sgf(session.record()))
}

#[wasm_bindgen(js_name = inLanguage)]
pub fn in_language(sgf: &str, language: &str) -> Result<String, JsValue> {
    Ok(write_sgf(&set::in_language(record_of(sgf)?, language)))
}

#[wasm_bindgen(js_name = forWebPage)]
pub fn for_web_page(sgf: &str) -> Result<String, JsValue> {
    Ok(write_sgf(&set::for_web_page(record_of(sgf)?)))
}

/// `place` is the rank of a node in file order.
#[wasm_bindgen(js_name = problemAt)]
pub fn problem_at(sgf: &str, place: usize) -> Result<String, JsValue> {
    let mut session = Session::open(record_of(sgf)?);
    session.go_to_place(place);
    Ok(write_sgf(&set::problem_at(session)))
}

#[wasm_bindgen]
pub fn turned(sgf: &str, symmetry: u8, swaps_colors: bool) -> Result<String, JsValue> {
    Ok(write_sgf(
        Session::open(record_of(sgf)?)
            .turned(symmetry, swaps_colors)
            .record(),
    ))
}
