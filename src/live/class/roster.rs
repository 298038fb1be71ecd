//! Who is in the class, and the door by which they come in.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::ladder::FIRST_STEP;
use super::order::{Denied, Role};
use super::{Class, Day, LONGEST_LESSON, PupilId};
use crate::live::setup::is_name;
use crate::live::{LONGEST_NAME, Millis, require};

const MOST_PUPILS: usize = 100;
const MOST_KNOCKS: usize = 200;
/// A pupil's oldest device is forgotten past this.
const MOST_DEVICES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Pupil {
    pub name: String,
    pub keys: Vec<String>,
    /// The step on the ladder at the end of each day on which it changed.
    pub steps: BTreeMap<Day, u32>,
    pub came: BTreeSet<Day>,
    /// The last day for which it is settled whether they came.
    pub marked: Day,
    pub hand_raised_on: Option<Day>,
    pub sits_out: bool,
}

impl Pupil {
    pub fn step(&self) -> u32 {
        self.step_on(Day::MAX)
    }

    pub fn step_on(&self, day: Day) -> u32 {
        let latest = self.steps.range(..=day).next_back();
        latest.map_or(FIRST_STEP, |(_, &step)| step)
    }

    fn add_keys(&mut self, keys: impl IntoIterator<Item = String>) {
        self.keys.extend(keys);
        self.keys
            .drain(..self.keys.len().saturating_sub(MOST_DEVICES));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Knock {
    pub id: u32,
    pub at: Millis,
    pub key: String,
    pub name: String,
}

/// With no pupil, the knock is a new one's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Admission {
    knock: u32,
    pupil: Option<PupilId>,
}

/// One line, with single spaces, and none of the marks that would turn the text round it.
pub(super) fn tidy_name(typed: &str) -> Result<String, Denied> {
    let is_turning = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words = typed.split(|letter: char| letter.is_whitespace() || is_turning(letter));
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    require(!name.is_empty() && is_name(&name), Denied::BadName)?;
    Ok(name)
}

impl Class {
    pub fn role_of(&self, key: &str, now: Millis) -> Role {
        let has_key = |pupil: &Pupil| pupil.keys.iter().any(|each| each == key);
        if key == self.teacher_key {
            Role::Teacher
        } else if self.helper_key.as_deref() == Some(key) {
            Role::Helper
        } else if let Some((&id, _)) = self.pupils.iter().find(|(_, pupil)| has_key(pupil)) {
            Role::Pupil(id)
        } else if self.waiting_knocks(now).any(|knock| knock.key == key) {
            Role::Visitor
        } else {
            Role::Stranger
        }
    }

    /// The names to pick from, for those who have the pass or are in the class. Others get none.
    pub fn names_at_door(
        &self,
        role: Role,
        pass: &str,
        is_staff_here: bool,
    ) -> Result<Vec<&str>, Denied> {
        self.check_door(is_staff_here)?;
        let may_see = pass == self.pass || role.pupil().is_some();
        let names = self.pupils.values().map(|pupil| pupil.name.as_str());
        Ok(names.filter(|_| may_see).collect())
    }

    /// Whether a pupil who is at their device now has yet to be marked as having come.
    pub fn awaits_mark(&self, id: PupilId, now: Millis) -> bool {
        let is_unmarked = |pupil: &Pupil| pupil.marked < self.day_of(now);
        self.is_in_lesson(now) && self.pupil(id).is_ok_and(is_unmarked)
    }

    pub(super) fn pupil(&self, id: PupilId) -> Result<&Pupil, Denied> {
        self.pupils.get(&id).ok_or(Denied::NoSuch("pupil"))
    }

    pub(super) fn pupil_named(&self, name: &str) -> Option<PupilId> {
        let name = name.to_lowercase();
        let mut pupils = self.pupils.iter();
        let found = pupils.find(|(_, pupil)| pupil.name.to_lowercase() == name);
        found.map(|(&id, _)| id)
    }

    pub(super) fn waiting_knocks(&self, now: Millis) -> impl Iterator<Item = &Knock> {
        let knocks = self.knocks.iter();
        knocks.filter(move |knock| now < knock.at + LONGEST_LESSON)
    }

    /// With nobody to let pupils in, the door is shut.
    pub(super) fn check_door(&self, is_staff_here: bool) -> Result<(), Denied> {
        require(self.is_door_open && is_staff_here, Denied::DoorShut)
    }

    pub(super) fn check_room_for_pupils(&self, count: usize) -> Result<(), Denied> {
        let fits = self.pupils.len() + count <= MOST_PUPILS;
        require(fits, Denied::Full(MOST_PUPILS, "pupils"))
    }

