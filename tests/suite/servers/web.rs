//! The web pages, as a client without JavaScript gets them.

use std::io::{Read, Write};
use std::net::TcpStream;

use scraper::{Html, Selector};
use serde_json::json;

use crate::support::site::{Site, client};
use crate::support::*;

fn count(page: &str, selector: &str) -> usize {
    Html::parse_document(page)
        .select(&Selector::parse(selector).unwrap())
        .count()
}

#[test]
fn each_page_has_its_json_and_none_has_a_secret() {
    let mut site = Site::with(0);
    for path in [
        "/",
        "/ladder",
        "/games",
        "/players/ann",
        "/games/1",
        "/games/2",
    ] {
        let page = site.page(path);
        assert!(page.contains(&format!("href=\"/api{path}\"")), "{page}");
        for text in [page, site.json(path).to_string(), site.page("/games/2.sgf")] {
            assert!(
                !["example.org", "whispered", "e4", "dan"]
                    .iter()
                    .any(|secret| text.contains(secret)),
                "{text}"
            );
        }
    }
    assert!(site.page("/").contains("mailto:hex@club.test?subject=play"));
    let top = &site.json("/ladder")["rungs"][0];
    assert_eq!(
        top,
        &json!({"rank": 1, "name": "ann", "rating": 1662.3, "deviation": 290.3, "rated_games": 1})
    );
    let ann = site.json("/players/ANN");
    assert_eq!(
        (&ann["rank"], &ann["rating_history"]),
        (&json!(1), &json!([{"game": 1, "rating": 1662.3}]))
    );
    assert_eq!(ann["games"][1], site.club.games()[0]);
    assert_eq!(count(&site.page("/players/ann"), "svg.chart polyline"), 1);
    assert_eq!(site.page("/games/1.sgf"), site.club.cli(&["export", "1"]));

    // An invitation is private, and so is someone who has only been invited, or has left.
    site.club.drop_in(&vouched("bob", "delete me"));
    eventually("Bob's leaving", || {
        (site.status("/players/bob") == 404).then_some(())
    });
    assert!(
        !site.page("/games").contains("bob") && !site.page("/games").contains("/players/deleted")
    );
    for path in [
        "/games/3",
        "/games/3.sgf",
        "/api/games/3",
        "/players/dan",
        "/games/x",
        "/games?page=0",
        "/%ff/..",
        "/games/1?move=6",
    ] {
        assert_eq!(site.status(path), 404, "{path}");
    }
    assert_eq!(
        client().post(&site.root).send_empty().unwrap().status(),
        405
    );
}

#[test]
fn the_viewer_shows_any_move_without_a_script() {
    let site = Site::with(0);
    let stones = |number: usize| {
        let page = site.page(&format!("/games/1?move={number}"));
        ["black", "white", "last"].map(|kind| count(&page, &format!("circle.{kind}:not(.gone)")))
    };
    assert_eq!(
        [0, 1, 2, 3, 5].map(stones),
        [[0, 0, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1], [2, 2, 1]]
    );
    assert_eq!(
        count(
            &site.page("/games/1?move=2"),
            "#back[href='?move=1'], #forward[href='?move=3']"
        ),
        2
    );
}

#[test]
fn a_long_list_is_paged() {
    let site = Site::with(50);
    let first = site.page("/ladder");
    let second = site.page("/ladder?page=2");
    assert_eq!(
        [&first, &second].map(|page| (count(page, "td a"), count(page, "a[rel=next]"))),
        [(50, 1), (2, 0)]
    );
    let json = site.json("/ladder?page=2");
    assert_eq!(
        (&json["rungs"][0]["rank"], &json["more"]),
        (&json!(51), &json!(false))
    );
    assert_eq!(
        (
            site.status("/ladder?page=3"),
            count(&site.page("/"), "td a")
        ),
        (404, 10)
    );
}

#[test]
fn other_spellings_of_an_address_reach_the_same_page() {
    let site = Site::with(0);
    for path in [
        "/games/",
        "//games",
        "/%67ames",
        "/games?page=1&page=2&other",
    ] {
        assert_eq!(site.json(path), site.json("/games"), "{path}");
    }
    assert_eq!(site.page("/api"), site.page("/api/"));
    assert!(site.page("/games/1/").contains("href=\"/api/games/1/\""));
    for path in [
        "/api/metrics",
        "/api/healthz",
        "/api/api",
        "/apigames",
        "/players/%ff",
    ] {
        assert_eq!(site.status(path), 404, "{path}");
    }
}

fn connect(site: &Site) -> TcpStream {
    TcpStream::connect(site.root.trim_start_matches("http://")).unwrap()
}

/// The head and the body of the answer to a request such as `GET /`.
fn ask(site: &Site, request: &str) -> (String, String) {
    let mut socket = connect(site);
    socket
        .write_all(format!("{request} HTTP/1.1\r\nHost: club.test\r\n\r\n").as_bytes())
        .unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_owned(), body.to_owned())
}

#[test]
fn every_answer_has_the_common_headers_and_an_error_has_the_format_that_was_asked_for() {
    let site = Site::with(0);
    for (request, status, media_type, words) in [
        ("GET /style.css", 200, "text/css", "body"),
        ("GET /nothing", 404, "text/html", "There is no such page"),
        (
            "GET /api/games/9",
            404,
            "application/json",
            r#"{"error":"There is no such page"}"#,
        ),
        ("POST /nothing", 405, "text/html", "can only be read"),
        (
            "PUT /api/games",
            405,
            "application/json",
            "can only be read",
        ),
    ] {
        let (head, body) = ask(&site, request);
        assert!(body.contains(words), "{request}: {body}");
        for expected in [
            &format!("HTTP/1.1 {status}"),
            &format!("content-type: {media_type}"),
            "content-security-policy: default-src 'none'",
            "x-content-type-options: nosniff",
            "allow: GET, HEAD",
        ] {
            assert!(head.contains(expected), "{request}: {head}");
        }
    }
    let (head, body) = ask(&site, "HEAD /games");
    assert!(head.contains(&format!("content-length: {}", site.page("/games").len())));
    assert_eq!(body, "");
}

#[test]
fn a_closed_connection_makes_room_for_another() {
    let site = Site::with(0);
    // More than may be open at once.
    for _ in 0..250 {
        drop(connect(&site));
    }
    assert_eq!(site.status("/"), 200);
}

#[test]
fn a_port_that_is_taken_stops_the_daemon_with_the_cure() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let club = Club::with(&format!(
        "{MAILDIRS}[web]\nlisten = '{}'",
        taken.local_addr().unwrap()
    ));
    assert!(failure(&club.piped(&["run"], b"")).ends_with("change `listen` in [web]"));
}
