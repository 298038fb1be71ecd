//! Which seats of a game or a class have someone in them. None of it is stored.

use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::ids::RoomId;
use super::room::Room;
use super::{locked, now};
use crate::color::Color;
use crate::live::Millis;
use crate::live::class::PupilId;

/// A seat is here for so long after its last request. Hidden tabs ask every five seconds.
const LINGER: Millis = 8000;

/// A colour in a game, or in a class a pupil's number or [`STAFF`].
pub type Place = u32;
pub const STAFF: Place = 0;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Here {
    black: bool,
    white: bool,
}

/// A server's word that a seat counts as here for so much longer.
pub struct Sighting {
    pub room: RoomId,
    pub place: Place,
    pub lasts: Millis,
}

#[derive(Default)]
struct Seat {
    place: Place,
    open_requests: u32,
    until: Millis,
    elsewhere_until: Millis,
    /// False only while it is new. A seat leaves in [`Presence::expire`], which has listeners woken.
    is_here: bool,
}

impl Seat {
    /// By this server's own requests.
    fn lasts(&self, now: Millis) -> Millis {
        match self.open_requests {
            0 => self.until.saturating_sub(now),
            _ => LINGER,
        }
    }
}

#[derive(Default)]
pub struct Presence {
    rooms: Mutex<HashMap<RoomId, Vec<Seat>>>,
    arrivals: Mutex<Vec<Sighting>>,
    has_arrivals: Notify,
}

/// One open request from a seat.
pub struct Visit<'a> {
    presence: &'a Presence,
    room: RoomId,
    place: Place,
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.presence.with_seat(self.room, self.place, |seat| {
            seat.open_requests -= 1;
            seat.until = now() + LINGER;
        });
    }
}

impl Presence {
    fn with_seat<T>(&self, room: RoomId, place: Place, work: impl FnOnce(&mut Seat) -> T) -> T {
        let mut rooms = locked(&self.rooms);
        let seats = rooms.entry(room).or_default();
        let found = seats.iter().position(|seat| seat.place == place);
        let index = found.unwrap_or_else(|| {
            seats.push(Seat {
                place,
                ..Seat::default()
            });
            seats.len() - 1
        });
        work(&mut seats[index])
    }

    fn is_here(&self, room: RoomId, place: Place) -> bool {
        let is_taken =
            |seats: &Vec<Seat>| seats.iter().any(|seat| seat.place == place && seat.is_here);
        locked(&self.rooms).get(&room).is_some_and(is_taken)
    }

    pub fn here(&self, game: RoomId) -> Here {
        let [black, white] = Color::BOTH.map(|color| self.is_here(game, color as Place));
        Here { black, white }
    }

    pub fn is_staff_here(&self, class: RoomId) -> bool {
        self.is_here(class, STAFF)
    }

    pub fn pupils_here(&self, class: RoomId) -> BTreeSet<PupilId> {
        let rooms = locked(&self.rooms);
        let seats = rooms.get(&class).into_iter().flatten();
        let pupils = seats.filter(|seat| seat.is_here && seat.place != STAFF);
        pupils.map(|seat| seat.place).collect()
    }

    /// If the seat was away until now, the room's listeners are woken.
    pub fn visit(&self, visited: &Room, place: Place) -> Visit<'_> {
        let room = visited.id;
        let (was_here, was_on_this_server) = self.with_seat(room, place, |seat| {
            let was_on_this_server = seat.lasts(now()) > 0;
            seat.open_requests += 1;
            (
                std::mem::replace(&mut seat.is_here, true),
                was_on_this_server,
            )
        });
        if !was_on_this_server {
            let lasts = LINGER;
            locked(&self.arrivals).push(Sighting { room, place, lasts });
            self.has_arrivals.notify_one();
        }
        if !was_here {
            visited.wake();
        }
        Visit {
            presence: self,
            room,
            place,
        }
    }

    /// Takes another server's word. Says whether the seat was away until now.
    pub fn believe(&self, &Sighting { room, place, lasts }: &Sighting) -> bool {
        self.with_seat(room, place, |seat| {
            seat.elsewhere_until = seat.elsewhere_until.max(now() + lasts.min(LINGER));
            !std::mem::replace(&mut seat.is_here, true)
        })
    }

    /// Gives the rooms that someone has left.
    pub fn expire(&self) -> Vec<RoomId> {
        let now = now();
        let mut left = Vec::new();
        locked(&self.rooms).retain(|&room, seats| {
            let before = seats.len();
            seats.retain(|seat| seat.lasts(now) > 0 || seat.elsewhere_until > now);
            left.extend((seats.len() < before).then_some(room));
            !seats.is_empty()
        });
        left
    }

    /// Waits for seats that have newly come to this server.
    pub async fn arrivals(&self) -> Vec<Sighting> {
        self.has_arrivals.notified().await;
        std::mem::take(&mut locked(&self.arrivals))
    }

    /// Every seat that is here by this server's own requests.
    pub fn sightings(&self) -> Vec<Sighting> {
        let now = now();
        let rooms = locked(&self.rooms);
        let sightings = rooms.iter().flat_map(|(&room, seats)| {
            seats.iter().map(move |seat| Sighting {
                room,
                place: seat.place,
                lasts: seat.lasts(now),
            })
        });
        sightings.filter(|sighting| sighting.lasts > 0).collect()
    }
}
