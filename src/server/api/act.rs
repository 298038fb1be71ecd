//! A seat's request, which is answered once it is durable.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};

use super::{Sent, events_after, in_time};
use crate::live::{Act, Event, Millis, Request};
use crate::server::access::Access;
use crate::server::presence::Place;
use crate::server::problem::Problem;
use crate::server::{Server, classes, now, referee};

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
    let access = Access::to(server, &asked.room, Some(&asked.secret)).await?;
    let room = &access.room;
    room.game(|_| ())?;
    let seat = access.seat_for(&act)?;
    let _visit = seat.map(|seat| server.presence.visit(room, seat as Place));
    referee::act(server, room, seat, Request { id, seen, act }).await?;
    classes::attend_to_game(server, &access).await;
    room.game(|game| events_after(game, seen))
}
