//! What `www` calls the texts of a record, so that it need not know SGF.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const FIELD: &str = r#"
export type Field = "black" | "white" | "blackRank" | "whiteRank" | "name" | "result" | "comment"
  | "nodeName" | "event" | "round" | "date" | "place" | "komi" | "notes" | "goal" | "number" | "praise"
  | "summary" | "setId" | "copyId" | "key" | "grade" | "remarkCode" | "blackPrisoners" | "whitePrisoners";
"#;

/// Each field, and then its property.
#[cfg(not(feature = "wasm-app"))]
const FIELDS: &str = "black PB white PW blackRank BR whiteRank WR name GN result RE comment C \
    event EV round RO date DT place PC";
#[cfg(feature = "wasm-app")]
const FIELDS: &str = "black PB white PW blackRank BR whiteRank WR name GN result RE comment C \
    event EV round RO date DT place PC \
    nodeName N komi KM notes GC goal XQ number XN praise XM summary XY \
    setId XS copyId XC key XJ grade XG remarkCode XE blackPrisoners XB whitePrisoners XW";

/// An unknown field has a property that no node has.
pub(super) fn property_of(field: &str) -> &'static str {
    let mut words = FIELDS.split_ascii_whitespace();
    words.find(|&word| word == field);
    words.next().unwrap_or_default()
}
