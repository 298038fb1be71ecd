//! The sets that a class is given, and each pupil's work on them. The pupil's device judges it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::order::{Denied, Role};
use super::{Class, Day, PupilId};
use crate::live::{Millis, require};

const MOST_SETS: usize = 200;
const MOST_PROBLEMS: usize = 300;
const MOST_BYTES_OF_SETS: usize = 4_000_000;
const LONGEST_TITLE: usize = 100;
const ID_DIGITS: usize = 8;
/// A wrong answer with more moves or points than this is left out.
const LONGEST_ANSWER: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Right,
    Later,
    Shown,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Answer {
    Moves(Vec<i16>),
    Taps(Vec<i16>),
    Count(f64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    outcome: Outcome,
    /// The first wrong answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    wrong: Option<Answer>,
    /// When it arrived.
    #[serde(default)]
    day: Day,
}

impl Attempt {
    pub(super) fn solved_on(&self) -> Option<Day> {
        matches!(self.outcome, Outcome::Right | Outcome::Later).then_some(self.day)
    }
}

/// By the problems' keys.
pub type Attempts = BTreeMap<String, Attempt>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Work {
    pub attempts: Attempts,
    /// The page that the pupil is at, how often they have failed at it, and since when.
    page: u16,
    misses: u16,
    since: Millis,
    is_done: bool,
}

impl Work {
    /// The first thing that settles a problem stands, and so does the first wrong answer.
    fn take(&mut self, attempts: Attempts) {
        for (key, mut attempt) in attempts {
            attempt.wrong.take_if(|answer| match answer {
                Answer::Moves(points) | Answer::Taps(points) => points.len() > LONGEST_ANSWER,
                Answer::Count(_) => false,
            });
            let known = self.attempts.entry(key).or_insert(attempt.clone());
            if known.outcome == Outcome::Skipped {
                attempt.wrong = known.wrong.take().or(attempt.wrong);
                if attempt.outcome == Outcome::Right {
                    attempt.outcome = Outcome::Later;
                }
                *known = attempt;
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Giving {
    /// As hand-in codes name it. Giving it again keeps the work on it.
    pub id: String,
    pub title: String,
    pub sgf: String,
    /// Those of its problems.
    pub keys: Vec<String>,
    /// With none it is for all, and for those who join later.
    pub to: Option<BTreeSet<PupilId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GivenSet {
    pub given: Giving,
    /// The number of the event that last changed its pages.
    pub edition: u32,
    pub is_open: bool,
    pub work: BTreeMap<PupilId, Work>,
}

impl GivenSet {
    pub fn is_for(&self, pupil: PupilId) -> bool {
        self.given.to.as_ref().is_none_or(|to| to.contains(&pupil))
    }
}

impl Class {
    pub fn sgf_of_set(&self, role: Role, id: &str) -> Result<&str, Denied> {
        let is_own = |set: &&GivenSet| role.pupil().is_some_and(|pupil| set.is_for(pupil));
        let set = match role.is_staff() {
            true => self.set(id)?,
            false => self.set(id).ok().filter(is_own).ok_or(Denied::NotAllowed)?,
        };
        Ok(&set.given.sgf)
    }

    pub(super) fn set(&self, id: &str) -> Result<&GivenSet, Denied> {
        let found = self.sets.iter().find(|set| set.given.id == id);
        found.ok_or(Denied::NoSuch("set"))
    }

    pub(super) fn check_giving(&self, giving: &Giving) -> Result<(), Denied> {
        let is_short = |text: &String| text.len() <= ID_DIGITS;
        let is_set = is_short(&giving.id)
            && giving.keys.iter().all(is_short)
            && giving.keys.len() <= MOST_PROBLEMS
            && giving.title.chars().count() <= LONGEST_TITLE;
        require(
            is_set,
            Denied::BadOrder("the set's id, title or keys are too long"),
        )?;
        for &pupil in giving.to.iter().flatten() {
            self.pupil(pupil)?;
        }
        let others = self.sets.iter().filter(|set| set.given.id != giving.id);
        require(
            others.clone().count() < MOST_SETS,
            Denied::Full(MOST_SETS, "sets"),
        )?;
        let bytes = giving.sgf.len() + others.map(|set| set.given.sgf.len()).sum::<usize>();
        require(
            bytes <= MOST_BYTES_OF_SETS,
            Denied::Full(MOST_BYTES_OF_SETS, "bytes of sets"),
        )
    }

    /// A set that has been closed still takes the work that was done on it offline.
    pub(super) fn check_work(
        &self,
        by: PupilId,
        id: &str,
        attempts: &Attempts,
    ) -> Result<(), Denied> {
        self.sgf_of_set(Role::Pupil(by), id)?;
        self.check_attempts(id, attempts)
    }

    pub(super) fn check_attempts(&self, id: &str, attempts: &Attempts) -> Result<(), Denied> {
        self.set(id)?;
        let fits = attempts.len() <= MOST_PROBLEMS;
        require(fits, Denied::BadOrder("no set has so many problems"))
    }

    /// Those who had it before keep it.
    pub(super) fn give(&mut self, mut given: Giving) {
        let (mut work, mut edition) = (BTreeMap::new(), self.number);
        if let Some(place) = self.sets.iter().position(|set| set.given.id == given.id) {
            let earlier = self.sets.remove(place);
            work = earlier.work;
            if earlier.given.sgf == given.sgf {
                edition = earlier.edition;
            } else {
                work.values_mut().for_each(|work| work.is_done = false);
            }
            given.to = given.to.zip(earlier.given.to).map(|(new, old)| &new | &old);
        }
        self.sets.push(GivenSet {
            given,
            edition,
            is_open: true,
            work,
        });
    }

    pub(super) fn close_set(&mut self, id: &str) {
        for set in self.sets.iter_mut().filter(|set| set.given.id == id) {
            set.is_open = false;
        }
    }

    pub(super) fn take_work(&mut self, by: PupilId, id: &str, sent: Work) {
        let now = self.at;
        if let Some(work) = self.work_with(by, id, sent.attempts) {
            if work.page != sent.page || work.since == 0 {
                work.since = now;
            }
            (work.page, work.misses, work.is_done) = (sent.page, sent.misses, sent.is_done);
        }
    }

    pub(super) fn credit(&mut self, pupil: PupilId, id: &str, attempts: Attempts) {
        self.work_with(pupil, id, attempts);
    }

    /// Attempts at problems that the set no longer has are passed over.
    fn work_with(&mut self, pupil: PupilId, id: &str, mut attempts: Attempts) -> Option<&mut Work> {
        let today = self.day_of(self.at);
        let set = self.sets.iter_mut().find(|set| set.given.id == id)?;
        attempts.retain(|key, _| set.given.keys.contains(key));
        attempts
            .values_mut()
            .for_each(|attempt| attempt.day = today);
        let work = set.work.entry(pupil).or_default();
        work.take(attempts);
        Some(work)
    }

    pub(super) fn hand_over_work(&mut self, id: PupilId, heir: Option<PupilId>) {
        for set in &mut self.sets {
            if let Some(to) = &mut set.given.to
                && to.remove(&id)
            {
                to.extend(heir);
            }
            if let Some((work, heir)) = set.work.remove(&id).zip(heir) {
                set.work.entry(heir).or_default().take(work.attempts);
            }
        }
    }
}
