//! From any record to the pages of a set. A page has one set-up, and is a position or a problem.

use super::answers::Sign;
use super::words::without_keywords;
use crate::point::Move;
use crate::record::{Habit, NodeId, Record};
use crate::session::played::is_closing;
use crate::session::{Branching, Session};
use crate::text::is_one_of;

/// An unmarked line of more moves than this is a game.
const LONGEST_ANSWER: usize = 40;
/// A record that sets up more positions than this stays one page.
const MOST_SLIDES: usize = 300;

/// What a record has to offer as a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "kebab-case"))]
pub enum Answering {
    /// It is a game or a position.
    None,
    /// It looks like a problem, but no line is marked, so the first would be taken.
    Unmarked,
    Marked,
}

impl Session {
    pub fn answering(&self) -> Answering {
        let (record, start) = (&self.record, self.problem_start());
        let has = |property| record.ancestors(start).any(|id| record[id].has(property));
        let is_set_up = has("AW") || (has("AB") && self.game().terms().handicap == 0);
        let has_moves = !self.next_moves(start).is_empty();
        let is_short = record.line_from(start).nth(LONGEST_ANSWER + 1).is_none();
        match record.habit() {
            Some(Habit::Position) => Answering::None,
            _ if self.goal().is_some() && (has_moves || self.is_problem_page()) => {
                Answering::Marked
            }
            Some(Habit::Marked) if record.nodes().any(|id| record[id].has("TE")) => {
                Answering::Marked
            }
            Some(Habit::Marked) => Answering::Unmarked,
            _ if !is_set_up || !has_moves || record.root().has("RE") => Answering::None,
            _ if self.answers().sign != Sign::FirstLine => Answering::Marked,
            Some(Habit::MainLine) => Answering::Marked,
            _ if is_short && !self.is_passed_out(start) => Answering::Unmarked,
            _ => Answering::None,
        }
    }

    /// Whether the first line ends in two passes, as a game does.
    fn is_passed_out(&self, start: NodeId) -> bool {
        let line = self.record.line_from(start);
        let plays = line.filter_map(|id| self.record[id].play);
        let moves: Vec<Move> = plays.map(|play| play.action).collect();
        moves.ends_with(&[Move::Pass, Move::Pass])
    }

    pub fn is_problem_page(&self) -> bool {
        self.record.habit() == Some(Habit::Marked)
    }

    pub fn set_page_kind(&mut self, is_problem: bool) {
        let habit = if is_problem {
            Habit::Marked
        } else {
            Habit::Position
        };
        self.begin_action();
        self.change_node(NodeId::ROOT, &|root| root.set_habit(habit));
    }

    /// Whether it needs no change to be a page.
    pub fn is_page(&self) -> bool {
        let record = &self.record;
        let is_plain = |id| !self.starts_position(id) && !record[id].has("TE");
        match record.habit() {
            Some(habit) => matches!(habit, Habit::Marked | Habit::Position),
            None => record.nodes().skip(1).all(is_plain),
        }
    }

    /// A move on a page. On a position, the latest line is the one that is printed and handed out.
    pub(in crate::session) fn page_branching(&self) -> Branching {
        if self.is_problem_page() {
            Branching::Variation
        } else {
            Branching::MainLine
        }
    }

    /// One page for each position that the record sets up, with the lines played from it.
    /// A record from outside may be a problem by any habit. The teacher's own is one only by `TE`.
    pub fn pages(&self, is_from_outside: bool) -> Vec<Session> {
        if matches!(self.record.habit(), Some(Habit::Marked | Habit::Position)) {
            return vec![Session::open(self.record.clone())];
        }
        let is_problem = is_from_outside && self.answering() != Answering::None;
        let starts = self.page_starts(is_problem);
        if !is_problem && starts.len() > MOST_SLIDES {
            return vec![self.as_position()];
        }
        let mut reader = self.clone();
        let mut pages = Vec::new();
        for start in starts {
            reader.go_to(start);
            let mut page = Session::open(reader.page_record(is_problem));
            if !is_from_outside {
                page.mend_first_releases_marks();
            }
            let has_mark = page.record.nodes().any(|id| page.record[id].has("TE"));
            let has_moves = !page.next_moves(NodeId::ROOT).is_empty();
            let is_answered = if is_from_outside {
                is_problem
            } else {
                has_mark
            };
            pages.push(if is_answered && has_moves {
                page.with_own_marks()
            } else {
                page.as_position()
            });
        }
        pages
    }

