//! Splits text into tokens. It never fails: what it cannot place is a token too.

use crate::text::{LineCounter, is_one_of, slice};

/// An identifier is looked at again for each of its values, so it must be short.
const LONGEST_ID: usize = 64;
/// What only the first node of a game holds.
const ROOT_IDS: &str = "GM FF SZ CA AP PB PW";
/// Some collections of problems have none of those, and begin each game with its stones.
const STONE_IDS: &str = "AB AW";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    Node,
    /// The identifier as spelt, and one value with its escapes.
    Value(&'a str, &'a str),
    /// Text that is not SGF.
    Stray,
    /// The game breaks off, and the next one begins.
    Break,
}

#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    text: &'a str,
    offset: usize,
    /// The property that a further value would belong to.
    id: &'a str,
    lines: LineCounter,
    /// Whether a `]` was taken as text although it had no escape.
    pub kept_bracket: bool,
    /// Whether a variation that looks like the start of a game is one.
    pub breaks_at_roots: bool,
    /// Whether stones that are set up are enough to look so.
    has_bare_roots: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner {
            text,
            offset: 0,
            id: "",
            lines: LineCounter::default(),
            kept_bracket: false,
            breaks_at_roots: false,
            has_bare_roots: false,
        }
    }

    pub fn line(&mut self) -> u32 {
        self.lines.line_at(self.text, self.offset)
    }

    /// Moves to the next game tree. Returns whether there is one, and the
    /// line of any words that were passed over on the way.
    pub fn seek_tree(&mut self) -> (bool, Option<u32>) {
        let passed = self.rest();
        let start = find_tree(passed);
        let passed = &passed[..start.unwrap_or(passed.len())];
        let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
        let words = passed.iter().position(is_word);
        let line = words.map(|words| self.lines.line_at(self.text, self.offset + words));
        self.offset += passed.len();
        (start.is_some(), line)
    }

    pub fn next_token(&mut self) -> Option<Token<'a>> {
        self.offset = self.text.len() - skip_space(self.rest()).len();
        let rest = self.rest();
        let token = match *rest.first()? {
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            b'[' => return Some(self.value()),
            first => return Some(self.property(first)),
        };
        self.offset += 1;
        self.id = "";
        Some(token)
    }

    /// Before the `(` of a game that is never closed, whose first node shows how the others begin.
    pub fn start_breaking_at_roots(&mut self) {
        let mut ahead = self.clone();
        ahead.next_token();
        self.has_bare_roots = ahead.next_node_has(STONE_IDS) && !ahead.next_node_has(ROOT_IDS);
        self.breaks_at_roots = true;
    }

    /// After a `(` that follows some of a game: steps back before it, if another game begins there.
    pub fn steps_back_to_root(&mut self) -> bool {
        if !self.breaks_at_roots {
            return false;
        }
        let is_bare_root = self.has_bare_roots && self.next_node_has(STONE_IDS);
        let is_root = is_bare_root || self.next_node_has(ROOT_IDS);
        self.offset -= usize::from(is_root);
        is_root
    }

    /// Whether a node begins here, and has one of these properties.
    fn next_node_has(&self, ids: &str) -> bool {
        let mut ahead = self.clone();
        if ahead.next_token() == Some(Token::Node) {
            while let Some(Token::Value(id, _)) = ahead.next_token() {
                if is_one_of(id, ids) {
                    return true;
                }
            }
        }
        false
    }

    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.offset..).unwrap_or_default()
    }

    fn property(&mut self, first: u8) -> Token<'a> {
        let rest = self.rest();
        let letters = count_letters(rest);
        let values = skip_space(&rest[letters..]);
        if (1..=LONGEST_ID).contains(&letters) && values.first() == Some(&b'[') {
            self.id = slice(self.text, self.offset, self.offset + letters);
            self.offset = self.text.len() - values.len();
            return self.value();
        }
        // Punctuation, as in `AB[aa],[bb]`, does not end a list.
        if first.is_ascii_alphanumeric() {
            self.id = "";
        }
        self.offset += letters.max(1);
        Token::Stray
    }

    fn value(&mut self) -> Token<'a> {
        self.offset += 1;
        let rest = self.rest();
        let Some(mut length) = find_closing_bracket(rest) else {
            self.offset = self.text.len();
            return Token::Stray;
        };
        let has_bracket = rest[..length].contains(&b'[');
        if has_bracket && let Some(start) = root_at_end(&rest[..length]) {
            self.offset += start;
            return Token::Break;
        }
        // Some servers write chat such as `C[Ann [3k]: hello]` with no escapes.
        if self.id == "C" || has_bracket {
            while let Some(more) = text_after_bracket(&rest[length + 1..]) {
                length += 1 + more;
                self.kept_bracket = true;
            }
        }
        let value = slice(self.text, self.offset, self.offset + length);
        self.offset += length + 1;
        match self.id {
            "" => Token::Stray,
            id => Token::Value(id, value),
        }
    }
}

