//! The module that guesses an encoding. Its tables are larger than a whole board.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::formats::encoding;

#[wasm_bindgen(js_name = guessEncoding)]
pub fn guess_encoding(bytes: &[u8]) -> String {
    encoding::guess(bytes).label().to_owned()
}
