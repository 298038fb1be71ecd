//! Which lines of a problem are right. Files have no standard for it, only habits.

use crate::color::Color;
use crate::record::{Node, NodeId, Record};

const RIGHT_OPENINGS: [&str; 6] = [
    "correct",
    "also correct",
    "right!",
    "right.",
    "solved",
    "success",
];
const RIGHT_WORDS: [&str; 4] = ["RIGHT", "正解", "正确", "정답"];
const WRONG_OPENINGS: [&str; 3] = ["wrong", "incorrect", "fail"];
const WRONG_WORDS: [&str; 7] = [
    "WRONG",
    "失败",
    "失敗",
    "不正解",
    "不正确",
    "不是正解",
    "실패",
];

/// English words count only where a sentence opens with them, so that
/// "incorrect" and "the right side" say nothing.
fn says(text: &str, openings: &[&str], words: &[&str]) -> bool {
    let text = text.as_bytes();
    let has = |word: &&str| text.windows(word.len()).any(|part| part == word.as_bytes());
    let mut opens_sentence = true;
    for (index, byte) in text.iter().enumerate() {
        if opens_sentence
            && openings
                .iter()
                .any(|word| starts_with(&text[index..], word))
        {
            return true;
        }
        opens_sentence = b".!\n".contains(byte) || (opens_sentence && *byte == b' ');
    }
    words.iter().any(has)
}

fn starts_with(text: &[u8], word: &str) -> bool {
    let start = text.get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}

fn says_wrong(text: Option<&str>) -> bool {
    text.is_some_and(|text| says(text, &WRONG_OPENINGS, &WRONG_WORDS))
}

fn says_right(text: Option<&str>) -> bool {
    let is_right = |text: &str| {
        text.trim_ascii().eq_ignore_ascii_case("right") || says(text, &RIGHT_OPENINGS, &RIGHT_WORDS)
    };
    text.is_some_and(is_right) && !says_wrong(text)
}

pub(super) fn is_marked_right(node: &Node, solver: Color) -> bool {
    let good_for_solver = match solver {
        Color::Black => "GB",
        Color::White => "GW",
    };
    node.has("TE") || node.has(good_for_solver) || says_right(node.text("C"))
}

fn is_marked_wrong(node: &Node, solver: Color) -> bool {
    let is_solvers = node.play.is_some_and(|play| play.color == solver);
    node.has("WV")
        || (is_solvers && node.has("BM"))
        || says_wrong(node.text("N"))
        || (says_wrong(node.text("C")) && !says_right(node.text("N")))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Fails,
    /// Marked right, with no other such mark below.
    Succeeds,
    LeadsToSuccess,
}

pub(super) struct Answers(Vec<Standing>);

impl Answers {
    pub fn new(record: &Record, start: NodeId, solver: Color) -> Answers {
        let mut answers = Answers(vec![Standing::Fails; record.capacity()]);
        let end_of = |id| record.line_from(id).last().unwrap_or(id);
        let mut is_ruled_out = vec![false; record.capacity()];
        let mut first_sound_leaf = None;
        // Up to the start, text poses the question.
        for id in record.nodes().skip_while(|&id| id != start).skip(1) {
            let node = &record[id];
            let follows_wrong = record
                .parent(id)
                .is_some_and(|parent| is_ruled_out[parent.index()]);
            is_ruled_out[id.index()] = follows_wrong || is_marked_wrong(node, solver);
            if says_right(node.text("N")) && record.parent(id) == Some(start) {
                // A name on a first move labels its whole variation.
                answers.add_success(record, end_of(id));
            } else if is_marked_right(node, solver) || says_right(node.text("N")) {
                answers.add_success(record, id);
            }
            if record.first_child(id).is_none() && !is_ruled_out[id.index()] {
                first_sound_leaf = first_sound_leaf.or(Some(id));
            }
        }
        if !answers.leads_to_success(start) {
            answers.add_success(record, first_sound_leaf.unwrap_or(end_of(start)));
        }
        answers
    }

    fn add_success(&mut self, record: &Record, id: NodeId) {
        if self.leads_to_success(id) {
            return;
        }
        self.0[id.index()] = Standing::Succeeds;
        for ancestor in record.ancestors(id).skip(1) {
            let before = std::mem::replace(&mut self.0[ancestor.index()], Standing::LeadsToSuccess);
            if before == Standing::LeadsToSuccess {
                break;
            }
        }
    }

    pub fn leads_to_success(&self, id: NodeId) -> bool {
        self.0[id.index()] != Standing::Fails
    }

    pub fn is_success(&self, id: NodeId) -> bool {
        self.0[id.index()] == Standing::Succeeds
    }
}