    /// The first release put `TE` on the last move of a right line, whoever played it, and did not
    /// say so in the root.
    pub fn mend_first_releases_marks(&mut self) {
        let record = &mut self.record;
        if record.habit().is_none() && record.nodes().any(|id| record[id].has("TE")) {
            record.root_mut().set_habit(Habit::Marked);
        }
    }

    /// The page's caption or question, and what is said of the move that it stands at.
    pub fn caption(&self) -> String {
        let remark = match self.node().text("C") {
            _ if self.is_problem_page() => self.remarks(),
            Some(comment) if self.node_id() != NodeId::ROOT => comment.into(),
            _ => String::new(),
        };
        let mut texts = vec![self.record.root().text("C").unwrap_or_default(), &remark];
        texts.retain(|text| !text.is_empty());
        texts.join("\n")
    }

    /// Whether nothing has been put on it.
    pub fn is_blank(&self) -> bool {
        let is_content = |id: &str| is_one_of(id, "AB AW C GC TR SQ CR MA LB AR");
        let mut properties = self.record.root().properties.iter();
        self.record.first_child(NodeId::ROOT).is_none()
            && !properties.any(|each| is_content(&each.id))
    }

    /// Takes over what another copy of this page has in its root.
    pub fn take_root(&mut self, other: &Session) {
        self.begin_action();
        self.change_node(NodeId::ROOT, &|root| *root = other.record.root().clone());
        self.reload_at(self.node_id());
    }

    /// Sets a text of the root that no user has typed, so that Undo passes over it.
    pub fn annotate_root(&mut self, id: &str, text: &str) {
        self.annotate(NodeId::ROOT, &|root| root.set_text(id, text));
    }

    fn starts_position(&self, id: NodeId) -> bool {
        let node = &self.record[id];
        node.has_setup() || (node.play.is_none() && node.turn().is_some())
    }

    fn page_starts(&self, is_problem: bool) -> Vec<NodeId> {
        let record = &self.record;
        let start = self.past_setup(NodeId::ROOT);
        if is_problem && start == self.problem_start() {
            return vec![start];
        } else if is_problem {
            // An empty board branches into several problems.
            return record
                .children(start)
                .map(|id| self.past_setup(id))
                .collect();
        }
        let is_empty_root = !record.root().has_setup()
            && !record.root().has("C")
            && record.first_child(NodeId::ROOT).is_some()
            && (record.children(NodeId::ROOT)).all(|id| self.starts_position(id));
        let later = record
            .nodes()
            .skip(1)
            .filter(|&id| self.starts_position(id));
        let root = (!is_empty_root).then_some(NodeId::ROOT);
        root.into_iter().chain(later).collect()
    }

    /// The current position as a root, with the lines that follow it.
    fn page_record(&self, is_problem: bool) -> Record {
        let (source, start) = (&self.record, self.node_id());
        let mut record = self.snapshot().record;
        if start == NodeId::ROOT {
            *record.root_mut() = source.root().clone();
        } else if is_problem {
            let mut so_far = source.ancestors(start);
            let question = so_far.find_map(|id| source[id].text("C"));
            record
                .root_mut()
                .set_text("C", question.unwrap_or_default());
            if source
                .ancestors(start)
                .all(|id| source[id].turn().is_none())
            {
                record.root_mut().remove("PL");
            }
            if let Some(habit) = source.habit() {
                record.root_mut().set_habit(habit);
            }
        }
        let mut pending = vec![(start, NodeId::ROOT)];
        while let Some((original, copy)) = pending.pop() {
            for child in source.children(original) {
                if !is_closing(source, child) && (is_problem || !self.starts_position(child)) {
                    pending.push((child, record.add(copy, source[child].clone())));
                }
            }
        }
        record
    }

    fn as_position(&self) -> Session {
        let mut record = self.record.clone();
        record.root_mut().set_habit(Habit::Position);
        Session::open(record)
    }

    /// The same problem, with `TE` on the last move of each right line and no other mark.
    fn with_own_marks(&self) -> Session {
        let (answers, source) = (self.answers(), &self.record);
        let mut record = source.clone();
        for id in source.nodes() {
            let comment = source[id].text("C").map(without_keywords);
            record[id].set_text("C", comment.unwrap_or_default());
            record[id].remove("TE");
        }
        for end in source.nodes().filter(|&id| answers.is_success(id)) {
            if let Some(last_move) = source.ancestors(end).find(|&id| source[id].play.is_some()) {
                record[last_move].set_text("TE", "1");
            }
        }
        record.root_mut().set_turn(self.solver());
        record.root_mut().set_habit(Habit::Marked);
        let mut page = Session::open(record);
        page.restart_problem();
        page
    }
}
