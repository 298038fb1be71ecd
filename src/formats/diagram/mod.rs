//! The text diagrams of Sensei's Library, and the boards that programs print.

mod grid;
mod printed;
mod read;

pub(super) use printed::read_printed;
pub(super) use read::{is_signature, read};

/// Each mark's property, and its symbols on a black stone, a white stone and an empty point.
const MARKS: [(&str, [u8; 3]); 4] = [
    ("CR", *b"BWC"),
    ("SQ", *b"#@S"),
    ("TR", *b"YQT"),
    ("MA", *b"ZPM"),
];
