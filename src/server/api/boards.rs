//! Makes a shared board, and takes what its pages show.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Sent, in_time};
use crate::color::ByColor;
use crate::live::Millis;
use crate::live::shared::Showing;
use crate::server::access::Access;
use crate::server::contents::Entry;
use crate::server::founding::{check_allowance, create_board};
use crate::server::ids::{RoomId, SecretHash, new_secret};
use crate::server::limits::LARGEST_RECORD_BODY;
use crate::server::problem::Problem;
use crate::server::referee::keep_trying;
use crate::server::room::Turn;
use crate::server::store::Along;
use crate::server::{Server, now};

#[derive(Deserialize)]
pub struct NewBoard {}

pub async fn create(
    State(server): State<Arc<Server>>,
    Sent { sender, .. }: Sent<NewBoard>,
) -> Result<Json<Value>, Problem> {
    check_allowance(&server, sender, 1)?;
    let (id, secrets) = (RoomId::random(), ByColor::from_fn(|_| new_secret()));
    let keys = ByColor::from_fn(|color| SecretHash::of(&secrets[color]));
    in_time(create_board(&server, id, keys)).await?;
    Ok(Json(
        json!({ "room": id.as_str(), "owner": secrets.black, "guest": secrets.white }),
    ))
}

#[derive(Deserialize)]
pub struct Shown {
    room: String,
    secret: String,
    stamp: Option<Millis>,
    showing: Showing,
}

pub async fn show(
    State(server): State<Arc<Server>>,
    Sent { body, .. }: Sent<Shown, LARGEST_RECORD_BODY>,
) -> Result<Json<Value>, Problem> {
    in_time(async {
        let access = Access::to(&server, &body.room, Some(&body.secret)).await?;
        let is_guest = access.is_guest_of_board()?;
        let showing = body.showing;
        let work = |turn: Turn| async move {
            keep_trying(&turn, || try_to_show(&turn, showing.clone(), is_guest)).await
        };
        access.room.in_turn(&server, work).await?;
        let news = access.room.board(|board| board.news(body.stamp))?;
        Ok(Json(json!({ "board": news })))
    })
    .await
}

async fn try_to_show(turn: &Turn, showing: Showing, is_guest: bool) -> Result<bool, Problem> {
    let event = turn
        .room
        .board(|board| board.decide(showing, is_guest, now()))??;
    turn.append(Entry::Board(event), Along::default()).await
}
