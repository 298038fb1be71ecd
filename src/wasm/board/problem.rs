//! Solving problems.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::point::Point;
use crate::session::Numbering;
use crate::wasm::to_js;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = restartProblem)]
    pub fn restart_problem(&mut self) {
        self.session.restart_problem();
    }

    #[wasm_bindgen(js_name = sideToSolve, unchecked_return_type = "Color")]
    pub fn side_to_solve(&self) -> JsValue {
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

    pub fn question(&self) -> String {
        self.session.question()
    }

    pub fn remarks(&self) -> String {
        self.session.remarks()
    }

    #[wasm_bindgen(js_name = viewWithSetup, unchecked_return_type = "View")]
    pub fn view_with_setup(&self, moves: usize, is_figure: bool) -> JsValue {
        to_js(&self.session.view_with_setup(Numbering { moves, is_figure }))
    }
}
