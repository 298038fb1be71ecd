//! One request that waits for news from any of a page's rooms.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use futures_util::future::{join_all, select_all};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout_at};

use super::ear::{Ear, Interest, Report};
use super::{Sent, in_time};
use crate::live::Millis;
use crate::server::limits::MOST_ROOMS_IN_A_LISTEN;
use crate::server::problem::Problem;
use crate::server::{Server, now};

/// Proxies cut a request that is silent for 30 seconds or more.
const LONGEST_HOLD: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub struct Asked {
    #[serde(default)]
    wait: bool,
    rooms: Vec<Interest>,
}

#[derive(Serialize)]
pub struct Heard {
    now: Millis,
    rooms: Vec<Item>,
}

#[derive(Serialize)]
struct Item {
    room: String,
    #[serde(flatten)]
    report: Report,
}

type Ears<'a> = Vec<Result<Ear<'a>, Problem>>;

/// A problem that will pass fails the whole request, which the sender then repeats.
async fn gather(
    server: &Arc<Server>,
    ears: &mut Ears<'_>,
    interests: &[Interest],
) -> Result<Vec<Item>, Problem> {
    let mut items = Vec::with_capacity(ears.len());
    for (ear, interest) in ears.iter_mut().zip(interests) {
        let report = match ear {
            Ok(ear) => ear.report(server, interest).await,
            Err(problem) => Err(problem.clone()),
        };
        let report = match report {
            Err(problem) if problem.is_passing() => return Err(problem),
            Err(problem) => Report::Failure {
                error: problem.explanation(),
            },
            Ok(report) => report,
        };
        items.push(Item {
            room: interest.room.clone(),
            report,
        });
    }
    Ok(items)
}

async fn any_change(ears: &mut Ears<'_>) {
    let is_watcher = ears.iter().flatten().all(Ear::is_watching);
    let changes = ears.iter_mut().flatten().map(|ear| {
        Box::pin(async move {
            // A room outlives its ears, so this cannot fail.
            let _ = ear.changes.changed().await;
            &ear.access.room
        })
    });
    let (room, ..) = select_all(changes).await;
    if is_watcher {
        room.wait_in_line().await;
    }
}

pub async fn listen(
    State(server): State<Arc<Server>>,
    Sent { body, sender }: Sent<Asked>,
) -> Result<Json<Heard>, Problem> {
    let interests = body.rooms;
    if interests.len() > MOST_ROOMS_IN_A_LISTEN {
        return Err(Problem::TooManyRooms);
    }
    // Each room counts as a request, and the first is paid for.
    if interests.len() > 1 && !server.requests.spend(sender, interests.len() as u32 - 1) {
        return Err(Problem::TooManyRequests);
    }
    let end = Instant::now() + LONGEST_HOLD;
    let opening = join_all(
        interests
            .iter()
            .map(|interest| Ear::open(&server, interest)),
    );
    let mut ears = in_time(async { Ok(opening.await) }).await?;
    let mut may_wait = body.wait && !interests.is_empty();
    loop {
        let rooms = in_time(gather(&server, &mut ears, &interests)).await?;
        let mut pairs = rooms.iter().zip(&interests);
        let has_news = pairs.any(|(item, interest)| item.report.is_news_to(interest));
        if has_news || !may_wait || server.is_stopping() {
            return Ok(Json(Heard { now: now(), rooms }));
        }
        drop(rooms);
        may_wait = timeout_at(end, any_change(&mut ears)).await.is_ok() && Instant::now() < end;
    }
}
