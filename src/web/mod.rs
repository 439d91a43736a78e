//! The club's public pages. They only read, and are made from summaries that hold no address, key, chat or plan.

mod monitoring;
mod pages;
mod routes;
mod viewer;

use std::convert::Infallible;
use std::net::SocketAddr;
use std::rc::Rc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, anyhow};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::task::LocalSet;

use crate::config::Config;
use crate::store::Store;

/// Well under the usual limit on open files, which the mail needs too.
const MAX_CONNECTIONS: usize = 200;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(10);
const CONNECTION_TIME: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(50);

struct Site {
    store: Store,
    name: String,
    /// The club's own, to which newcomers write.
    address: String,
    provisional_deviation: u16,
}

/// Serves on a thread of its own, until the process ends.
pub fn start(address: SocketAddr, config: &Config) -> Result<JoinHandle<()>> {
    let listener = std::net::TcpListener::bind(address).map_err(|error| {
        anyhow!("cannot serve the web pages on {address}: {error}; change `listen` in [web]")
    })?;
    listener.set_nonblocking(true)?;
    tracing::info!("the web pages are at http://{}/", listener.local_addr()?);
    let site = Site {
        store: Store::open_to_read(&config.database)?,
        name: config.referee.sender.name.clone(),
        address: config.referee.sender.address.to_string(),
        provisional_deviation: config.referee.ladder.provisional_deviation,
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    Ok(std::thread::Builder::new()
        .spawn(move || LocalSet::new().block_on(&runtime, accept(listener, Rc::new(site))))?)
}

async fn accept(listener: TcpListener, site: Rc<Site>) {
    loop {
        // Each connection holds the site once.
        let has_room = Rc::strong_count(&site) <= MAX_CONNECTIONS;
        let Some((stream, _)) = (if has_room {
            listener.accept().await.ok()
        } else {
            None
        }) else {
            tokio::time::sleep(PAUSE).await;
            continue;
        };
        let site = Rc::clone(&site);
        tokio::task::spawn_local(async move {
            let service = service_fn(|request| {
                std::future::ready(Ok::<_, Infallible>(routes::respond(
                    &site,
                    request.method(),
                    request.uri(),
                )))
            });
            let connection = http1::Builder::new()
                .keep_alive(false)
                .max_buf_size(MAX_HEAD_BYTES)
                .timer(TokioTimer::new())
                .header_read_timeout(HEAD_TIME)
                .serve_connection(TokioIo::new(stream), service);
            // A client that fails or dawdles is its own problem.
            let _ = tokio::time::timeout(CONNECTION_TIME, connection).await;
        });
    }
}
