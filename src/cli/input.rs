//! How the bytes of a file become text.

use crate::formats::{Decoder, Encoding};

pub(super) fn parse_encoding(text: &str) -> Result<Encoding, String> {
    let labels = Encoding::ALL.map(Encoding::label);
    Encoding::from_label(text).ok_or_else(|| format!("choose from {}", labels.join(", ")))
}

pub(super) struct Tables;

impl Decoder for Tables {
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String> {
        let table = encoding_rs::Encoding::for_label(encoding.label().as_bytes())?;
        Some(table.decode_without_bom_handling(bytes).0.into_owned())
    }
}
