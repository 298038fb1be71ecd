//! What servers on one PostgreSQL tell each other: that a room has changed or gone, and who is here.
//!
//! An announcement can be lost, so it is only ever a hint to read the log, or is soon repeated.
//! Each of its lines is `ROOM KIND NUMBER`. A server hears its own too, which does no harm.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{interval, sleep};

use super::Server;
use super::ids::RoomId;
use super::log::log;
use super::presence::Sighting;
use super::store::{Access, Stored};

const TIME_BETWEEN_ROLL_CALLS: Duration = Duration::from_secs(2);
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(250);
/// PostgreSQL carries 8,000 bytes at most.
const LINES_IN_ONE: usize = 200;

pub fn announcement_of_change(
    server: &Server,
    room: RoomId,
    number: u32,
    deleted: &[RoomId],
) -> Option<String> {
    server.store.shared()?;
    // Any more of them are old games, which their class no longer lets anyone into.
    let deletions = deleted
        .iter()
        .rev()
        .take(LINES_IN_ONE)
        .map(line_of_deletion);
    Some(format!(
        "{} E {number}\n{}",
        room.as_str(),
        String::from_iter(deletions)
    ))
}

fn line_of_deletion(room: &RoomId) -> String {
    format!("{} D 0\n", room.as_str())
}

pub async fn announce_deletion(server: &Server, room: RoomId) -> Stored<()> {
    match server.store.shared() {
        Some(_) => server.store.announce(&[line_of_deletion(&room)]).await,
        None => Ok(()),
    }
}

fn announcement_of_sightings(sightings: &[Sighting]) -> String {
    let mut text = String::new();
    for Sighting { room, place, lasts } in sightings {
        text += &format!("{} P{place} {lasts}\n", room.as_str());
    }
    text
}

/// A line that it does not understand may be from a later release, and is passed over.
fn hear_line(server: &Server, line: &str) -> Option<()> {
    let mut words = line.split(' ');
    let (room, kind) = (RoomId::parse(words.next()?)?, words.next()?);
    let number: u32 = words.next()?.parse().ok()?;
    let place = match kind {
        "E" => return server.rooms.get(room).map(|room| room.hint(number)),
        "D" => return server.rooms.get(room).map(|room| room.doubt()),
        _ => kind.strip_prefix('P')?.parse().ok()?,
    };
    let lasts = number.into();
    if server.presence.believe(&Sighting { room, place, lasts }) {
        server.rooms.get(room)?.wake();
    }
    Some(())
}

fn hear(server: &Server, announcement: &str) {
    for line in announcement.lines() {
        hear_line(server, line);
    }
}

pub async fn keep_listening(server: Arc<Server>, access: Access) {
    loop {
        let mut has_listened = false;
        // Meanwhile hints were lost, and the database may even have gone back to an earlier state.
        let on_listening = || {
            has_listened = true;
            server.rooms.all().iter().for_each(|room| room.doubt());
        };
        let hearer = server.clone();
        let end = access.listen(on_listening, move |text| hear(&hearer, text));
        if let Err(error) = end.await
            && has_listened
        {
            log!("Lost touch with the other servers: {error}");
        }
        sleep(TIME_BETWEEN_TRIES).await;
    }
}

pub async fn keep_announcing(server: Arc<Server>) {
    let mut roll_calls = interval(TIME_BETWEEN_ROLL_CALLS);
    roll_calls.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    loop {
        let sightings = tokio::select! {
            arrivals = server.presence.arrivals() => arrivals,
            _ = roll_calls.tick() => server.presence.sightings(),
        };
        let texts: Vec<_> = sightings
            .chunks(LINES_IN_ONE)
            .map(announcement_of_sightings)
            .collect();
        if !texts.is_empty() {
            // The next roll call makes up for a failure.
            let _ = server.store.announce(&texts).await;
        }
    }
}

/// With no other server, arrivals concern nobody.
pub async fn keep_quiet(server: Arc<Server>) {
    loop {
        server.presence.arrivals().await;
    }
}
