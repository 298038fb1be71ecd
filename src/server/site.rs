//! The site's files, from inside the program or from a folder. `docs/hosting.md` gives the rules.

use std::collections::HashMap;
use std::io::{Read, Result as IoResult};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header, request::Parts};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, Crc, read::GzEncoder};
use percent_encoding::percent_decode_str;
use tokio::task::spawn_blocking;

use super::locked;
use crate::cli::SiteFiles;

const FRONT_PAGE: &str = "index.html";

pub enum Source {
    Inside(SiteFiles),
    /// It is read as it is now, so a new build shows at once.
    Folder(PathBuf),
}

struct Prepared {
    modified: Option<SystemTime>,
    plain: Bytes,
    gzip: Bytes,
    tag: String,
}

/// A path, and the address that its links start with.
type Version = (String, Option<String>);

pub struct Site {
    source: Source,
    public_url: Option<String>,
    prepared: Mutex<HashMap<Version, Arc<Prepared>>>,
}

impl Site {
    pub fn new(source: Source, public_url: Option<String>) -> Site {
        Site {
            source,
            public_url,
            prepared: Mutex::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.file(FRONT_PAGE, None).is_none()
    }

    /// `shared_as` looks up where others reach the site, for a page whose own address is of no use to them.
    pub async fn answer(
        self: Arc<Site>,
        request: Parts,
        shared_as: impl FnOnce() -> Option<String> + Send + 'static,
    ) -> Response {
        let is_reading = matches!(request.method, Method::GET | Method::HEAD);
        let path = path_of(request.uri.path()).filter(|_| is_reading);
        let answer = spawn_blocking(move || {
            let path = path?;
            let shared_as = (path == FRONT_PAGE).then(shared_as).flatten();
            Some(reply(
                &path,
                &*self.file(&path, shared_as.as_deref())?,
                &request.headers,
            ))
        });
        let not_found = || (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
        answer.await.ok().flatten().unwrap_or_else(not_found)
    }

    /// The lock is held throughout, so a class that arrives at once has each file compressed once.
    fn file(&self, path: &str, shared_as: Option<&str>) -> Option<Arc<Prepared>> {
        let modified = match &self.source {
            Source::Inside(_) => None,
            Source::Folder(folder) => folder.join(path).metadata().ok()?.modified().ok(),
        };
        let mut prepared = locked(&self.prepared);
        let key = (path.to_owned(), shared_as.map(str::to_owned));
        if let Some(file) = prepared.get(&key).filter(|file| file.modified == modified) {
            return Some(file.clone());
        }
        let file = Arc::new(prepare(self.content(path, shared_as)?, modified).ok()?);
        prepared.insert(key, file.clone());
        Some(file)
    }

    fn content(&self, path: &str, shared_as: Option<&str>) -> Option<Bytes> {
        let content = match &self.source {
            Source::Inside(files) => {
                Bytes::from_static(files.iter().find(|file| file.0 == path)?.1)
            }
            Source::Folder(folder) => std::fs::read(folder.join(path)).ok()?.into(),
        };
        if path != FRONT_PAGE {
            return Some(content);
        }
        let public_url = self.public_url.as_deref();
        let page = String::from_utf8_lossy(&content);
        let page = with_setting(&page, "tengen-server", public_url.unwrap_or("./"));
        Some(with_setting(&page, "tengen-base", public_url.or(shared_as).unwrap_or("")).into())
    }
}

/// A setting that the site's owner has filled in stays.
fn with_setting(page: &str, name: &str, value: &str) -> String {
    let tag = |value| format!(r#"<meta name="{name}" content="{value}">"#);
    page.replacen(&tag(""), &tag(value), 1)
}

/// `None` for a hidden file, and for whatever could lead out of the folder on any system.
fn path_of(address: &str) -> Option<String> {
    let path = percent_decode_str(address.strip_prefix('/')?)
        .decode_utf8()
        .ok()?;
    if path.is_empty() {
        return Some(FRONT_PAGE.to_owned());
    }
    let is_plain =
        |name: &str| !name.is_empty() && !name.starts_with('.') && !name.contains(['\\', ':']);
    path.split('/').all(is_plain).then(|| path.into_owned())
}

fn prepare(plain: Bytes, modified: Option<SystemTime>) -> IoResult<Prepared> {
    let mut gzip = Vec::new();
    GzEncoder::new(&plain[..], Compression::default()).read_to_end(&mut gzip)?;
    let mut checksum = Crc::new();
    checksum.update(&plain);
    Ok(Prepared {
        modified,
        tag: format!(r#"W/"{:x}-{:x}""#, checksum.sum(), plain.len()),
        plain,
        gzip: gzip.into(),
    })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next().unwrap_or_default() {
        "css" => "text/css; charset=utf-8",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "png" => "image/png",
        "sgf" => "application/x-go-sgf",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        "webmanifest" => "application/manifest+json",
        "zip" => "application/zip",
        _ => "application/octet-stream",
    }
}

/// Whether one of a header's comma-separated items is this.
fn lists(headers: &HeaderMap, name: HeaderName, is_wanted: impl Fn(&str) -> bool) -> bool {
    let text = headers.get(name).and_then(|value| value.to_str().ok());
    text.is_some_and(|text| text.split(',').map(str::trim).any(is_wanted))
}

fn is_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(";q=").unwrap_or((coding, "1"));
    name == "gzip" && weight.parse() != Ok(0.0)
}

fn reply(path: &str, file: &Prepared, asked: &HeaderMap) -> Response {
    let caching = if path.starts_with("assets/") {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_TYPE, content_type(path)),
        (header::ETAG, &file.tag),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let mut response = if lists(asked, header::IF_NONE_MATCH, |tag| tag == file.tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if lists(asked, header::ACCEPT_ENCODING, is_gzip) && file.gzip.len() < file.plain.len() {
        (
            headers,
            [(header::CONTENT_ENCODING, "gzip")],
            file.gzip.clone(),
        )
            .into_response()
    } else {
        (headers, file.plain.clone()).into_response()
    };
    // Other sites' pages load the embed files.
    if path.starts_with("tengen/") {
        let anyone = HeaderValue::from_static("*");
        response
            .headers_mut()
            .insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, anyone);
    }
    response
}

#[cfg(test)]
mod tests {
    use super::{FRONT_PAGE, Site, Source};

    #[test]
    fn links_follow_the_address_that_the_computer_has_now() {
        let page = br#"<meta name="tengen-base" content=""><meta name="tengen-server" content="">"#;
        let files = Box::leak(Box::new([(FRONT_PAGE, page.as_slice())]));
        let site = Site::new(Source::Inside(files), None);
        for address in [
            Some("http://10.0.0.5:4173/"),
            Some("http://192.168.1.20:4173/"),
            None,
        ] {
            let served = site.file(FRONT_PAGE, address).unwrap();
            let base = address.unwrap_or_default();
            let expected = format!(
                r#"<meta name="tengen-base" content="{base}"><meta name="tengen-server" content="./">"#
            );
            assert_eq!(served.plain, expected);
        }
    }
}
