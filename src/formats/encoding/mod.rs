//! From bytes to text. This comes before parsing, since a character of GBK,
//! Big5 or Shift_JIS may end in the byte for `\` or `]`.
//!
//! A file is taken at its word: a byte order mark, `CA` or `Lang`. Where it gives
//! none, or a false one, chardetng guesses.

mod builtin;
mod label;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use label::Encoding;

use super::{Loaded, ReadError, WarningCode, limits};
use crate::sgf::without_escaped_halves;
use crate::text::find;

/// The platform's tables of characters, which would be too large to download.
///
/// It is never asked to decode UTF-8, UTF-16 or Windows-1252.
pub trait Decoder {
    /// Bad bytes become U+FFFD. `None` if the platform lacks the encoding.
    fn decode(&self, bytes: &[u8], encoding: Encoding) -> Option<String>;

    /// The browser keeps the detector in a module of its own.
    #[doc(hidden)]
    fn guess(&self, bytes: &[u8]) -> Encoding {
        guess(bytes)
    }
}

/// An encoding that records do not use is taken for Latin letters.
pub(crate) fn guess(bytes: &[u8]) -> Encoding {
    const SAMPLE_BYTES: usize = 100_000;
    let first_foreign = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(
        &bytes[..bytes.len().min(first_foreign + SAMPLE_BYTES)],
        false,
    );
    let name = detector.guess(None, Utf8Detection::Deny).name();
    Encoding::from_label(name).unwrap_or(Encoding::Windows1252)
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

    /// Whether nearly all that is not ASCII makes sense. A server may cut a name inside a letter.
    fn is_sound(&self) -> bool {
        let (mut foreign, mut senseless) = (0, 0);
        let mut follows_foreign = false;
        for symbol in self.text.chars() {
            // Any bytes decode as Latin letters, but real accents seldom stand in a row.
            let is_in_run = self.encoding == Encoding::Windows1252 && follows_foreign;
            follows_foreign = !symbol.is_ascii();
            if follows_foreign {
                foreign += 1;
                senseless += usize::from(is_in_run || symbol == char::REPLACEMENT_CHARACTER);
            }
        }
        senseless * 5 <= foreign
    }
}

/// Valid UTF-8 is UTF-8, whatever its label says.
pub(super) fn unicode_of(bytes: &[u8]) -> Option<Encoding> {
    builtin::utf16_of(bytes).or(str::from_utf8(bytes).ok().and(Some(Encoding::Utf8)))
}

pub(super) fn is_utf16(bytes: &[u8]) -> bool {
    builtin::utf16_of(bytes).is_some()
}

pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    forced: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Result<Decoded<'a>, ReadError> {
    if let Some(encoding) = forced.or_else(|| unicode_of(bytes)) {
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

fn decode_part<'a>(bytes: &'a [u8], decoder: &dyn Decoder) -> Result<Decoded<'a>, ReadError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let declared = declared_encoding(bytes);
    for encoding in [Encoding::Utf8].into_iter().chain(declared) {
        let decoded = decode_as(bytes, encoding, decoder)?;
        if decoded.is_sound() {
            return Ok(decoded);
        }
    }
    let mut decoded = decode_as(bytes, decoder.guess(bytes), decoder)?;
    decoded.is_guess = declared != Some(decoded.encoding);
    Ok(decoded)
}

fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: Encoding,
    decoder: &dyn Decoder,
) -> Result<Decoded<'a>, ReadError> {
    let text = match encoding {
        Encoding::ShiftJis | Encoding::Gb18030 | Encoding::Big5 => {
            let is_kana = |byte| encoding == Encoding::ShiftJis && matches!(byte, 0xa0..=0xdf);
            let mended = without_escaped_halves(bytes, &|byte| byte > 0x80 && !is_kana(byte));
            decoder.decode(&mended, encoding).map(Cow::Owned)
        }
        _ => builtin::decode(bytes, encoding)
            .or_else(|| Some(decoder.decode(bytes, encoding)?.into())),
    };
    let text = text.ok_or_else(|| ReadError::unsupported(encoding))?;
    let is_damaged = matches!(&text, Cow::Owned(text) if text.contains('\u{fffd}'));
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
