//! Changing a record by hand.

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Core, input};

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

    pub fn promote(&mut self) {
        self.session.promote();
    }

    #[wasm_bindgen(js_name = deleteNode)]
    pub fn delete_node(&mut self) -> bool {
        self.session.delete()
    }

    #[wasm_bindgen(js_name = setTurn)]
    pub fn set_turn(&mut self, is_black: bool) {
        self.session.set_turn(input::color(is_black));
    }

    #[wasm_bindgen(js_name = clearBoard)]
    pub fn clear_board(&mut self) {
        self.session.clear_board();
    }

    #[wasm_bindgen(js_name = returnToSetup)]
    pub fn return_to_setup(&mut self) -> bool {
        self.session.return_to_setup()
    }

    /// A property of the current node, such as `C`.
    #[wasm_bindgen(js_name = nodeText)]
    pub fn node_text(&self, id: &str) -> Option<String> {
        self.session.node().text(id).map(str::to_owned)
    }

    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(&mut self, text: &str) {
        self.session.set_comment(text);
    }

    /// A property of the root, such as `PB`.
    #[wasm_bindgen(js_name = rootText)]
    pub fn root_text(&self, id: &str) -> Option<String> {
        self.session.record().root().text(id).map(str::to_owned)
    }

    #[wasm_bindgen(js_name = setRootText)]
    pub fn set_root_text(&mut self, id: &str, text: &str) {
        self.session.set_info(id, text);
    }

    pub fn snapshot(&self) -> Core {
        self.session.snapshot().into()
    }

    pub fn excerpt(&self) -> Core {
        self.session.excerpt().into()
    }
}
