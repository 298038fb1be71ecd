//! From bytes to text. This comes before parsing, since a character of GBK,
//! Big5 or Shift_JIS may end in the byte for `\` or `]`.

mod builtin;
mod guess;
mod label;
mod models;

use std::borrow::Cow;

pub use label::Encoding;

use super::{Loaded, ReadError, WarningCode, limits};
use crate::text::find;

/// The platform's tables of characters, which would be too large to download.
///
/// It is never asked for UTF-8, UTF-16 or Windows-1252.
pub trait Decoder {
    /// Bad bytes become U+FFFD. `None` if the platform lacks the encoding.
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String>;
}

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    pub encoding: Encoding,
    is_guess: bool,
    is_damaged: bool,
}

impl Decoded<'_> {
    pub(crate) fn report(&self, game: &mut Loaded) {
        if self.is_guess {
            game.warn(WarningCode::GuessedEncoding, self.encoding.label());
        }
        if self.is_damaged {
            game.warn(WarningCode::DamagedText, self.encoding.label());
        }
    }
}

pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Decoded<'a>, ReadError> {
    if let Some(encoding) = forced.or_else(|| detect_unicode(bytes)) {
        return decode_as(bytes, encoding, decoder);
    }
    let (first, mut rest) = split_where_label_changes(bytes);
    let mut whole = decode_part(first, decoder)?;
    let mut parts = 1;
    while !rest.is_empty() {
        parts += 1;
        limits::GAMES.check(parts)?;
        let (part, after) = split_where_label_changes(rest);
        let part = decode_part(part, decoder)?;
        whole.text.to_mut().push_str(&part.text);
        if part.is_guess || part.is_damaged {
            whole.encoding = part.encoding;
        }
        whole.is_guess |= part.is_guess;
        whole.is_damaged |= part.is_damaged;
        rest = after;
    }
    Ok(whole)
}

fn detect_unicode(bytes: &[u8]) -> Option<Encoding> {
    builtin::detect_utf16(bytes).or_else(|| is_surely_utf8(bytes).then_some(Encoding::Utf8))
}

/// Valid UTF-8 is UTF-8, whatever its label says. Only a short name in GBK or
/// EUC-KR can be valid by chance, and then it spells rare two-byte letters.
fn is_surely_utf8(bytes: &[u8]) -> bool {
    const LONGEST_ACCIDENT: usize = 6;
    let is_rare_lead = |byte: &u8| matches!(byte, 0xc6..=0xcd | 0xd2..=0xd6);
    str::from_utf8(bytes).is_ok()
        && (!bytes.iter().any(is_rare_lead)
            || bytes.iter().filter(|byte| !byte.is_ascii()).count() > LONGEST_ACCIDENT
            || declared_encoding(bytes) == Some(Encoding::Utf8))
}

fn decode_part<'a>(bytes: &'a [u8], decoder: &dyn Decoder) -> Result<Decoded<'a>, ReadError> {
    if is_surely_utf8(bytes) {
        return decode_as(bytes, Encoding::Utf8, decoder);
    }
    let (bytes, declared) = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => (rest, Some(Encoding::Utf8)),
        _ => (bytes, declared_encoding(bytes)),
    };
    let encoding = guess::likeliest(bytes, declared, decoder);
    let mut decoded = decode_as(bytes, encoding, decoder)?;
    decoded.is_guess = declared != Some(encoding) && encoding != Encoding::Utf8;
    Ok(decoded)
}

fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: Encoding,
    decoder: &dyn Decoder,
) -> Result<Decoded<'a>, ReadError> {
    let text = builtin::decode(bytes, encoding, decoder)
        .ok_or_else(|| ReadError::unsupported(encoding))?;
    let is_damaged =
        matches!(&text, Cow::Owned(text) if find(text.as_bytes(), "\u{fffd}").is_some());
    Ok(Decoded {
        text,
        encoding,
        is_guess: false,
        is_damaged,
    })
}

/// What SGF's `CA` or UGF's `Lang` says.
fn declared_encoding(bytes: &[u8]) -> Option<Encoding> {
    label_after(bytes, "CA[")
        .or_else(|| label_after(bytes, "\nLang="))?
        .1
}

/// Where a key first stands, and the encoding that it names.
fn label_after(bytes: &[u8], key: &str) -> Option<(usize, Option<Encoding>)> {
    const LONGEST_LABEL: usize = 24;
    let start = find(bytes, key)?;
    let value = bytes.get(start + key.len()..)?.iter().take(LONGEST_LABEL);
    let length = value
        .take_while(|&&byte| byte != b']' && (b' '..=b'~').contains(&byte))
        .count();
    let label = str::from_utf8(bytes.get(start + key.len()..)?.get(..length)?).ok()?;
    Some((start, Encoding::from_label(label)))
}

/// Each game of a collection may have its own encoding.
fn split_where_label_changes(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mut first_label = None;
    let mut offset = 0;
    while let Some((distance, label)) = label_after(&bytes[offset..], "CA[") {
        let mut between = bytes[offset..offset + distance].windows(2);
        if *first_label.get_or_insert(label) != label
            && let Some(game) = between.rposition(|pair| pair == b"(;")
        {
            return bytes.split_at(offset + game);
        }
        offset += distance + 1;
    }
    (bytes, &[])
}
