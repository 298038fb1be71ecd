//! Reading a file, and finding the way through its variations.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use super::fields::property_of;
use super::memory::make_room_to_read;
use crate::formats::{self, Collection, Loaded, ReadError};
use crate::record::Record;
use crate::session::Session;
use crate::wasm::errors::unreadable;
use crate::wasm::to_js;

/// The games of a file. A record takes far less memory than a game that is open.
#[wasm_bindgen]
pub struct Reader(Vec<Loaded>);

fn reader(read: Result<Collection, ReadError>) -> Result<Reader, JsValue> {
    Ok(Reader(read.map_err(unreadable)?.games))
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    formats::MAX_BYTES
}

/// Any other text needs the readers' module.
#[wasm_bindgen(js_name = readIfSgf)]
pub fn read_if_sgf(text: &str) -> Result<Option<Reader>, JsValue> {
    make_room_to_read(text);
    formats::read_if_sgf(text).map(reader).transpose()
}

#[wasm_bindgen(js_name = readSaved)]
pub fn read_saved(text: &str) -> Result<Reader, JsValue> {
    make_room_to_read(text);
    reader(formats::read_saved(text))
}

#[wasm_bindgen]
impl Reader {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Hands a game over, and leaves an empty one in its place.
    pub fn take(&mut self, index: usize) -> Option<Core> {
        let record = &mut self.0.get_mut(index)?.record;
        let empty = Record::new(record.size());
        Some(Session::open(std::mem::replace(record, empty)).into())
    }

    /// What was repaired or guessed in a game.
    #[wasm_bindgen(unchecked_return_type = "Warning[]")]
    pub fn warnings(&self, index: usize) -> JsValue {
        to_js(self.0.get(index).map_or(&[][..], |game| &game.warnings))
    }

    pub fn field(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "Field")] field: &str,
    ) -> Option<String> {
        self.0
            .get(index)?
            .record
            .root()
            .text(property_of(field))
            .map(str::to_owned)
    }
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
    pub fn tree(&self, columns: i32, rows: i32) -> JsValue {
        to_js(&self.session.tree(columns, rows))
    }

    #[wasm_bindgen(js_name = forkDepths)]
    pub fn fork_depths(&self) -> Vec<u32> {
        self.session.fork_depths()
    }
}
