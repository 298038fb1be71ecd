//! Every question and change that the server puts to its database. To the store, a setup and an
//! event are only text.

use futures_util::future::try_join_all;

use super::Store;
use super::sql::{Statement, Stored, statement};
use crate::color::ByColor;
use crate::live::{Millis, Outage};
use crate::server::ids::{RoomId, SecretHash};

/// Jobs on a room run in the order of its serial, between these two.
const FIRST: u64 = 0;
const LAST: u64 = u64::MAX;
const ROOMS_DELETED_AT_ONCE: u32 = 50;

#[derive(Clone)]
pub struct RoomRecord {
    pub kind: String,
    /// The class that it belongs to, and is deleted with.
    pub class: Option<RoomId>,
    pub seats: ByColor<SecretHash>,
    pub setup: String,
    pub keep_until: Millis,
}

/// What is stored with an event, if and only if the event is.
#[derive(Default)]
pub struct Along {
    /// Whether the event stands for the whole log, which is then deleted.
    pub replaces_log: bool,
    pub new_rooms: Vec<(RoomId, RoomRecord)>,
    pub deleted_rooms: Vec<RoomId>,
}

pub struct Append<'a> {
    pub serial: u64,
    pub number: u32,
    pub event: &'a str,
    /// If the room is now to be kept for longer.
    pub keep_until: Option<Millis>,
    /// For other servers.
    pub announcement: Option<String>,
    pub along: &'a Along,
}

/// A statement that acts only if the event, which is `$1` to `$3`, has gone in.
macro_rules! if_stored {
    ($append:expr, $sql:literal $(, $value:expr)* $(,)?) => {
        statement!(
            concat!($sql, " EXISTS (SELECT 1 FROM events WHERE room = $1 AND number = $2 AND event = $3)"),
            $append.serial, $append.number, $append.event $(, $value)*
        )
    };
}

impl Append<'_> {
    fn statements_along(&self) -> Vec<Statement> {
        let mut statements = Vec::new();
        if self.along.replaces_log {
            statements.push(if_stored!(
                self,
                "DELETE FROM events WHERE room = $1 AND number < $2 AND"
            ));
        }
        statements.extend(self.along.new_rooms.iter().map(|(id, room)| {
            if_stored!(
                self,
                "INSERT INTO rooms (id, kind, class, setup, keep_until, black_hash, white_hash)
                 SELECT $4, $5, $6, $7, $8, '', '' WHERE",
                id.as_str(),
                room.kind.as_str(),
                room.class.as_ref().map_or("", RoomId::as_str),
                room.setup.as_str(),
                room.keep_until,
            )
        }));
        for id in &self.along.deleted_rooms {
            statements.extend([
                if_stored!(
                    self,
                    "DELETE FROM events WHERE room IN (SELECT serial FROM rooms WHERE id = $4) AND",
                    id.as_str(),
                ),
                if_stored!(self, "DELETE FROM rooms WHERE id = $4 AND", id.as_str()),
            ]);
        }
        statements
    }
}

fn announcing(text: &str) -> Statement {
    statement!("SELECT FROM pg_notify('tengen', $1)", text)
}

impl Store {
    /// `false` says that its id or its code is taken, and that room stays as it is.
    pub async fn create_room(&self, id: RoomId, room: &RoomRecord, code: &str) -> Stored<bool> {
        let insert = statement!(
            "INSERT INTO rooms (id, kind, code, black_hash, white_hash, setup, keep_until)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING RETURNING serial",
            id.as_str(),
            room.kind.as_str(),
            code,
            room.seats.black.as_str(),
            room.seats.white.as_str(),
            room.setup.as_str(),
            room.keep_until,
        );
        Ok(!self.write(FIRST, vec![insert]).await?.is_empty())
    }

    pub async fn room_with_code(&self, code: &str) -> Stored<Option<RoomId>> {
        let select = statement!("SELECT id FROM rooms WHERE code = $1 AND code <> ''", code);
        let rows = self.read(select).await?;
        Ok(rows
            .first()
            .map(|row| row.text(0))
            .transpose()?
            .and_then(RoomId::parse))
    }

    /// Gives its serial too. Events are filed under that, so those of current games lie together.
    pub async fn find_room(&self, id: RoomId, now: Millis) -> Stored<Option<(u64, RoomRecord)>> {
        let select = statement!(
            "SELECT serial, black_hash, white_hash, setup, keep_until, kind, class FROM rooms
             WHERE id = $1 AND keep_until > $2",
            id.as_str(),
            now,
        );
        let Some(row) = self.read(select).await?.pop() else {
            return Ok(None);
        };
        let record = RoomRecord {
            kind: row.text(5)?.to_owned(),
            class: RoomId::parse(row.text(6)?),
            seats: ByColor {
                black: SecretHash::stored(row.text(1)?),
                white: SecretHash::stored(row.text(2)?),
            },
            setup: row.text(3)?.to_owned(),
            keep_until: row.number(4)?,
        };
        Ok(Some((row.number(0)?, record)))
    }

