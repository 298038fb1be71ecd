//! The options of `tengen serve`.

use std::net::IpAddr;
use std::path::PathBuf;

use axum::http::Uri;

use super::limits::Limits;

#[derive(clap::Args)]
pub struct Options {
    /// The address or name to listen on. 0.0.0.0 is all of this computer's
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    pub host: String,
    /// 0 takes any free port [default: 4173, or the next free one]
    #[arg(long, value_name = "N", env = "PORT")]
    pub port: Option<u16>,
    /// The folder for the games, in SQLite [default: "tengen" in the user's data folder]
    #[arg(long, value_name = "DIR", conflicts_with = "database")]
    pub data: Option<PathBuf>,
    /// Keep the games in PostgreSQL, which several servers can share
    #[arg(
        long,
        value_name = "postgres://…",
        env = "TENGEN_DATABASE",
        hide_env_values = true
    )]
    pub database: Option<String>,
    /// The address that links start with [default: the one that each visitor has used]
    #[arg(long, value_name = "URL", value_parser = public_url)]
    pub public_url: Option<String>,
    /// Serve the site from this folder, in place of the one inside the program
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address too, as from loopback. It can be repeated
    #[arg(long, value_name = "ADDRESS")]
    pub proxy: Vec<IpAddr>,
    #[command(flatten)]
    pub limits: Limits,
}

/// It ends in a slash, and can stand in an attribute of HTML as it is.
fn public_url(text: &str) -> Result<String, &'static str> {
    let is_on_the_web = |uri: Uri| matches!(uri.scheme_str(), Some("http" | "https"));
    let is_plain = !text.contains(['"', '<', '>', '&', '?', '#']);
    if is_plain && text.parse().is_ok_and(is_on_the_web) {
        Ok(format!("{}/", text.trim_end_matches('/')))
    } else {
        Err("it must be like https://go.example.org/, with no ? or #")
    }
}
