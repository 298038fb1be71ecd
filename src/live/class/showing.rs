//! The class follows the teacher's board. The board itself is a room of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::order::Denied;
use super::{Class, PupilId};
use crate::live::fitting::point_of;
use crate::live::{Millis, require};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Show {
    pub board: String,
    pub tab: u32,
    /// The pupil who has the stones.
    pub holder: Option<PupilId>,
    /// Their latest, for the teacher's page to carry out.
    pub tap: Option<Tap>,
    pub poll: Option<Poll>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Tap {
    number: u32,
    point: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Poll {
    pub number: u32,
    pub position: String,
    pub votes: BTreeMap<PupilId, u16>,
    pub is_revealed: bool,
}

impl Poll {
    /// Each point with its votes, once they are revealed.
    pub fn counts(&self) -> Option<Vec<(u16, usize)>> {
        let mut counts = BTreeMap::new();
        for &point in self.votes.values() {
            *counts.entry(point).or_default() += 1;
        }
        self.is_revealed.then(|| counts.into_iter().collect())
    }
}

fn check_point(id: u16) -> Result<(), Denied> {
    require(
        point_of(id).is_ok(),
        Denied::BadOrder("no board has this point"),
    )
}

impl Show {
    pub fn new(board: String, tab: u32) -> Show {
        Show {
            board,
            tab,
            holder: None,
            tap: None,
            poll: None,
        }
    }

    pub fn check_vote(&self, number: u32, point: u16) -> Result<(), Denied> {
        let is_open = |poll: &Poll| poll.number == number && !poll.is_revealed;
        require(self.poll.as_ref().is_some_and(is_open), Denied::NotNow)?;
        check_point(point)
    }

    pub fn check_tap(&self, by: PupilId, point: u16) -> Result<(), Denied> {
        require(self.holder == Some(by), Denied::NotAllowed)?;
        check_point(point)
    }

    pub fn hand_stones(&mut self, holder: Option<PupilId>) {
        (self.holder, self.tap, self.poll) = (holder, None, None);
    }

    pub fn reveal(&mut self) {
        if let Some(poll) = &mut self.poll {
            poll.is_revealed = true;
        }
    }

    pub fn stop_asking(&mut self) {
        self.poll = None;
    }

    pub fn forget(&mut self, pupil: PupilId) {
        self.holder.take_if(|holder| *holder == pupil);
        if let Some(poll) = &mut self.poll {
            poll.votes.remove(&pupil);
        }
    }
}

impl Class {
    pub(super) fn current_show(&self, now: Millis) -> Result<&Show, Denied> {
        let show = self.show.as_ref().filter(|_| self.is_in_lesson(now));
        show.ok_or(Denied::NotNow)
    }

    pub(super) fn change_show(&mut self, change: impl FnOnce(&mut Show)) {
        self.show.as_mut().map(change);
    }

    pub(super) fn ask(&mut self, position: String) {
        let poll = Poll {
            number: self.number,
            position,
            votes: BTreeMap::new(),
            is_revealed: false,
        };
        self.change_show(|show| {
            show.hand_stones(None);
            show.poll = Some(poll);
        });
    }

    pub(super) fn vote(&mut self, by: PupilId, point: u16) {
        if let Some(poll) = self.show.as_mut().and_then(|show| show.poll.as_mut()) {
            poll.votes.insert(by, point);
        }
    }

    pub(super) fn tap(&mut self, point: u16) {
        let number = self.number;
        self.change_show(|show| show.tap = Some(Tap { number, point }));
    }
}
