//! What a record holds, and its text.

use wasm_bindgen::prelude::wasm_bindgen;

use super::Core;
use crate::formats;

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

    #[wasm_bindgen(js_name = hasComments)]
    pub fn has_comments(&self) -> bool {
        let record = self.session.record();
        record
            .nodes()
            .any(|id| record[id].has("C") || record[id].has("N"))
    }

    pub fn revision(&self) -> u32 {
        self.session.revision()
    }

    #[wasm_bindgen(js_name = nodeId)]
    pub fn node_id(&self) -> usize {
        self.session.node_id().index()
    }
}
