//! Which seats have someone in them. None of it is stored.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::ids::RoomId;
use super::room::Room;
use super::{locked, now};
use crate::color::{ByColor, Color};
use crate::live::Millis;

/// A seat is here for so long after its last request. Hidden tabs ask every five seconds.
const LINGER: Millis = 8000;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Here {
    black: bool,
    white: bool,
}

/// A server's word that a seat counts as here for so much longer.
pub struct Sighting {
    pub room: RoomId,
    pub color: Color,
    pub lasts: Millis,
}

#[derive(Default)]
struct Seat {
    open_requests: u32,
    until: Millis,
    elsewhere_until: Millis,
    /// As listeners are told. It turns false only in [`Presence::expire`], which has them woken.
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
    rooms: Mutex<HashMap<RoomId, ByColor<Seat>>>,
    arrivals: Mutex<Vec<Sighting>>,
    has_arrivals: Notify,
}

/// One open request from a seat.
pub struct Visit<'a> {
    presence: &'a Presence,
    room: RoomId,
    color: Color,
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.presence.with_seat(self.room, self.color, |seat| {
            seat.open_requests -= 1;
            seat.until = now() + LINGER;
        });
    }
}

impl Presence {
    fn with_seat<T>(&self, room: RoomId, color: Color, work: impl FnOnce(&mut Seat) -> T) -> T {
        work(&mut locked(&self.rooms).entry(room).or_default()[color])
    }

    pub fn here(&self, room: RoomId) -> Here {
        let here_of = |seats: &ByColor<Seat>| Here {
            black: seats.black.is_here,
            white: seats.white.is_here,
        };
        locked(&self.rooms)
            .get(&room)
            .map(here_of)
            .unwrap_or_default()
    }

    /// If the seat was away until now, the room's listeners are woken.
    pub fn visit(&self, visited: &Room, color: Color) -> Visit<'_> {
        let room = visited.id;
        let (was_here, was_on_this_server) = self.with_seat(room, color, |seat| {
            let was_on_this_server = seat.lasts(now()) > 0;
            seat.open_requests += 1;
            (
                std::mem::replace(&mut seat.is_here, true),
                was_on_this_server,
            )
        });
        if !was_on_this_server {
            let lasts = LINGER;
            locked(&self.arrivals).push(Sighting { room, color, lasts });
            self.has_arrivals.notify_one();
        }
        if !was_here {
            visited.wake();
        }
        Visit {
            presence: self,
            room,
            color,
        }
    }

    /// Takes another server's word. Says whether the seat was away until now.
    pub fn believe(&self, &Sighting { room, color, lasts }: &Sighting) -> bool {
        self.with_seat(room, color, |seat| {
            seat.elsewhere_until = seat.elsewhere_until.max(now() + lasts.min(LINGER));
            !std::mem::replace(&mut seat.is_here, true)
        })
    }

    /// Gives the rooms that someone has left.
    pub fn expire(&self) -> Vec<RoomId> {
        let now = now();
        let mut left = Vec::new();
        locked(&self.rooms).retain(|&room, seats| {
            for color in Color::BOTH {
                let seat = &mut seats[color];
                if seat.is_here && seat.lasts(now) == 0 && seat.elsewhere_until <= now {
                    seat.is_here = false;
                    left.push(room);
                }
            }
            seats.black.is_here || seats.white.is_here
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
            Color::BOTH.map(|color| Sighting {
                room,
                color,
                lasts: seats[color].lasts(now),
            })
        });
        sightings.filter(|sighting| sighting.lasts > 0).collect()
    }
}
