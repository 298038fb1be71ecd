//! Checks a teacher's problem against its goal. It reports only what it has proved.

mod lines;
mod suggestion;

use super::page::{forced, played};
use super::stake::{Fate, Stake};
use super::verdict::{moves_of, points_of};
use super::{Aim, Deed, Goal, Page};
use crate::point::{Move, Point, PointSet};
pub use suggestion::Suggestion;

/// So many positions of the right lines are read, and so many other first moves.
const MOST_POSITIONS: usize = 150;
const MOST_OTHER_MOVES: usize = 30;
/// The first moves of a refutation are enough for a teacher to see it.
const LONGEST_REFUTATION: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum FindingCode {
    NoAnswer,
    /// No line is marked right, so `line` would count.
    Unmarked,
    WrongTurn,
    /// The last move of `line` can no longer be played.
    Occupied,
    Suicide,
    Repeats,
    /// The goal has no stones, no points or no number.
    NoStones,
    NoPoints,
    NoNumber,
    /// The right line fails after `line`, and the opponent begins `others`.
    Refuted,
    /// `line` gets a ko where another move wins cleanly.
    OnlyKo,
    /// The stones are lost anyway, and no right line goes after them.
    Unrelated,
    /// No move reaches the goal.
    Impossible,
    /// The solver sees no danger to the stones that are to be defended.
    NoThreat,
    /// The first moves in `others` reach a goal that is only suggested, so they count as wrong.
    AlsoWorks,
    /// They reach the page's goal, and count as right.
    AlsoRight,
    TooLarge,
    NoGoal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub struct Finding {
    pub code: FindingCode,
    /// If not, it only tells the teacher something.
    pub is_fault: bool,
    pub line: Vec<Option<Point>>,
    pub others: Vec<Option<Point>>,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Check {
    /// For a page that has no goal yet. The findings then follow this one.
    pub suggestion: Option<Suggestion>,
    pub findings: Vec<Finding>,
}

impl FindingCode {
    fn about(self, line: &[Move], others: &[Move]) -> Finding {
        use FindingCode::{AlsoRight, NoGoal, NoThreat, TooLarge};
        Finding {
            code: self,
            is_fault: !matches!(self, AlsoRight | NoGoal | NoThreat | TooLarge),
            line: points_of(line),
            others: points_of(others),
        }
    }

    fn alone(self) -> Vec<Finding> {
        vec![self.about(&[], &[])]
    }
}

impl Page {
    pub async fn check(&self) -> Check {
        let mut findings = self.faults_in_lines();
        let is_sound = findings.is_empty();
        let suggested = if is_sound {
            self.suggested_goal().await
        } else {
            None
        };
        findings.extend(match (self.goal, suggested) {
            _ if !is_sound => Vec::new(),
            (Some(Goal::Fight(aim)), _) => match self.stake(aim).await {
                Some(stake) => self.check_fight(aim, &stake).await,
                None => FindingCode::NoStones.alone(),
            },
            (Some(Goal::Do(deed)), _) => self.check_deed(deed).await,
            (Some(_), _) => Vec::new(),
            (None, Some((aim, stones))) => match self.stake_of(aim, stones) {
                Some(stake) => self.check_fight(aim, &stake).await,
                None => Vec::new(),
            },
            (None, None) => FindingCode::NoGoal.alone(),
        });
        Check {
            suggestion: suggested.map(Suggestion::from),
            findings,
        }
    }

    async fn check_deed(&self, deed: Deed) -> Vec<Finding> {
        let mut findings = Vec::new();
        for line in self
            .right_turns()
            .into_iter()
            .filter(|line| line.len() == 1)
        {
            let attempt = self.attempt(&[self.opening(), line.clone()].concat());
            let verdict = attempt.map(|attempt| self.judge_deed(deed, &attempt));
            if let Some(verdict) = verdict.filter(|verdict| !verdict.accepts()) {
                let refutation: Vec<Move> = moves_of(&verdict.line).collect();
                findings.push(FindingCode::Refuted.about(&line, &refutation));
            }
        }
        if self.hint(&self.opening()).await.is_none() {
            findings.extend(FindingCode::Impossible.alone());
        }
        findings
    }

    async fn check_fight(&self, aim: Aim, stake: &Stake) -> Vec<Finding> {
        let (start, defends) = (stake.read(self.game()).await, aim.defends());
        let turns = self.right_turns();
        let (mut findings, mut is_certain) = (Vec::<Finding>::new(), turns.len() <= MOST_POSITIONS);
        for line in turns.iter().take(MOST_POSITIONS) {
            if findings
                .iter()
                .any(|found| points_of(line).starts_with(&found.line))
            {
                continue;
            }
            match self
                .fault_after(aim, stake, line, start.is_won(defends))
                .await
            {
                Some(found) if found.code == FindingCode::TooLarge => is_certain = false,
                found => findings.extend(found),
            }
            // Each further position would take as long, and tell as little.
            if !is_certain && start.fate == Fate::Unknown {
                break;
            }
        }
        let after_pass = stake.glance(&forced(self.game(), &[Move::Pass])).await;
        let note = match start.fate {
            _ if start.is_lost(defends) => Some(FindingCode::Impossible),
            Fate::Unknown => Some(FindingCode::TooLarge),
            _ if !defends && after_pass.fate == Fate::Falls && self.ignores(stake, &turns) => {
                Some(FindingCode::Unrelated)
            }
            _ if defends && after_pass.fate == Fate::Holds && !self.session.may_pass() => {
                Some(FindingCode::NoThreat)
            }
            _ => (!is_certain).then_some(FindingCode::TooLarge),
        };
        findings.extend(note.map(|code| code.about(&[], &[])));
        if !turns.is_empty() && start.is_won(defends) && !after_pass.is_won(defends) {
            findings.extend(self.other_answers(stake, start.moves(), &turns).await);
        }
        findings
    }

    fn ignores(&self, stake: &Stake, turns: &[Vec<Move>]) -> bool {
        let near = stake.targets.grown().grown();
        let mut last_moves = turns.iter().filter_map(|line| line.last()?.point());
        !turns.is_empty() && !last_moves.any(|point| near.contains(point))
    }

    /// What is wrong with the last move of a line, which is the pupil's.
    async fn fault_after(
        &self,
        aim: Aim,
        stake: &Stake,
        line: &[Move],
        can_win: bool,
    ) -> Option<Finding> {
        let (session, gone) = self.after(line)?;
        if gone.intersects(&stake.targets) {
            return aim.defends().then(|| FindingCode::Refuted.about(line, &[]));
        }
        let mut reading = stake.read(session.game()).await;
        let code = match reading.fate {
            _ if reading.is_won(aim.defends()) => return None,
            Fate::Ko if !can_win => return None,
            Fate::Ko => FindingCode::OnlyKo,
            Fate::Falls | Fate::Holds => FindingCode::Refuted,
            // The solver saw how to capture, and after this line it no longer does.
            Fate::SeemsToHold if can_win => FindingCode::Refuted,
            Fate::SeemsToHold | Fate::Unknown => {
                return Some(FindingCode::TooLarge.about(line, &[]));
            }
        };
        let mut refutation = stake.demonstrate(&mut reading).await.unwrap_or_default();
        refutation.truncate(LONGEST_REFUTATION);
        Some(code.about(line, &refutation))
    }

    /// The first moves that win too, and begin no right line.
    async fn other_answers(
        &self,
        stake: &Stake,
        moves: Vec<Move>,
        turns: &[Vec<Move>],
    ) -> Option<Finding> {
        let is_other =
            |action: &Move| *action != Move::Pass && turns.iter().all(|line| line[0] != *action);
        let mut others = PointSet::EMPTY;
        for action in moves.into_iter().filter(is_other).take(MOST_OTHER_MOVES) {
            let Some(game) = played(self.game(), &[action]) else {
                continue;
            };
            let takes = !(stake.targets - game.position().occupied()).is_empty();
            let winning = if stake.defender == self.pupil {
                Fate::Holds
            } else {
                Fate::Falls
            };
            if takes || stake.glance(&game).await.fate == winning {
                others |= action.point().into_iter().collect();
            }
        }
        let others: Vec<Move> = others.iter().map(Move::Play).collect();
        let code = self
            .goal
            .map_or(FindingCode::AlsoWorks, |_| FindingCode::AlsoRight);
        (!others.is_empty()).then(|| code.about(&[], &others))
    }
}
