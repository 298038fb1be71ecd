//! What the comments of a problem say about its lines.

use crate::text::{after_prefix, slice};

/// Words that give a verdict wherever they stand.
const WORDS: [(&str, bool); 14] = [
    ("Correct", true),
    ("CORRECT", true),
    ("正解", true),
    ("正确", true),
    ("正確", true),
    ("정답", true),
    ("INCORRECT", false),
    ("WRONG", false),
    ("失败", false),
    ("失敗", false),
    ("不正", false),
    ("不是正", false),
    ("실패", false),
    ("오답", false),
];
/// These count only where a sentence opens with them, so that "the right side"
/// and "the correct move is A" say nothing.
const OPENINGS: [(&str, bool); 11] = [
    ("correct", true),
    ("also correct", true),
    ("right!", true),
    ("right.", true),
    ("solved", true),
    ("success", true),
    ("wrong", false),
    ("incorrect", false),
    ("fail", false),
    ("not correct", false),
    ("not right.", false),
];
/// Just before a verdict, these make it a mention of another line: 不如正解, "see Correct".
const COMPARING: &str = "不如 不及 比 见 見 参考 參考 与 與 See see than";
/// These turn it round, from before it and from after it: "Not correct", 正解ではない, 정답이 아닙니다.
const DENYING_BEFORE: &str = "Not not NOT 非";
const DENYING_AFTER: &str = "ではあり ではな でな じゃ 아니 아닙 아님 ? ？";
/// Just after it, these go on to name another move: "Correct is C1", 正解是B9.
const NAMING: &str = "is was would at 是 在 为 為 应 應 见 は 은 보다 より";
/// These may stand between the two: "Correct move was the hane".
const NOUNS: &str = "move answer play solution 答案 下法 的下法 着法 图 圖 図 이";

/// goproblems.com's keyword for a right line.
const RIGHT: &str = "RIGHT";
/// That site writes these at either end of a comment, for its own program.
const KEYWORDS: [&str; 4] = [RIGHT, "CHOICE", "FORCE", "NOTTHIS"];

/// Tsumego Hero opens the comment of a right line with a plus. "+2 points" is prose.
fn after_plus(text: &str) -> Option<&str> {
    let rest = after_prefix(text.trim_ascii_start(), "+")?;
    (!rest.as_bytes().first().is_some_and(u8::is_ascii_digit)).then_some(rest)
}

/// Whether the text holds a mark that was written for a program to read.
pub(super) fn has_keyword(text: &str) -> bool {
    let is_keyword_alone = text.trim_ascii().eq_ignore_ascii_case(RIGHT);
    let mut parts = text.as_bytes().windows(RIGHT.len()).enumerate();
    let is_inside = parts.any(|(start, part)| {
        part == RIGHT.as_bytes() && !ends_in(slice(text, 0, start), DENYING_BEFORE)
    });
    is_keyword_alone || is_inside || after_plus(text).is_some()
}

/// The part of a comment that was written for people.
pub(super) fn without_keywords(text: &str) -> &str {
    let mut text = after_plus(text).unwrap_or(text).trim_ascii();
    while let Some(rest) = KEYWORDS.iter().find_map(|word| text.strip_suffix(word))
        && !ends_in(rest, DENYING_BEFORE)
    {
        text = rest.trim_ascii();
    }
    while let Some(rest) = KEYWORDS.iter().find_map(|word| text.strip_prefix(word)) {
        text = rest.trim_start_matches(['.', '!', ':', ',', ' ', '\n']);
    }
    text
}

/// Whether the text calls its own line right or wrong. The first verdict counts,
/// since comments go on to speak of other moves.
pub(super) fn verdict_in(text: &str) -> Option<bool> {
    let mut opens_sentence = true;
    for (index, character) in text.char_indices() {
        let rest = slice(text, index, text.len());
        let is_here = |(word, _): &&(&str, bool)| rest.starts_with(word);
        let opens_here =
            |(word, _): &&(&str, bool)| opens_sentence && after_prefix(rest, word).is_some();
        let found = WORDS.iter().find(is_here);
        if let Some(&(word, is_right)) = found.or(OPENINGS.iter().find(opens_here)) {
            let before = slice(text, 0, index);
            let after = slice(rest, word.len(), rest.len());
            let after = after_word(after, NOUNS).unwrap_or(after);
            if !is_right || is_denied(before, after) {
                return Some(false);
            } else if !is_mention(before, word, after) {
                return Some(true);
            }
        }
        opens_sentence =
            matches!(character, '.' | '!' | '\n') || (opens_sentence && character == ' ');
    }
    None
}

fn is_denied(before: &str, after: &str) -> bool {
    ends_in(before, DENYING_BEFORE) || after_word(after, DENYING_AFTER).is_some()
}

/// Whether the word speaks of the right line without saying that this is it.
fn is_mention(before: &str, word: &str, after: &str) -> bool {
    let names_a_move = after_word(after, NAMING).is_some() || gives_point(after);
    let ends_sentence = word.ends_with(['.', '!']);
    ends_in(before, COMPARING) || (names_a_move && !ends_sentence)
}

fn ends_in(text: &str, words: &str) -> bool {
    let text = text.trim_ascii_end();
    words
        .split_ascii_whitespace()
        .any(|word| text.ends_with(word))
}

/// What follows, if the text opens with one of the words, whole.
fn after_word<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split_ascii_whitespace().find_map(|word| {
        let rest = after_prefix(text.trim_ascii_start(), word)?;
        let goes_on =
            word.is_ascii() && rest.as_bytes().first().is_some_and(u8::is_ascii_alphabetic);
        (!goes_on).then_some(rest)
    })
}

/// As in "Correct: C1".
fn gives_point(text: &str) -> bool {
    let rest = after_prefix(text, ":")
        .or(after_prefix(text, "："))
        .unwrap_or_default();
    matches!(rest.trim_ascii_start().as_bytes(), [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic())
}
