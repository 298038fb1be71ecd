//! Identifiers and values, between how a file spells them and what they mean.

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

/// Appends a value in its brackets. In a composed value, the first colon parts the halves.
pub(crate) fn escape(value: &str, is_composed: bool, out: &mut String) {
    let mut is_second_half = false;
    out.push('[');
    for symbol in value.chars() {
        if matches!(symbol, ']' | '\\') || (symbol == ':' && is_second_half) {
            out.push('\\');
        }
        is_second_half |= is_composed && symbol == ':';
        out.push(symbol);
    }
    out.push(']');
}
