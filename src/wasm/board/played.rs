//! The game as played, apart from the place that is looked at.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = goToGameEnd)]
    pub fn go_to_game_end(&mut self) {
        self.session.go_to_game_end();
    }

    /// The other core is used up.
    #[wasm_bindgen(js_name = replaceWith)]
    pub fn replace_with(&mut self, other: Core) {
        self.session.replace_with(*other.session);
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) -> bool {
        self.session.take_back()
    }

    #[wasm_bindgen(js_name = putBack)]
    pub fn put_back(&mut self) -> bool {
        self.session.put_back()
    }
}
