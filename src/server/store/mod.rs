//! What outlives the process: rooms, their logs, and the record of outages.

mod postgres;
mod queries;
mod schema;
mod sql;
mod sqlite;
mod worker;

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::runtime::Handle;

pub use postgres::Access;
use postgres::Postgres;
pub use queries::{Along, Append, RoomRecord};
use sql::{Connection, Row, Statement};
pub use sql::{StoreError, Stored};
pub use sqlite::FolderLock;
use sqlite::Sqlite;
use worker::Worker;

/// Servers that start together take turns to migrate. The key is "tengen" in ASCII.
const LOCK_SCHEMA: &str = "SELECT pg_advisory_lock(x'74656e67656e'::bigint)";
const UNLOCK_SCHEMA: &str = "SELECT pg_advisory_unlock_all()";

pub struct Store {
    writer: Worker,
    reader: Worker,
    shared: Option<Access>,
    failures: AtomicU64,
}

impl Store {
    pub fn in_folder(folder: &Path) -> Stored<Store> {
        let mut writer = Sqlite::for_writing(folder)?;
        schema::migrate(&mut writer, |migration| migration.sqlite)?;
        Ok(Store::start(writer, Sqlite::for_reading(folder)?, None))
    }

    pub fn in_postgres(address: &str, runtime: &Handle) -> Stored<Store> {
        let access = Access::parse(address)?;
        let connection = || Postgres::new(access.clone(), runtime.clone());
        let (mut writer, reader) = (connection(), connection());
        writer.run_script(LOCK_SCHEMA)?;
        schema::migrate(&mut writer, |migration| migration.postgres)?;
        writer.run_script(UNLOCK_SCHEMA)?;
        Ok(Store::start(writer, reader, Some(access)))
    }

    fn start<C: Connection + 'static>(writer: C, reader: C, shared: Option<Access>) -> Store {
        Store {
            writer: Worker::start("write to", Box::new(writer)),
            reader: Worker::start("read", Box::new(reader)),
            shared,
            failures: AtomicU64::new(0),
        }
    }

    /// The way to a database that other servers may be using too.
    pub fn shared(&self) -> Option<&Access> {
        self.shared.as_ref()
    }

    /// How often the database has failed since the start.
    pub fn failures(&self) -> u64 {
        self.failures.load(Ordering::SeqCst)
    }

    /// SQLite's last connection moves its log into the database file. Of two that closed at once,
    /// neither would be the last.
    pub fn close(&self) {
        self.reader.stop();
        self.writer.stop();
    }

    fn counting_failure<T>(&self, outcome: Stored<T>) -> Stored<T> {
        if outcome.is_err() {
            self.failures.fetch_add(1, Ordering::SeqCst);
        }
        outcome
    }

    /// Gives the rows of the first statement.
    async fn write(&self, order: u64, statements: Vec<Statement>) -> Stored<Vec<Row>> {
        let answers = self.counting_failure(self.writer.run(order, statements).await)?;
        Ok(answers.into_iter().next().unwrap_or_default())
    }

    async fn read(&self, statement: Statement) -> Stored<Vec<Row>> {
        let mut answers = self.counting_failure(self.reader.run(0, vec![statement]).await)?;
        Ok(answers.pop().unwrap_or_default())
    }
}
