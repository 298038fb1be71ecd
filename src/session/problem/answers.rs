//! Which lines of a problem are right. Files have no standard for it, only habits.
//!
//! One habit is chosen for each problem. Marks that were written for a program come before
//! words that were written for people.

use super::is_stray;
use super::words::{has_keyword, verdict_in};
use crate::color::Color;
use crate::record::{Habit, Node, NodeId, Record};
use crate::session::Session;
use crate::session::played::is_closing;

/// What shows that a line is right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    /// `TE` alone, in a problem that Tengen wrote.
    OwnMark,
    /// `RIGHT`, or a comment that opens with a plus.
    Keyword,
    /// `TE` on the solver's move, `GB` or `GW`.
    Property,
    /// The lack of a `WV`.
    NotWrong,
    /// Words such as "Correct".
    Words,
    /// Nothing does, so the first line that is not marked wrong is taken.
    FirstLine,
}

fn texts(node: &Node) -> impl Iterator<Item = &str> {
    ["N", "C"].into_iter().filter_map(|id| node.text(id))
}

/// What a node's name says, or else its comment.
fn verdict_on(node: &Node) -> Option<bool> {
    texts(node).find_map(verdict_in)
}

fn is_good_for(node: &Node, solver: Color) -> bool {
    let good_for_solver = match solver {
        Color::Black => "GB",
        Color::White => "GW",
    };
    node.has(good_for_solver) || (node.has("TE") && !is_refutation(node, solver))
}

/// `TE` praises a move, so on the opponent's it speaks against the line.
fn is_refutation(node: &Node, solver: Color) -> bool {
    node.has("TE") && is_played_by(node, solver.opponent())
}

fn is_played_by(node: &Node, color: Color) -> bool {
    node.play.is_some_and(|play| play.color == color)
}

/// Up to the start, text poses the question.
fn after(record: &Record, start: NodeId) -> impl Iterator<Item = NodeId> {
    record.nodes().skip_while(move |&id| id != start).skip(1)
}

fn sign_of(record: &Record, start: NodeId, solver: Color) -> Sign {
    let any = |test: &dyn Fn(&Node) -> bool| after(record, start).any(|id| test(&record[id]));
    let is_own_merit =
        |node: &Node| is_good_for(node, solver) && !is_played_by(node, solver.opponent());
    if record.habit() == Some(Habit::Marked) {
        Sign::OwnMark
    } else if any(&|node| texts(node).any(has_keyword)) {
        Sign::Keyword
    } else if any(&is_own_merit) {
        Sign::Property
    } else if any(&|node| node.has("WV")) {
        Sign::NotWrong
    } else if any(&|node| verdict_on(node) == Some(true)) {
        Sign::Words
    } else if any(&|node| is_good_for(node, solver)) {
        // `GB` or `GW` on a reply may only say who is ahead, so it is the weakest of the marks.
        Sign::Property
    } else if record.habit() == Some(Habit::Unmarked) {
        Sign::NotWrong
    } else {
        Sign::FirstLine
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Fails,
    /// Marked right, with no other such mark below.
    Succeeds,
    LeadsToSuccess,
}

/// What the nodes from the start down to this one have said.
#[derive(Clone, Copy, Default)]
struct Above {
    is_ruled_out: bool,
    is_praised: bool,
}

pub(super) struct Answers {
    pub sign: Sign,
    standings: Vec<Standing>,
}

impl Answers {
    pub fn new(session: &Session) -> Answers {
        let (record, stray) = (&session.record, session.stray_try);
        let (start, solver) = (session.problem_start(), session.solver());
        let sign = sign_of(record, start, solver);
        let standings = vec![Standing::Fails; record.capacity()];
        let mut answers = Answers { sign, standings };
        let end_of = |id| {
            let line = record.line_from(id).take_while(|&id| !is_stray(id, stray));
            line.last().unwrap_or(id)
        };
        let mut above = vec![Above::default(); record.capacity()];
        let mut sound_ends = Vec::new();
        for id in after(record, start).filter(|&id| !is_stray(id, stray)) {
            let (node, parent) = (&record[id], record.parent(id).unwrap_or(start));
            let is_end = ends_line(record, id, stray);
            let here = Above {
                is_ruled_out: above[parent.index()].is_ruled_out || sign.rules_out(node, solver),
                is_praised: above[parent.index()].is_praised || is_good_for(node, solver),
            };
            above[id.index()] = here;
            if !here.is_ruled_out && sign.marks_right(node, solver, here, is_end) {
                // A name or a heading at the top of a variation labels the whole of it.
                let is_label = node.play.is_none() || node.text("N").and_then(verdict_in).is_some();
                let labels_line = is_label && parent == start && sign != Sign::OwnMark;
                answers.add_success(record, if labels_line { end_of(id) } else { id });
            }
            let is_empty_line = parent == start && is_closing(record, id);
            if is_end && !here.is_ruled_out && !is_empty_line {
                sound_ends.push(id);
            }
        }
        // A goal judges what no mark does.
        if sign == Sign::OwnMark && session.goal().is_some() {
            return answers;
        }
        let takes_first = match sign {
            Sign::OwnMark => !answers.leads_to_success(start),
            _ => sign == Sign::FirstLine || record.habit() == Some(Habit::MainLine),
        };
        if sign != Sign::NotWrong {
            sound_ends.truncate(usize::from(takes_first));
        }
        for end in sound_ends {
            answers.add_success(record, end);
        }
        if !answers.leads_to_success(start) {
            answers.add_success(record, end_of(start));
        }
        answers
    }

    fn add_success(&mut self, record: &Record, id: NodeId) {
        if self.leads_to_success(id) {
            return;
        }
        self.standings[id.index()] = Standing::Succeeds;
        for ancestor in record.ancestors(id).skip(1) {
            let standing = &mut self.standings[ancestor.index()];
            if std::mem::replace(standing, Standing::LeadsToSuccess) == Standing::LeadsToSuccess {
                break;
            }
        }
    }

    pub fn leads_to_success(&self, id: NodeId) -> bool {
        self.standings[id.index()] != Standing::Fails
    }

    pub fn is_success(&self, id: NodeId) -> bool {
        self.standings[id.index()] == Standing::Succeeds
    }
}

fn ends_line(record: &Record, id: NodeId, stray: Option<NodeId>) -> bool {
    record.children(id).all(|child| is_stray(child, stray))
}

impl Sign {
    fn marks_right(self, node: &Node, solver: Color, above: Above, is_end: bool) -> bool {
        let says_right = || verdict_on(node) == Some(true);
        match self {
            Sign::OwnMark => node.has("TE"),
            Sign::Keyword => {
                let ends_well = is_end && node.has("TE") && is_played_by(node, solver);
                ends_well || texts(node).any(has_keyword)
            }
            // A good move on the way does not end a line that words go on to call right.
            Sign::Property => is_good_for(node, solver) || (above.is_praised && says_right()),
            Sign::Words => says_right(),
            Sign::NotWrong | Sign::FirstLine => false,
        }
    }

    fn rules_out(self, node: &Node, solver: Color) -> bool {
        let is_marked = node.has("WV") || (is_played_by(node, solver) && node.has("BM"));
        match self {
            Sign::OwnMark => false,
            Sign::FirstLine => {
                is_marked || is_refutation(node, solver) || verdict_on(node) == Some(false)
            }
            _ => is_marked,
        }
    }
}
