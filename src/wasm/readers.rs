//! The module that turns any other file into the UTF-8 SGF that the board module reads.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::TextDecoder;

use super::errors::{error, refused};
use super::to_js;
use crate::formats::foreign::Foreign;
use crate::formats::zip::{self, Entry};
use crate::formats::{self, Collection, Decoder, Encoding, Warning};

/// The platform's decoder, which keeps encoding tables out of the download.
struct Platform {
    guess: Function,
}

impl Decoder for Platform {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        let decoder = TextDecoder::new_with_label(encoding.label()).ok()?;
        decoder.decode_with_u8_array(bytes).ok()
    }

    fn guess(&self, bytes: &[u8]) -> Encoding {
        let answer = self.guess.call1(&JsValue::NULL, &Uint8Array::from(bytes));
        let label = answer.ok().and_then(|label| label.as_string());
        label
            .and_then(|label| Encoding::from_label(&label))
            .unwrap_or(Encoding::Windows1252)
    }
}

#[derive(Serialize, Tsify)]
struct Converted {
    sgf: String,
    /// For each game.
    warnings: Vec<Vec<Warning>>,
    encoding: Option<String>,
}

fn converted(Collection { games, encoding }: Collection) -> JsValue {
    to_js(&Converted {
        sgf: games
            .iter()
            .map(|game| formats::write_sgf(&game.record))
            .collect(),
        warnings: games.into_iter().map(|game| game.warnings).collect(),
        encoding: encoding.map(|encoding| encoding.label().to_owned()),
    })
}

#[wasm_bindgen(js_name = convertText, unchecked_return_type = "Converted")]
pub fn convert_text(text: &str) -> Result<JsValue, JsValue> {
    formats::read_text(text).map(converted).map_err(refused)
}

fn forced(label: Option<String>) -> Result<Option<Encoding>, JsValue> {
    let unknown = || error("bad-encoding", &"that encoding is not one that records use");
    let encoding = label.map(|label| Encoding::from_label(&label).ok_or_else(unknown));
    encoding.transpose()
}

/// For any file but a zip.
#[wasm_bindgen(js_name = convertBytes, unchecked_return_type = "Converted")]
pub fn convert_bytes(
    bytes: &[u8],
    encoding: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "(bytes: Uint8Array) => string | undefined")]
    guess: Function,
) -> Result<JsValue, JsValue> {
    let read = formats::read_unzipped(bytes, forced(encoding)?, &Platform { guess });
    read.map(converted).map_err(refused)
}

/// The first four bytes of a file are enough to tell.
#[wasm_bindgen(js_name = isZip)]
pub fn is_zip(start: &[u8]) -> bool {
    zip::is_zip(start)
}

#[wasm_bindgen]
extern "C" {
    /// A file as the module `unzip` gives it.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Unzipped;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Unzipped) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn content(this: &Unzipped) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter)]
    fn fault(this: &Unzipped) -> String;
}

fn entry_of(file: &Unzipped) -> Entry {
    let fault = || {
        let mut kinds = [Foreign::LockedZip, Foreign::Document].into_iter();
        let kind = kinds.find(|kind| kind.name() == file.fault());
        kind.unwrap_or(Foreign::DamagedZip)
    };
    Entry {
        name: file.name(),
        content: file.content().ok_or_else(fault),
    }
}

#[wasm_bindgen(js_name = convertUnzipped, unchecked_return_type = "Converted")]
pub fn convert_unzipped(
    files: Vec<Unzipped>,
    encoding: Option<String>,
    #[wasm_bindgen(unchecked_param_type = "(bytes: Uint8Array) => string | undefined")]
    guess: Function,
) -> Result<JsValue, JsValue> {
    let entries: Vec<Entry> = files.iter().map(entry_of).collect();
    let read = zip::read_entries(&entries, forced(encoding)?, &Platform { guess });
    read.map(converted).map_err(refused)
}
