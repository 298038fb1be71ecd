//! Reading and writing files.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::TextDecoder;

use super::Core;
use super::errors::{error, with};
use crate::formats::{self, Collection, Decoder, Encoding, Loaded, ReadError, Warning};
use crate::session::Session;
use crate::wasm::to_js;

/// The platform's decoder, which keeps encoding tables out of the download.
struct PlatformDecoder;

impl Decoder for PlatformDecoder {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        let decoder = TextDecoder::new_with_label(encoding.label()).ok()?;
        decoder.decode_with_u8_array(bytes).ok()
    }
}

/// The games of a file, handed over one at a time.
#[wasm_bindgen]
pub struct Reader {
    games: std::vec::IntoIter<Loaded>,
    encoding: Option<Encoding>,
    warnings: Vec<Warning>,
}

fn reader(read: Result<Collection, ReadError>) -> Result<Reader, JsValue> {
    match read {
        Ok(collection) => Ok(Reader {
            games: collection.games.into_iter(),
            encoding: collection.encoding,
            warnings: Vec::new(),
        }),
        Err(cause) => Err(with(
            error(cause.code(), &cause),
            "line",
            &cause.line().into(),
        )),
    }
}

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    formats::MAX_BYTES
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(text: &str) -> Result<Reader, JsValue> {
    reader(formats::read_text(text))
}

#[wasm_bindgen(js_name = readBytes)]
pub fn read_bytes(bytes: &[u8], encoding: Option<String>) -> Result<Reader, JsValue> {
    let unknown = || error("bad-encoding", &"that encoding is not one that records use");
    let forced = encoding.map(|label| Encoding::from_label(&label).ok_or_else(unknown));
    reader(formats::read_bytes(
        bytes,
        forced.transpose()?,
        &PlatformDecoder,
    ))
}

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(js_name = nextGame)]
    pub fn next_game(&mut self) -> Option<Core> {
        let Loaded { record, warnings } = self.games.next()?;
        self.warnings = warnings;
        Some(Session::open(record).into())
    }

    /// What was repaired or guessed in the game last handed over.
    #[wasm_bindgen(unchecked_return_type = "Warning[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.warnings)
    }

    pub fn encoding(&self) -> Option<String> {
        self.encoding.map(|encoding| encoding.label().to_owned())
    }
}

#[wasm_bindgen]
impl Core {
    pub fn sgf(&self) -> String {
        formats::write_sgf(self.session.record())
    }

    pub fn komi(&self) -> Option<f64> {
        self.session.record().komi().map(f64::from)
    }

    pub fn rules(&self) -> String {
        self.session.game().terms().rules.name.to_owned()
    }

    pub fn handicap(&self) -> u32 {
        self.session.game().terms().handicap
    }

    #[wasm_bindgen(js_name = illegalMoves)]
    pub fn illegal_moves(&self) -> Vec<u32> {
        self.session.illegal_moves().collect()
    }

    pub fn revision(&self) -> u32 {
        self.session.revision()
    }

    #[wasm_bindgen(js_name = nodeId)]
    pub fn node_id(&self) -> usize {
        self.session.node_id().index()
    }

    pub fn place(&self) -> usize {
        self.session.place()
    }

    #[wasm_bindgen(js_name = goToPlace)]
    pub fn go_to_place(&mut self, place: usize) {
        self.session.go_to_place(place);
    }
}
