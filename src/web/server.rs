//! The HTTP server: its connections, its routes, and what is done for every request.
//!
//! `axum::serve` sets no limit on the number of connections, their time or the size of a request's
//! head, so hyper is given the router directly.

use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderName, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state, map_request};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, Semaphore};

use super::monitoring::{self, METRICS_TYPE};
use super::pages::{Body, BodyFormat, Failure, Missing};
use super::request::{API, HandlerResult, PUNCTUATION, SharedSite, Visit, explain, format_of};
use super::resource::{Asset, GameQuery, Opponent, Resource};
use super::site::Site;
use crate::clock;
use crate::config::Config;
use crate::ladder::LadderName;

/// This is well under the usual limit on open files, which the mail threads need too.
const MAX_CONNECTIONS: usize = 200;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(10);
const CONNECTION_TIME: Duration = Duration::from_secs(30);
/// Without this pause, the loop would spin while the process is out of file descriptors.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(50);

/// Serves the pages on a thread of its own, until the process ends.
pub fn start(address: SocketAddr, config: &Config) -> Result<JoinHandle<()>> {
    let listener = std::net::TcpListener::bind(address).map_err(|error| {
        anyhow!("cannot serve the web pages on {address}: {error}; change `listen` in [web]")
    })?;
    listener.set_nonblocking(true)?;
    tracing::info!("the web pages are at http://{}/", listener.local_addr()?);
    let router = router(Site::open(config)?);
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

const COMMON_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-cache"),
    (header::ALLOW, "GET, HEAD"),
];

fn router(site: Site) -> Router {
    let site = Arc::new(Mutex::new(site));
    let pages = Router::new()
        .route("/", get(async |visit: Visit| visit.show(Resource::Home)))
        .route("/ladder", get(main_ladder))
        .route("/ladder/{name}", get(ladder))
        .route(
            "/events",
            get(async |visit: Visit| visit.show(Resource::Events)),
        )
        .route("/events/{name}", get(event))
        .route("/games", get(games))
        .route("/games/{id}", get(game))
        .route("/players", get(players))
        .route("/players/{name}", get(player))
        .route("/metrics", get(metrics))
        .route("/style.css", get(style))
        .route("/viewer.js", get(script))
        .with_state(Arc::clone(&site));
    // A router's own layers run after it has chosen the route, so an outer one rewrites the path.
    let pages = Router::new()
        .fallback_service(pages)
        .layer(map_request(normalise_path));
    Router::new()
        .route("/healthz", get(health))
        .nest_service(API, pages.clone())
        .fallback_service(pages)
        .layer(from_fn_with_state(Arc::clone(&site), every_request))
        .with_state(site)
}

/// Lets only reading through, explains errors, and adds the common headers.
async fn every_request(State(site): State<SharedSite>, request: Request, next: Next) -> Response {
    let format = format_of(request.uri());
    let headers = request.headers().clone();
    let response = match *request.method() {
        Method::GET | Method::HEAD => next.run(request).await,
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    let site = site.lock().await;
    // This is a header as well as a `meta` element, because JSON and SGF can have no such element.
    let robots = (!site.is_indexed).then_some([("x-robots-tag", "noindex, nofollow")]);
    (
        COMMON_HEADERS,
        robots,
        explain(&site, &headers, format, response),
    )
        .into_response()
}

/// Makes `/games/`, `//games`, `/games.` and `/%67ames` all mean `/games`.
async fn normalise_path(mut request: Request) -> Result<Request, Failure> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');
    let decoded = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let segments: Vec<String> = decoded
        .trim_end_matches(PUNCTUATION)
        .split('/')
        .filter(|segment| !segment.is_empty())
        .map(|segment| utf8_percent_encode(segment, ESCAPED).to_string())
        .collect();
    let path = format!("/{}", segments.join("/"));
    *request.uri_mut() = Uri::try_from(path).map_err(|_| Missing::Page)?;
    Ok(request)
}

async fn main_ladder(visit: Visit) -> HandlerResult {
    visit.show(Resource::Ladder(LadderName::main()))
}

async fn ladder(Path(name): Path<String>, visit: Visit) -> HandlerResult {
    let name = LadderName::named(&name.to_lowercase()).ok_or(Missing::Ladder(name))?;
    visit.show(Resource::Ladder(name))
}

async fn event(Path(name): Path<String>, visit: Visit) -> HandlerResult {
    let season = visit.value("season", |text| text.parse().ok())?;
    visit.show(Resource::Event(name, season))
}

async fn games(visit: Visit) -> HandlerResult {
    visit.show(Resource::Games(GameQuery {
        player: visit.text("player").map(str::to_owned),
        status: visit.value("state", |name| name.parse().ok())?,
        opponent: visit.text("opponent").map(Opponent::named),
    }))
}

/// `/games/7` is the game's page, and `/games/7.sgf` its record.
async fn game(Path(name): Path<String>, visit: Visit) -> HandlerResult {
    let resource = match name.strip_suffix(".sgf") {
        Some(id) => id.parse().map(Resource::Record),
        None => name.parse().map(Resource::Game),
    };
    visit.show(resource.map_err(|_| Missing::Page)?)
}

async fn players(visit: Visit) -> HandlerResult {
    visit.show(Resource::Players(
        visit.text("q").unwrap_or_default().to_owned(),
    ))
}

async fn player(Path(name): Path<String>, visit: Visit) -> HandlerResult {
    visit.show(Resource::Player(name))
}

async fn metrics(visit: Visit) -> HandlerResult {
    if visit.format() == BodyFormat::Json {
        return Err(Missing::Page.into());
    }
    let text = monitoring::metrics(visit.site.store.read(), clock::now())?;
    Ok(Body {
        media_type: METRICS_TYPE,
        language: None,
        text,
    }
    .into_response())
}

async fn health(State(site): State<SharedSite>) -> (StatusCode, String) {
    let site = site.lock().await;
    match monitoring::outage(site.store.read(), clock::now()) {
        Ok(None) => (StatusCode::OK, "ok\n".to_owned()),
        Ok(Some(why)) => (StatusCode::SERVICE_UNAVAILABLE, why + "\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "no database\n".to_owned()),
    }
}

async fn style(visit: Visit) -> HandlerResult {
    visit.show(Resource::Asset(Asset::STYLE))
}

async fn script(visit: Visit) -> HandlerResult {
    visit.show(Resource::Asset(Asset::VIEWER))
}
