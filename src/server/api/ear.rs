//! A listening request's place in one room, and what it hears there.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use tokio::sync::watch;

use super::events_after;
use crate::color::Color;
use crate::live::class::{Class, Role};
use crate::live::shared::BoardNews;
use crate::live::{Event, Match, Millis, Setup};
use crate::server::access::Access;
use crate::server::classes::{attend_to_game, note_attendance};
use crate::server::contents::Held;
use crate::server::presence::{Here, Place, STAFF, Visit};
use crate::server::problem::{Explanation, Problem};
use crate::server::referee::bring_up_to_date;
use crate::server::{Server, now};

/// A room, and what the sender knows of it.
#[derive(Deserialize)]
pub struct Interest {
    pub room: String,
    secret: Option<String>,
    after: Option<u32>,
    stamp: Option<Millis>,
    here: Option<Here>,
    tag: Option<String>,
    set: Option<String>,
}

impl Interest {
    /// How many events the sender has, if they are the start of this log.
    fn known_of(&self, game: &Match) -> Option<u32> {
        self.after.filter(|&after| match after.checked_sub(1) {
            Some(last) => {
                let event = game.events().get(last as usize);
                event.is_some_and(|event| Some(event.at) == self.stamp)
            }
            None => true,
        })
    }

    /// Whether the sender may have heard more from another server than this one has yet.
    fn is_ahead_of(&self, held: &Held) -> bool {
        match held {
            Held::Game(game) => self.known_of(game).is_none(),
            _ => self.after > Some(held.number()),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Game {
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Color>,
        #[serde(skip_serializing_if = "Option::is_none")]
        setup: Option<Box<Setup>>,
        events: Vec<Event>,
        here: Here,
        #[serde(skip_serializing_if = "Option::is_none")]
        next: Option<String>,
    },
    Class {
        number: u32,
        tag: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        class: Option<Box<RawValue>>,
    },
    #[serde(rename_all = "camelCase")]
    Board {
        board: BoardNews,
        may_move: bool,
    },
    Failure {
        error: Explanation,
    },
}

impl Report {
    pub fn is_news_to(&self, interest: &Interest) -> bool {
        match self {
            Report::Game {
                setup,
                events,
                here,
                ..
            } => {
                let has_other_company = interest.here.is_some_and(|known| known != *here);
                setup.is_some() || !events.is_empty() || has_other_company
            }
            Report::Class { class, .. } => class.is_some(),
            Report::Board { board, .. } => {
                board.record.is_some() || interest.after != Some(board.number)
            }
            Report::Failure { .. } => true,
        }
    }
}

pub struct Ear<'a> {
    pub access: Access,
    pub changes: watch::Receiver<()>,
    visit: Option<Visit<'a>>,
}

impl<'a> Ear<'a> {
    pub async fn open(server: &'a Arc<Server>, interest: &Interest) -> Result<Ear<'a>, Problem> {
        let access = Access::to(server, &interest.room, interest.secret.as_deref()).await?;
        let room = &access.room;
        if room.look(|contents| interest.is_ahead_of(&contents.held))? {
            bring_up_to_date(server, room, true).await?;
        }
        let place = room.look(|contents| match (&contents.held, access.role) {
            (Held::Game(_), _) => access.seat.map(|seat| seat as Place),
            (Held::Class(_), Role::Teacher | Role::Helper) => Some(STAFF),
            (Held::Class(_), role) => role.pupil(),
            (Held::Board(_), _) => None,
        })?;
        let visit = place.map(|place| server.presence.visit(room, place));
        attend_to_game(server, &access).await;
        Ok(Ear {
            changes: room.changes(),
            access,
            visit,
        })
    }

    pub fn is_watching(&self) -> bool {
        self.visit.is_none() && self.access.seat.is_none()
    }

    pub async fn report(
        &mut self,
        server: &Arc<Server>,
        interest: &Interest,
    ) -> Result<Report, Problem> {
        self.changes.mark_unchanged();
        let room = self.access.room.clone();
        bring_up_to_date(server, &room, false).await?;
        self.access.renew(server).await?;
        if let Some(pupil) = self.access.role.pupil() {
            note_attendance(server, &room, pupil).await;
        }
        let may_move = self.access.seat.is_some() || self.access.role.is_staff();
        room.look(|contents| match &contents.held {
            Held::Game(game) => Ok(self.report_on_game(server, game, interest)),
            Held::Class(class) => self.report_on_class(server, class, interest),
            Held::Board(board) => Ok(Report::Board {
                board: board.news(interest.stamp),
                may_move,
            }),
        })?
    }

    fn report_on_game(&self, server: &Server, game: &Match, interest: &Interest) -> Report {
        let (id, known) = (self.access.room.id, interest.known_of(game));
        Report::Game {
            seat: self.access.seat,
            setup: known.is_none().then(|| Box::new(game.setup().clone())),
            events: events_after(game, known.unwrap_or(0)),
            here: server.presence.here(id),
            next: game.has_rematch().then(|| id.next().as_str().to_owned()),
        }
    }

    /// A member hears only when their own view has changed.
    fn report_on_class(
        &self,
        server: &Server,
        class: &Class,
        interest: &Interest,
    ) -> Result<Report, Problem> {
        let (id, presence) = (self.access.room.id, &server.presence);
        let (here, is_staff_here) = (presence.pupils_here(id), presence.is_staff_here(id));
        let view = class.view(
            self.access.role,
            &here,
            is_staff_here,
            interest.set.as_deref(),
            now(),
        )?;
        let view = to_raw_value(&view).expect("a view is plain data");
        let mut hasher = DefaultHasher::new();
        view.get().hash(&mut hasher);
        let tag = format!("{:x}", hasher.finish());
        Ok(Report::Class {
            number: class.number(),
            class: (interest.tag.as_ref() != Some(&tag)).then_some(view),
            tag,
        })
    }
}
