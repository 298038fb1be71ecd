//! Setting up a position by hand.

use wasm_bindgen::prelude::wasm_bindgen;

use super::{Core, input};
use crate::point::Point;

#[wasm_bindgen]
impl Core {
    pub fn drag(&mut self, from: u16, to: u16) {
        self.session.drag(Point::from_id(from), Point::from_id(to));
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
}
