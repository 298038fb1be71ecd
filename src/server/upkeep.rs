//! What the server does by the clock.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::limits::DAY;
use super::log::log;
use super::pulse::TIME_BETWEEN_BEATS;
use super::referee::has_ruling_due;
use super::store::Stored;
use super::{Server, now, peers};

const TIME_BETWEEN_ROUNDS: Duration = Duration::from_millis(250);
const TIME_BETWEEN_SWEEPS: Duration = Duration::from_secs(60);
/// Leaves the database to the games, when there is much to delete.
const TIME_BETWEEN_DELETIONS: Duration = Duration::from_millis(50);

/// The store logs its own failures, and each task just tries again when its time comes.
pub async fn start(server: &Arc<Server>) {
    let _ = server.pulse.beat(&server.store).await;
    let _ = count_rooms(server).await;
    tokio::spawn(keep_beating(server.clone()));
    tokio::spawn(keep_making_rounds(server.clone()));
    tokio::spawn(keep_sweeping(server.clone()));
    if let Some(access) = server.store.shared() {
        tokio::spawn(peers::keep_listening(server.clone(), access.clone()));
        tokio::spawn(peers::keep_announcing(server.clone()));
    } else {
        tokio::spawn(peers::keep_quiet(server.clone()));
    }
}

async fn keep_beating(server: Arc<Server>) {
    loop {
        sleep(TIME_BETWEEN_BEATS).await;
        let _ = server.pulse.beat(&server.store).await;
    }
}

/// Wakes the listeners of rooms in which only time has passed. The first to wake does the rest.
async fn keep_making_rounds(server: Arc<Server>) {
    loop {
        sleep(TIME_BETWEEN_ROUNDS).await;
        let left = server.presence.expire();
        for room in left.into_iter().filter_map(|id| server.rooms.get(id)) {
            room.wake();
        }
        let (history, now) = (server.pulse.history(), now());
        for room in server.rooms.prune() {
            match room.look(|contents| (contents.keep_until, has_ruling_due(contents, &history))) {
                Ok((keep_until, _)) if keep_until <= now => room.doubt(),
                Ok((_, true)) => room.wake(),
                _ => {}
            }
        }
    }
}

async fn keep_sweeping(server: Arc<Server>) {
    loop {
        let _ = sweep(&server).await;
        server.requests.forget_idle_addresses();
        server.new_games.forget_idle_addresses();
        server.wrong_codes.forget_idle_addresses();
        sleep(TIME_BETWEEN_SWEEPS).await;
    }
}

async fn sweep(server: &Server) -> Stored<()> {
    let mut deleted = 0;
    while let count @ 1.. = server.store.delete_expired_rooms(now()).await? {
        deleted += count;
        sleep(TIME_BETWEEN_DELETIONS).await;
    }
    count_rooms(server).await?;
    if deleted > 0 {
        log!("Rooms deleted for their age: {deleted}.");
    }
    let oldest_game = now().saturating_sub((u64::from(server.limits.keep_days) + 1) * DAY);
    server.store.delete_outages_before(oldest_game).await
}

async fn count_rooms(server: &Server) -> Stored<()> {
    let count = server.store.count_rooms().await?;
    server.stored_rooms.store(count, Ordering::SeqCst);
    Ok(())
}
