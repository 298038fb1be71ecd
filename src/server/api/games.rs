//! Makes a game, and gives its record.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};
use axum::response::IntoResponse;
use serde::Serialize;

use super::{Sent, in_time};
use crate::color::{ByColor, Color};
use crate::live::class::Denied;
use crate::live::{Match, Setup};
use crate::server::founding::{check_allowance, create_game};
use crate::server::ids::{RoomId, SecretHash, new_secret};
use crate::server::log::log;
use crate::server::problem::Problem;
use crate::server::referee::bring_up_to_date;
use crate::server::{Server, now};

#[derive(Serialize)]
pub struct Addresses {
    black: String,
    white: String,
    watch: String,
    sgf: String,
}

/// The address by which the sender knows this server.
fn base_of(headers: &HeaderMap) -> Result<String, Problem> {
    let host = headers.get(header::HOST).map(|host| host.as_bytes());
    let host = host.and_then(|host| Authority::try_from(host).ok());
    let host = host.ok_or_else(|| Problem::BadRequest("the Host header names no host".into()))?;
    let is_secure = headers
        .get("x-forwarded-proto")
        .is_some_and(|proto| proto == "https");
    Ok(format!(
        "{}://{host}/",
        if is_secure { "https" } else { "http" }
    ))
}

pub async fn create(
    State(server): State<Arc<Server>>,
    headers: HeaderMap,
    Sent { body, sender }: Sent<Setup>,
) -> Result<Json<Addresses>, Problem> {
    let base = server
        .public_url
        .clone()
        .map_or_else(|| base_of(&headers), Ok)?;
    let setup = body.for_server(now())?;
    check_allowance(&server, sender, 1)?;
    let (id, secrets) = (RoomId::random(), ByColor::from_fn(|_| new_secret()));
    let seats = ByColor::from_fn(|color| SecretHash::of(&secrets[color]));
    in_time(create_game(&server, id, &setup, seats)).await?;
    log!("Room {id} is open.");

    let watch = format!("{base}#live/{}", id.as_str());
    let [black, white] = Color::BOTH.map(|color| format!("{watch}/{}", secrets[color]));
    Ok(Json(Addresses {
        black,
        white,
        watch,
        sgf: format!("{base}api/games/{}.sgf", id.as_str()),
    }))
}

pub async fn record(
    State(server): State<Arc<Server>>,
    address: Uri,
) -> Result<impl IntoResponse, Problem> {
    let file = address.path().rsplit('/').next().unwrap_or_default();
    let id = file.strip_suffix(".sgf").ok_or(Problem::NoAddress)?;
    let room = server.rooms.open_named(id)?;
    let updated = in_time(bring_up_to_date(&server, &room, true)).await;
    // With a full disk a ruling cannot be stored, but a record can still be saved elsewhere.
    if !room.is_current() {
        updated?;
    }
    if room.look(|contents| contents.class.is_some())? {
        return Err(Denied::NotAllowed.into());
    }
    let sgf = room.game(Match::sgf)?;
    Ok((
        [(header::CONTENT_TYPE, "application/x-go-sgf; charset=utf-8")],
        sgf,
    ))
}
