//! Who a request is from, as far as one room is concerned. Every route that takes a secret asks here.

use std::sync::Arc;

use super::contents::Held;
use super::ids::SecretHash;
use super::problem::Problem;
use super::referee::bring_up_to_date;
use super::room::Room;
use super::{Server, now};
use crate::color::Color;
use crate::live::class::{Denied, Role};
use crate::live::{Act, Proposal, Refused};

pub struct Access {
    pub room: Arc<Room>,
    /// The room itself if it is a class, or the class that it belongs to.
    pub class: Option<Arc<Room>>,
    pub key: SecretHash,
    /// In that class.
    pub role: Role,
    pub seat: Option<Color>,
}

impl Access {
    /// Anyone gets as far as a class's door, and can watch a room that belongs to no class.
    pub async fn to(
        server: &Arc<Server>,
        id: &str,
        secret: Option<&str>,
    ) -> Result<Access, Problem> {
        let room = server.rooms.open_named(id)?;
        bring_up_to_date(server, &room, false).await?;
        let key = SecretHash::of(secret.unwrap_or_default());
        let (class, seat) = room.look(|contents| {
            let itself = matches!(contents.held, Held::Class(_)).then_some(room.id);
            (contents.class.or(itself), contents.seat_of(&key))
        })?;
        let mut access = Access {
            class: class.map(|id| server.rooms.open(id)).transpose()?,
            role: Role::Stranger,
            room,
            key,
            seat,
        };
        access.renew(server).await?;
        Ok(access)
    }

    /// Asks the class again, since a pupil may have been let in or removed.
    pub async fn renew(&mut self, server: &Arc<Server>) -> Result<(), Problem> {
        match self.class.clone() {
            Some(class) => Box::pin(self.renew_in(server, class)).await,
            None => Ok(()),
        }
    }

    async fn renew_in(&mut self, server: &Arc<Server>, class: Arc<Room>) -> Result<(), Problem> {
        bring_up_to_date(server, &class, false).await?;
        if self.ask(&class).is_ok() && self.role != Role::Stranger {
            return Ok(());
        }
        // Another server may just have let them in.
        bring_up_to_date(server, &class, true).await?;
        self.ask(&class)
    }

    fn ask(&mut self, class_room: &Room) -> Result<(), Problem> {
        Ok(class_room.class(|class| {
            self.role = class.role_of(self.key.as_str(), now());
            if class_room.id != self.room.id {
                self.seat = class.seat_in(self.room.id.as_str(), self.role)?;
            }
            Ok::<_, Denied>(())
        })??)
    }

    /// The seat that a game's act counts for. A teacher's ruling has none.
    pub fn seat_for(&self, act: &Act) -> Result<Option<Color>, Problem> {
        let is_in_class = self.class.is_some();
        match act {
            Act::Settled { .. } | Act::Called { .. } if self.role.is_staff() => Ok(None),
            Act::Settled { .. } | Act::Called { .. } => Err(Denied::NotAllowed.into()),
            // The class pairs its games, and holds its names.
            Act::Offer {
                proposal: Proposal::Rematch,
            } if is_in_class => Err(Refused::NotNow.into()),
            Act::Sit { name } if is_in_class && !name.is_empty() => Err(Refused::BadName.into()),
            _ => self.seat.map(Some).ok_or(Problem::NoSeat),
        }
    }

    /// Whether they may change a board as a guest. Those who may not change it at all are denied.
    pub fn is_guest_of_board(&self) -> Result<bool, Problem> {
        self.room.board(|_| ())?;
        let may_show = self.role.is_staff() || self.seat.is_some();
        may_show
            .then_some(self.seat == Some(Color::White))
            .ok_or(Denied::NotAllowed.into())
    }

    /// A class is its teacher's, and a shared board is its maker's. A game is nobody's alone.
    pub fn check_ownership(&self) -> Result<(), Problem> {
        let is_owner = self.room.look(|contents| match contents.held {
            Held::Class(_) => self.role == Role::Teacher,
            Held::Board(_) => self.seat == Some(Color::Black),
            Held::Game(_) => false,
        })?;
        is_owner.then_some(()).ok_or(Denied::NotAllowed.into())
    }
}
