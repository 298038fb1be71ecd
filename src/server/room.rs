//! A room is a numbered log. This is one server's copy of it, kept in step with the store.
//!
//! Anyone may look at the copy at any time. Only whoever has the room's [`Turn`] changes it.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{OwnedMutexGuard, watch};
use tokio::time::{Instant, sleep_until};

use super::contents::{Contents, Entry, Held};
use super::ids::RoomId;
use super::log::log;
use super::peers::{announce_deletion, announcement_of_change};
use super::problem::Problem;
use super::store::{Along, Append};
use super::{Server, locked, now};
use crate::live::class::Class;
use crate::live::shared::SharedBoard;
use crate::live::{Match, Millis};

const TIME_BETWEEN_WATCHERS: Duration = Duration::from_micros(200);

pub struct Room {
    pub id: RoomId,
    /// An error says why there is nothing.
    contents: Mutex<Result<Box<Contents>, Problem>>,
    turns: Arc<tokio::sync::Mutex<()>>,
    /// Reasons to think that the copy may differ from the store in any way.
    doubts: AtomicU32,
    /// The stored log is said to reach this number.
    hinted: AtomicU32,
    /// When the last read of the store that succeeded had begun.
    read_at: Mutex<Option<Instant>>,
    changes: watch::Sender<()>,
    /// When the next watcher may be answered.
    end_of_line: Mutex<Instant>,
    /// Held while the computer thinks, so that it thinks once.
    pub computer: tokio::sync::Mutex<()>,
}

impl Room {
    pub fn unread(id: RoomId) -> Room {
        Room {
            id,
            contents: Mutex::new(Err(Problem::NoRoom)),
            turns: Arc::default(),
            doubts: AtomicU32::new(1),
            hinted: AtomicU32::new(0),
            read_at: Mutex::default(),
            changes: watch::Sender::default(),
            end_of_line: Mutex::new(Instant::now()),
            computer: tokio::sync::Mutex::default(),
        }
    }

    pub fn look<T>(&self, at: impl FnOnce(&Contents) -> T) -> Result<T, Problem> {
        locked(&self.contents)
            .as_deref()
            .map(at)
            .map_err(Problem::clone)
    }

    pub fn game<T>(&self, at: impl FnOnce(&Match) -> T) -> Result<T, Problem> {
        self.look(|contents| contents.game().map(at))?
    }

    pub fn class<T>(&self, at: impl FnOnce(&Class) -> T) -> Result<T, Problem> {
        self.look(|contents| match &contents.held {
            Held::Class(class) => Ok(at(class)),
            _ => Err(Problem::NoRoom),
        })?
    }

    pub fn board<T>(&self, at: impl FnOnce(&SharedBoard) -> T) -> Result<T, Problem> {
        self.look(|contents| match &contents.held {
            Held::Board(board) => Ok(at(board)),
            _ => Err(Problem::NoRoom),
        })?
    }

    pub fn changes(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Has every listener look again.
    pub fn wake(&self) {
        self.changes.send_replace(());
    }

    /// Watchers are answered one after another, so that a crowd never holds up the players.
    pub async fn wait_in_line(&self) {
        let now = Instant::now();
        let place = {
            let mut end = locked(&self.end_of_line);
            let place = now.max(*end);
            *end = place + TIME_BETWEEN_WATCHERS;
            place
        };
        if place > now {
            sleep_until(place).await;
        }
    }

    pub fn hint(&self, number: u32) {
        self.hinted.fetch_max(number, SeqCst);
        if !self.is_current() {
            self.wake();
        }
    }

    pub fn doubt(&self) {
        self.doubts.fetch_add(1, SeqCst);
        self.wake();
    }

    /// Whether the copy is as the store has it, for all that this server has heard.
    pub fn is_current(&self) -> bool {
        let reaches_hint = |contents: &Contents| contents.held.number() >= self.hinted.load(SeqCst);
        self.doubts.load(SeqCst) == 0 && self.look(reaches_hint).unwrap_or(false)
    }

    /// Waits for the turn, and then runs `work` to its end, even if the caller has gone by then.
    /// So the copy always learns what became of a write.
    pub async fn in_turn<T: Send + 'static, Work>(
        self: &Arc<Room>,
        server: &Arc<Server>,
        work: impl FnOnce(Turn) -> Work,
    ) -> Result<T, Problem>
    where
        Work: Future<Output = Result<T, Problem>> + Send + 'static,
    {
        let turn = Turn {
            _guard: self.turns.clone().lock_owned().await,
            room: self.clone(),
            server: server.clone(),
        };
        let outcome = tokio::spawn(work(turn)).await;
        outcome.unwrap_or_else(|_panic| {
            self.doubt();
            Err(Problem::Busy)
        })
    }
}

pub struct Turn {
    pub room: Arc<Room>,
    pub server: Arc<Server>,
    _guard: OwnedMutexGuard<()>,
}

