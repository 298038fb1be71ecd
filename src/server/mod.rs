//! `tengen serve`: the site, and live games, classes and shared boards over HTTP. It decides nothing about Go.
//!
//! A request comes in by `connections` and `api`. `access` says who has sent it. `referee` puts it to
//! a match and `classes` to a class, `room` adds the outcome to the log, and `store` makes that durable.

mod access;
mod api;
mod classes;
mod connections;
mod contents;
mod founding;
mod ids;
mod limits;
mod log;
mod network;
mod options;
mod peers;
mod presence;
mod problem;
mod pulse;
mod referee;
mod room;
mod rooms;
mod site;
mod start;
mod store;
mod upkeep;

use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::available_parallelism;
use std::time::{Duration, SystemTime};

use tokio::sync::{Semaphore, watch};

use crate::live::Millis;
use limits::{Allowance, Limits};
use network::Network;
pub use options::Options;
use presence::Presence;
use pulse::Pulse;
use rooms::Rooms;
pub use start::run;
use store::Store;

/// All that requests share.
struct Server {
    public_url: Option<String>,
    network: Network,
    limits: Limits,
    store: Store,
    /// Counted now and then, and raised with each room made here in between.
    stored_rooms: AtomicU64,
    rooms: Rooms,
    presence: Presence,
    pulse: Pulse,
    requests: Allowance,
    new_games: Allowance,
    wrong_codes: Allowance,
    /// The engine may count on half of the cores.
    judges: Semaphore,
    is_stopping: watch::Sender<bool>,
}

impl Server {
    fn new(store: Store, limits: Limits, public_url: Option<String>, network: Network) -> Server {
        let cores = available_parallelism().map_or(1, usize::from);
        Server {
            public_url,
            network,
            limits,
            store,
            stored_rooms: AtomicU64::new(0),
            rooms: Rooms::new(limits.max_open_games as usize),
            presence: Presence::default(),
            pulse: Pulse::default(),
            requests: Allowance::new(limits.requests_per_minute, Duration::from_secs(60)),
            new_games: Allowance::new(limits.games_per_hour, Duration::from_secs(3600)),
            wrong_codes: Allowance::new(limits.wrong_codes_per_hour, Duration::from_secs(3600)),
            judges: Semaphore::new(cores.div_ceil(2)),
            is_stopping: watch::Sender::new(false),
        }
    }

    fn begin_to_stop(&self) {
        self.is_stopping.send_replace(true);
        self.rooms.all().iter().for_each(|room| room.wake());
    }

    fn is_stopping(&self) -> bool {
        *self.is_stopping.borrow()
    }

    async fn stopping(&self) {
        let _ = self
            .is_stopping
            .subscribe()
            .wait_for(|&is_stopping| is_stopping)
            .await;
    }
}

fn now() -> Millis {
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_1970.as_millis() as Millis
}

/// A panic in one request must not fail all later ones.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
