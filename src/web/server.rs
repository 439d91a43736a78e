//! Accepting connections. `axum::serve` sets no limit on their number, their time or the size of a
//! request's head, so hyper is given the router directly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::routes;
use super::site::Site;
use crate::config::Config;

/// Well under the usual limit on open files, which the mail needs too.
const MAX_CONNECTIONS: usize = 200;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(10);
const CONNECTION_TIME: Duration = Duration::from_secs(30);
/// Without it the loop would spin while the process is out of file descriptors.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

/// Serves on a thread of its own, until the process ends.
pub fn start(address: SocketAddr, config: &Config) -> Result<JoinHandle<()>> {
    let listener = std::net::TcpListener::bind(address).map_err(|error| {
        anyhow!("cannot serve the web pages on {address}: {error}; change `listen` in [web]")
    })?;
    listener.set_nonblocking(true)?;
    tracing::info!("the web pages are at http://{}/", listener.local_addr()?);
    let router = routes::router(Site::open(config)?);
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
    Ok(std::thread::Builder::new().spawn(move || runtime.block_on(accept(listener, router)))?)
}

async fn accept(listener: TcpListener, router: Router) {
    let permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    while let Ok(permit) = Arc::clone(&permits).acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(PAUSE_AFTER_ERROR).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            serve(stream, router).await;
            drop(permit);
        });
    }
}

async fn serve(stream: TcpStream, router: Router) {
    let connection = http1::Builder::new()
        .keep_alive(false)
        .max_buf_size(MAX_HEAD_BYTES)
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_TIME)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    // A broken or slow client is not logged, since anybody could fill the log that way.
    let _ = tokio::time::timeout(CONNECTION_TIME, connection).await;
}
