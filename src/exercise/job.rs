//! Reading that pauses now and then. It needs no runtime: whoever holds the job drives it.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use crate::engine::solver::{Reader, TooLarge};

/// The solver tries this many moves between two pauses.
const MOVES_PER_STEP: usize = 2_000;

pub struct Job<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Job<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Job<T> {
        Job(Box::pin(work))
    }

    /// It is not to be called again once it has given the answer.
    pub fn step(&mut self) -> Option<T> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(answer) => Some(answer),
            Poll::Pending => None,
        }
    }
}

/// Does the work with no pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(answer) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return answer;
        }
    }
}

async fn pause() {
    let mut has_paused = false;
    let wait = |_: &mut Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    poll_fn(wait).await;
}

/// Puts a question to a reader until it has the answer, or has tried so many moves.
pub(super) async fn patiently<T>(
    reader: &mut Reader,
    most_moves: usize,
    question: impl Fn(&mut Reader) -> Result<T, TooLarge>,
) -> Result<T, TooLarge> {
    for _ in 0..most_moves.div_ceil(MOVES_PER_STEP) {
        reader.allow(MOVES_PER_STEP);
        let answer = question(reader);
        pause().await;
        if answer.is_ok() {
            return answer;
        }
    }
    Err(TooLarge)
}
