//! Takes connections, hands their requests to the API or the site, and ends them.

use std::convert::Infallible;
use std::io::Write;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::{HeaderMap, Request};
use axum::response::{IntoResponse, Response};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};
use tokio_io_timeout::TimeoutWriter;

use super::limits::LARGEST_HEAD;
use super::log::log;
use super::problem::Problem;
use super::site::Site;
use super::{Server, api, network};

/// For a request's head to arrive, for the next request on a connection, and for a reader to read on.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_SHUTDOWN: Duration = Duration::from_secs(3);
const TIME_BETWEEN_WARNINGS: Duration = Duration::from_secs(60);
/// Open files for the database, the site, and connections that are being turned away.
const SPARE_FILES: u64 = 64;

pub struct Gateway {
    server: Arc<Server>,
    site: Arc<Site>,
    api: TowerToHyperService<Router>,
    proxies: Vec<IpAddr>,
}

impl Gateway {
    pub fn new(server: Arc<Server>, site: Site, proxies: Vec<IpAddr>) -> Arc<Gateway> {
        Arc::new(Gateway {
            api: TowerToHyperService::new(api::routes(server.clone())),
            server,
            site: Arc::new(site),
            proxies,
        })
    }

    /// Serves until `stop`, and then lets the open requests finish.
    pub async fn serve(self: Arc<Self>, listener: TcpListener, stop: impl Future<Output = ()>) {
        let capacity = capacity(self.server.limits.max_connections);
        let places = Arc::new(Semaphore::new(capacity as usize));
        tokio::select! {
            () = self.keep_accepting(listener, &places) => {}
            () = stop => {}
        }
        log!("Stopping.");
        self.server.begin_to_stop();
        let _ = timeout(LONGEST_SHUTDOWN, places.acquire_many(capacity)).await;
    }

    async fn keep_accepting(self: &Arc<Self>, listener: TcpListener, places: &Arc<Semaphore>) {
        let full = format!(
            "--max-connections and the system's limit on open files allow {}.",
            places.available_permits()
        );
        let mut quiet_until = Instant::now();
        let mut warn = |cause: &str| {
            if Instant::now() >= quiet_until {
                log!("Connections are being refused: {cause}");
                quiet_until = Instant::now() + TIME_BETWEEN_WARNINGS;
            }
        };
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok(accepted) => accepted,
                Err(error) => {
                    warn(&error.to_string());
                    sleep(Duration::from_millis(20)).await;
                    continue;
                }
            };
            let Ok(place) = places.clone().try_acquire_owned() else {
                warn(&full);
                turn_away(stream);
                continue;
            };
            let gateway = self.clone();
            tokio::spawn(async move {
                gateway.converse(stream, peer.ip().to_canonical()).await;
                drop(place);
            });
        }
    }

    async fn converse(&self, stream: TcpStream, peer: IpAddr) {
        let _ = stream.set_nodelay(true);
        if stream
            .local_addr()
            .is_ok_and(|own| own.ip().to_canonical() != peer)
        {
            self.server.network.note_visitor();
        }
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(LONGEST_SILENCE));
        let service = service_fn(|request| self.answer(request, peer));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(LONGEST_SILENCE)
            .max_buf_size(LARGEST_HEAD)
            .serve_connection(TokioIo::new(Box::pin(stream)), service);
        let mut connection = pin!(connection);
        // A connection that breaks is its client's affair.
        tokio::select! {
            _ = connection.as_mut() => return,
            () = self.server.stopping() => connection.as_mut().graceful_shutdown(),
        }
        let _ = connection.await;
    }

    async fn answer(
        &self,
        mut request: Request<Incoming>,
        peer: IpAddr,
    ) -> Result<Response, Infallible> {
        let sender = self.sender(peer, request.headers());
        if !request.uri().path().starts_with("/api/") {
            let is_own = network::is_own_page(sender, request.headers());
            let server = is_own.then(|| self.server.clone());
            let shared_as = move || server?.network.addresses().into_iter().next();
            let answer = self.site.clone().answer(request.into_parts().0, shared_as);
            return Ok(Box::pin(answer).await);
        }
        let mut response = if self.server.requests.spend(sender, 1) {
            request.extensions_mut().insert(api::Sender(sender));
            Box::pin(self.api.call(request)).await?
        } else {
            Problem::TooManyRequests.into_response()
        };
        response.headers_mut().extend(api::HEADERS);
        Ok(response)
    }

    /// Only a proxy is believed, and only about the last address, which it has added itself.
    fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let is_proxy = peer.is_loopback() || self.proxies.contains(&peer);
        is_proxy.then(forwarded).flatten().unwrap_or(peer)
    }
}

/// Each connection is an open file, and systems allow few of those until they are asked for more.
fn capacity(wanted: u32) -> u32 {
    let needed = u64::from(wanted) + SPARE_FILES;
    let allowed = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    allowed.min(needed).saturating_sub(SPARE_FILES).max(1) as u32
}

/// The request is not even read, so this costs next to nothing.
fn turn_away(stream: TcpStream) {
    let body = serde_json::to_string(&Problem::Busy.reply()).unwrap_or_default();
    let reply = format!(
        "HTTP/1.1 503 Service Unavailable\r\n\
         access-control-allow-origin: *\r\n\
         connection: close\r\n\
         content-length: {}\r\n\
         content-type: application/json\r\n\
         retry-after: 1\r\n\r\n{body}",
        body.len()
    );
    let _ = stream
        .into_std()
        .and_then(|mut stream| stream.write_all(reply.as_bytes()));
}
