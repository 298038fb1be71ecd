//! Errors for moves and points.

use wasm_bindgen::JsValue;

use crate::game::Refusal;
use crate::point::{BadPoint, Size};
pub(super) use crate::wasm::errors::error;
use crate::wasm::errors::with;
use crate::wasm::to_js;

pub(super) fn bad_point(name: &str, cause: BadPoint) -> JsValue {
    const LONGEST_QUOTE: usize = 20;
    let quote: String = name.chars().take(LONGEST_QUOTE).collect();
    let code = match cause {
        BadPoint::Malformed => "bad-point",
        BadPoint::OffBoard => Refusal::OffBoard.code(),
    };
    let error = error(code, &format_args!("\"{quote}\" {cause}"));
    with(error, "points", &to_js(&vec![quote]))
}

pub(super) fn refused(name: &str, refusal: &Refusal, size: Size) -> JsValue {
    let error = error(
        refusal.code(),
        &format_args!("{name} is refused: {refusal}"),
    );
    let points: Vec<String> = refusal
        .points()
        .iter()
        .map(|&point| size.name(point))
        .collect();
    let error = with(error, "points", &to_js(&points));
    match refusal {
        Refusal::Superko { repeats, .. } => with(error, "repeats", &(*repeats).into()),
        _ => error,
    }
}
