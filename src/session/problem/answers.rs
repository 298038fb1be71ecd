//! Which lines of a problem are right. Files have no standard for it, only habits.

use crate::color::Color;
use crate::record::{Node, NodeId, Record};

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
const OPENINGS: [(&str, bool); 9] = [
    ("correct", true),
    ("also correct", true),
    ("right!", true),
    ("right.", true),
    ("solved", true),
    ("success", true),
    ("wrong", false),
    ("incorrect", false),
    ("fail", false),
];
/// A keyword for programs, which outweighs any prose round it.
const KEYWORD: &[u8] = b"RIGHT";

/// Whether the text calls its line right or wrong. The first verdict counts,
/// since comments go on to speak of other moves.
fn verdict_in(text: Option<&str>) -> Option<bool> {
    let text = text?.as_bytes();
    let has_keyword = text.windows(KEYWORD.len()).any(|part| part == KEYWORD);
    if has_keyword || text.trim_ascii().eq_ignore_ascii_case(KEYWORD) {
        return Some(true);
    }
    let mut opens_sentence = true;
    for (index, byte) in text.iter().enumerate() {
        let rest = &text[index..];
        let is_here = |(word, _): &&(&str, bool)| rest.starts_with(word.as_bytes());
        let opens_here = |(word, _): &&(&str, bool)| opens_sentence && opens_with(rest, word);
        let found = WORDS.iter().find(is_here);
        if let Some(&(_, is_right)) = found.or(OPENINGS.iter().find(opens_here)) {
            return Some(is_right);
        }
        opens_sentence = b".!\n".contains(byte) || (opens_sentence && *byte == b' ');
    }
    None
}

fn opens_with(text: &[u8], word: &str) -> bool {
    let start = text.get(..word.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
}

/// What a node's name says, or else its comment.
fn verdict_on(node: &Node) -> Option<bool> {
    verdict_in(node.text("N")).or(verdict_in(node.text("C")))
}

pub(super) fn is_marked_right(node: &Node, solver: Color) -> bool {
    let good_for_solver = match solver {
        Color::Black => "GB",
        Color::White => "GW",
    };
    node.has("TE") || node.has(good_for_solver) || verdict_on(node) == Some(true)
}

fn is_marked_wrong(node: &Node, solver: Color) -> bool {
    let is_solvers = node.play.is_some_and(|play| play.color == solver);
    node.has("WV") || (is_solvers && node.has("BM")) || verdict_on(node) == Some(false)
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
    /// `stray` is a try that the record did not foresee.
    pub fn new(record: &Record, start: NodeId, solver: Color, stray: Option<NodeId>) -> Answers {
        let mut answers = Answers(vec![Standing::Fails; record.capacity()]);
        let end_of = |id| record.line_from(id).last().unwrap_or(id);
        let mut is_ruled_out = vec![false; record.capacity()];
        let mut sound_leaves = Vec::new();
        let mut lists_wrong_lines = false;
        // Up to the start, text poses the question.
        for id in record.nodes().skip_while(|&id| id != start).skip(1) {
            let node = &record[id];
            let follows_wrong = record
                .parent(id)
                .is_some_and(|parent| is_ruled_out[parent.index()]);
            is_ruled_out[id.index()] =
                follows_wrong || Some(id) == stray || is_marked_wrong(node, solver);
            lists_wrong_lines |= node.has("WV");
            if is_marked_right(node, solver) {
                // A name or a heading at the top of a variation labels the whole of it.
                let is_label = node.play.is_none() || verdict_in(node.text("N")).is_some();
                let is_at_top = record.parent(id) == Some(start);
                let end = if is_label && is_at_top {
                    end_of(id)
                } else {
                    id
                };
                answers.add_success(record, end);
            }
            if record.first_child(id).is_none() && !is_ruled_out[id.index()] {
                sound_leaves.push(id);
            }
        }
        if !answers.leads_to_success(start) {
            // With `WV`, every wrong line is marked. Otherwise the main line is meant.
            if !lists_wrong_lines {
                sound_leaves.truncate(1);
            }
            if sound_leaves.is_empty() {
                sound_leaves.push(end_of(start));
            }
            for leaf in sound_leaves {
                answers.add_success(record, leaf);
            }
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
