//! A board that others follow: a record, and what is to be seen of it. Only the latest matters.

use serde::{Deserialize, Serialize};

use super::{Millis, Refused};

/// Spots of one look, as a page draws them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spots {
    kind: String,
    tone: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    text: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scale: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    is_aside: Option<bool>,
    points: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Arrow {
    from: u16,
    to: u16,
    has_head: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sight {
    /// The node that is looked at, counted in the order of the record's text.
    place: u32,
    spots: Vec<Spots>,
    arrows: Vec<Arrow>,
    /// The stones that are drawn faint.
    faint: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<u16>,
    words: String,
}

/// What a page wants its followers to see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Showing {
    /// Chosen at random by the page, for as long as it is open.
    pub author: u32,
    /// The number of the last change that the page knew.
    pub seen: u32,
    /// As SGF, if it has changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    pub sight: Sight,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardEvent {
    pub number: u32,
    pub at: Millis,
    pub is_by_guest: bool,
    pub showing: Showing,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SharedBoard {
    number: u32,
    record: String,
    /// When the record last changed. No two of its versions have the same.
    stamp: Millis,
    is_guests_record: bool,
    author: u32,
    sight: Sight,
    /// Who last changed the record or the place, and with which event.
    mover: u32,
    moved_at: u32,
}

/// What a follower is told.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardNews {
    pub number: u32,
    stamp: Millis,
    /// Only for one who has another stamp.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<String>,
    is_guests_record: bool,
    author: u32,
    sight: Sight,
}

impl SharedBoard {
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Nobody overwrites a move or a step that they have not seen.
    pub fn decide(
        &self,
        showing: Showing,
        is_by_guest: bool,
        now: Millis,
    ) -> Result<BoardEvent, Refused> {
        let is_behind = self.mover != showing.author && self.moved_at > showing.seen;
        if is_behind || showing.seen > self.number {
            return Err(Refused::Stale);
        }
        Ok(BoardEvent {
            number: self.number + 1,
            at: now.max(self.stamp + 1),
            is_by_guest,
            showing,
        })
    }

    pub fn apply(&mut self, event: BoardEvent) {
        let Showing {
            author,
            record,
            sight,
            ..
        } = event.showing;
        if record.is_some() || sight.place != self.sight.place {
            (self.mover, self.moved_at) = (author, event.number);
        }
        if let Some(record) = record {
            (self.record, self.stamp) = (record, event.at);
            self.is_guests_record = event.is_by_guest;
        }
        (self.number, self.author, self.sight) = (event.number, author, sight);
    }

    pub fn news(&self, known_stamp: Option<Millis>) -> BoardNews {
        BoardNews {
            number: self.number,
            stamp: self.stamp,
            record: (known_stamp != Some(self.stamp)).then(|| self.record.clone()),
            is_guests_record: self.is_guests_record,
            author: self.author,
            sight: self.sight.clone(),
        }
    }
}
