//! Makes a class, answers at its door, takes its orders and reads out what it keeps.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Done, Sent, in_time};
use crate::live::class::{Denied, Order, PupilId};
use crate::server::access::Access;
use crate::server::founding::{check_allowance, create_class};
use crate::server::ids::{SecretHash, is_secret, new_secret};
use crate::server::limits::LARGEST_RECORD_BODY;
use crate::server::log::log;
use crate::server::problem::Problem;
use crate::server::referee::bring_up_to_date;
use crate::server::{Server, classes};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct NewClass {
    name: String,
    #[serde(default)]
    utc_offset: i32,
}

pub async fn create(
    State(server): State<Arc<Server>>,
    Sent { body, sender }: Sent<NewClass>,
) -> Result<Json<Value>, Problem> {
    check_allowance(&server, sender, 1)?;
    let secret = new_secret();
    let teacher = SecretHash::of(&secret);
    let id = in_time(create_class(&server, &body.name, body.utc_offset, &teacher)).await?;
    log!("Class {id} is open.");
    Ok(Json(json!({ "room": id.as_str(), "secret": secret })))
}

/// A typed code, or a room with whatever may open its list of names.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct AtDoor {
    code: Option<String>,
    room: String,
    pass: String,
    secret: Option<String>,
}

#[derive(Serialize)]
pub struct Door {
    room: String,
    names: Vec<String>,
}

pub async fn door(
    State(server): State<Arc<Server>>,
    Sent { body, sender }: Sent<AtDoor>,
) -> Result<Json<Door>, Problem> {
    let Some(code) = &body.code else {
        return in_time(look_at_door(&server, body)).await;
    };
    if !server.wrong_codes.spend(sender, 1) {
        return Err(Problem::TooManyCodes);
    }
    let door = in_time(async {
        let letters = code.chars().filter(char::is_ascii_alphanumeric);
        let code = String::from_iter(letters).to_ascii_uppercase();
        // A wrong code and a shut door get the same answer.
        let found = server.store.room_with_code(&code).await?;
        let room = found.ok_or(Denied::DoorShut)?.as_str().to_owned();
        look_at_door(
            &server,
            AtDoor {
                room,
                ..AtDoor::default()
            },
        )
        .await
    })
    .await?;
    server.wrong_codes.give_one_back(sender);
    Ok(door)
}

async fn look_at_door(server: &Arc<Server>, asked: AtDoor) -> Result<Json<Door>, Problem> {
    let access = Access::to(server, &asked.room, asked.secret.as_deref()).await?;
    let is_staff_here = server.presence.is_staff_here(access.room.id);
    let names = access.room.class(|class| {
        let names = class.names_at_door(access.role, &asked.pass, is_staff_here);
        names.map(|names| names.into_iter().map(str::to_owned).collect())
    })??;
    Ok(Json(Door {
        room: asked.room,
        names,
    }))
}

#[derive(Deserialize)]
pub struct Ordered {
    room: String,
    secret: String,
    id: u32,
    order: Order,
}

fn key_of(secret: &str) -> Result<SecretHash, Problem> {
    let too_short = || Problem::BadRequest("a secret has at least 26 characters".into());
    is_secret(secret)
        .then(|| SecretHash::of(secret))
        .ok_or_else(too_short)
}

pub async fn order(
    State(server): State<Arc<Server>>,
    Sent { mut body, sender }: Sent<Ordered, LARGEST_RECORD_BODY>,
) -> Result<Json<Done>, Problem> {
    let key = key_of(&body.secret)?;
    if let Order::Helper {
        secret: Some(secret),
    } = &mut body.order
    {
        *secret = key_of(secret)?.as_str().to_owned();
    }
    in_time(async {
        let access = Access::to(&server, &body.room, Some(&body.secret)).await?;
        if let Order::Start { pairs } = &body.order
            && access.role.is_staff()
        {
            check_allowance(&server, sender, pairs.len() as u32)?;
        }
        classes::order(&server, &access.room, Some(key), body.id, body.order).await?;
        Ok(Json(Done {}))
    })
    .await
}

/// With a set, its text. Otherwise the term, of all or of one pupil.
#[derive(Deserialize)]
pub struct Reading {
    room: String,
    secret: String,
    set: Option<String>,
    pupil: Option<PupilId>,
}

pub async fn read(
    State(server): State<Arc<Server>>,
    Sent { body, .. }: Sent<Reading>,
) -> Result<Json<Value>, Problem> {
    let Access { room, role, .. } = in_time(async {
        let access = Access::to(&server, &body.room, Some(&body.secret)).await?;
        bring_up_to_date(&server, &access.room, true).await?;
        Ok(access)
    })
    .await?;
    let read = room.class(|class| match &body.set {
        Some(id) => class.sgf_of_set(role, id).map(|sgf| json!({ "sgf": sgf })),
        None => class
            .term(role, body.pupil)
            .map(|term| json!({ "term": term, "keptDays": server.limits.keep_class_days })),
    });
    Ok(Json(read??))
}