    pub(super) fn check_admissions(&self, admissions: &[Admission]) -> Result<(), Denied> {
        let known = admissions.iter().filter_map(|admission| admission.pupil);
        let known = known
            .map(|id| self.pupil(id))
            .collect::<Result<Vec<_>, _>>()?;
        self.check_room_for_pupils(admissions.len() - known.len())
    }

    pub(super) fn check_merge(&self, pupil: PupilId, into: PupilId) -> Result<(), Denied> {
        self.pupil(pupil).and(self.pupil(into))?;
        require(
            pupil != into,
            Denied::BadOrder("it takes two pupils to merge"),
        )?;
        let are_both_playing = self.is_playing(pupil) && self.is_playing(into);
        require(!are_both_playing, Denied::StillPlaying)
    }

    pub(super) fn change_pupil(&mut self, id: PupilId, change: impl FnOnce(&mut Pupil)) {
        self.pupils.get_mut(&id).map(change);
    }

    /// With the pass, a new name is let in at once. A known one could be anybody's, and waits.
    pub(super) fn knock(&mut self, key: String, name: String, pass: &str) {
        self.forget_key(&key);
        self.knocks = self.waiting_knocks(self.at).cloned().collect();
        let is_new = self.pupil_named(&name).is_none();
        let walks_in = pass == self.pass && is_new && self.check_room_for_pupils(1).is_ok();
        let (id, at) = (self.next_id(), self.at);
        // The oldest gives way, so that a flood of knocks keeps nobody out for good.
        self.knocks
            .drain(..self.knocks.len().saturating_sub(MOST_KNOCKS - 1));
        self.knocks.push(Knock { id, at, key, name });
        if walks_in {
            self.admit(Admission {
                knock: id,
                pupil: None,
            });
        }
    }

    /// A knock that has gone meanwhile is passed over.
    pub(super) fn admit(&mut self, Admission { knock, pupil }: Admission) {
        if let Some(place) = self.knocks.iter().position(|each| each.id == knock) {
            let Knock { key, name, .. } = self.knocks.remove(place);
            let id = pupil.unwrap_or_else(|| self.enrol(&name));
            self.change_pupil(id, |pupil| pupil.add_keys([key]));
            self.mark_attendance(id, true);
        }
    }

    /// A second pupil of one name gets a number.
    pub(super) fn enrol(&mut self, given: &str) -> PupilId {
        let stem: String = given.chars().take(LONGEST_NAME - " 100".len()).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut candidates = [given.to_owned()].into_iter().chain(numbered);
        let name = candidates.find(|name| self.pupil_named(name).is_none());
        let pupil = Pupil {
            name: name.unwrap_or_default(),
            ..Pupil::default()
        };
        let id = self.next_id();
        self.pupils.insert(id, pupil);
        id
    }

    pub(super) fn forget_key(&mut self, key: &str) {
        self.knocks.retain(|knock| knock.key != key);
        for pupil in self.pupils.values_mut() {
            pupil.keys.retain(|each| each != key);
        }
    }

    /// Closing it changes the pass, so that a QR code which has gone astray stops working.
    pub(super) fn set_door(&mut self, is_open: bool, new_pass: Option<String>) {
        self.is_door_open = is_open;
        if let Some(pass) = new_pass {
            self.pass = pass;
            self.knocks.clear();
        }
    }

    pub(super) fn mark_attendance(&mut self, id: PupilId, came: bool) {
        let today = self.day_of(self.at);
        self.change_pupil(id, |pupil| {
            pupil.marked = today;
            pupil.came.remove(&today);
            pupil.came.extend(came.then_some(today));
        });
    }

    pub(super) fn set_step(&mut self, id: PupilId, step: u32) {
        let today = self.day_of(self.at);
        self.change_pupil(id, |pupil| {
            pupil.steps.insert(today, step);
        });
    }

    /// The one that stays keeps its name, and its step if it has ever moved.
    pub(super) fn merge(&mut self, id: PupilId, into: PupilId) {
        let Some(other) = self.pupils.remove(&id) else {
            return;
        };
        self.change_pupil(into, |pupil| {
            pupil.add_keys(other.keys);
            pupil.came.extend(other.came);
            if pupil.steps.is_empty() {
                pupil.steps = other.steps;
            }
        });
        self.hand_over(id, Some(into));
    }

    /// They know the pass, so it changes.
    pub(super) fn remove(&mut self, id: PupilId, new_pass: Option<String>) {
        self.pupils.remove(&id);
        self.pass = new_pass.unwrap_or_default();
        self.hand_over(id, None);
    }

    /// Gives what was a pupil's to another, or to nobody.
    fn hand_over(&mut self, id: PupilId, heir: Option<PupilId>) {
        self.change_show(|show| show.forget(id));
        self.hand_over_work(id, heir);
        self.hand_over_games(id, heir);
    }
}
