//! New rooms, as far as the limits allow them.

use std::net::IpAddr;
use std::sync::atomic::Ordering::SeqCst;

use super::contents::{BOARD, CLASS, GAME, to_text};
use super::ids::{RoomId, SecretHash, new_class_code};
use super::problem::Problem;
use super::store::RoomRecord;
use super::{Server, now};
use crate::color::ByColor;
use crate::live::class::{Class, Founding};
use crate::live::{Millis, Setup};

const CODES_TO_TRY: usize = 20;

pub fn check_allowance(server: &Server, sender: IpAddr, rooms: u32) -> Result<(), Problem> {
    let is_allowed = server.new_games.spend(sender, rooms);
    is_allowed.then_some(()).ok_or(Problem::TooManyGames)
}

pub fn reserve_places(server: &Server, rooms: usize) -> Result<(), Problem> {
    let capacity = server.limits.max_games.into();
    let more = |count| Some(count + rooms as u64).filter(|&after| rooms == 0 || after <= capacity);
    let reserved = server.stored_rooms.fetch_update(SeqCst, SeqCst, more);
    reserved.map(drop).map_err(|_| Problem::Full)
}

fn record(kind: &str, setup: String, seats: ByColor<SecretHash>, keep_until: Millis) -> RoomRecord {
    RoomRecord {
        kind: kind.into(),
        class: None,
        seats,
        setup,
        keep_until,
    }
}

/// It has no secrets of its own, and lasts as long as its class. With no setup, it is a board.
pub fn record_in_class(class: RoomId, setup: Option<&Setup>) -> RoomRecord {
    let (kind, setup) = setup.map_or((BOARD, String::new()), |setup| (GAME, to_text(setup)));
    RoomRecord {
        class: Some(class),
        ..record(kind, setup, ByColor::default(), Millis::MAX)
    }
}

async fn create(
    server: &Server,
    id: RoomId,
    kind: &str,
    setup: String,
    seats: ByColor<SecretHash>,
) -> Result<(), Problem> {
    reserve_places(server, 1)?;
    let record = record(kind, setup, seats, server.limits.keep_until(now(), false));
    server.store.create_room(id, &record, "").await?;
    Ok(())
}

/// One that exists already stays as it is.
pub async fn create_game(
    server: &Server,
    id: RoomId,
    setup: &Setup,
    seats: ByColor<SecretHash>,
) -> Result<(), Problem> {
    create(server, id, GAME, to_text(setup), seats).await
}

pub async fn create_board(
    server: &Server,
    id: RoomId,
    keys: ByColor<SecretHash>,
) -> Result<(), Problem> {
    create(server, id, BOARD, String::new(), keys).await
}

pub async fn create_class(
    server: &Server,
    name: &str,
    utc_offset: i32,
    teacher: &SecretHash,
) -> Result<RoomId, Problem> {
    reserve_places(server, 1)?;
    for _ in 0..CODES_TO_TRY {
        let (id, code) = (RoomId::random(), new_class_code());
        let class = Class::new(Founding {
            name: name.into(),
            code: code.clone(),
            pass: RoomId::random().as_str().into(),
            teacher_key: teacher.as_str().into(),
            utc_offset,
        })?;
        let keep_until = server.limits.keep_class_until(now());
        let record = record(CLASS, to_text(&class), ByColor::default(), keep_until);
        if server.store.create_room(id, &record, &code).await? {
            return Ok(id);
        }
    }
    Err(Problem::Full)
}
