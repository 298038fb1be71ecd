//! Picks the encoding under which the bytes make the least surprising text.
//!
//! Surprise is counted in bits. A record may hold no more than two short names,
//! so the models know the usual characters of names and of Go.

use super::models::{COMMON_HAN, HANGUL_BITS, MODELS, Model};
use super::{Decoder, Encoding, builtin};

const SAMPLE_BYTES: usize = 1024;
/// A second byte in the range of ASCII explains a byte that others must pay for.
const ASCII_BITS: i32 = 5;
const BAD_BYTES_BITS: i32 = 24;
/// What a character saves by being in [`COMMON_HAN`].
const COMMON_HAN_BITS: i32 = 5;
/// Accented letters stand within Latin words, but other scripts seldom mix within a word.
const MIXED_SCRIPT_BITS: i32 = 4;
const ACCENT_RUN_BITS: i32 = 4;
/// How far a label is believed. Programs write their default whatever the text is.
const LABEL_BITS: i32 = 24;

pub(super) fn likeliest(
    bytes: &[u8],
    declared: Option<Encoding>,
    decoder: &dyn Decoder,
) -> Encoding {
    let sample = sample(bytes);
    let mut best = (i32::MAX, Encoding::Windows1252);
    for model in &MODELS {
        let Some(text) = builtin::decode(&sample, model.encoding, decoder) else {
            continue;
        };
        let mut bits = byte_bits(&sample, model) + character_bits(&text, model.encoding);
        bits += match model.encoding {
            encoding if declared != Some(encoding) => model.rarity,
            // These bytes are not valid UTF-8, so that label is already in doubt.
            Encoding::Utf8 => -LABEL_BITS / 3,
            // Any bytes decode as Latin letters, but other scripts then cost twice as much.
            Encoding::Windows1252 => -LABEL_BITS - bits / 4,
            _ => -LABEL_BITS - bits / 16,
        };
        if bits < best.0 {
            best = (bits, model.encoding);
        }
    }
    best.1
}

/// The bytes outside ASCII, each with its neighbours.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    for (offset, &byte) in bytes.iter().enumerate() {
        let near = &bytes[offset.saturating_sub(2)..bytes.len().min(offset + 2)];
        if !near.is_ascii() {
            sample.push(byte);
        }
        if sample.len() == SAMPLE_BYTES {
            break;
        }
    }
    sample
}

/// The surprise of the blocks of the encoding's table that the bytes fall in.
fn byte_bits(mut sample: &[u8], model: &Model) -> i32 {
    let mut bits = 0;
    while let [lead, rest @ ..] = sample {
        let (cost, trail_bytes) = match lead {
            ..0x80 => (ASCII_BITS, 0),
            _ => model.block(*lead, rest.first().copied().unwrap_or(0)),
        };
        bits += cost;
        sample = rest.get(trail_bytes..).unwrap_or_default();
    }
    bits
}

/// What only the decoded characters can tell.
fn character_bits(text: &str, encoding: Encoding) -> i32 {
    let mut bits = 0;
    let mut previous = ' ';
    for symbol in text.chars() {
        bits += match symbol {
            // Decoders give private characters and controls for unassigned bytes.
            '\u{fffd}' | '\u{80}'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' => BAD_BYTES_BITS,
            '가'..='힣' if encoding == Encoding::EucKr => hangul_bits(symbol),
            '一'..='龥' if COMMON_HAN.chars().any(|known| known == symbol) => -COMMON_HAN_BITS,
            _ => 0,
        };
        let is_foreign = |symbol| symbol >= 'Ѐ' && !matches!(symbol, '‐'..='™' | '\u{fffd}');
        if (is_foreign(symbol) && previous.is_ascii_alphabetic())
            || (is_foreign(previous) && symbol.is_ascii_alphabetic())
        {
            bits += MIXED_SCRIPT_BITS;
        }
        if matches!(
            (previous, symbol),
            ('가'..='힣', '一'..='龥') | ('一'..='龥', '가'..='힣')
        ) {
            bits += MIXED_SCRIPT_BITS;
        }
        if encoding == Encoding::Windows1252 && !symbol.is_ascii() && !previous.is_ascii() {
            bits += ACCENT_RUN_BITS;
        }
        previous = symbol;
    }
    bits
}

/// A syllable is as surprising as its first consonant, its vowel and its last consonant.
fn hangul_bits(syllable: char) -> i32 {
    let mut index = syllable as usize - '가' as usize;
    let mut bits = 0;
    for letters in HANGUL_BITS.iter().rev() {
        bits += i32::from(letters[index % letters.len()]);
        index /= letters.len();
    }
    bits
}
