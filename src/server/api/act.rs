//! A seat's request, which is answered once it is durable.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};

use super::{Sent, events_after, in_time, open_room};
use crate::live::{Act, Event, Millis, Request};
use crate::server::ids::SecretHash;
use crate::server::problem::Problem;
use crate::server::{Server, now, referee};

#[derive(Deserialize)]
pub struct Asked {
    room: String,
    secret: String,
    id: u32,
    seen: u32,
    act: Act,
}

#[derive(Serialize)]
pub struct Confirmed {
    now: Millis,
    events: Vec<Event>,
}

pub async fn act(
    State(server): State<Arc<Server>>,
    Sent { body, .. }: Sent<Asked>,
) -> Result<Json<Confirmed>, Problem> {
    let events = in_time(carry_out(&server, body)).await?;
    Ok(Json(Confirmed { now: now(), events }))
}

async fn carry_out(server: &Arc<Server>, asked: Asked) -> Result<Vec<Event>, Problem> {
    let Asked { id, seen, act, .. } = asked;
    let room = open_room(server, &asked.room)?;
    referee::bring_up_to_date(server, &room, false).await?;
    let hash = SecretHash::of(&asked.secret);
    let seat = room
        .look(|contents| contents.seat_of(&hash))?
        .ok_or(Problem::NoSeat)?;
    let _visit = server.presence.visit(&room, seat);
    referee::act(server, &room, seat, Request { id, seen, act }).await?;
    room.look(|contents| events_after(&contents.game, seen))
}
