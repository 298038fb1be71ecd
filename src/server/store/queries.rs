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
    pub seats: ByColor<SecretHash>,
    pub setup: String,
    pub keep_until: Millis,
}

pub struct Append<'a> {
    pub serial: u64,
    pub number: u32,
    pub event: &'a str,
    /// If the room is now to be kept for longer.
    pub keep_until: Option<Millis>,
    /// For other servers.
    pub announcement: Option<String>,
}

fn announcing(text: &str) -> Statement {
    statement!("SELECT FROM pg_notify('tengen', $1)", text)
}

impl Store {
    /// A room that exists already stays as it is.
    pub async fn create_room(&self, id: RoomId, room: &RoomRecord) -> Stored<()> {
        let insert = statement!(
            "INSERT INTO rooms (id, black_hash, white_hash, setup, keep_until)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            id.as_str(),
            room.seats.black.as_str(),
            room.seats.white.as_str(),
            room.setup.as_str(),
            room.keep_until,
        );
        self.write(FIRST, vec![insert]).await.map(drop)
    }

    /// Gives its serial too. Events are filed under that, so those of current games lie together.
    pub async fn find_room(&self, id: RoomId, now: Millis) -> Stored<Option<(u64, RoomRecord)>> {
        let select = statement!(
            "SELECT serial, black_hash, white_hash, setup, keep_until FROM rooms
             WHERE id = $1 AND keep_until > $2",
            id.as_str(),
            now,
        );
        let Some(row) = self.read(select).await?.pop() else {
            return Ok(None);
        };
        let record = RoomRecord {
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
        let deletions = rows.iter().map(async |row| {
            let serial = row.number(0)?;
            let statements = vec![
                statement!(
                    "DELETE FROM rooms WHERE serial = $1 AND keep_until <= $2",
                    serial,
                    now
                ),
                statement!(
                    "DELETE FROM events
                     WHERE room = $1 AND NOT EXISTS (SELECT 1 FROM rooms WHERE serial = $1)",
                    serial
                ),
            ];
            self.write(serial, statements).await
        });
        Ok(try_join_all(deletions.collect::<Vec<_>>()).await?.len())
    }
}
