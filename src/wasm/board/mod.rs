//! The module that every page loads: games, records and the count.

mod display;
mod editing;
mod errors;
mod game;
mod input;
mod problem;
mod records;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Session;

/// A third of the size of the default allocator, and no slower.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A session, as JavaScript holds it.
#[wasm_bindgen]
pub struct Core {
    session: Box<Session>,
}

impl From<Session> for Core {
    fn from(session: Session) -> Core {
        Core {
            session: Box::new(session),
        }
    }
}
