//! Identifiers and values, between how a file spells them and what they mean.

use super::scanner::{ends_value, find_tree};

/// The name of a property. Old files spell `CP` as `CoPyright`, and people type `sz`.
pub(crate) fn identifier(raw: &str) -> String {
    let has_capitals = raw.bytes().any(|letter| letter.is_ascii_uppercase());
    let mut id = String::new();
    for letter in raw.bytes() {
        if letter.is_ascii_uppercase() || !has_capitals {
            id.push(letter.to_ascii_uppercase().into());
        }
    }
    id
}

/// Removes escapes. Each line break becomes `line_break`, and other white space a space.
pub(crate) fn unescape(raw: &str, line_break: char) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut is_escaped = false;
    let mut rest_of_break = None;
    for symbol in raw.chars() {
        if rest_of_break.take() == Some(symbol) {
            continue;
        }
        match symbol {
            '\\' if !is_escaped => {
                is_escaped = true;
                continue;
            }
            '\n' | '\r' => {
                rest_of_break = Some(if symbol == '\n' { '\r' } else { '\n' });
                if !is_escaped {
                    text.push(line_break);
                }
            }
            '\t' | '\x0b' | '\x0c' => text.push(' '),
            _ => text.push(symbol),
        }
        is_escaped = false;
    }
    text
}

/// Appends a value in its brackets. In a composed value, the first colon separates the two halves.
pub(crate) fn escape(value: &str, is_composed: bool, out: &mut String) {
    let mut is_second_half = false;
    out.push('[');
    for symbol in value.chars() {
        // A line that begins with `(;` would look like the next game of a collection.
        let opens_game = symbol == ';' && out.ends_with("\n(");
        if matches!(symbol, ']' | '\\') || (symbol == ':' && is_second_half) || opens_game {
            out.push('\\');
        }
        is_second_half |= is_composed && symbol == ':';
        out.push(symbol);
    }
    out.push(']');
}

/// Some programs escape bytes rather than characters, and so also the second half of a
/// character that looks like `\` or `]`. Takes those escapes out.
pub(crate) fn without_escaped_halves(bytes: &[u8], is_first_half: &dyn Fn(u8) -> bool) -> Vec<u8> {
    if find_tree(bytes).is_none() {
        return bytes.to_vec();
    }
    let mut mended = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    while let [first, after @ ..] = rest {
        mended.push(*first);
        rest = after;
        if !is_first_half(*first) {
            continue;
        }
        // In a sound file, these would be a character that ends in `\`, and then more.
        let is_escaped = match rest {
            [b'\\', b'\\', b']', more @ ..] => ends_value(more),
            [b'\\', b'\\', next, ..] => *next != b'\\',
            [b'\\', b']', more @ ..] => !ends_value(more),
            _ => false,
        };
        if let [second, after @ ..] = &rest[usize::from(is_escaped)..] {
            mended.push(*second);
            rest = after;
        }
    }
    mended
}
