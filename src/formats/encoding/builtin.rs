//! The encodings that need no large table, and that platforms disagree on.

use std::borrow::Cow;

use super::{Decoder, Encoding};

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Recognises UTF-16 by its mark or its zero bytes.
pub(super) fn detect_utf16(bytes: &[u8]) -> Option<Encoding> {
    const SAMPLE_BYTES: usize = 256;
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let (mut little, mut big) = (0, 0);
    for pair in sample.chunks_exact(2) {
        little += usize::from(matches!(pair, [1..0x80, 0]));
        big += usize::from(matches!(pair, [0, 1..0x80]));
    }
    match bytes {
        [0xff, 0xfe, ..] => Some(Encoding::Utf16Le),
        [0xfe, 0xff, ..] => Some(Encoding::Utf16Be),
        _ if little.max(big) <= sample.len() / 16 => None,
        _ if little > big => Some(Encoding::Utf16Le),
        _ => Some(Encoding::Utf16Be),
    }
}

/// Borrows if the bytes are valid UTF-8, and asks the platform where a table is needed.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    encoding: Encoding,
    decoder: &dyn Decoder,
) -> Option<Cow<'a, str>> {
    let mut text = String::new();
    match encoding {
        Encoding::Utf8 => {
            // The check alone is several times as fast as the lossy decoder.
            let valid = str::from_utf8(bytes).map(Cow::Borrowed);
            return Some(valid.unwrap_or_else(|_| String::from_utf8_lossy(bytes)));
        }
        Encoding::Utf16Le | Encoding::Utf16Be => {
            let units = bytes.chunks_exact(2).map(|pair| match encoding {
                Encoding::Utf16Le => u16::from_le_bytes([pair[0], pair[1]]),
                _ => u16::from_be_bytes([pair[0], pair[1]]),
            });
            for symbol in char::decode_utf16(units) {
                text.push(symbol.unwrap_or(char::REPLACEMENT_CHARACTER));
            }
        }
        Encoding::Windows1252 => {
            for &byte in bytes {
                let special = byte.checked_sub(0x80).filter(|&index| index < 0x20);
                let special = special.and_then(|index| WINDOWS_1252.chars().nth(index.into()));
                text.push(special.unwrap_or(byte.into()));
            }
        }
        _ => text = decoder.decode(bytes, encoding)?,
    }
    Some(Cow::Owned(text))
}
