//! The module that unpacks a zip, for the readers' module.

use js_sys::{Array, Object, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::errors::{refused, with};
use crate::formats::zip::{Entry, unpack};

/// Each file has a `name` in bytes, and a `content` in bytes or else a `fault`.
#[wasm_bindgen(unchecked_return_type = "object[]")]
pub fn unzip(bytes: &[u8]) -> Result<Array, JsValue> {
    let entries = unpack(bytes).map_err(refused)?;
    Ok(entries.into_iter().map(entry_to_js).collect())
}

fn entry_to_js(Entry { name, content }: Entry) -> JsValue {
    let entry = with(Object::new().into(), "name", &Uint8Array::from(&name[..]));
    match content {
        Ok(bytes) => with(entry, "content", &Uint8Array::from(&bytes[..])),
        Err(kind) => with(entry, "fault", &kind.name().into()),
    }
}
