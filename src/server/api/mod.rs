//! The HTTP protocol, which `docs/protocol.md` describes.

mod act;
mod boards;
mod classes;
mod ear;
mod games;
mod listen;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get, post};
use axum::{Extension, Json, Router};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::timeout;

use super::Server;
use super::access::Access;
use super::limits::LARGEST_BODY;
use super::log::log;
use super::network::{Reach, is_own_page};
use super::problem::Problem;
use super::room::Turn;
use crate::live::{Event, Match};

const PROTOCOL: u32 = 1;
const LONGEST_WAIT_FOR_BODY: Duration = Duration::from_secs(10);
const LONGEST_WORK: Duration = Duration::from_secs(10);

/// No request carries a cookie, so any page may send one.
pub const HEADERS: [(HeaderName, HeaderValue); 2] = [
    (
        header::ACCESS_CONTROL_ALLOW_ORIGIN,
        HeaderValue::from_static("*"),
    ),
    (header::CACHE_CONTROL, HeaderValue::from_static("no-store")),
];

pub fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/games", post(games::create))
        .route("/api/games/{file}", get(games::record))
        .route("/api/act", post(act::act))
        .route("/api/listen", post(listen::listen))
        .route("/api/classes", post(classes::create))
        .route("/api/door", post(classes::door))
        .route("/api/order", post(classes::order))
        .route("/api/read", post(classes::read))
        .route("/api/boards", post(boards::create))
        .route("/api/show", post(boards::show))
        .route("/api/delete", post(delete))
        .route("/api/network", get(describe_network))
        .route("/api/health", get(health))
        .method_not_allowed_fallback(wrong_method)
        .fallback(any(Problem::NoAddress))
        .with_state(server)
}

async fn wrong_method(method: Method) -> Response {
    if method != Method::OPTIONS {
        return Problem::WrongMethod.into_response();
    }
    let permissions = [
        (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (header::ACCESS_CONTROL_ALLOW_HEADERS, "*"),
        (header::ACCESS_CONTROL_MAX_AGE, "86400"),
    ];
    (StatusCode::NO_CONTENT, permissions).into_response()
}

async fn health(State(server): State<Arc<Server>>) -> Result<impl IntoResponse, Problem> {
    if server.is_stopping() || !server.pulse.is_steady(&server.store) {
        return Err(Problem::Unavailable);
    }
    let version = env!("CARGO_PKG_VERSION");
    Ok(Json(
        json!({ "status": "ok", "protocol": PROTOCOL, "version": version }),
    ))
}

async fn describe_network(
    State(server): State<Arc<Server>>,
    Extension(Sender(sender)): Extension<Sender>,
    headers: HeaderMap,
) -> Json<Reach> {
    let may_know = server.public_url.is_none() && is_own_page(sender, &headers);
    Json(if may_know {
        server.network.reach()
    } else {
        Reach::Elsewhere
    })
}

#[derive(Deserialize)]
struct Deletion {
    room: String,
    secret: String,
}

async fn delete(
    State(server): State<Arc<Server>>,
    Sent { body, .. }: Sent<Deletion>,
) -> Result<Json<Done>, Problem> {
    in_time(async {
        let access = Access::to(&server, &body.room, Some(&body.secret)).await?;
        access.check_ownership()?;
        let work = |turn: Turn| async move { turn.delete_room().await };
        access.room.in_turn(&server, work).await?;
        log!("Room {} is deleted.", access.room.id);
        Ok(Json(Done {}))
    })
    .await
}

/// The reply that has nothing to add.
#[derive(Serialize)]
struct Done {}

/// The address that a request is counted against.
#[derive(Clone, Copy)]
pub struct Sender(pub IpAddr);

/// A request's JSON, whatever its content type says.
struct Sent<T, const LARGEST: usize = LARGEST_BODY> {
    body: T,
    sender: IpAddr,
}

impl<T: DeserializeOwned, const LARGEST: usize> FromRequest<Arc<Server>> for Sent<T, LARGEST> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &Arc<Server>) -> Result<Self, Problem> {
        let &Sender(sender) = request
            .extensions()
            .get()
            .expect("every request has a sender");
        let body = request.into_body();
        if body.size_hint().lower() > LARGEST as u64 {
            return Err(Problem::TooLarge(LARGEST));
        }
        let bytes = match timeout(LONGEST_WAIT_FOR_BODY, to_bytes(body, LARGEST)).await {
            Ok(Ok(bytes)) => bytes,
            // Otherwise the connection is broken, and nobody hears the answer.
            Ok(Err(_)) => return Err(Problem::TooLarge(LARGEST)),
            Err(_) => return Err(Problem::TooSlow),
        };
        let text = match bytes.trim_ascii() {
            [] => b"{}",
            text @ [b'{', ..] => text,
            _ => return Err(Problem::BadRequest("the body must be a JSON object".into())),
        };
        let body = serde_json::from_slice(text);
        let body = body.map_err(|error| Problem::BadRequest(error.to_string()))?;
        Ok(Sent { body, sender })
    }
}

fn events_after(game: &Match, number: u32) -> Vec<Event> {
    game.events()
        .get(number as usize..)
        .unwrap_or_default()
        .to_vec()
}

/// A database that hangs must not hang its callers.
async fn in_time<T>(work: impl Future<Output = Result<T, Problem>>) -> Result<T, Problem> {
    timeout(LONGEST_WORK, work)
        .await
        .unwrap_or(Err(Problem::Unavailable))
}
