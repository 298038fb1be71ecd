//! Holds the right lines of a problem against one goal that it might have.

use crate::color::Color;
use crate::engine::solver::chase::fewest_liberties;
use crate::engine::solver::{Ground, Reader, TooLarge};
use crate::point::{Move, PointSet};

/// How well a goal explains the right lines. The problem is about the goals that do it best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// A line goes after these stones or tries to save them, and does not succeed by force.
    Attempted,
    /// A line wins this fight by force, and needs each of its moves for that.
    Proved,
}

pub(super) struct Study {
    pub claim: Claim,
    /// For each right line that loses the fight: after how many of its moves, and to what.
    pub failures: Vec<Option<(usize, Vec<Move>)>>,
    /// The first moves that win it, and begin no right line.
    pub other_moves: PointSet,
}

impl Study {
    /// Nothing, if the problem is not about this fight.
    pub fn of(
        reader: &mut Reader,
        answers: &[(usize, Vec<Move>)],
    ) -> Result<Option<Study>, TooLarge> {
        let pupil = reader.turn();
        let needs_no_move = reader.after(&[Move::Pass], |reader| reader.wins_cleanly(pupil))?;
        if needs_no_move && !answers.iter().any(|(_, moves)| captures(reader, moves)) {
            return Ok(None);
        }
        let asks_for_atari = answers
            .iter()
            .all(|(_, moves)| is_lone_atari(reader, moves));
        let (mut claim, mut failures) = (None, Vec::new());
        for (_, moves) in answers {
            let failure = failure_in(reader, moves)?;
            let line_claim = match failure {
                None => is_proof(reader, moves)?.then_some(Claim::Proved),
                Some(_) => is_attempt(reader, moves)?.then_some(Claim::Attempted),
            };
            claim = claim.max(line_claim);
            failures.push(failure.filter(|_| !asks_for_atari));
        }
        let Some(claim) = claim else {
            return Ok(None);
        };

        // Stones that are lost anyway are still captured sooner or later.
        let mut slowest = None;
        if needs_no_move {
            for (_, moves) in answers {
                slowest = slowest.max(reader.after(&moves[..1], Reader::effort)?);
            }
        }
        let mut other_moves = PointSet::EMPTY;
        for action in reader.moves() {
            if let Move::Play(point) = action
                && answers.iter().all(|(_, moves)| moves[0] != action)
                && wins_after(reader, &[action], pupil)?
                && (!needs_no_move || reader.after(&[action], Reader::effort)? <= slowest)
            {
                other_moves.insert(point);
            }
        }
        Ok(Some(Study {
            claim,
            failures,
            other_moves,
        }))
    }
}

/// The line up to each of the pupil's moves.
fn turns(moves: &[Move]) -> impl Iterator<Item = &[Move]> {
    (1..=moves.len()).step_by(2).map(|played| &moves[..played])
}

fn captures(reader: &mut Reader, moves: &[Move]) -> bool {
    reader.turn() != reader.fight.defender && reader.after(moves, |reader| reader.is_captured())
}

fn liberties_after(reader: &mut Reader, moves: &[Move]) -> u16 {
    reader.after(moves, |reader| {
        fewest_liberties(&reader.fight, reader.here())
    })
}

fn wins_after(reader: &mut Reader, moves: &[Move], color: Color) -> Result<bool, TooLarge> {
    reader.after(moves, |reader| reader.wins_cleanly(color))
}

/// A ko is no failure, since it may be the best that there is.
fn failure_in(reader: &mut Reader, moves: &[Move]) -> Result<Option<(usize, Vec<Move>)>, TooLarge> {
    let pupil = reader.turn();
    for played in turns(moves) {
        if wins_after(reader, played, pupil.opponent())? {
            reader.favoured = Some(pupil);
            let shown = reader.after(played, Reader::demonstrate);
            return Ok(Some((played.len(), shown?.moves)));
        }
    }
    Ok(None)
}

/// In the open, a line that goes on after the fight is won is about something else.
fn is_proof(reader: &mut Reader, moves: &[Move]) -> Result<bool, TooLarge> {
    let pupil = reader.turn();
    if let Ground::Enclosed(_) = reader.fight.ground {
        return Ok(reader.after(&[Move::Pass], |reader| {
            reader.wins_cleanly(pupil.opponent())
        })? || wins_after(reader, &moves[..1], pupil)?);
    }
    let mut is_taken = false;
    for played in turns(moves) {
        let skipped = [&played[..played.len() - 1], &[Move::Pass]].concat();
        let is_needed = !wins_after(reader, &skipped, pupil)?;
        let is_pursuit = pupil != reader.fight.defender && liberties_after(reader, played) <= 1;
        if is_taken || !is_needed && !is_pursuit {
            return Ok(false);
        }
        is_taken = captures(reader, played);
    }
    Ok(true)
}

/// Whether a line that fails shows all the same that it was meant to win this fight.
fn is_attempt(reader: &mut Reader, moves: &[Move]) -> Result<bool, TooLarge> {
    let pupil = reader.turn();
    if let Ground::Enclosed(_) = reader.fight.ground {
        return Ok(reader.wins_cleanly(pupil)? || wins_after(reader, moves, pupil)?);
    }
    if pupil == reader.fight.defender {
        let runs = liberties_after(reader, &[]) == 1 && liberties_after(reader, &moves[..1]) > 1;
        return Ok(runs);
    }
    let is_pursuit = turns(moves)
        .skip(1)
        .all(|played| liberties_after(reader, played) <= 1);
    Ok(moves.len() > 2 && is_pursuit)
}

/// If every answer is one, the problem may ask for no more than an atari.
fn is_lone_atari(reader: &mut Reader, moves: &[Move]) -> bool {
    let is_open = matches!(reader.fight.ground, Ground::Open(_));
    let is_attacking = reader.turn() != reader.fight.defender;
    is_open && is_attacking && moves.len() == 1 && liberties_after(reader, moves) == 1
}
