//! The bindings that `www` calls. They translate values and decide nothing.

#[cfg(feature = "wasm-play")]
mod board;
#[cfg(feature = "wasm-detector")]
mod detector;
#[cfg(feature = "wasm-engine")]
mod engine;
#[cfg(any(
    feature = "wasm-play",
    feature = "wasm-readers",
    feature = "wasm-unzip",
    feature = "wasm-exercise",
    feature = "wasm-live"
))]
mod errors;
#[cfg(feature = "wasm-exercise")]
mod exercise;
#[cfg(feature = "wasm-live")]
mod live;
#[cfg(feature = "wasm-readers")]
mod readers;
#[cfg(feature = "wasm-unzip")]
mod unzip;

/// A third of the size of the default allocator, and no slower.
#[cfg(all(target_arch = "wasm32", not(feature = "wasm-engine")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(any(
    feature = "wasm-play",
    feature = "wasm-readers",
    feature = "wasm-engine",
    feature = "wasm-exercise",
    feature = "wasm-live"
))]
fn to_js<T: serde::Serialize + ?Sized>(value: &T) -> wasm_bindgen::JsValue {
    // Only maps and numbers past 2⁵³ can fail, and nothing that crosses has them.
    serde_wasm_bindgen::to_value(value).unwrap_or(wasm_bindgen::JsValue::UNDEFINED)
}

/// A negative point is a pass.
#[cfg(any(
    feature = "wasm-app",
    feature = "wasm-engine",
    feature = "wasm-exercise"
))]
fn move_of(id: i32) -> crate::point::Move {
    use crate::point::{Move, Point};
    u16::try_from(id).map_or(Move::Pass, |id| Move::Play(Point::from_id(id)))
}