/// Where a line such as `(;GM[1` begins, if a value that was never closed has run into one.
fn root_at_end(value: &[u8]) -> Option<usize> {
    let start = value.iter().rposition(|&byte| byte == b'\n')? + 1;
    let [b'(', b';', first, second, b'[', rest @ ..] = &value[start..] else {
        return None;
    };
    let is_root = is_one_of(str::from_utf8(&[*first, *second]).ok()?, ROOT_IDS);
    (is_root && !rest.contains(&b']')).then_some(start)
}

/// Where the first game tree begins. Prose has parentheses too, so more must fit.
pub(crate) fn find_tree(bytes: &[u8]) -> Option<usize> {
    (0..bytes.len()).find(|&start| bytes[start] == b'(' && begins_tree(&bytes[start + 1..]))
}

fn begins_tree(after_parenthesis: &[u8]) -> bool {
    match skip_space(after_parenthesis) {
        [b';', node @ ..] => begins_syntax(node),
        // Cyberoro leaves out the first semicolon.
        [b'A'..=b'Z', b'A'..=b'Z', b'[', ..] => true,
        _ => false,
    }
}

fn begins_syntax(bytes: &[u8]) -> bool {
    let bytes = skip_space(bytes);
    let after_id = skip_space(&bytes[count_letters(bytes)..]);
    matches!(bytes, [b';' | b'(' | b')', ..]) || after_id.first() == Some(&b'[')
}

/// Whether a `]` that stands before these bytes can be the end of a value.
pub(super) fn ends_value(bytes: &[u8]) -> bool {
    match skip_space(bytes) {
        [b'(' | b';', rest @ ..] => begins_syntax(rest),
        rest => begins_syntax(rest),
    }
}

/// How far a value goes on after a `]` that cannot have been its end.
fn text_after_bracket(bytes: &[u8]) -> Option<usize> {
    if ends_value(bytes) {
        return None;
    }
    let length = find_closing_bracket(bytes)?;
    let opens_property = |pair: &[u8]| matches!(pair, [b'A'..=b'Z', b'[']);
    (!bytes[..length].windows(2).any(opens_property)).then_some(length)
}

fn find_closing_bracket(bytes: &[u8]) -> Option<usize> {
    let mut offset = 0;
    loop {
        match bytes.get(offset)? {
            b']' => return Some(offset),
            b'\\' => offset += 2,
            _ => offset += 1,
        }
    }
}

fn count_letters(bytes: &[u8]) -> usize {
    let mut count = 0;
    while let Some(b'A'..=b'Z' | b'a'..=b'z') = bytes.get(count) {
        count += 1;
    }
    count
}

/// Control characters, no-break spaces and byte order marks count as space.
fn skip_space(mut bytes: &[u8]) -> &[u8] {
    while let [..=b' ', rest @ ..] | [0xc2, 0xa0, rest @ ..] | [0xef, 0xbb, 0xbf, rest @ ..] = bytes
    {
        bytes = rest;
    }
    bytes
}
