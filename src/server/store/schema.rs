//! The schema's version, and the steps from each version to the next.

use super::sql::{Connection, StoreError, Stored, statement};

pub struct Migration {
    pub sqlite: &'static str,
    pub postgres: &'static str,
}

/// A step never changes once it is released. The version is the number of steps taken.
const MIGRATIONS: &[Migration] = &[
    Migration {
        sqlite: include_str!("migrations/1.sqlite.sql"),
        postgres: include_str!("migrations/1.postgres.sql"),
    },
    Migration {
        sqlite: include_str!("migrations/2.sql"),
        postgres: include_str!("migrations/2.sql"),
    },
];

pub fn migrate(
    connection: &mut dyn Connection,
    script_of: fn(&Migration) -> &'static str,
) -> Stored<()> {
    connection.run_script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY)")?;
    let answers = connection.transact(&[statement!(
        "SELECT COALESCE(MAX(version), 0) FROM migrations"
    )])?;
    let found = answers[0][0].number(0)?;
    let known = MIGRATIONS.len() as u64;
    if found > known {
        return Err(StoreError(format!(
            "its schema has version {found}, and this Tengen knows only up to {known}: use a newer Tengen"
        )));
    }
    for (version, migration) in (1..).zip(MIGRATIONS) {
        if version > found {
            let script = script_of(migration);
            connection.run_script(&format!(
                "BEGIN; {script} INSERT INTO migrations VALUES ({version}); COMMIT;"
            ))?;
        }
    }
    Ok(())
}
