//! What a request asks for besides its route, and the forms of the answer: HTML, JSON or an error.

use std::num::NonZeroU16;
use std::str::FromStr;
use std::sync::Arc;

use askama::Template;
use axum::extract::{FromRequestParts, OriginalUri, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::frame::{Frame, Page};
use super::site::Site;

/// Each page's JSON has the page's own path under this prefix.
pub(super) const API: &str = "/api";
const JSON: &str = "application/json";

/// Handlers take turns at the site's one database connection.
pub(super) type SharedSite = Arc<Mutex<Site>>;

pub(super) type Answer = Result<Response, Failure>;

pub(super) fn content(media_type: &'static str, body: impl IntoResponse) -> Response {
    ([(header::CONTENT_TYPE, media_type)], body).into_response()
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Html,
    Json,
}

impl Format {
    pub fn of(uri: &Uri) -> Format {
        match uri.path().strip_prefix(API) {
            Some(rest) if rest.is_empty() || rest.starts_with('/') => Format::Json,
            _ => Format::Html,
        }
    }

    /// The body for a status that needs explaining.
    pub fn error_page(self, status: StatusCode, club: &str) -> Option<Response> {
        let text = match status {
            StatusCode::NOT_FOUND => "There is no such page",
            StatusCode::METHOD_NOT_ALLOWED => "These pages can only be read",
            StatusCode::INTERNAL_SERVER_ERROR => "That page cannot be shown just now",
            _ => return None,
        };
        let page = match self {
            Format::Json => content(JSON, serde_json::json!({ "error": text }).to_string()),
            Format::Html => {
                let frame = Frame {
                    club,
                    title: text,
                    content: "",
                    json: None,
                };
                Html(frame.render().unwrap_or_default()).into_response()
            }
        };
        Some((status, page).into_response())
    }
}

/// A handler's error. It becomes a bare status, to which [`Format::error_page`] adds the words.
pub(super) enum Failure {
    NotFound,
    Internal(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::Internal(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        match self {
            Failure::NotFound => StatusCode::NOT_FOUND.into_response(),
            Failure::Internal(error) => {
                tracing::error!("a web page failed: {error:#}");
                StatusCode::INTERNAL_SERVER_ERROR.into_response()
            }
        }
    }
}

/// The extractor that every page's handler takes. A bad number in the query is a missing page.
pub(super) struct Visit {
    pub site: OwnedMutexGuard<Site>,
    /// `?page=`: which part of a long list, from 1.
    pub page: u16,
    /// `?move=`: after how many moves to show a game.
    pub move_number: Option<u16>,
    /// As the client wrote it.
    uri: Uri,
}

impl FromRequestParts<SharedSite> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Visit, Failure> {
        let Ok(OriginalUri(uri)) = OriginalUri::from_request_parts(parts, site).await;
        let Query(query) = Query::<Vec<(String, String)>>::try_from_uri(&uri)?;
        Ok(Visit {
            page: first_value(&query, "page")?.map_or(1, NonZeroU16::get),
            move_number: first_value(&query, "move")?,
            site: Arc::clone(site).lock_owned().await,
            uri,
        })
    }
}

fn first_value<T: FromStr>(query: &[(String, String)], name: &str) -> Result<Option<T>, Failure> {
    match query.iter().find(|(key, _)| key == name) {
        Some((_, value)) => value.parse().map(Some).map_err(|_| Failure::NotFound),
        None => Ok(None),
    }
}

impl Visit {
    pub fn format(&self) -> Format {
        Format::of(&self.uri)
    }

    /// The page, if there is one, in the format that was asked for.
    pub fn show(&self, page: Option<impl Page>) -> Answer {
        let page = page.ok_or(Failure::NotFound)?;
        if self.format() == Format::Json {
            return Ok(content(JSON, serde_json::to_string(&page)?));
        }
        let mut json_link = format!("{API}{}", self.uri.path());
        if self.page > 1 {
            json_link += &format!("?page={}", self.page);
        }
        let frame = Frame {
            club: &self.site.name,
            title: &page.title(),
            content: &page.render()?,
            json: Some(&json_link),
        };
        Ok(Html(frame.render()?).into_response())
    }
}
