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
use super::pages::{Body, Failure, Format, Missing};
use super::place::{Asset, GameQuery, Opponent, Place};
use super::site::Site;
use super::visit::{API, Answer, PUNCTUATION, SharedSite, Visit, explain, format_of};
use crate::clock;
use crate::ladder::LadderName;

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
        .route("/", get(async |visit: Visit| visit.show(Place::Home)))
        .route("/ladder", get(main_ladder))
        .route("/ladder/{name}", get(ladder))
        .route(
            "/events",
            get(async |visit: Visit| visit.show(Place::Events)),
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
    let response = match *request.method() {
        Method::GET | Method::HEAD => next.run(request).await,
        _ => StatusCode::METHOD_NOT_ALLOWED.into_response(),
    };
    let site = site.lock().await;
    // JSON and game records have no place for the pages' `meta` element.
    let robots = (!site.is_indexed).then_some([("x-robots-tag", "noindex, nofollow")]);
    (COMMON_HEADERS, robots, explain(&site, format, response)).into_response()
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

async fn main_ladder(visit: Visit) -> Answer {
    visit.show(Place::Ladder(LadderName::main()))
}

async fn ladder(Path(name): Path<String>, visit: Visit) -> Answer {
    let name = LadderName::named(&name.to_lowercase()).ok_or(Missing::Ladder(name))?;
    visit.show(Place::Ladder(name))
}

async fn event(Path(name): Path<String>, visit: Visit) -> Answer {
    let season = visit.value("season", |text| text.parse().ok())?;
    visit.show(Place::Event(name, season))
}

async fn games(visit: Visit) -> Answer {
    visit.show(Place::Games(GameQuery {
        player: visit.text("player").map(str::to_owned),
        status: visit.value("state", |name| name.parse().ok())?,
        opponent: visit.text("opponent").map(Opponent::named),
    }))
}

/// `/games/7` is the viewer, and `/games/7.sgf` the record.
async fn game(Path(name): Path<String>, visit: Visit) -> Answer {
    let place = match name.strip_suffix(".sgf") {
        Some(id) => id.parse().map(Place::Record),
        None => name.parse().map(Place::Game),
    };
    visit.show(place.map_err(|_| Missing::Page)?)
}

async fn players(visit: Visit) -> Answer {
    visit.show(Place::Players(
        visit.text("q").unwrap_or_default().to_owned(),
    ))
}

async fn player(Path(name): Path<String>, visit: Visit) -> Answer {
    visit.show(Place::Player(name))
}

async fn metrics(visit: Visit) -> Answer {
    if visit.format() == Format::Json {
        return Err(Missing::Page.into());
    }
    let text = monitoring::metrics(visit.site.store.read(), clock::now())?;
    Ok(Body {
        media_type: METRICS_TYPE,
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

async fn style(visit: Visit) -> Answer {
    visit.show(Place::Asset(Asset::STYLE))
}

async fn script(visit: Visit) -> Answer {
    visit.show(Place::Asset(Asset::VIEWER))
}