impl Turn {
    pub async fn catch_up(&self) -> Result<(), Problem> {
        if self.room.is_current() {
            return Ok(());
        }
        self.read_store().await
    }

    /// Many who have waited for the turn share one read, so that a crowd does not hold it for long.
    pub async fn read_store_unless_read_since(&self, moment: Instant) -> Result<(), Problem> {
        if *locked(&self.room.read_at) > Some(moment) {
            return Ok(());
        }
        self.read_store().await
    }

    /// Reads the store, whether or not there is a reason to.
    pub async fn read_store(&self) -> Result<(), Problem> {
        let room = &self.room;
        let (start, hinted) = (Instant::now(), room.hinted.load(SeqCst));
        let place = room.look(|contents| (contents.serial, contents.held.number()));
        let outcome = match place {
            Ok((serial, number)) if room.doubts.load(SeqCst) == 0 => {
                self.read_after(serial, number).await
            }
            _ => self.read_all().await,
        };
        if outcome.is_ok() {
            *locked(&room.read_at) = Some(start);
            // A hint that the store does not bear out is dropped, and a newer one stays.
            let _ = room.hinted.compare_exchange(hinted, 0, SeqCst, SeqCst);
        }
        outcome
    }

    async fn read_after(&self, serial: u64, number: u32) -> Result<(), Problem> {
        let events = self.server.store.events_after(serial, number).await?;
        if events.is_empty() {
            return Ok(());
        }
        self.change(|contents| contents.held.replay(&events))
    }

    async fn read_all(&self) -> Result<(), Problem> {
        let room = &self.room;
        // A doubt that arises during the read must outlast it.
        let doubts = room.doubts.load(SeqCst);
        let contents = match self.stored_contents().await {
            Err(problem) if problem.is_passing() => return Err(problem),
            contents => contents,
        };
        let outcome = contents.as_ref().map(drop).map_err(Problem::clone);
        *locked(&room.contents) = contents;
        room.doubts.fetch_sub(doubts, SeqCst);
        if outcome.is_ok() {
            room.wake();
        }
        outcome
    }

    async fn stored_contents(&self) -> Result<Box<Contents>, Problem> {
        let store = &self.server.store;
        let found = store.find_room(self.room.id, now()).await?;
        let (serial, record) = found.ok_or(Problem::NoRoom)?;
        let events = store.events_after(serial, 0).await?;
        let contents = Contents::replayed(serial, record, &events);
        Ok(Box::new(contents.map_err(|cause| self.damaged(&cause))?))
    }

    /// `false` says that another server came first. The copy has then caught up, or is in doubt.
    pub async fn append(&self, entry: Entry, mut along: Along) -> Result<bool, Problem> {
        let (room, server) = (&self.room, &self.server);
        let (serial, kept_until, keep_until, text) = room.look(|contents| {
            let keep_until = contents.keep_until_after(&entry, &server.limits);
            let text = contents.held.text_of(&entry, &mut along.replaces_log);
            (contents.serial, contents.keep_until, keep_until, text)
        })?;
        let number = entry.number();
        let append = Append {
            serial,
            number,
            event: &text,
            keep_until: (keep_until > kept_until).then_some(keep_until),
            announcement: announcement_of_change(server, room.id, number, &along.deleted_rooms),
            along: &along,
        };
        let is_stored = server.store.append(append).await;
        if !matches!(is_stored, Ok(true)) {
            // Even a write that failed may have been stored.
            room.doubts.fetch_add(1, SeqCst);
            is_stored?;
            return self.read_all().await.map(|()| false);
        }
        self.change(|contents| {
            contents.keep_until = keep_until;
            contents.held.apply(entry)
        })?;
        server.rooms.doubt(&along.deleted_rooms);
        Ok(true)
    }

    /// The rooms that belong to it go too.
    pub async fn delete_room(&self) -> Result<(), Problem> {
        let serial = self.room.look(|contents| contents.serial)?;
        let deleted = self.server.store.delete_room(serial, Millis::MAX).await;
        self.room.doubt();
        deleted?;
        Ok(announce_deletion(&self.server, self.room.id).await?)
    }

    fn change(
        &self,
        work: impl FnOnce(&mut Contents) -> Result<(), String>,
    ) -> Result<(), Problem> {
        let changed = match &mut *locked(&self.room.contents) {
            Ok(contents) => work(contents).map(|()| contents.note_times()),
            Err(problem) => return Err(problem.clone()),
        };
        self.room.wake();
        changed.map_err(|cause| self.damaged(&cause))
    }

    fn damaged(&self, cause: &str) -> Problem {
        let before = std::mem::replace(&mut *locked(&self.room.contents), Err(Problem::Damaged));
        if !matches!(before, Err(Problem::Damaged)) {
            log!("Room {} cannot be read: {cause}", self.room.id);
        }
        Problem::Damaged
    }
}
