//! What only Tengen's own site asks of a game. The package's module is built without it.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use super::fields::property_of;
use crate::formats;
use crate::game::Outcome;
use crate::point::Point;
use crate::rules::max_fixed_handicap;
use crate::session::OutcomeView;
use crate::wasm::{move_of, to_js};

/// What a result such as `W+R` means, unless it is in prose.
#[wasm_bindgen(js_name = readResult, unchecked_return_type = "OutcomeView | undefined")]
pub fn read_result(text: &str) -> JsValue {
    to_js(&Outcome::parse(text).map(OutcomeView::from))
}

/// Typed game information as it is to be saved, if it can be understood.
#[wasm_bindgen(js_name = standardInformation)]
pub fn standard_information(
    #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    typed: &str,
) -> Option<String> {
    formats::standard_information(property_of(field), typed)
}

#[wasm_bindgen(js_name = maxSavedBytes)]
pub fn max_saved_bytes() -> usize {
    formats::MAX_SAVED_BYTES
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = withWorkOf)]
    pub fn with_work_of(&self, earlier: &Core) -> Core {
        self.session.with_work_of(&earlier.session).into()
    }

    #[wasm_bindgen(js_name = lookWhere)]
    pub fn look_where(&mut self, other: &Core) {
        self.session.look_where(&other.session);
    }

    /// A negative point is a pass.
    #[wasm_bindgen(js_name = addLineAfter)]
    pub fn add_line_after(&mut self, number: u32, points: &[i32], remark: &str) {
        let moves: Vec<_> = points.iter().copied().map(move_of).collect();
        self.session.add_line_after(number, &moves, remark);
    }

    #[wasm_bindgen(unchecked_return_type = "TraceStep[]")]
    pub fn trace(&self, start: Option<u16>) -> JsValue {
        to_js(&self.session.trace(start.map(Point::from_id)))
    }

    pub fn promote(&mut self) {
        self.session.promote();
    }

    #[wasm_bindgen(js_name = deleteNode)]
    pub fn delete_node(&mut self) -> bool {
        self.session.delete()
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, text: &str) {
        self.session.set_comment(text);
    }

    pub fn snapshot(&self) -> Core {
        self.session.snapshot().into()
    }

    #[wasm_bindgen(js_name = standHere)]
    pub fn stand_here(&mut self) {
        self.session.stand_here();
    }

    #[wasm_bindgen(js_name = asPlayed)]
    pub fn as_played(&self) -> Core {
        self.session.as_played().into()
    }

    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(&self) -> Core {
        self.session.play_on().into()
    }

    #[wasm_bindgen(js_name = maxFixedHandicap)]
    pub fn max_fixed_handicap(&self) -> u32 {
        max_fixed_handicap(self.session.size())
    }
}
