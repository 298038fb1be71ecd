//! PostgreSQL, which any number of servers can share.

use std::collections::HashMap;
use std::error::Error;
use std::future::poll_fn;
use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::runtime::Handle;
use tokio::task::{AbortHandle, JoinHandle};
use tokio::time::{sleep, timeout};
use tokio_postgres::config::SslMode;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, Config, NoTls, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::sql::{Connection, Row, Statement, StoreError, Stored, Value};

/// A connection that is silent for so long is given up.
const PATIENCE: Duration = Duration::from_secs(8);
const TIME_BETWEEN_PINGS: Duration = Duration::from_secs(2);
/// Commits are durable whatever the default, and a server that freezes does not keep its locks.
const SETTINGS: &str = "
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off';
    SET idle_in_transaction_session_timeout = '8s';
    SET default_transaction_isolation = 'read committed';
";

impl From<tokio_postgres::Error> for StoreError {
    fn from(error: tokio_postgres::Error) -> StoreError {
        // The detail of the database's own errors may quote a row.
        StoreError(match (error.as_db_error(), error.source()) {
            (Some(refusal), _) => refusal.message().to_owned(),
            (None, Some(cause)) => format!("{error}: {cause}"),
            (None, None) => error.to_string(),
        })
    }
}

async fn in_time<T>(work: impl Future<Output = Stored<T>>) -> Stored<T> {
    let silence = || StoreError(format!("no answer in {} seconds", PATIENCE.as_secs()));
    timeout(PATIENCE, work).await.map_err(|_| silence())?
}

/// Where the database is, and how to get in.
#[derive(Clone)]
pub struct Access {
    config: Config,
    tls: Option<MakeRustlsConnect>,
}

impl Access {
    pub fn parse(address: &str) -> Stored<Access> {
        if !address.starts_with("postgres://") && !address.starts_with("postgresql://") {
            return Err(StoreError("its address must start with postgres://".into()));
        }
        let config: Config = address.parse()?;
        let tls = if config.get_ssl_mode() == SslMode::Require {
            let (tls, _unreadable) = MakeRustlsConnect::with_native_certs()
                .map_err(|_| StoreError("this system has no root certificates".into()))?;
            Some(tls)
        } else {
            None
        };
        Ok(Access { config, tls })
    }

    async fn connect(&self, hear: impl Fn(&str) + Send + 'static) -> Stored<Link> {
        let (client, driver) = match &self.tls {
            Some(tls) => {
                let (client, socket) = self.config.connect(tls.clone()).await?;
                (client, drive(socket, hear))
            }
            None => {
                let (client, socket) = self.config.connect(NoTls).await?;
                (client, drive(socket, hear))
            }
        };
        let link = Link {
            client,
            driver: driver.abort_handle(),
            prepared: HashMap::new(),
        };
        link.run_script(SETTINGS).await?;
        Ok(link)
    }

    /// Passes on what servers announce, from the call of `on_listening` until the connection is lost.
    pub async fn listen(
        &self,
        on_listening: impl FnOnce(),
        hear: impl Fn(&str) + Send + 'static,
    ) -> Stored<()> {
        let link = in_time(self.connect(hear)).await?;
        in_time(link.run_script("LISTEN tengen")).await?;
        on_listening();
        loop {
            sleep(TIME_BETWEEN_PINGS).await;
            in_time(link.run_script("SELECT 1")).await?;
        }
    }
}

fn drive<Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static>(
    mut socket: tokio_postgres::Connection<Socket, Stream>,
    hear: impl Fn(&str) + Send + 'static,
) -> JoinHandle<()> {
    tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|context| socket.poll_message(context)).await {
            if let AsyncMessage::Notification(notification) = message {
                hear(notification.payload());
            }
        }
    })
}

/// One session with the database. Dropping it ends the session, and any transaction in it.
struct Link {
    client: Client,
    driver: AbortHandle,
    prepared: HashMap<&'static str, tokio_postgres::Statement>,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.driver.abort();
    }
}

fn parameter(value: &Value) -> (&(dyn ToSql + Sync), Type) {
    match value {
        Value::Number(number) => (number, Type::INT8),
        Value::Text(text) => (text, Type::TEXT),
    }
}

fn row_from(row: &tokio_postgres::Row) -> Stored<Row> {
    let values = (0..row.len()).map(|column| match *row.columns()[column].type_() {
        Type::INT8 => row.try_get(column).map(Value::Number),
        _ => row.try_get(column).map(Value::Text),
    });
    Ok(Row(values.collect::<Result<_, _>>()?))
}

impl Link {
    async fn run_script(&self, script: &str) -> Stored<()> {
        Ok(self.client.batch_execute(script).await?)
    }

    async fn commit(&mut self, statements: &[Statement]) -> Stored<Vec<Vec<Row>>> {
        for Statement { sql, values } in statements {
            if !self.prepared.contains_key(sql) {
                let types: Vec<_> = values.iter().map(|value| parameter(value).1).collect();
                let prepared = self.client.prepare_typed(sql, &types).await?;
                self.prepared.insert(sql, prepared);
            }
        }
        self.run_script("BEGIN").await?;
        // They are all sent, in order, before the first answer comes.
        let answers = try_join_all(statements.iter().map(|each| self.query(each))).await?;
        self.run_script("COMMIT").await?;
        Ok(answers)
    }

    async fn query(&self, Statement { sql, values }: &Statement) -> Stored<Vec<Row>> {
        let values: Vec<_> = values.iter().map(|value| parameter(value).0).collect();
        let rows = self.client.query(&self.prepared[sql], &values).await?;
        rows.iter().map(row_from).collect()
    }
}

/// It connects when first used, and again after any failure.
pub struct Postgres {
    access: Access,
    runtime: Handle,
    link: Option<Link>,
}

impl Postgres {
    pub fn new(access: Access, runtime: Handle) -> Postgres {
        Postgres {
            access,
            runtime,
            link: None,
        }
    }

    fn with_link<T>(&mut self, work: impl AsyncFnOnce(&mut Link) -> Stored<T>) -> Stored<T> {
        self.runtime.block_on(async {
            let mut link = match self.link.take() {
                Some(link) if !link.client.is_closed() => link,
                _ => in_time(self.access.connect(|_| {})).await?,
            };
            let answer = work(&mut link).await?;
            self.link = Some(link);
            Ok(answer)
        })
    }
}

impl Connection for Postgres {
    fn transact(&mut self, statements: &[Statement]) -> Stored<Vec<Vec<Row>>> {
        self.with_link(async |link| in_time(link.commit(statements)).await)
    }

    /// A migration may take any time.
    fn run_script(&mut self, script: &str) -> Stored<()> {
        self.with_link(async |link| link.run_script(script).await)
    }
}
