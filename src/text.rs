//! Small tools for text. The standard library's searches would cost kilobytes of download.

/// Empty if the ends are not character boundaries.
pub(crate) fn slice(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or_default()
}

/// Where a word first occurs, in either letter case.
pub(crate) fn find(bytes: &[u8], word: &str) -> Option<usize> {
    let mut places = bytes.windows(word.len().max(1));
    places.position(|place| place.eq_ignore_ascii_case(word.as_bytes()))
}

/// What stands before and after the first occurrence of a word, in either letter case.
pub(crate) fn split_at_word<'a>(text: &'a str, word: &str) -> Option<(&'a str, &'a str)> {
    let start = find(text.as_bytes(), word)?;
    Some((text.get(..start)?, text.get(start + word.len()..)?))
}

/// Takes all up to the separator off the front of the text, and trims it.
pub(crate) fn take_field<'a>(text: &mut &'a str, separator: &str) -> &'a str {
    let (field, rest) = split_at_word(text, separator).unwrap_or((text, ""));
    *text = rest;
    field.trim_ascii()
}

/// What follows a prefix, in either letter case.
pub(crate) fn after_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Where the earliest of some words occurs. `words` is a list, separated by spaces.
pub(crate) fn find_any(text: &str, mut words: &str) -> Option<usize> {
    let mut earliest = usize::MAX;
    while !words.is_empty() {
        let place = find(text.as_bytes(), take_field(&mut words, " "));
        earliest = earliest.min(place.unwrap_or(usize::MAX));
    }
    (earliest < usize::MAX).then_some(earliest)
}

pub(crate) fn has_any(text: &str, words: &str) -> bool {
    find_any(text, words).is_some()
}

/// Whether a word is in a list of words that are separated by spaces.
pub(crate) fn is_one_of(word: &str, words: &str) -> bool {
    let mut known = words.as_bytes().split(|&byte| byte == b' ');
    known.any(|known| known == word.as_bytes())
}

/// Takes the digits off the front of the text, if it begins with any.
pub(crate) fn take_digits(text: &mut &str) -> Option<usize> {
    /// Above a date such as 20170316, and far above any count.
    const CEILING: usize = 99_999_999;
    let mut number = None;
    while let Some(digit @ b'0'..=b'9') = text.bytes().next() {
        number = Some(CEILING.min(number.unwrap_or(0) * 10 + usize::from(digit - b'0')));
        *text = slice(text, 1, text.len());
    }
    number
}

/// Takes the next whole number off the text, with whatever stands before it.
pub(crate) fn take_number(text: &mut &str) -> Option<usize> {
    let start = text.bytes().position(|byte| byte.is_ascii_digit())?;
    *text = slice(text, start, text.len());
    take_digits(text)
}

pub(crate) fn first_number(mut text: &str) -> Option<usize> {
    take_number(&mut text)
}

/// The start of someone's text, short enough for a message and free of control characters.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut start = String::new();
    for (index, symbol) in text.chars().enumerate() {
        if index == LENGTH {
            start.push('…');
            break;
        }
        start.push(if symbol.is_control() { ' ' } else { symbol });
    }
    start
}

/// Trims the text, and turns its line breaks and other control characters into spaces.
pub(crate) fn plain_line(text: &str) -> String {
    let mut plain = String::new();
    for symbol in text.chars() {
        plain.push(if symbol.is_control() { ' ' } else { symbol });
    }
    plain.trim().to_owned()
}

/// The trimmed lines of a text with their numbers, whichever way they end.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: u32,
}

pub(crate) fn lines(text: &str) -> Lines<'_> {
    Lines {
        rest: text,
        number: 0,
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u32, &'a str);

    fn next(&mut self) -> Option<(u32, &'a str)> {
        let rest = self.rest;
        if rest.is_empty() {
            return None;
        }
        let end = (0..rest.len()).find(|&offset| ends_line(rest.as_bytes(), offset));
        let end = end.map_or(rest.len(), |end| end + 1);
        self.rest = slice(rest, end, rest.len());
        self.number += 1;
        Some((self.number, slice(rest, 0, end).trim()))
    }
}

fn ends_line(bytes: &[u8], offset: usize) -> bool {
    match bytes.get(offset..) {
        // A file that was converted for Windows twice has CR CR LF.
        Some([b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]) => false,
        Some([b'\r' | b'\n', ..]) => true,
        _ => false,
    }
}

/// Gives the line number at an offset. Offsets must come in rising order, so the text is read only
/// once.
#[derive(Clone, Default)]
pub(crate) struct LineCounter {
    offset: usize,
    breaks: u32,
}

impl LineCounter {
    pub fn line_at(&mut self, text: &str, offset: usize) -> u32 {
        while self.offset < offset {
            self.breaks += u32::from(ends_line(text.as_bytes(), self.offset));
            self.offset += 1;
        }
        self.breaks + 1
    }
}
