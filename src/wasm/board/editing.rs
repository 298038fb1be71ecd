//! Changing a record by hand.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::fields::property_of;
use super::{Core, input};
use crate::record::rules_to_text;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = undoEdit)]
    pub fn undo_edit(&mut self) -> bool {
        self.session.undo_edit()
    }

    #[wasm_bindgen(js_name = redoEdit)]
    pub fn redo_edit(&mut self) -> bool {
        self.session.redo_edit()
    }

    #[wasm_bindgen(js_name = forgetEdits)]
    pub fn forget_edits(&mut self) {
        self.session.forget_edits();
    }

    /// A text of the current node.
    #[wasm_bindgen(js_name = nodeField)]
    pub fn node_field(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    ) -> Option<String> {
        self.session
            .node()
            .text(property_of(field))
            .map(str::to_owned)
    }

    /// A text of the root.
    pub fn field(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    ) -> Option<String> {
        self.session
            .record()
            .root()
            .text(property_of(field))
            .map(str::to_owned)
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, name: &str, capture_target: u32) -> Result<(), JsValue> {
        let rules = input::rules(name)?.with_capture_target(capture_target);
        self.session.set_info("RU", &rules_to_text(&rules));
        self.session.renew_count();
        Ok(())
    }

    /// With no number, the komi becomes the usual one for the rules and the handicap.
    #[wasm_bindgen(js_name = setKomi)]
    pub fn set_komi(&mut self, points: Option<f64>) -> Result<(), JsValue> {
        let terms = self.session.game().terms();
        let komi = input::komi(points)?.unwrap_or(terms.rules.default_komi(terms.handicap));
        self.session.set_info("KM", &komi.to_string());
        self.session.renew_count();
        Ok(())
    }
}
