//! SQLite, in a folder that one server has to itself.

use std::fs::DirBuilder;
use std::path::Path;
use std::time::Duration;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{ErrorCode, ToSql, params_from_iter};

use super::sql::{Connection, Row, Statement, StoreError, Stored, Value};

const DATABASE_FILE: &str = "games.sqlite";
const LOCK_FILE: &str = "lock";
/// `fullfsync` is for macOS, whose plain sync stops at the drive's cache.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
";

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        StoreError(error.to_string())
    }
}

/// Keeps other servers out of a folder, until it is dropped or the process ends in any way.
pub struct FolderLock {
    _holder: rusqlite::Connection,
}

impl FolderLock {
    /// Makes the folder if need be. `None` says that another server has it.
    pub fn take(folder: &Path) -> Stored<Option<FolderLock>> {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(folder);
        made.map_err(|error| StoreError(error.to_string()))?;

        let holder = rusqlite::Connection::open(folder.join(LOCK_FILE))?;
        // A server that is just ending may need a moment to let go.
        holder.busy_timeout(Duration::from_secs(1))?;
        match holder.execute_batch("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE") {
            Ok(()) => Ok(Some(FolderLock { _holder: holder })),
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

pub struct Sqlite {
    connection: rusqlite::Connection,
    begin: &'static str,
}

impl Sqlite {
    pub fn for_writing(folder: &Path) -> Stored<Sqlite> {
        Sqlite::open(folder, "BEGIN IMMEDIATE")
    }

    pub fn for_reading(folder: &Path) -> Stored<Sqlite> {
        Sqlite::open(folder, "BEGIN")
    }

    fn open(folder: &Path, begin: &'static str) -> Stored<Sqlite> {
        let connection = rusqlite::Connection::open(folder.join(DATABASE_FILE))?;
        connection.execute_batch(SETTINGS)?;
        Ok(Sqlite { connection, begin })
    }

    fn query(&self, sql: &str, values: &[Value]) -> rusqlite::Result<Vec<Row>> {
        let mut prepared = self.connection.prepare_cached(&sql.replace('$', "?"))?;
        let columns = prepared.column_count();
        let rows = prepared.query_map(params_from_iter(values), |row| {
            let values = (0..columns).map(|column| match row.get_ref(column)? {
                ValueRef::Integer(number) => Ok(Value::Number(number)),
                _ => row.get(column).map(Value::Text),
            });
            values.collect::<Result<_, _>>().map(Row)
        })?;
        rows.collect()
    }

    fn commit(&self, statements: &[Statement]) -> rusqlite::Result<Vec<Vec<Row>>> {
        self.query(self.begin, &[])?;
        let answers = statements
            .iter()
            .map(|statement| self.query(statement.sql, &statement.values))
            .collect::<Result<_, _>>()?;
        self.query("COMMIT", &[])?;
        Ok(answers)
    }
}

impl Connection for Sqlite {
    fn transact(&mut self, statements: &[Statement]) -> Stored<Vec<Vec<Row>>> {
        let answers = self.commit(statements);
        if !self.connection.is_autocommit() {
            self.connection.execute_batch("ROLLBACK")?;
        }
        Ok(answers?)
    }

    fn run_script(&mut self, script: &str) -> Stored<()> {
        Ok(self.connection.execute_batch(script)?)
    }
}

impl ToSql for Value {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Value::Number(number) => number.to_sql(),
            Value::Text(text) => text.to_sql(),
        }
    }
}
