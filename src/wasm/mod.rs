//! The bindings that `www` calls. They translate values and decide nothing.

#[cfg(feature = "wasm-board")]
mod board;
#[cfg(feature = "wasm-engine")]
mod engine;
