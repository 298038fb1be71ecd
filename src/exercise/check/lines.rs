//! The faults that a page shows with no reading.

use super::{Finding, FindingCode};
use crate::exercise::{Goal, Page};
use crate::point::Move;
use crate::record::fields::VOUCHED_FOR;
use crate::session::LineMove;

fn moves_in(line: &[LineMove]) -> Vec<Move> {
    line.iter()
        .map(|each| each.point.map_or(Move::Pass, Move::Play))
        .collect()
}

impl Page {
    /// Each is cut off where it is marked.
    fn right_lines(&self) -> Vec<Vec<LineMove>> {
        let mut lines = Vec::new();
        for mut line in self.session.answer_lines() {
            if let Some(end) = line.moves.iter().position(|each| each.is_right) {
                line.moves.truncate(end + 1);
                lines.push(line.moves);
            }
        }
        lines
    }

    /// The right lines up to each of the pupil's moves, each once and the shortest first.
    pub(super) fn right_turns(&self) -> Vec<Vec<Move>> {
        let (mut turns, opening) = (Vec::new(), self.opening().len());
        for line in self.right_lines() {
            let is_open_to_doubt = |each: &&LineMove| !self.record()[each.node].has(VOUCHED_FOR);
            let read = line.iter().take_while(is_open_to_doubt).count();
            let moves = moves_in(line.get(opening..read).unwrap_or_default());
            for played in (1..=moves.len()).step_by(2) {
                if !turns.iter().any(|known| *known == moves[..played]) {
                    turns.push(moves[..played].to_vec());
                }
            }
        }
        turns.sort_by_key(Vec::len);
        turns
    }

    pub(super) fn faults_in_lines(&self) -> Vec<Finding> {
        match self.goal {
            Some(Goal::Tap(taps)) if self.points_to_tap(taps).is_empty() => {
                return FindingCode::NoPoints.alone();
            }
            Some(Goal::Count(amount)) if self.amount(amount).is_none() => {
                return FindingCode::NoNumber.alone();
            }
            Some(Goal::Tap(_) | Goal::Count(_)) => return Vec::new(),
            _ => {}
        }
        let (lines, right) = (self.session.answer_lines(), self.right_lines());
        let is_pupils = |each: Option<&LineMove>| each.is_some_and(|each| each.color == self.pupil);
        let is_opponents =
            |line: &Vec<LineMove>| !is_pupils(line.first()) && !is_pupils(line.last());
        let mut faults = match lines.first() {
            _ if right.iter().any(is_opponents) => FindingCode::WrongTurn.alone(),
            _ if !right.is_empty() || self.goal.is_some() => Vec::new(),
            Some(first) => vec![FindingCode::Unmarked.about(&moves_in(&first.moves), &[])],
            None => FindingCode::NoAnswer.alone(),
        };
        for fault in lines.iter().filter_map(|line| refusal_in(&line.moves)) {
            if !faults.contains(&fault) {
                faults.push(fault);
            }
        }
        faults
    }
}

fn refusal_in(line: &[LineMove]) -> Option<Finding> {
    let place = line.iter().position(|each| each.refusal.is_some())?;
    let code = match line[place].refusal.as_ref()?.code {
        "occupied" => FindingCode::Occupied,
        "suicide" => FindingCode::Suicide,
        _ => FindingCode::Repeats,
    };
    Some(code.about(&moves_in(&line[..=place]), &[]))
}
