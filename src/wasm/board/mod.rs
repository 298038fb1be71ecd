//! The module that every page loads: games, records and the count.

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
mod problem;
mod records;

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
