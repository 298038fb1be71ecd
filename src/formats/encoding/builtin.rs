//! The encodings that a [`Decoder`](super::Decoder) is not asked for.

use std::borrow::Cow;

use super::Encoding;

/// Windows-1252 from 0x80 to 0x9F, which Node decodes wrongly. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// UTF-16 begins with its mark, or with a character of ASCII and a zero byte.
pub(super) fn utf16_of(bytes: &[u8]) -> Option<Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => Some(Encoding::Utf16Le),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => Some(Encoding::Utf16Be),
        _ => None,
    }
}

pub(super) fn decode(bytes: &[u8], encoding: Encoding) -> Option<Cow<'_, str>> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units).into()
    };
    let latin = |&byte: &u8| {
        let special = byte
            .checked_sub(0x80)
            .and_then(|index| WINDOWS_1252.chars().nth(index.into()));
        special.unwrap_or(byte.into())
    };
    Some(match encoding {
        Encoding::Utf8 => String::from_utf8_lossy(bytes),
        Encoding::Utf16Le => utf16(u16::from_le_bytes),
        Encoding::Utf16Be => utf16(u16::from_be_bytes),
        Encoding::Windows1252 => bytes.iter().map(latin).collect(),
        _ => return None,
    })
}
