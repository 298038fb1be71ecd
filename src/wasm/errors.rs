//! Real `Error`s, each with a `code`.

use std::fmt::Display;

use js_sys::{Error, Reflect};
use wasm_bindgen::JsValue;

pub(super) fn error(code: &str, message: &dyn Display) -> JsValue {
    let error = Error::new(&message.to_string()).into();
    with(error, "code", &code.into())
}

pub(super) fn with(error: JsValue, key: &str, value: &JsValue) -> JsValue {
    // Setting a property on a fresh Error cannot fail.
    let _ = Reflect::set(&error, &key.into(), value);
    error
}

#[cfg(any(
    feature = "wasm-review",
    feature = "wasm-readers",
    feature = "wasm-unzip",
    feature = "wasm-exercise"
))]
pub(super) fn unreadable(cause: crate::formats::ReadError) -> JsValue {
    with(error(cause.code(), &cause), "line", &cause.line().into())
}

/// Also tells what the file is, where it is no record.
#[cfg(any(feature = "wasm-readers", feature = "wasm-unzip"))]
pub(super) fn refused(cause: crate::formats::ReadError) -> JsValue {
    let found = cause.found().into();
    with(unreadable(cause), "found", &found)
}
