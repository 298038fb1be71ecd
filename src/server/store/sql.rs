//! The little that the store asks of a database, so that SQLite and PostgreSQL run the same SQL.

/// Why the database did not do it. The text is for the log, and holds none of the values sent.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

pub type Stored<T> = Result<T, StoreError>;

pub enum Value {
    Number(i64),
    Text(String),
}

impl From<u64> for Value {
    fn from(number: u64) -> Value {
        Value::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

pub struct Statement {
    /// Its parameters are `$1`, `$2` and so on.
    pub sql: &'static str,
    pub values: Vec<Value>,
}

macro_rules! statement {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::server::store::sql::Statement { sql: $sql, values: vec![$($value.into()),*] }
    };
}
pub(super) use statement;

pub struct Row(pub Vec<Value>);

impl Row {
    pub fn number(&self, column: usize) -> Stored<u64> {
        match self.0.get(column) {
            Some(&Value::Number(number)) if number >= 0 => Ok(number.unsigned_abs()),
            _ => Err(StoreError(format!("column {column} should be a number"))),
        }
    }

    pub fn text(&self, column: usize) -> Stored<&str> {
        match self.0.get(column) {
            Some(Value::Text(text)) => Ok(text),
            _ => Err(StoreError(format!("column {column} should be text"))),
        }
    }
}

/// Its calls block, so each connection has a thread to itself.
pub trait Connection: Send {
    /// Runs the statements in order, as one durable transaction, and gives the rows of each.
    fn transact(&mut self, statements: &[Statement]) -> Stored<Vec<Vec<Row>>>;

    fn run_script(&mut self, script: &str) -> Stored<()>;
}
