//! Solving and making problems.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::point::Point;
use crate::wasm::to_js;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = restartProblem)]
    pub fn restart_problem(&mut self) {
        self.session.restart_problem();
    }

    #[wasm_bindgen(unchecked_return_type = "Color")]
    pub fn solver(&self) -> JsValue {
        to_js(&self.session.solver())
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn verdict(&self) -> JsValue {
        to_js(&self.session.verdict())
    }

    pub fn reply(&mut self) -> bool {
        self.session.reply()
    }

    #[wasm_bindgen(js_name = hasRightMove)]
    pub fn has_right_move(&self) -> bool {
        self.session.has_right_move()
    }

    pub fn hint(&self) -> Option<u16> {
        self.session.hint().map(Point::id)
    }

    #[wasm_bindgen(js_name = advanceSolution)]
    pub fn advance_solution(&mut self) -> bool {
        self.session.advance_solution()
    }

    #[wasm_bindgen(js_name = isMarkedRight)]
    pub fn is_marked_right(&self) -> bool {
        self.session.is_marked_right()
    }

    #[wasm_bindgen(js_name = toggleRight)]
    pub fn toggle_right(&mut self) {
        self.session.toggle_right();
    }
}
