//! Proves a finished problem again, from its stones, its question and its answers alone.

use tengen::color::Color::{self, Black, White};
use tengen::engine::solver::Reader;
use tengen::point::{Move, PointSet};

use crate::geometry::distance;
use crate::problem::Problem;
use crate::proof::{closing_moves, local_moves, reader_for};
use crate::question::Question;
use crate::tree::{Branch, main_line, right_moves};

const MOST_MOVES: usize = 300_000;

/// Says what is wrong, if anything is.
pub fn audit(problem: &Problem) -> Result<(), &'static str> {
    if problem.task.question == Question::Close {
        let is_exact = closing_moves(&problem.task) == right_moves(&problem.answers);
        return is_exact.then_some(()).ok_or("another move keeps as much");
    }
    if problem.task.question == Question::Choose {
        return audit_choices(problem);
    }
    let mut reader = reader_for(&problem.task).ok_or("there is no fight")?;
    let audit = Audit {
        is_example: problem.is_example,
    };
    audit.blacks_turn(&mut reader, &problem.answers)
}

/// No solver reads a whole board, so this holds only the form. KataGo judges the rest.
fn audit_choices(problem: &Problem) -> Result<(), &'static str> {
    let [right, one, other] = &problem.answers[..] else {
        return Err("there are not three choices");
    };
    if !right.is_right || one.is_right || other.is_right {
        return Err("the first choice is not the only right one");
    }
    let pairs = [(right, one), (right, other), (one, other)];
    if pairs.iter().any(|(a, b)| distance(a.point, b.point) < 2) {
        return Err("two letters touch");
    }
    for choice in &problem.answers {
        let line = main_line(std::slice::from_ref(choice));
        let mut game = problem.task.game();
        if line.iter().any(|&at| game.play(Move::Play(at)).is_err()) {
            return Err("a move is illegal");
        }
        if choice.remark.is_none() || !choice.is_right && line.len() != 2 {
            return Err("a choice is not explained");
        }
    }
    Ok(())
}

struct Audit {
    /// After its first move a worked example shows just one way.
    is_example: bool,
}

impl Audit {
    fn blacks_turn(&self, reader: &mut Reader, branches: &[Branch]) -> Result<(), &'static str> {
        let vouched = branches.iter().filter(|branch| branch.is_vouched_for);
        let tried = local_moves(reader) - vouched.map(|branch| branch.point).collect::<PointSet>();
        let proved = branches.iter().filter(|branch| !branch.is_vouched_for);
        let branches: &[Branch] = &proved.cloned().collect::<Vec<_>>();
        let (right, mut working) = (right_moves(branches), PointSet::EMPTY);
        for point in tried | right {
            if reader.is_legal(point)
                && reader.after(&[Move::Play(point)], |reader| wins(reader, Black))?
            {
                working.insert(point);
            }
        }
        if !(right - working).is_empty() {
            return Err("a right move fails");
        }
        if working != right && !self.is_example {
            return Err("a move that works is not marked right");
        }
        for branch in branches {
            reader.after(&[Move::Play(branch.point)], |reader| {
                self.whites_turn(reader, branch)
            })?;
        }
        Ok(())
    }

    fn whites_turn(&self, reader: &mut Reader, blacks: &Branch) -> Result<(), &'static str> {
        let Some(reply) = blacks.next.first() else {
            return blacks
                .is_right
                .then_some(())
                .ok_or("a wrong move has no refutation");
        };
        if !reader.is_legal(reply.point) {
            return Err("a reply is illegal");
        }
        reader.after(&[Move::Play(reply.point)], |reader| match blacks.is_right {
            true if reply.next.is_empty() => Ok(()),
            true => self.blacks_turn(reader, &reply.next),
            false => wins(reader, White)?
                .then_some(())
                .ok_or("a refutation fails"),
        })
    }
}

fn wins(reader: &mut Reader, color: Color) -> Result<bool, &'static str> {
    reader.allow(MOST_MOVES);
    reader.wins_cleanly(color).map_err(|_| "it is too large")
}
