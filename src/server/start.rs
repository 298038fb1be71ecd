//! From the options to a running server, and to its end.

use std::env;
use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use super::connections::Gateway;
use super::log::log;
use super::network::Network;
use super::options::Options;
use super::site::{Site, Source};
use super::store::{FolderLock, Store};
use super::{Server, upkeep};
use crate::cli::SiteFiles;

const FIRST_PORT: u16 = 4173;
const PORTS_TO_TRY: u16 = 20;
/// After an outage, every page comes back at once.
const BACKLOG: u32 = 4096;

pub fn run(options: Options, site_inside: SiteFiles) -> Result<(), Box<dyn Error>> {
    let runtime = Runtime::new()?;
    let site = open_site(&options, site_inside)?;
    let listener = runtime.block_on(async { listen(&options.host, options.port) })?;
    let (_lock, store) = match &options.database {
        Some(address) => {
            let opened = Store::in_postgres(address, runtime.handle());
            let opened = opened.map_err(|error| format!("cannot use the database: {error}"))?;
            say("Games are kept in PostgreSQL.");
            (None, opened)
        }
        None => {
            let (folder, lock) = take_folder(options.data.as_deref())?;
            let opened = Store::in_folder(&folder).map_err(|error| unusable(&folder, &error))?;
            say(&format!("Games are kept in {}", folder.display()));
            (Some(lock), opened)
        }
    };
    if options.port.is_none() && listener.local_addr()?.port() != FIRST_PORT {
        log!(
            "Port {FIRST_PORT} is in use. A browser keeps its games and sets by address, \
            so those from there are not shown here."
        );
    }
    let network = Network::new(listener.local_addr()?);
    let server = Arc::new(Server::new(
        store,
        options.limits,
        options.public_url,
        network,
    ));
    runtime.block_on(async {
        let stop = stop_signal()?;
        upkeep::start(&server).await;
        say(&format!(
            "Tengen is at http://{}/",
            reachable(listener.local_addr()?)
        ));
        for address in server.network.addresses() {
            say(&format!("Others on the network reach it at {address}"));
        }
        Gateway::new(server.clone(), site, options.proxy)
            .serve(listener, stop)
            .await;
        io::Result::Ok(())
    })?;
    server.store.close();
    runtime.shutdown_background();
    log!("Stopped.");
    Ok(())
}

/// The server runs on if nobody reads its output.
fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}

fn open_site(options: &Options, inside: SiteFiles) -> Result<Site, String> {
    let source = options
        .site
        .clone()
        .map_or(Source::Inside(inside), Source::Folder);
    let site = Site::new(source, options.public_url.clone());
    match &options.site {
        Some(folder) if site.is_empty() => {
            return Err(format!("{} has no index.html", folder.display()));
        }
        None if site.is_empty() => log!("This build has no site inside. Name one with --site."),
        _ => {}
    }
    Ok(site)
}

fn unusable(folder: &Path, error: &dyn Error) -> String {
    format!("cannot keep games in {}: {error}", folder.display())
}

/// Where the system has programs keep a user's data.
fn user_data_folder() -> Option<PathBuf> {
    let named =
        |variable| Some(PathBuf::from(env::var_os(variable)?)).filter(|path| path.is_absolute());
    match env::consts::OS {
        "windows" => named("LOCALAPPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Application Support")),
        _ => named("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share"))),
    }
}

/// As with the port, a second server that was given no folder takes the next free one.
fn take_folder(given: Option<&Path>) -> Result<(PathBuf, FolderLock), String> {
    let candidates = match given {
        Some(folder) => vec![folder.to_owned()],
        None => {
            let home = user_data_folder().ok_or("this user has no data folder: give --data")?;
            let later = (2..=PORTS_TO_TRY).map(|number| home.join(format!("tengen-{number}")));
            [home.join("tengen")].into_iter().chain(later).collect()
        }
    };
    for folder in candidates {
        match FolderLock::take(&folder).map_err(|error| unusable(&folder, &error))? {
            Some(lock) => return Ok((folder, lock)),
            None => log!("Another server is using {}", folder.display()),
        }
    }
    Err("a folder serves one server at a time: give another --data, or share a --database".into())
}

fn listen(host: &str, port: Option<u16>) -> Result<TcpListener, String> {
    let ports = port.map_or(FIRST_PORT..=FIRST_PORT + PORTS_TO_TRY - 1, |port| {
        port..=port
    });
    let last = *ports.end();
    for port in ports {
        match bind(host, port) {
            Ok(listener) => return Ok(listener),
            Err(error) if error.kind() == ErrorKind::AddrInUse => {}
            Err(error) => return Err(format!("cannot listen on {host}, port {port}: {error}")),
        }
    }
    Err(format!(
        "port {last} is in use on {host}: choose another with --port"
    ))
}

fn bind(host: &str, port: u16) -> io::Result<TcpListener> {
    let address = (host, port)
        .to_socket_addrs()?
        .min_by_key(SocketAddr::is_ipv6);
    let address = address.ok_or(ErrorKind::AddrNotAvailable)?;
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4(),
        SocketAddr::V6(_) => TcpSocket::new_v6(),
    }?;
    // It lets a restart have its port at once. On Windows it would let two servers share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// A browser cannot open 0.0.0.0.
fn reachable(mut address: SocketAddr) -> SocketAddr {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    address
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
