//! The bindings that `www` calls. They translate values and decide nothing.

#[cfg(feature = "wasm-board")]
mod board;
#[cfg(feature = "wasm-engine")]
mod engine;

use serde::Serialize;
use wasm_bindgen::JsValue;

fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    // Only maps and 64-bit numbers can fail, and no type that crosses has them.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}
