//! Judges an answer by what it achieves. The stored lines give the replies, and the goal decides.

mod choices;
mod counts;
mod deeds;
mod fights;
mod taps;

pub use choices::LetteredMove;

use super::page::is_legal;
use super::verdict::{moves_of, points_of};
use super::{Answer, Goal, Page, Ruling, Verdict};
use crate::point::Move;
use crate::record::fields::VOUCHED_FOR;
use crate::session::{Session, Stage};

/// No chase on the largest board takes more of the pupil's moves.
const MOST_TURNS: usize = 64;

impl Page {
    pub async fn judge(&self, answer: &Answer) -> Verdict {
        match (self.goal, answer) {
            (Some(Goal::Tap(taps)), &Answer::Taps(chosen)) => self.judge_taps(taps, chosen).await,
            (Some(Goal::Count(amount)), &Answer::Number(number)) => {
                self.judge_count(amount, number)
            }
            (_, Answer::Moves(moves)) => self.judge_moves(moves).await,
            _ => Ruling::NotGiven.into(),
        }
    }

    async fn judge_moves(&self, moves: &[Move]) -> Verdict {
        let Some(attempt) = self.attempt(moves) else {
            return Ruling::NotGiven.into();
        };
        match self.goal {
            // The teacher may see further than the solver, and the check tells them if it disagrees.
            _ if attempt.session.is_on_right_line() => as_stored(attempt.session),
            _ if attempt.session.node().has(VOUCHED_FOR) => Ruling::NotGiven.into(),
            Some(Goal::Fight(aim)) => self.judge_fight(aim, &attempt).await,
            Some(Goal::Do(deed)) => self.judge_deed(deed, &attempt),
            Some(Goal::Choose) => self.judge_choice(&attempt),
            _ => Ruling::NotGiven.into(),
        }
    }

    /// A move that the judge accepts after these: in a fight, the one that gets on with it.
    pub async fn hint(&self, moves: &[Move]) -> Option<Move> {
        let (session, gone) = self.after(moves.get(self.opening().len()..)?)?;
        let (game, may_pass) = (session.game(), session.may_pass());
        let mut tries: Vec<Move> = session.right_move().into_iter().collect();
        tries.extend(may_pass.then_some(Move::Pass));
        if let Some(Goal::Fight(aim)) = self.goal.filter(|_| !session.has_right_move()) {
            let mut urgent = self.urgent_moves(aim, game, gone).await?;
            urgent.retain(|&action| action != Move::Pass);
            tries.extend(urgent);
        }
        let empty = game.position().empty().iter();
        tries.extend(
            empty
                .filter(|&point| is_legal(game, self.pupil, point))
                .map(Move::Play),
        );
        for action in tries {
            if self
                .judge_moves(&[moves, &[action]].concat())
                .await
                .accepts()
            {
                return Some(action);
            }
        }
        None
    }

    /// The verdict on a right answer, with all its moves from the page's start as the line.
    pub async fn solution(&self) -> Option<Verdict> {
        let answer = match self.goal {
            Some(Goal::Tap(taps)) => Answer::Taps(self.points_to_tap(taps)),
            Some(Goal::Count(amount)) => Answer::Number(self.amount(amount)?),
            _ => return self.solving_line().await,
        };
        Some(self.judge(&answer).await)
    }

    async fn solving_line(&self) -> Option<Verdict> {
        let mut moves = self.opening();
        for _ in 0..MOST_TURNS {
            moves.push(self.hint(&moves).await?);
            let verdict = self.judge_moves(&moves).await;
            moves.extend(moves_of(&verdict.line));
            if verdict.ruling == Ruling::Right {
                let line = points_of(&moves);
                return Some(Verdict { line, ..verdict });
            }
        }
        None
    }
}

fn as_stored(mut session: Session) -> Verdict {
    let before = session.tried_moves().len();
    while session.reply() {}
    let replies = session.tried_moves().split_off(before);
    let ruling = match session.stage() {
        Stage::Solved => Ruling::Right,
        _ => Ruling::Open,
    };
    let line: Vec<Move> = replies.iter().map(|play| play.action).collect();
    Verdict::from(ruling).playing(&line)
}
