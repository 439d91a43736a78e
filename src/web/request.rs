//! What a request asks for besides its route, and the forms of the answer: HTML, JSON or an error.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OriginalUri, Query};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::pages::{Body, BodyFormat, Failure, Missing, PageRequest, error_page, render};
use super::resource::Resource;
use super::site::{LinkStyle, PageContext, Site};

/// Each page's JSON has the page's own path under this prefix.
pub(super) const API: &str = "/api";
/// Punctuation that ends up in a link when it is pasted at the end of a sentence. It is ignored.
pub(super) const PUNCTUATION: [char; 7] = ['.', ',', ';', ':', '!', ')', '>'];

/// Handlers take turns at the site's one database connection.
pub(super) type SharedSite = Arc<Mutex<Site>>;

pub(super) type HandlerResult = Result<Response, Failure>;

impl IntoResponse for Body {
    fn into_response(self) -> Response {
        ([(header::CONTENT_TYPE, self.media_type)], self.text).into_response()
    }
}

/// A failure becomes a bare status, to which [`explain`] adds the words.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        match self {
            Failure::NotFound(missing) => {
                let mut response = StatusCode::NOT_FOUND.into_response();
                response.extensions_mut().insert(missing);
                response
            }
            Failure::Internal(error) => {
                tracing::error!("a web page failed: {error:#}");
                StatusCode::INTERNAL_SERVER_ERROR.into_response()
            }
        }
    }
}

pub(super) fn format_of(uri: &Uri) -> BodyFormat {
    match uri.path().strip_prefix(API) {
        Some(rest) if rest.is_empty() || rest.starts_with('/') => BodyFormat::Json,
        _ => BodyFormat::Html,
    }
}

/// Gives an error status a page that explains it. Any other response passes through.
pub(super) fn explain(site: &Site, format: BodyFormat, response: Response) -> Response {
    let error = match response.status() {
        StatusCode::NOT_FOUND => "There is no such page",
        StatusCode::METHOD_NOT_ALLOWED => "These pages can only be read",
        StatusCode::INTERNAL_SERVER_ERROR => "That page cannot be shown just now",
        _ => return response,
    };
    let missing = response.extensions().get().unwrap_or(&Missing::Page);
    let context = PageContext::new(site, LinkStyle::Server, Resource::Home, 1);
    let request = PageRequest {
        format,
        ..PageRequest::default()
    };
    match error_page(&context, &request, error, missing) {
        Ok(body) => (response.status(), body).into_response(),
        Err(failure) => failure.into_response(),
    }
}

/// The extractor that every page's handler takes.
pub(super) struct Visit {
    pub site: OwnedMutexGuard<Site>,
    query: Vec<(String, String)>,
    /// The URI as the client wrote it, before its path was normalised.
    uri: Uri,
}

impl FromRequestParts<SharedSite> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Visit, Failure> {
        let Ok(OriginalUri(uri)) = OriginalUri::from_request_parts(parts, site).await;
        let Query(query) = Query::try_from_uri(&uri).map_err(|_| Missing::Page)?;
        Ok(Visit {
            site: Arc::clone(site).lock_owned().await,
            query,
            uri,
        })
    }
}

impl Visit {
    pub fn format(&self) -> BodyFormat {
        format_of(&self.uri)
    }

    /// The value of a query parameter. A form sends its empty fields too, and they count as left
    /// out.
    pub fn text(&self, name: &str) -> Option<&str> {
        let (_, value) = self.query.iter().find(|(key, _)| key == name)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// Parses a query parameter. If `read` cannot make sense of it, the page is missing.
    pub fn value<T>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Missing> {
        let value = self
            .text(name)
            .map(|text| read(text.trim_end_matches(PUNCTUATION)));
        value.map(|value| value.ok_or(Missing::Page)).transpose()
    }

    /// Answers with the resource, in the format that was asked for.
    pub fn show(&self, resource: Resource) -> HandlerResult {
        let page = self.value("page", |text| text.parse().ok().filter(|&page| page > 0))?;
        let json = format!(
            "{API}{}",
            self.uri.path_and_query().map_or("/", |it| it.as_str())
        );
        let request = PageRequest {
            format: self.format(),
            json: Some(&json),
            move_number: self.text("move"),
        };
        let context = PageContext::new(&self.site, LinkStyle::Server, resource, page.unwrap_or(1));
        Ok(render(&context, &request)?.into_response())
    }
}
