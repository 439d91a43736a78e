//! Which page an address means. Each page's JSON has the same address under `/api`.

use anyhow::Result;
use askama::Template;
use hyper::header::{self, HeaderValue};
use hyper::{Method, Response, StatusCode, Uri};
use percent_encoding::percent_decode_str;
use serde::Serialize;

use super::Site;
use super::monitoring::{self, METRICS_TYPE};
use super::pages::{Games, Home, Ladder, PlayerPage};
use super::viewer::Viewer;
use crate::clock;

const HTML: &str = "text/html; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const JSON: &str = "application/json";
const POLICY: &str =
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src data:; base-uri 'none'";

/// A media type and a body.
type Found = Option<(&'static str, String)>;

/// The part of a page that differs from the others.
pub(super) trait Page: Template + Serialize {
    fn title(&self) -> String;
}

#[derive(Template)]
#[template(path = "web/frame.html")]
struct Frame<'a> {
    club: &'a str,
    title: &'a str,
    content: &'a str,
    json: Option<&'a str>,
}

pub(super) fn respond(site: &Site, method: &Method, uri: &Uri) -> Response<String> {
    let api = uri
        .path()
        .strip_prefix("/api")
        .filter(|rest| rest.is_empty() || rest.starts_with('/'));
    let failure = |status: StatusCode, text: &str| {
        let frame = Frame {
            club: &site.name,
            title: text,
            content: "",
            json: None,
        };
        let json = || (JSON, serde_json::json!({ "error": text }).to_string());
        (
            status,
            if api.is_some() {
                json()
            } else {
                (HTML, frame.render().unwrap_or_default())
            },
        )
    };
    let (status, (media_type, body)) = if ![Method::GET, Method::HEAD].contains(method) {
        failure(
            StatusCode::METHOD_NOT_ALLOWED,
            "These pages can only be read",
        )
    } else if uri.path() == "/healthz" {
        match monitoring::sickness(site.store.read(), clock::now())
            .unwrap_or_else(|_| Some("no database".to_owned()))
        {
            None => (StatusCode::OK, (TEXT, "ok\n".to_owned())),
            Some(why) => (StatusCode::SERVICE_UNAVAILABLE, (TEXT, why + "\n")),
        }
    } else {
        match find(
            site,
            api.unwrap_or(uri.path()),
            uri.query().unwrap_or_default(),
            api.is_some(),
        ) {
            Ok(Some(found)) => (StatusCode::OK, found),
            Ok(None) => failure(StatusCode::NOT_FOUND, "There is no such page"),
            Err(error) => {
                tracing::error!("a web page failed: {error:#}");
                failure(
                    StatusCode::INTERNAL_SERVER_ERROR,
                    "That page cannot be shown just now",
                )
            }
        }
    };
    let mut response = Response::new(body);
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::ALLOW, "GET, HEAD"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn find(site: &Site, path: &str, query: &str, as_json: bool) -> Result<Found> {
    let number = |name: &str| {
        query
            .split('&')
            .find_map(|pair| pair.strip_prefix(name))
            .map(str::parse::<u16>)
    };
    let (Ok(page @ 1..), Ok(shown)) = (
        number("page=").unwrap_or(Ok(1)),
        number("move=").transpose(),
    ) else {
        return Ok(None);
    };
    let json = format!(
        "/api{path}{}",
        if page > 1 {
            format!("?page={page}")
        } else {
            String::new()
        }
    );
    let form = Form {
        site,
        json: (!as_json).then_some(&json),
    };
    let path = percent_decode_str(path).decode_utf8_lossy();
    let game = |id: &str| {
        id.parse()
            .map_or(Ok(None), |id| site.store.read().public_game(id))
    };
    match path
        .split('/')
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()[..]
    {
        [] => form.fill(Some(Home::of(site)?)),
        ["ladder"] => form.fill(Ladder::of(site, page)?),
        ["games"] => form.fill(Games::of(site, None, page)?),
        ["players", name] => form.fill(PlayerPage::of(site, name, page)?),
        ["games", file] if let Some(id) = file.strip_suffix(".sgf") => {
            Ok(game(id)?.map(|record| ("application/x-go-sgf", record.sgf() + "\n")))
        }
        ["games", id] => {
            form.fill(game(id)?.and_then(|record| Viewer::of(&record, shown.map(usize::from))))
        }
        ["metrics"] if !as_json => Ok(Some((
            METRICS_TYPE,
            monitoring::metrics(site.store.read(), clock::now())?,
        ))),
        ["style.css"] => Ok(Some((
            "text/css",
            include_str!("../../templates/web/style.css").to_owned(),
        ))),
        ["viewer.js"] => Ok(Some((
            "text/javascript",
            include_str!("../../templates/web/viewer.js").to_owned(),
        ))),
        _ => Ok(None),
    }
}

/// HTML with a link to this JSON, or else the JSON itself.
struct Form<'a> {
    site: &'a Site,
    json: Option<&'a str>,
}

impl Form<'_> {
    fn fill(&self, page: Option<impl Page>) -> Result<Found> {
        let Some(page) = page else { return Ok(None) };
        if self.json.is_none() {
            return Ok(Some((JSON, serde_json::to_string(&page)?)));
        }
        let frame = Frame {
            club: &self.site.name,
            title: &page.title(),
            content: &page.render()?,
            json: self.json,
        };
        Ok(Some((HTML, frame.render()?)))
    }
}
