//! Finds the outages: the spans in which no move could be confirmed.
//!
//! Every server notes the time in the database twice a second. A gap between two notes is an
//! outage, whatever its cause, and so is the time up to a start or a failure, however short.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::timeout;

use super::log::log;
use super::now;
use super::problem::Problem;
use super::store::{Store, Stored};
use crate::live::{Millis, Outage};

pub const TIME_BETWEEN_BEATS: Duration = Duration::from_millis(500);
/// A shorter silence is a slow disk, and is forgiven as lag.
const SHORTEST_GAP: Millis = 2000;
/// Outages so close are one: between a player's tries, a full disk may still take a beat.
const SHORTEST_RECOVERY: Millis = 5000;
/// Another server may be slow to commit an outage, so so much of the past is read again.
const REREAD: Millis = 20_000;
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What is known of outages.
#[derive(Clone, Default)]
pub struct History {
    /// It is complete up to this moment, so only a clock that ran out before then has run out.
    pub known_until: Millis,
    outages: Arc<[Outage]>,
    /// How many of the store's failures it takes in. `None` is before the first beat.
    failures: Option<u64>,
}

impl History {
    /// Leaves out those that ended well before this moment.
    pub fn outages_since(&self, moment: Millis) -> &[Outage] {
        let is_old = |outage: &Outage| outage.to + SHORTEST_GAP < moment;
        &self.outages[self.outages.partition_point(is_old)..]
    }

    fn is_current(&self, store: &Store) -> bool {
        self.failures == Some(store.failures()) && now() <= self.known_until + SHORTEST_GAP
    }
}

#[derive(Default)]
pub struct Pulse(watch::Sender<History>);

impl Pulse {
    pub fn history(&self) -> History {
        self.0.borrow().clone()
    }

    pub fn is_steady(&self, store: &Store) -> bool {
        self.0.borrow().is_current(store)
    }

    /// Waits until no outage can be missing from the history, and until it reaches `moment`.
    pub async fn current_history(&self, store: &Store, moment: Millis) -> Result<History, Problem> {
        let is_enough =
            |history: &History| history.is_current(store) && history.known_until >= moment;
        let mut beats = self.0.subscribe();
        match timeout(LONGEST_WAIT, beats.wait_for(is_enough)).await {
            Ok(Ok(history)) => Ok(history.clone()),
            _ => Err(Problem::Unavailable),
        }
    }

    pub async fn beat(&self, store: &Store) -> Stored<()> {
        let before = self.history();
        let (now, failures) = (now(), Some(store.failures()));
        let silent_since = if failures == before.failures {
            now - SHORTEST_GAP
        } else {
            Millis::MAX
        };
        store.beat(now, silent_since).await?;
        let since = before.known_until.min(now).saturating_sub(REREAD);
        let recent = store.outages_since(since).await?;
        if let Some(outage) = recent.iter().find(|outage| outage.to == now)
            && outage.to - outage.from >= SHORTEST_GAP
        {
            let seconds = (outage.to - outage.from) / 1000;
            log!("No move could be confirmed for {seconds} s. Games get that time back.");
        }
        self.0.send_replace(History {
            known_until: now,
            outages: joined(&before.outages, recent).into(),
            failures,
        });
        Ok(())
    }
}

fn joined(known: &[Outage], mut outages: Vec<Outage>) -> Vec<Outage> {
    outages.extend(known);
    outages.sort_by_key(|outage| outage.from);
    outages.dedup_by(|later, earlier| {
        let is_same = later.from <= earlier.to + SHORTEST_RECOVERY;
        if is_same {
            earlier.to = earlier.to.max(later.to);
        }
        is_same
    });
    outages
}
