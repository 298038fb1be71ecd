//! Every way in which a request can fail, as its sender is told.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::limits::MOST_ROOMS_IN_A_LISTEN;
use super::store::StoreError;
use crate::live::class::Denied;
use crate::live::{BadSetup, Refused};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    BadRequest(String),
    #[error(transparent)]
    BadSetup(#[from] BadSetup),
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Denied(#[from] Denied),
    #[error("this secret belongs to neither seat")]
    NoSeat,
    #[error("there is no such room here: its link is wrong, or it has been deleted")]
    NoRoom,
    #[error("this room is stored, but cannot be read")]
    Damaged,
    #[error("the API has no such address")]
    NoAddress,
    #[error("this address takes another method")]
    WrongMethod,
    #[error("this request's body can have {0} bytes at most")]
    TooLarge(usize),
    #[error("the request took too long to arrive: try again")]
    TooSlow,
    #[error("one request can listen to {MOST_ROOMS_IN_A_LISTEN} rooms at most")]
    TooManyRooms,
    #[error("too many requests have come from this address: try again in a moment")]
    TooManyRequests,
    #[error("too many games have been made from this address: try again later")]
    TooManyGames,
    #[error(
        "too many wrong codes have come from this address: scan the QR code, or try again later"
    )]
    TooManyCodes,
    #[error("this server holds as many games as it may")]
    Full,
    #[error("the server is too busy: try again in a moment")]
    Busy,
    #[error("the server cannot use its database: try again in a moment")]
    Unavailable,
}

/// The store has logged the cause, which is none of a stranger's business.
impl From<StoreError> for Problem {
    fn from(_: StoreError) -> Problem {
        Problem::Unavailable
    }
}

#[derive(Serialize)]
pub struct Explanation {
    code: &'static str,
    message: String,
}

#[derive(Serialize)]
pub struct ErrorReply {
    error: Explanation,
}

impl Problem {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Problem::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad-request"),
            Problem::BadSetup(bad) => (StatusCode::BAD_REQUEST, bad.code()),
            Problem::Refused(refused) => (StatusCode::CONFLICT, refused.code()),
            Problem::Denied(denied @ Denied::NotAllowed) => (StatusCode::FORBIDDEN, denied.code()),
            Problem::Denied(denied) => (StatusCode::CONFLICT, denied.code()),
            Problem::NoSeat => (StatusCode::FORBIDDEN, "no-seat"),
            Problem::NoRoom => (StatusCode::NOT_FOUND, "no-room"),
            Problem::Damaged => (StatusCode::GONE, "damaged"),
            Problem::NoAddress => (StatusCode::NOT_FOUND, "no-address"),
            Problem::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong-method"),
            Problem::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            // Not 408, since clients take any 4xx but 429 as final.
            Problem::TooSlow => (StatusCode::SERVICE_UNAVAILABLE, "too-slow"),
            Problem::TooManyRooms => (StatusCode::BAD_REQUEST, "too-many-rooms"),
            Problem::TooManyRequests => (StatusCode::TOO_MANY_REQUESTS, "too-many-requests"),
            Problem::TooManyGames => (StatusCode::TOO_MANY_REQUESTS, "too-many-games"),
            Problem::TooManyCodes => (StatusCode::TOO_MANY_REQUESTS, "too-many-codes"),
            Problem::Full => (StatusCode::SERVICE_UNAVAILABLE, "full"),
            Problem::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Problem::Unavailable => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
        }
    }

    /// Whether the same request may succeed later.
    pub fn is_passing(&self) -> bool {
        let (status, _) = self.status_and_code();
        status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
    }

    pub fn explanation(&self) -> Explanation {
        Explanation {
            code: self.status_and_code().1,
            message: self.to_string(),
        }
    }

    pub fn reply(&self) -> ErrorReply {
        ErrorReply {
            error: self.explanation(),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let retry = self.is_passing().then_some([(RETRY_AFTER, "1")]);
        (self.status_and_code().0, retry, Json(self.reply())).into_response()
    }
}
