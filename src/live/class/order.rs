//! What can be asked of a class, by whom, and why it may be denied.
//! `docs/class-protocol.md` describes it.

use serde::{Deserialize, Serialize};

use super::PupilId;
use super::games::Pair;
use super::roster::Admission;
use super::work::{Attempts, Giving, Work};
use crate::color::Color;
use crate::live::{LONGEST_NAME, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Teacher,
    Helper,
    Pupil(PupilId),
    /// Has knocked, and waits to be let in.
    Visitor,
    Stranger,
    /// Notes who has come, and how games have ended.
    Server,
}

impl Role {
    pub fn is_staff(self) -> bool {
        matches!(self, Role::Teacher | Role::Helper)
    }

    pub fn pupil(self) -> Option<PupilId> {
        match self {
            Role::Pupil(id) => Some(id),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(
    tag = "kind",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Order {
    Knock {
        #[serde(default)]
        pass: String,
        name: String,
    },
    Leave,
    Hand {
        is_up: bool,
    },
    Vote {
        poll: u32,
        point: u16,
    },
    Tap {
        point: u16,
    },
    Work {
        set: String,
        work: Work,
    },

    Door {
        is_open: bool,
    },
    Admit {
        knocks: Vec<Admission>,
    },
    TurnAway {
        knocks: Vec<u32>,
    },
    /// Adds a pupil who has no device.
    Enrol {
        name: String,
    },
    Rename {
        pupil: PupilId,
        name: String,
    },
    Step {
        pupil: PupilId,
        step: u32,
    },
    Came {
        pupil: PupilId,
        came: bool,
    },
    SitOut {
        pupil: PupilId,
        is_on: bool,
    },
    Helped {
        pupil: PupilId,
    },

    /// `tab` tells the page whose board it is from the teacher's other pages.
    Show {
        tab: u32,
    },
    StopShowing,
    Stones {
        pupil: Option<PupilId>,
    },
    /// By `position`, the teacher's page knows whether the question still fits its board.
    Ask {
        position: String,
    },
    Reveal,
    StopAsking,

    Give(Giving),
    CloseSet {
        set: String,
    },
    /// Work that came as a hand-in code.
    Credit {
        pupil: PupilId,
        set: String,
        attempts: Attempts,
    },

    BoardSize {
        size: u8,
    },
    Pair(Pair),
    Start {
        pairs: Vec<Pair>,
    },
    Pause {
        is_on: bool,
    },
    /// A game on a wooden board. With no winner, it is a tie.
    Enter {
        pair: Pair,
        winner: Option<Color>,
    },
    Withdraw {
        game: u32,
    },
    Ended {
        game: u32,
        result: String,
    },

    Title {
        name: String,
    },
    /// It is stored as its hash. With none, the helper's link stops working.
    Helper {
        secret: Option<String>,
    },
    Merge {
        pupil: PupilId,
        into: PupilId,
    },
    Remove {
        pupil: PupilId,
    },
}

impl Order {
    pub(super) fn is_allowed_to(&self, role: Role) -> bool {
        use Order::*;
        match self {
            Knock { .. } => matches!(role, Role::Stranger | Role::Visitor),
            Leave => matches!(role, Role::Pupil(_) | Role::Visitor),
            Hand { .. } | Vote { .. } | Tap { .. } | Work { .. } => role.pupil().is_some(),
            Title { .. } | Helper { .. } | Merge { .. } | Remove { .. } => role == Role::Teacher,
            Ended { .. } => role == Role::Server,
            Came { .. } => role.is_staff() || role == Role::Server,
            _ => role.is_staff(),
        }
    }

    /// Whether it shows that a lesson is under way.
    pub(super) fn is_teaching(&self) -> bool {
        use Order::*;
        matches!(
            self,
            Admit { .. }
                | SitOut { .. }
                | Show { .. }
                | Stones { .. }
                | Ask { .. }
                | Give(_)
                | Pair(_)
                | Start { .. }
                | Pause { .. }
                | Enter { .. }
        )
    }

    /// Whether it drops a name, a vote or a game, of which the log must then keep no trace.
    pub(super) fn erases(&self) -> bool {
        use Order::*;
        matches!(
            self,
            Door { .. }
                | TurnAway { .. }
                | Rename { .. }
                | StopShowing
                | Withdraw { .. }
                | Merge { .. }
                | Remove { .. }
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassEvent {
    pub number: u32,
    pub at: Millis,
    pub by: Role,
    /// That of the request.
    pub id: u32,
    pub order: Order,
    /// The sender's, where the order is about their device.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub key: String,
    /// The random names that it needs, for new rooms or a new pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fresh: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denied {
    #[error("this secret gives no right to that")]
    NotAllowed,
    #[error("no class with this code has its door open")]
    DoorShut,
    #[error("a name is one line of 1 to {LONGEST_NAME} characters")]
    BadName,
    #[error("another pupil has this name")]
    NameTaken,
    #[error("the class has no such {0}")]
    NoSuch(&'static str),
    #[error("one of them is playing already")]
    StillPlaying,
    #[error("that cannot be done at this point of the lesson")]
    NotNow,
    #[error("{0}")]
    BadOrder(&'static str),
    #[error("a class has room for {0} {1}")]
    Full(usize, &'static str),
}

impl Denied {
    /// The name that programs see.
    pub fn code(&self) -> &'static str {
        match self {
            Denied::NotAllowed => "not-allowed",
            Denied::DoorShut => "door-shut",
            Denied::BadName => "bad-name",
            Denied::NameTaken => "name-taken",
            Denied::NoSuch(_) => "not-in-class",
            Denied::StillPlaying => "still-playing",
            Denied::NotNow => "not-now",
            Denied::BadOrder(_) => "bad-order",
            Denied::Full(..) => "class-full",
        }
    }
}
