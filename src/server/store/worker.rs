//! A thread with a connection. All the jobs that gather while it commits share the next commit.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use tokio::sync::oneshot;

use super::sql::{Connection, Row, Statement, StoreError, Stored};
use crate::server::locked;
use crate::server::log::log;

const MOST_JOBS_AT_ONCE: usize = 1000;

struct Job {
    order: u64,
    statements: Vec<Statement>,
    reply: oneshot::Sender<Stored<Vec<Vec<Row>>>>,
}

pub struct Worker {
    /// `None` tells the thread to end.
    jobs: Sender<Option<Job>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Worker {
    /// `task` says in the log what the database could not do.
    pub fn start(task: &'static str, connection: Box<dyn Connection>) -> Worker {
        let (jobs, queue) = channel();
        let thread = thread::spawn(move || work(task, connection, &queue));
        Worker {
            jobs,
            thread: Mutex::new(Some(thread)),
        }
    }

    /// Gives the rows of each statement, once they are durable. The jobs of one commit run by
    /// `order`, so that two servers take their locks in the same order and do not deadlock.
    pub async fn run(&self, order: u64, statements: Vec<Statement>) -> Stored<Vec<Vec<Row>>> {
        let (reply, answer) = oneshot::channel();
        let job = Job {
            order,
            statements,
            reply,
        };
        let closed = || StoreError("the database is closed".into());
        self.jobs.send(Some(job)).map_err(|_| closed())?;
        answer.await.map_err(|_| closed())?
    }

    /// Returns once the jobs that wait are done and the connection is closed.
    pub fn stop(&self) {
        let _ = self.jobs.send(None);
        if let Some(thread) = locked(&self.thread).take() {
            let _ = thread.join();
        }
    }
}

fn work(task: &str, mut connection: Box<dyn Connection>, queue: &Receiver<Option<Job>>) {
    let mut is_failing = false;
    let mut is_open = true;
    while is_open && let Ok(Some(first)) = queue.recv() {
        let mut jobs = vec![first];
        for job in queue.try_iter().take(MOST_JOBS_AT_ONCE) {
            is_open &= job.is_some();
            jobs.extend(job);
        }
        let outcome = commit(&mut *connection, jobs);
        match &outcome {
            Err(error) if !is_failing => log!("Cannot {task} the database: {error}"),
            Ok(()) if is_failing => log!("Can {task} the database again."),
            _ => {}
        }
        is_failing = outcome.is_err();
    }
}

fn commit(connection: &mut dyn Connection, mut jobs: Vec<Job>) -> Stored<()> {
    jobs.sort_by_key(|job| job.order);
    let mut statements = Vec::new();
    let mut replies = Vec::new();
    for job in jobs {
        replies.push((job.statements.len(), job.reply));
        statements.extend(job.statements);
    }
    let mut answers = connection.transact(&statements).map(Vec::into_iter);
    for (count, reply) in replies {
        // Whoever asked may have gone.
        let _ = reply.send(match &mut answers {
            Ok(answers) => Ok(answers.take(count).collect()),
            Err(error) => Err(error.clone()),
        });
    }
    answers.map(drop)
}
