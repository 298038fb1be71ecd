//! Puts orders to a class, and does what a class leaves to the server: results, attendance and the
//! computer's moves. Each of those is done again if a crash has cut it short.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::access::Access;
use super::contents::Entry;
use super::founding::{record_in_class, reserve_places};
use super::ids::{RoomId, SecretHash};
use super::problem::Problem;
use super::referee::{self, keep_trying};
use super::room::{Room, Turn};
use super::store::Along;
use super::{Server, now};
use crate::color::Color;
use crate::engine::Level;
use crate::live::Request;
use crate::live::class::{Asking, Change, Order, PupilId, Role};

/// An instant reply is easy to miss.
const COMPUTERS_PAUSE: Duration = Duration::from_millis(400);

/// When it succeeds, the order is stored. With no key, it is the server's own.
pub async fn order(
    server: &Arc<Server>,
    class: &Arc<Room>,
    key: Option<SecretHash>,
    id: u32,
    order: Order,
) -> Result<(), Problem> {
    let work = |turn: Turn| async move {
        keep_trying(&turn, || try_order(&turn, key.as_ref(), id, order.clone())).await
    };
    // Boxed, or every open request would hold room for it, in games that have no class too.
    Box::pin(class.in_turn(server, work)).await
}

async fn try_order(
    turn: &Turn,
    key: Option<&SecretHash>,
    id: u32,
    order: Order,
) -> Result<bool, Problem> {
    let Turn { server, room, .. } = turn;
    let (key, now) = (key.map(SecretHash::as_str), now());
    let is_staff_here = server.presence.is_staff_here(room.id);
    let decided = room.class(|class| {
        let role = key.map_or(Role::Server, |key| class.role_of(key, now));
        let asking = Asking {
            role,
            key: key.unwrap_or_default(),
            id,
            now,
            is_staff_here,
        };
        class.decide(&asking, order, || RoomId::random().as_str().to_owned())
    });
    let Some(change) = decided?? else {
        return Ok(true);
    };
    let along = along_with(room.id, &change);
    reserve_places(server, along.new_rooms.len())?;
    turn.append(Entry::Class(change.event), along).await
}

fn along_with(class: RoomId, change: &Change) -> Along {
    let games = change
        .new_games
        .iter()
        .map(|(name, setup)| (name, Some(setup)));
    let rooms = games.chain(change.new_board.iter().map(|name| (name, None)));
    let records = rooms
        .filter_map(|(name, setup)| Some((RoomId::parse(name)?, record_in_class(class, setup))));
    Along {
        replaces_log: change.erases,
        new_rooms: records.collect(),
        deleted_rooms: change
            .deleted_rooms
            .iter()
            .filter_map(|name| RoomId::parse(name))
            .collect(),
    }
}

/// A failure is made up for at the pupil's next request.
pub async fn note_attendance(server: &Arc<Server>, class: &Arc<Room>, pupil: PupilId) {
    let awaits_mark = class.class(|class| class.awaits_mark(pupil, now()));
    if awaits_mark.unwrap_or(false) && server.presence.is_staff_here(class.id) {
        let _ = order(server, class, None, 0, Order::Came { pupil, came: true }).await;
    }
}

/// For after each act in a game, and whenever someone listens to it.
pub async fn attend_to_game(server: &Arc<Server>, access: &Access) {
    let (room, Some(class)) = (&access.room, &access.class) else {
        return;
    };
    note_result(server, room, class).await;
    if let Ok(Some((seat, level))) = class.class(|class| class.computer_in(room.id.as_str())) {
        let (server, room, class) = (server.clone(), room.clone(), class.clone());
        tokio::spawn(async move {
            let _ = play_computer(&server, &room, seat, level).await;
            note_result(&server, &room, &class).await;
        });
    }
}

async fn note_result(server: &Arc<Server>, room: &Room, class: &Arc<Room>) {
    if let Ok(Some(outcome)) = room.game(|game| game.session().outcome())
        && let Ok(Some(game)) = class.class(|class| class.open_game_in(room.id.as_str()))
    {
        let result = outcome.to_string();
        let _ = order(server, class, None, 0, Order::Ended { game, result }).await;
    }
}

/// For as long as it has something to do.
async fn play_computer(
    server: &Arc<Server>,
    room: &Arc<Room>,
    seat: Color,
    level: Level,
) -> Result<(), Problem> {
    let _thinking = room.computer.lock().await;
    while let (seen, Some(turn)) =
        room.game(|game| (game.number(), game.computers_turn(seat, level)))?
    {
        let thought = async {
            let _permit = server.judges.acquire().await;
            spawn_blocking(|| turn.finish()).await
        };
        let (act, ()) = tokio::join!(thought, sleep(COMPUTERS_PAUSE));
        let request = Request {
            id: seen,
            seen,
            act: act.map_err(|_| Problem::Busy)?,
        };
        referee::act(server, room, Some(seat), request).await?;
    }
    Ok(())
}
