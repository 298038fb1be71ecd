//! One request that waits for news from any of a page's rooms.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use futures_util::future::{join_all, select_all};
use serde::{Deserialize, Serialize};
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use super::{Sent, events_after, in_time, open_room};
use crate::color::Color;
use crate::live::{Event, Match, Millis, Setup};
use crate::server::ids::SecretHash;
use crate::server::limits::MOST_ROOMS_IN_A_LISTEN;
use crate::server::presence::{Here, Visit};
use crate::server::problem::{Explanation, Problem};
use crate::server::referee::bring_up_to_date;
use crate::server::room::Room;
use crate::server::{Server, now};

/// Proxies cut a request that is silent for 30 seconds or more.
const LONGEST_HOLD: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub struct Asked {
    #[serde(default)]
    wait: bool,
    rooms: Vec<Interest>,
}

/// A room, and what the sender knows of it.
#[derive(Deserialize)]
struct Interest {
    room: String,
    secret: Option<String>,
    after: Option<u32>,
    stamp: Option<Millis>,
    here: Option<Here>,
}

impl Interest {
    /// How many events the sender has, if they are the start of this log.
    fn known_of(&self, game: &Match) -> Option<u32> {
        self.after.filter(|&after| match after.checked_sub(1) {
            Some(last) => {
                let event = game.events().get(last as usize);
                event.is_some_and(|event| Some(event.at) == self.stamp)
            }
            None => true,
        })
    }
}

#[derive(Serialize)]
pub struct Heard {
    now: Millis,
    rooms: Vec<Item>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Item {
    Report(Report),
    Failure { room: String, error: Explanation },
}

#[derive(Serialize)]
struct Report {
    room: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<Box<Setup>>,
    events: Vec<Event>,
    here: Here,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<String>,
}

impl Item {
    fn is_news_to(&self, interest: &Interest) -> bool {
        let Item::Report(report) = self else {
            return true;
        };
        let has_other_company = interest.here.is_some_and(|here| here != report.here);
        report.setup.is_some() || !report.events.is_empty() || has_other_company
    }
}

/// The request's place in one room, for as long as it is open.
struct Ear<'a> {
    room: Arc<Room>,
    changes: watch::Receiver<()>,
    seat: Option<Color>,
    _visit: Option<Visit<'a>>,
}

impl<'a> Ear<'a> {
    async fn open(server: &'a Arc<Server>, interest: &Interest) -> Result<Ear<'a>, Problem> {
        let room = open_room(server, &interest.room)?;
        // A sender may have heard more from another server than this one has yet.
        let is_known = room.look(|contents| interest.known_of(&contents.game).is_some());
        bring_up_to_date(server, &room, matches!(is_known, Ok(false))).await?;
        let seat = match interest.secret.as_deref().map(SecretHash::of) {
            Some(hash) => room.look(|contents| contents.seat_of(&hash))?,
            None => None,
        };
        let visit = seat.map(|seat| server.presence.visit(&room, seat));
        Ok(Ear {
            changes: room.changes(),
            room,
            seat,
            _visit: visit,
        })
    }

    async fn report(
        &mut self,
        server: &Arc<Server>,
        interest: &Interest,
    ) -> Result<Report, Problem> {
        self.changes.mark_unchanged();
        bring_up_to_date(server, &self.room, false).await?;
        let id = self.room.id;
        let here = server.presence.here(id);
        self.room.look(|contents| {
            let game = &contents.game;
            let known = interest.known_of(game);
            Report {
                room: interest.room.clone(),
                seat: self.seat,
                setup: known.is_none().then(|| Box::new(game.setup().clone())),
                events: events_after(game, known.unwrap_or(0)),
                here,
                next: game.has_rematch().then(|| id.next().as_str().to_owned()),
            }
        })
    }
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
        items.push(match report {
            Ok(report) => Item::Report(report),
            Err(problem) if problem.is_passing() => return Err(problem),
            Err(problem) => Item::Failure {
                room: interest.room.clone(),
                error: problem.explanation(),
            },
        });
    }
    Ok(items)
}

async fn any_change(ears: &mut Ears<'_>) {
    let is_watcher = ears.iter().flatten().all(|ear| ear.seat.is_none());
    let changes = ears.iter_mut().flatten().map(|ear| {
        Box::pin(async move {
            // A room outlives its ears, so this cannot fail.
            let _ = ear.changes.changed().await;
            &ear.room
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
        let has_news = pairs.any(|(item, interest)| item.is_news_to(interest));
        if has_news || !may_wait || server.is_stopping() {
            return Ok(Json(Heard { now: now(), rooms }));
        }
        drop(rooms);
        may_wait = timeout_at(end, any_change(&mut ears)).await.is_ok() && Instant::now() < end;
    }
}
