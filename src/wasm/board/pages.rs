//! The pages of a set, which only the app has.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::point::Point;
use crate::wasm::to_js;

#[derive(Serialize, Tsify)]
struct WrongMove {
    number: u32,
    /// `None` for a pass.
    point: Option<Point>,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(unchecked_return_type = "Answering")]
    pub fn answering(&self) -> JsValue {
        to_js(&self.session.answering())
    }

    #[wasm_bindgen(js_name = isPage)]
    pub fn is_page(&self) -> bool {
        self.session.is_page()
    }

    pub fn pages(&self, is_from_outside: bool) -> Vec<Core> {
        let pages = self.session.pages(is_from_outside);
        pages.into_iter().map(Core::from).collect()
    }

    #[wasm_bindgen(js_name = isProblemPage)]
    pub fn is_problem_page(&self) -> bool {
        self.session.is_problem_page()
    }

    #[wasm_bindgen(js_name = setPageKind)]
    pub fn set_page_kind(&mut self, is_problem: bool) {
        self.session.set_page_kind(is_problem);
    }

    #[wasm_bindgen(js_name = answerLines, unchecked_return_type = "AnswerLine[]")]
    pub fn answer_lines(&self) -> JsValue {
        to_js(&self.session.answer_lines())
    }

    #[wasm_bindgen(js_name = toggleRight)]
    pub fn toggle_right(&mut self) {
        self.session.toggle_right();
    }

    #[wasm_bindgen(js_name = wrongMove, unchecked_return_type = "WrongMove | undefined")]
    pub fn wrong_move(&self) -> JsValue {
        let wrong = self.session.wrong_move();
        to_js(&wrong.map(|(number, action)| WrongMove {
            number,
            point: action.point(),
        }))
    }

    /// A copy that stands at the same place, and has no edits to take back.
    pub fn copy(&self) -> Core {
        let mut copy = (*self.session).clone();
        copy.forget_edits();
        copy.into()
    }

    pub fn turned(&self, symmetry: u8, swaps_colors: bool) -> Core {
        self.session.turned(symmetry, swaps_colors).into()
    }
}
