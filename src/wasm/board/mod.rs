//! The module that every page loads: games, records and the count. Its smaller builds leave out
//! what their modes never call.

#[cfg(feature = "wasm-app")]
mod app;
mod display;
mod editing;
mod errors;
mod fields;
mod game;
mod input;
mod memory;
#[cfg(feature = "wasm-app")]
mod pages;
mod played;
#[cfg(feature = "wasm-board")]
mod problem;
#[cfg(feature = "wasm-review")]
mod reading;
mod records;
#[cfg(all(feature = "wasm-board", not(feature = "wasm-app")))]
mod rows;
#[cfg(feature = "wasm-board")]
mod setup;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::session::Session;

/// A session, as JavaScript holds it.
#[wasm_bindgen]
pub struct Core {
    session: Box<Session>,
}

impl From<Session> for Core {
    fn from(session: Session) -> Core {
        memory::keep_headroom();
        Core {
            session: Box::new(session),
        }
    }
}
