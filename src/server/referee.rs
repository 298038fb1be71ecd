//! Puts requests and the time to a room's match, and stores what the match decides.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout};

use super::contents::{Contents, Entry};
use super::founding::create_game;
use super::log::log;
use super::problem::Problem;
use super::pulse::History;
use super::room::{Room, Turn};
use super::store::Along;
use super::{Server, now};
use crate::color::{ByColor, Color};
use crate::live::{Decision, Event, Judging, Match, Request};

const LONGEST_WAIT_FOR_JUDGE: Duration = Duration::from_secs(3);
/// Each try but the last is lost to another server, or finds the copy behind.
const MOST_TRIES: usize = 10;

/// Time given back for an outage, or a loss on time.
fn ruling(contents: &Contents, history: &History) -> Option<Event> {
    // Earlier outages were made up for before the last event was accepted.
    let outages = history.outages_since(contents.last_event_at?);
    if outages.is_empty() && contents.deadline? > history.known_until {
        return None;
    }
    contents.game().ok()?.referee(history.known_until, outages)
}

pub fn has_ruling_due(contents: &Contents, history: &History) -> bool {
    ruling(contents, history).is_some()
}

async fn store_rulings(turn: &Turn, history: &History) -> Result<(), Problem> {
    for _ in 0..MOST_TRIES {
        let Some(event) = turn.room.look(|contents| ruling(contents, history))? else {
            return Ok(());
        };
        append(turn, event).await?;
    }
    Err(Problem::Busy)
}

/// Makes a room fit to be shown: read from the store, and with every ruling that is due.
/// With `mistrusts_copy`, it looks for what other servers have stored and not yet announced.
pub async fn bring_up_to_date(
    server: &Arc<Server>,
    room: &Arc<Room>,
    mistrusts_copy: bool,
) -> Result<(), Problem> {
    let must_read = mistrusts_copy && server.store.shared().is_some();
    let history = server.pulse.history();
    let is_settled = |contents: &Contents| !has_ruling_due(contents, &history);
    if !must_read && room.is_current() && room.look(is_settled).unwrap_or(false) {
        return Ok(());
    }
    let asked_at = Instant::now();
    let work = |turn: Turn| async move {
        if must_read {
            turn.read_store_unless_read_since(asked_at).await?;
        }
        turn.catch_up().await?;
        store_rulings(&turn, &turn.server.pulse.history()).await
    };
    room.in_turn(server, work).await
}

/// When it succeeds, the request is in the stored log. With no seat, it is a teacher's ruling.
pub async fn act(
    server: &Arc<Server>,
    room: &Arc<Room>,
    seat: Option<Color>,
    request: Request,
) -> Result<(), Problem> {
    let work =
        |turn: Turn| async move { keep_trying(&turn, || try_to_act(&turn, seat, &request)).await };
    room.in_turn(server, work).await
}

/// Runs a change until it gives `true`, which says that it is stored.
pub async fn keep_trying<Try: Future<Output = Result<bool, Problem>>>(
    turn: &Turn,
    mut change: impl FnMut() -> Try,
) -> Result<(), Problem> {
    let mut trusts_copy = turn.server.store.shared().is_none();
    for _ in 0..MOST_TRIES {
        turn.catch_up().await?;
        match change().await {
            Ok(true) => return Ok(()),
            Ok(false) => {}
            // A refusal is final, so it must not rest on a copy that is behind.
            Err(Problem::Refused(_) | Problem::Denied(_)) if !trusts_copy => {
                turn.read_store().await?;
                trusts_copy = true;
            }
            Err(problem) => return Err(problem),
        }
    }
    Err(Problem::Busy)
}

/// `false` asks for another try.
async fn try_to_act(turn: &Turn, seat: Option<Color>, request: &Request) -> Result<bool, Problem> {
    let Turn { server, room, .. } = turn;
    let deadline = || room.look(|contents| contents.deadline);
    let passed = deadline()?.filter(|&deadline| deadline <= now());
    let history = server
        .pulse
        .current_history(&server.store, passed.unwrap_or(0));
    let history = history.await?;
    // The time is taken while the history is current. A stall after that is not the player's.
    let now = now();
    store_rulings(turn, &history).await?;
    if deadline()?.is_some_and(|deadline| deadline <= now) {
        return Ok(false);
    }
    let decision = room.game(|game| match seat {
        Some(seat) => game.decide(seat, request, now),
        None => game.decide_ruling(request, now),
    });
    let event = match decision?? {
        Decision::Known => return Ok(true),
        Decision::New(event) => event,
        Decision::NeedsJudge(judging) => judge(server, judging).await?,
    };
    open_rematch(turn, &event).await?;
    append(turn, event).await
}

async fn judge(server: &Server, judging: Judging) -> Result<Event, Problem> {
    let waited = timeout(LONGEST_WAIT_FOR_JUDGE, server.judges.acquire()).await;
    let _permit = waited.map_err(|_| Problem::Busy)?;
    let judged = spawn_blocking(|| judging.finish()).await;
    judged.map_err(|_| Problem::Busy)
}

/// The next room comes first, so that no log tells of a rematch that does not exist.
async fn open_rematch(turn: &Turn, event: &Event) -> Result<(), Problem> {
    let agreed = turn.room.look(|contents| {
        let rematch = contents.game().ok()?.rematch_after(event)?;
        let earlier = |color: Color| match rematch.swaps_seats {
            true => color.opponent(),
            false => color,
        };
        let seats = ByColor::from_fn(|color| contents.seats[earlier(color)].clone());
        Some((rematch.setup, seats))
    })?;
    let Some((setup, seats)) = agreed else {
        return Ok(());
    };
    let next = turn.room.id.next();
    create_game(&turn.server, next, &setup, seats).await?;
    log!("Room {next} is the rematch of {}.", turn.room.id);
    Ok(())
}

async fn append(turn: &Turn, event: Event) -> Result<bool, Problem> {
    let is_over = || turn.room.game(Match::is_over);
    let was_over = is_over()?;
    let is_stored = turn.append(Entry::Game(event), Along::default()).await?;
    if is_stored && !was_over && is_over()? {
        log!("The game in room {} is over.", turn.room.id);
    }
    Ok(is_stored)
}
