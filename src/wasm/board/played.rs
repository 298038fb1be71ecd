//! The game as played, apart from the place that is looked at.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(js_name = goToGameEnd)]
    pub fn go_to_game_end(&mut self) {
        self.session.go_to_game_end();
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
