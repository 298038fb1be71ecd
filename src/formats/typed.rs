//! Text as keyboards and editors leave it.

use crate::rules::Points;

/// Gives ASCII for full-width signs, and for the dashes, quotes and spaces of typography.
pub(crate) fn plain_sign(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        // A Japanese keyboard types the last for a minus.
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | 'ー' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '‘'..='‟' => '"',
        '。' => '.',
        _ => symbol,
    }
}

pub(crate) fn plain_signs(text: &str) -> String {
    let mut plain = String::new();
    for symbol in text.chars() {
        plain.push(plain_sign(symbol));
    }
    plain
}

/// Reads `6.5`, `−6,5` or `６．５`.
pub(crate) fn number(text: &str) -> Option<Points> {
    Points::parse(&plain_signs(text))
}

/// A board in text as it was drawn, before an editor such as WordPress joined its dots and dashes.
pub(super) fn as_drawn(text: &str) -> String {
    let mut drawn = String::with_capacity(text.len());
    for symbol in text.chars() {
        match symbol {
            '…' => drawn.push_str("..."),
            '×' => drawn.push('x'),
            '●' => drawn.push('X'),
            '○' => drawn.push('O'),
            '·' => drawn.push('.'),
            // These have no width.
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ => drawn.push(plain_sign(symbol)),
        }
    }
    drawn
}
