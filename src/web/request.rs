//! What a request asks for besides its route, and the forms of the answer: HTML, JSON or an error.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OriginalUri, Query};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::pages::{
    Body, BodyFormat, Failure, HttpError, Missing, PageRequest, error_page, render,
};
use super::resource::Resource;
use super::site::{PageContext, Site};
use crate::wording::{Language, Languages};

/// Each page's JSON has the page's own path under this prefix.
pub(super) const API: &str = "/api";
/// Punctuation that ends up in a link when it is pasted at the end of a sentence. It is ignored.
pub(super) const PUNCTUATION: [char; 7] = ['.', ',', ';', ':', '!', ')', '>'];

/// Handlers take turns at the site's one database connection.
pub(super) type SharedSite = Arc<Mutex<Site>>;

pub(super) type HandlerResult = Result<Response, Failure>;

impl IntoResponse for Body {
    fn into_response(self) -> Response {
        let language = self.language.map(|tag| {
            [
                (header::CONTENT_LANGUAGE, tag),
                (header::VARY, "Accept-Language".to_owned()),
            ]
        });
        (
            [(header::CONTENT_TYPE, self.media_type)],
            language,
            self.text,
        )
            .into_response()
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

/// The language of the answer. For a page it is the one that the visitor likes best among ours, or
/// else the club's.
fn language_for(languages: &Languages, format: BodyFormat, headers: &HeaderMap) -> Arc<Language> {
    if format == BodyFormat::Json {
        return Arc::clone(languages.english());
    }
    let lines = headers.get_all(header::ACCEPT_LANGUAGE).into_iter();
    let best = lines
        .filter_map(|line| line.to_str().ok())
        // Given a whole list, the parser would sort it, and a weight of `NaN` can make that panic.
        .flat_map(|line| line.split(','))
        .flat_map(accept_language::parse_with_quality)
        .filter(|&(_, weight)| weight > 0.0)
        .filter_map(|(tag, weight)| Some((languages.find(&tag)?, weight)))
        .reduce(|best, next| if next.1 > best.1 { next } else { best });
    Arc::clone(best.map_or(languages.club(), |(language, _)| language))
}

/// Gives an error status a page that explains it. Any other response passes through.
pub(super) fn explain(
    site: &Site,
    headers: &HeaderMap,
    format: BodyFormat,
    response: Response,
) -> Response {
    let error = match response.status() {
        StatusCode::NOT_FOUND => HttpError::PageNotFound,
        StatusCode::METHOD_NOT_ALLOWED => HttpError::PagesAreReadOnly,
        StatusCode::INTERNAL_SERVER_ERROR => HttpError::PageFailed,
        _ => return response,
    };
    let missing = response.extensions().get().unwrap_or(&Missing::Page);
    let language = language_for(&site.settings.languages, format, headers);
    let context = PageContext::new(site, &language, None, Resource::Home, 1);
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
    language: Arc<Language>,
    query: Vec<(String, String)>,
    /// The URI as the client wrote it, before its path was normalised.
    uri: Uri,
}

impl FromRequestParts<SharedSite> for Visit {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, site: &SharedSite) -> Result<Visit, Failure> {
        let Ok(OriginalUri(uri)) = OriginalUri::from_request_parts(parts, site).await;
        let Query(query) = Query::try_from_uri(&uri).map_err(|_| Missing::Page)?;
        let site = Arc::clone(site).lock_owned().await;
        Ok(Visit {
            language: language_for(&site.settings.languages, format_of(&uri), &parts.headers),
            site,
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
        let given = self.query.iter().filter(|(key, _)| key == name);
        given
            .map(|(_, value)| value.trim())
            .find(|value| !value.is_empty())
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
        let context = PageContext::new(
            &self.site,
            &self.language,
            None,
            resource,
            page.unwrap_or(1),
        );
        Ok(render(&context, &request)?.into_response())
    }
}
