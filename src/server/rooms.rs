//! The rooms that this server has in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::ids::RoomId;
use super::locked;
use super::problem::Problem;
use super::room::Room;

const KEPT_WHILE_IDLE: Duration = Duration::from_secs(30);

struct Entry {
    room: Arc<Room>,
    last_used: Instant,
}

impl Entry {
    fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.room) > 1
    }
}

pub struct Rooms {
    entries: Mutex<HashMap<RoomId, Entry>>,
    capacity: usize,
}

impl Rooms {
    pub fn new(capacity: usize) -> Rooms {
        Rooms {
            entries: Mutex::default(),
            capacity,
        }
    }

    /// It may not have been read yet, and may turn out not to exist.
    pub fn open(&self, id: RoomId) -> Result<Arc<Room>, Problem> {
        let mut entries = locked(&self.entries);
        if entries.len() >= self.capacity && !entries.contains_key(&id) {
            entries.retain(|_, entry| entry.is_in_use());
            if entries.len() >= self.capacity {
                return Err(Problem::Busy);
            }
        }
        let last_used = Instant::now();
        let entry = entries.entry(id).or_insert_with(|| Entry {
            room: Arc::new(Room::unread(id)),
            last_used,
        });
        entry.last_used = last_used;
        Ok(entry.room.clone())
    }

    /// The same, for an id as a request has written it.
    pub fn open_named(&self, id: &str) -> Result<Arc<Room>, Problem> {
        self.open(RoomId::parse(id).ok_or(Problem::NoRoom)?)
    }

    /// Only if it is in memory.
    pub fn get(&self, id: RoomId) -> Option<Arc<Room>> {
        locked(&self.entries)
            .get(&id)
            .map(|entry| entry.room.clone())
    }

    /// For rooms that have been deleted, so that their listeners find out.
    pub fn doubt(&self, ids: &[RoomId]) {
        for room in ids.iter().filter_map(|&id| self.get(id)) {
            room.doubt();
        }
    }

    pub fn all(&self) -> Vec<Arc<Room>> {
        let entries = locked(&self.entries);
        entries.values().map(|entry| entry.room.clone()).collect()
    }

    /// Lets go of the rooms that nobody has asked for lately, and gives those that requests hold.
    pub fn prune(&self) -> Vec<Arc<Room>> {
        let now = Instant::now();
        let mut in_use = Vec::new();
        locked(&self.entries).retain(|_, entry| {
            if entry.is_in_use() {
                entry.last_used = now;
                in_use.push(entry.room.clone());
            }
            now - entry.last_used < KEPT_WHILE_IDLE
        });
        in_use
    }
}
