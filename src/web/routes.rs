//! The routes, their handlers, and what is done for every request.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::{HeaderName, Method, StatusCode, Uri, header};
use axum::middleware::{Next, from_fn_with_state, map_request};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tokio::sync::Mutex;

use super::monitoring::{self, METRICS_TYPE};
use super::pages::{Games, Home, Ladder, PlayerPage};
use super::site::Site;
use super::viewer::Viewer;
use super::visit::{API, Answer, Failure, Format, SharedSite, Visit, content};
use crate::clock;
use crate::club::GameRecord;

const COMMON_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; base-uri 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-cache"),
    (header::ALLOW, "GET, HEAD"),
];

pub(super) fn router(site: Site) -> Router {
    let site = Arc::new(Mutex::new(site));
    let pages = Router::new()
        .route("/", get(home))
        .route("/ladder", get(ladder))
        .route("/games", get(games))
        .route("/games/{id}", get(game))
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
    let format = Format::of(request.uri());
    let response = match *request.method() {
        Method::GET | Method::HEAD => next.run(request).await,
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    let error_page = format.error_page(response.status(), &site.lock().await.name);
    (COMMON_HEADERS, error_page.unwrap_or(response)).into_response()
}

/// Makes `/games/`, `//games` and `/%67ames` all mean `/games`.
async fn normalise_path(mut request: Request) -> Result<Request, Failure> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');
    let decoded = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let segments: Vec<String> = decoded
        .split('/')
        .filter(|segment| !segment.is_empty())
        .map(|segment| utf8_percent_encode(segment, ESCAPED).to_string())
        .collect();
    let path = format!("/{}", segments.join("/"));
    *request.uri_mut() = Uri::try_from(path).map_err(|_| Failure::NotFound)?;
    Ok(request)
}

async fn home(visit: Visit) -> Answer {
    visit.show(Some(Home::of(&visit.site)?))
}

async fn ladder(visit: Visit) -> Answer {
    visit.show(Ladder::of(&visit.site, visit.page)?)
}

async fn games(visit: Visit) -> Answer {
    visit.show(Games::of(&visit.site, None, visit.page)?)
}

/// `/games/7` is the viewer, and `/games/7.sgf` the record.
async fn game(Path(id): Path<String>, visit: Visit) -> Answer {
    if let Some(id) = id.strip_suffix(".sgf") {
        let record = public_game(&visit.site, id)?;
        return Ok(content("application/x-go-sgf", record.sgf() + "\n"));
    }
    let record = public_game(&visit.site, &id)?;
    visit.show(Viewer::of(&record, visit.move_number.map(usize::from)))
}

fn public_game(site: &Site, id: &str) -> Result<GameRecord, Failure> {
    let id = id.parse().map_err(|_| Failure::NotFound)?;
    site.store.read().public_game(id)?.ok_or(Failure::NotFound)
}

async fn player(Path(name): Path<String>, visit: Visit) -> Answer {
    visit.show(PlayerPage::of(&visit.site, &name, visit.page)?)
}

async fn metrics(visit: Visit) -> Answer {
    if visit.format() == Format::Json {
        return Err(Failure::NotFound);
    }
    let text = monitoring::metrics(visit.site.store.read(), clock::now())?;
    Ok(content(METRICS_TYPE, text))
}

async fn health(State(site): State<SharedSite>) -> (StatusCode, String) {
    let site = site.lock().await;
    match monitoring::outage(site.store.read(), clock::now()) {
        Ok(None) => (StatusCode::OK, "ok\n".to_owned()),
        Ok(Some(why)) => (StatusCode::SERVICE_UNAVAILABLE, why + "\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "no database\n".to_owned()),
    }
}

async fn style(_: Visit) -> Response {
    content("text/css", include_str!("../../templates/web/style.css"))
}

async fn script(_: Visit) -> Response {
    content(
        "text/javascript",
        include_str!("../../templates/web/viewer.js"),
    )
}
