//! Judges a choice between lettered points, where no reading can tell which move is the larger.

use crate::exercise::page::{Try, forced};
use crate::exercise::{Look, Page, Ruling, Verdict};
use crate::point::{Move, Point};
use crate::record::fields::REMARK_CODE;

/// A fingertip covers about so many lines of the largest board on a phone.
const LARGEST_SLIP: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct LetteredMove {
    pub point: Point,
    pub text: String,
    /// That of the move's sentence. It is empty where there is none.
    pub code: String,
}

impl Page {
    /// In the order of the alphabet.
    pub fn letters(&self) -> Vec<LetteredMove> {
        let mut letters: Vec<LetteredMove> = Vec::new();
        for label in self.root().labels(self.record().size()) {
            if let Some((session, _)) = self.after(&[Move::Play(label.point)]) {
                let code = session.node().text(REMARK_CODE).unwrap_or_default();
                let rank = letters.partition_point(|earlier| earlier.text < label.text);
                let letter = LetteredMove {
                    point: label.point,
                    text: label.text,
                    code: code.into(),
                };
                letters.insert(rank, letter);
            }
        }
        letters
    }

    /// The lettered point that a tap is on, or beside and no nearer to another.
    pub fn letter_at(&self, tapped: Point) -> Option<Point> {
        let letters = self.letters();
        let within = |reach: u8| {
            let points = letters.iter().map(|letter| letter.point);
            let mut near = points.filter(|point| point.distance(tapped) <= reach);
            near.next().filter(|_| near.next().is_none())
        };
        (0..=LARGEST_SLIP).find_map(within)
    }

    /// Of a move that begins no right line.
    pub(in crate::exercise) fn judge_choice(&self, attempt: &Try) -> Verdict {
        let is_chosen = |letter: &LetteredMove| attempt.action == Move::Play(letter.point);
        if attempt.turns > 1 || !self.letters().iter().any(is_chosen) {
            return Ruling::NotGiven.into();
        }
        let record = attempt.session.record();
        let sequel = record.line_from(attempt.session.node_id()).skip(1);
        let line: Vec<Move> = sequel
            .filter_map(|id| Some(record[id].play?.action))
            .collect();
        let meant = attempt.session.node().points("TR", record.size());
        let standing = forced(attempt.game(), &line).position().occupied();
        let verdict = Verdict::from(Ruling::Wrong).playing(&line);
        verdict.marking(meant & standing, Look::Marked)
    }
}