    pub async fn events_after(&self, serial: u64, number: u32) -> Stored<Vec<String>> {
        let select = statement!(
            "SELECT event FROM events WHERE room = $1 AND number > $2 ORDER BY number",
            serial,
            number,
        );
        let rows = self.read(select).await?;
        rows.iter().map(|row| Ok(row.text(0)?.to_owned())).collect()
    }

    /// `false` says that the stored log does not end just before this number.
    pub async fn append(&self, append: Append<'_>) -> Stored<bool> {
        let mut statements = vec![statement!(
            "INSERT INTO events (room, number, event) SELECT $1, $2, $3
             WHERE EXISTS (SELECT 1 FROM events WHERE room = $1 AND number = $2 - 1)
                OR ($2 = 1 AND EXISTS (SELECT 1 FROM rooms WHERE serial = $1))
             ON CONFLICT DO NOTHING RETURNING number",
            append.serial,
            append.number,
            append.event,
        )];
        statements.extend(append.keep_until.map(|keep_until| {
            statement!(
                "UPDATE rooms SET keep_until = $2 WHERE serial = $1 AND keep_until < $2",
                append.serial,
                keep_until,
            )
        }));
        statements.extend(append.statements_along());
        statements.extend(append.announcement.as_deref().map(announcing));
        Ok(!self.write(append.serial, statements).await?.is_empty())
    }

    pub async fn announce(&self, texts: &[String]) -> Stored<()> {
        let statements = texts.iter().map(|text| announcing(text)).collect();
        self.write(LAST, statements).await.map(drop)
    }

    /// Notes that moves can be confirmed `now`. If no server has noted that since `silent_since`,
    /// the time from the last note until now is an outage.
    pub async fn beat(&self, now: Millis, silent_since: Millis) -> Stored<()> {
        let statements = vec![
            statement!(
                "INSERT INTO outages (began, ended)
                 SELECT CASE WHEN at < $1 THEN at ELSE $1 - 1 END, $1 FROM pulse
                 WHERE at > 0 AND at < $2",
                now,
                silent_since,
            ),
            // A note far in the future is from a clock that has since been set right.
            statement!(
                "UPDATE pulse SET at = $1 WHERE at < $1 OR at > $1 + 60000",
                now
            ),
        ];
        self.write(LAST, statements).await.map(drop)
    }

    pub async fn outages_since(&self, since: Millis) -> Stored<Vec<Outage>> {
        let select = statement!("SELECT began, ended FROM outages WHERE ended > $1", since);
        let rows = self.read(select).await?;
        let outages = rows.iter().map(|row| {
            Ok(Outage {
                from: row.number(0)?,
                to: row.number(1)?,
            })
        });
        outages.collect()
    }

    pub async fn delete_outages_before(&self, moment: Millis) -> Stored<()> {
        let delete = statement!("DELETE FROM outages WHERE ended < $1", moment);
        self.write(LAST, vec![delete]).await.map(drop)
    }

    pub async fn count_rooms(&self) -> Stored<u64> {
        self.read(statement!("SELECT COUNT(*) FROM rooms")).await?[0].number(0)
    }

    /// Deletes only a few, so that no move waits long behind it. Gives their number.
    pub async fn delete_expired_rooms(&self, now: Millis) -> Stored<usize> {
        let select = statement!(
            "SELECT serial FROM rooms WHERE keep_until <= $1 LIMIT $2",
            now,
            ROOMS_DELETED_AT_ONCE,
        );
        let rows = self.read(select).await?;
        let deletions = rows
            .iter()
            .map(async |row| self.delete_room(row.number(0)?, now).await);
        Ok(try_join_all(deletions.collect::<Vec<_>>()).await?.len())
    }

    /// With all the rooms that belong to it, unless it is to be kept beyond `moment`.
    pub async fn delete_room(&self, serial: u64, moment: Millis) -> Stored<()> {
        let statements = vec![
            statement!(
                "DELETE FROM events WHERE room IN (SELECT serial FROM rooms WHERE class <> ''
                 AND class = (SELECT id FROM rooms WHERE serial = $1 AND keep_until <= $2))",
                serial,
                moment,
            ),
            statement!(
                "DELETE FROM rooms WHERE class <> ''
                 AND class = (SELECT id FROM rooms WHERE serial = $1 AND keep_until <= $2)",
                serial,
                moment,
            ),
            statement!(
                "DELETE FROM rooms WHERE serial = $1 AND keep_until <= $2",
                serial,
                moment
            ),
            statement!(
                "DELETE FROM events
                 WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM rooms WHERE serial = $1)",
                serial
            ),
        ];
        self.write(serial, statements).await.map(drop)
    }
}
