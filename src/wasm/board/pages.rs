//! The pages of a set, which only the app has.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use super::fields::property_of;
use crate::wasm::to_js;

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

    #[wasm_bindgen(js_name = isBlank)]
    pub fn is_blank(&self) -> bool {
        self.session.is_blank()
    }

    #[wasm_bindgen(js_name = isProblemPage)]
    pub fn is_problem_page(&self) -> bool {
        self.session.is_problem_page()
    }

    #[wasm_bindgen(js_name = setPageKind)]
    pub fn set_page_kind(&mut self, is_problem: bool) {
        self.session.set_page_kind(is_problem);
    }

    pub fn caption(&self) -> String {
        self.session.caption()
    }

    pub fn remarks(&self) -> String {
        self.session.remarks()
    }

    #[wasm_bindgen(js_name = answerLines, unchecked_return_type = "AnswerLine[]")]
    pub fn answer_lines(&self) -> JsValue {
        to_js(&self.session.answer_lines())
    }

    #[wasm_bindgen(js_name = toggleRight)]
    pub fn toggle_right(&mut self) {
        self.session.toggle_right();
    }

    #[wasm_bindgen(js_name = isCropped)]
    pub fn is_cropped(&self) -> bool {
        self.session.recorded_window().is_some()
    }

    #[wasm_bindgen(js_name = canBeCropped)]
    pub fn can_be_cropped(&self) -> bool {
        self.session.can_be_cropped()
    }

    #[wasm_bindgen(js_name = setCropped)]
    pub fn set_cropped(&mut self, is_on: bool) {
        let window = is_on.then(|| self.session.used_window());
        self.session.set_window(window);
    }

    #[wasm_bindgen(js_name = takeRoot)]
    pub fn take_root(&mut self, other: &Core) {
        self.session.take_root(&other.session);
    }

    #[wasm_bindgen(js_name = pinKey)]
    pub fn pin_key(&mut self, key: &str) {
        self.session.annotate_root(property_of("key"), key);
    }

    /// Empty text removes it.
    #[wasm_bindgen(js_name = setField)]
    pub fn set_field(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
        text: &str,
    ) {
        self.session.set_info(property_of(field), text);
    }

    /// Whether its first position has stones of this colour.
    #[wasm_bindgen(js_name = setsUp)]
    pub fn sets_up(&self, is_black: bool) -> bool {
        self.session
            .record()
            .root()
            .has(if is_black { "AB" } else { "AW" })
    }

    /// A copy that stands at the same place, and has no edits to take back.
    pub fn copy(&self) -> Core {
        let mut copy = (*self.session).clone();
        copy.forget_edits();
        copy.into()
    }
}
