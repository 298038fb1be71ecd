//! Counting a position that is given as rows, which the site never does.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::errors::error;
use super::game::score_to_js;
use super::input;
use crate::board::Position;
use crate::game::Terms;
use crate::score::count_position;

#[wasm_bindgen(js_name = scoreRows, unchecked_return_type = "CoreScore")]
pub fn score_rows(
    rows: Vec<String>,
    rules: &str,
    komi: Option<f64>,
    dead: Vec<String>,
) -> Result<JsValue, JsValue> {
    let position = Position::from_rows(&rows).map_err(|cause| error("bad-position", &cause))?;
    let mut terms = Terms::from(input::rules(rules)?);
    terms.komi = input::komi(komi)?.unwrap_or(terms.komi);
    let dead = position.groups_of(input::stones(&dead, &position)?);
    Ok(score_to_js(
        &count_position(&position, dead, &terms),
        position.size(),
    ))
}
