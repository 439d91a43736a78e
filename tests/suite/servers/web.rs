//! The web pages, as a client without JavaScript gets them.

use std::io::{Read, Write};
use std::net::TcpStream;

use percent_encoding::percent_decode_str;
use serde_json::json;

use crate::support::site::{Site, client, count, texts};
use crate::support::*;

#[test]
fn each_page_has_its_json_and_none_has_a_secret() {
    let mut site = Site::with(0);
    for path in [
        "/",
        "/ladder",
        "/games",
        "/events",
        "/players",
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
    let home = site.page("/");
    let home = pseudo::to_english(&percent_decode_str(&home).decode_utf8_lossy());
    assert!(home.contains("mailto:hex@club.test?subject=play"));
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
    let question = eventually("the question", || {
        site.club.sent().filter_saying("for good").0.pop()
    });
    site.club.drop_in(&question.reply("yes"));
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
        "/games?state=odd",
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
            "#back[href^='?move=1'], #forward[href^='?move=3']"
        ),
        2
    );
}

#[test]
fn a_link_to_a_move_that_is_gone_shows_the_nearest_position_with_a_note() {
    let site = Site::with(0);
    for (path, shown, notes) in [
        ("/games/1?move=12", "5", 1),
        ("/games/1?move=2.", "2", 1),
        ("/games/1?move=2", "2", 0),
        ("/games/1.", "5", 0),
    ] {
        let page = site.page(path);
        assert_eq!(texts(&page, "#shown"), [shown], "{path}");
        assert_eq!(count(&page, ".note:not(.gone)"), notes, "{path}");
    }
    assert_eq!(site.json("/players/ann."), site.json("/players/ann"));
}

#[test]
fn a_game_says_who_played_a_swapped_stone_when_it_was_played_and_why_it_is_void() {
    let mut club = Site::club();
    let boards = club.friendly("");
    let [anns, _] = club.play(boards, "b2 swap");
    let bobs = club.send(anns.reply("abort")).to("bob");
    club.send(bobs.reply("accept"));
    let site = Site::serving(club);
    let words = |number: usize| {
        let page = site.page(&format!("/games/1?move={number}"));
        texts(&page, ".words:not(.gone), .colours:not(.gone)").join(" ")
    };
    assert!(words(1).starts_with("ann opened at b2, as Black. Black, top to bottom: ann."));
    assert!(words(2).contains("bob swapped, and took over the stone that ann played at b2"));
    assert!(words(2).contains("Black, top to bottom: bob."));
    let page = site.page("/games/1");
    assert!(page.contains("void: it was aborted"));
    let today = chrono::Utc::now().format("%-d %b %Y").to_string();
    assert_eq!(
        texts(&page, ".facts td")[3..],
        ["No", "7 days, plus 2 for each move", &today, &today]
    );
}

#[test]
fn a_game_that_is_void_before_its_second_move_keeps_its_page_and_an_invitation_gets_none() {
    let mut club = Site::club();
    let [anns, _] = club.friendly("");
    let bobs = club.send(anns.reply("abort")).to("bob");
    club.send(bobs.reply("accept"));
    club.friendly("");
    club.send(vouched("bob", "set public off"));
    club.send(vouched("ann", "challenge dan@example.org"));
    for game in ["2", "3"] {
        club.cli(&["admin", "void", game]);
    }
    club.cli(&["site", "www"]);
    let files = [2, 3].map(|game| club.path(&format!("www/games/{game}.html")).exists());
    assert_eq!(files, [true, false]);
    let site = Site::serving(club);
    for (path, why) in [
        ("/games/1", "void: it was aborted"),
        ("/games/2", "void: the organiser has decided"),
    ] {
        let page = site.page(path);
        assert!(page.contains(why) && !page.contains("bob"), "{page}");
    }
    assert_eq!(site.json("/players/ann")["total"], 2);
    assert_eq!(site.json("/games?state=void")["total"], 2);
    assert_eq!(site.status("/games/3"), 404);
}

#[test]
fn the_search_and_the_games_form_find_names_as_a_mail_does() {
    let site = Site::with_names(&["Søren Holm", "Pat O'Brien", "Zoë Holm", "Ida Holm"]);
    for (typed, name) in [
        ("soren", "Søren Holm"),
        ("O%E2%80%99Brien", "Pat O'Brien"),
        ("Zoe", "Zoë Holm"),
        ("holm,+ida", "Ida Holm"),
    ] {
        let page = site.page(&format!("/players?q={typed}"));
        assert_eq!(texts(&page, "td a"), [name]);
        let page = site.page(&format!("/games?player={typed}"));
        assert_eq!(texts(&page, "h1 bdi"), [name]);
    }
    let (_, page) = ask(&site, "GET /games?player=pat&opponent=holm");
    assert_eq!(texts(&page, "h1"), ["Whom do you mean by “holm”?"]);
    let choice = "a[href='/games?player=Pat%20O%27Brien&opponent=Ida%20Holm']";
    assert_eq!(texts(&page, choice), ["Ida Holm"]);
    // A link to a player who has left must not lead to someone else.
    assert_eq!(site.status("/players/zoe"), 404);
}

#[test]
fn pages_name_the_bot_as_mail_does_and_json_as_records_do() {
    let site = Site::with_events();
    for path in ["/games?opponent=bot", "/games/3"] {
        let page = site.page(path);
        assert!(page.contains("the bot (level ") && !page.contains("bot:"));
    }
    assert!(site.json("/games/3").to_string().contains("\"bot:"));
}

#[test]
fn games_can_be_filtered_and_a_players_own_turns_come_first() {
    let site = Site::with_events();
    let ids = |path: &str| -> Vec<i64> {
        let games = site.json(path)["games"].take();
        games
            .as_array()
            .unwrap()
            .iter()
            .map(|game| game["id"].as_i64().unwrap())
            .collect()
    };
    assert_eq!(ids("/games?opponent=bot"), [3]);
    assert_eq!(ids("/games?player=ANN&opponent=bob&state=finished"), [1]);
    assert_eq!(ids("/games?player=&opponent=people").len(), 50);
    let all = site.json("/games")["total"].as_u64().unwrap();
    assert_eq!(site.json("/games?opponent=people")["total"], all - 1);
    let second = site.page("/games?opponent=people&page=2");
    assert!(
        second.contains("Page 2 of 2")
            && second.contains(&format!("51 to {0} of {0} games", all - 1))
    );
    assert_eq!(
        count(&second, "a[rel=prev][href='/games?opponent=people']"),
        1
    );

    let games = site.json("/players/ann")["games"].take();
    let waits: Vec<bool> = games
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["to_move"] == "ann")
        .collect();
    let waiting = waits.iter().filter(|&&waits| waits).count();
    assert!(waiting > 1 && waits[..waiting].iter().all(|&waits| waits));
    assert_eq!(count(&site.page("/players/ann"), "li.waits"), waiting);
}

#[test]
fn a_search_finds_players_and_a_missing_page_says_what_is_missing_and_where_to_go() {
    let site = Site::with_events();
    assert_eq!(texts(&site.page("/players?q=RET"), "td a"), ["greta"]);
    assert_eq!(count(&site.page("/players?q=%22%3E%3Cb%3E"), "b"), 0);
    for (path, heading, way_on) in [
        ("/players/gretta", "no player “gretta”", "/players/greta"),
        ("/games?player=%3Cb%3E", "no player “<b>”", "/players"),
        ("/games/999", "no game 999", "/games"),
        ("/events/autumn", "no event “autumn”", "/events"),
        ("/ladder/huge", "no ladder “huge”", "/ladder/big"),
        ("/games?page=9", "past the end", "/games"),
    ] {
        let (head, page) = ask(&site, &format!("GET {path}"));
        assert!(
            head.contains("404") && texts(&page, "h1")[0].contains(heading),
            "{page}"
        );
        assert_eq!(
            count(&page, &format!("main a[href='{way_on}']")),
            1,
            "{path}"
        );
    }
}

#[test]
fn an_event_has_its_standings_and_a_cross_table_or_a_bracket() {
    let site = Site::with_events();
    let home = site.page("/");
    assert_eq!(
        texts(&home, "h2"),
        [
            "Events",
            "Games in progress",
            "Latest results",
            "The ladder",
            "The big ladder"
        ]
    );
    assert_eq!(
        texts(&home, ".title")[..5],
        ["all", "league", "cup", "swiss", "Frühling Open"]
    );
    assert!(
        site.page("/events/fruhling-open")
            .contains("subject=enter%20Fr%C3%BChling%20Open")
    );

    let league = site.page("/events/league");
    assert_eq!(
        texts(&league, "h2, h3"),
        [
            "Season 1: standings so far",
            "Season 1, division 1",
            "Season 1, division 2",
            "Games"
        ]
    );
    assert_eq!(count(&league, ".remark"), 0);
    assert_eq!(count(&league, ".cross td a[href^='/games/']"), 2 * (15 + 6));
    let swiss = site.page("/events/swiss");
    assert_eq!(
        texts(&swiss, "h2"),
        ["Round 2 of 4", "Standings so far", "Games"]
    );
    assert!(swiss.contains("Round 3 starts when the 5 games in play have ended"));
    assert_eq!(
        texts(&swiss, ".pairings a[href^='/games/']"),
        ["in play"; 5]
    );
    assert_eq!(texts(&swiss, ".cross a.won").len(), 5);
    let cup = site.page("/events/cup");
    assert_eq!(count(&cup, ".bracket li"), 15);
    let json = site.json("/events/cup");
    assert_eq!(
        [&json["format"], &json["games"][0]["event"]],
        ["knockout", "cup"]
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
    let last = &texts(&second, "#rung-52 a")[0];
    let to_own_row = "a[href='/ladder?page=2#rung-52']";
    assert_eq!(
        count(&site.page(&format!("/players/{last}")), to_own_row),
        1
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
    leaks::allow(request);
    let mut socket = connect(site);
    socket
        .write_all(format!("{request} HTTP/1.1\r\nHost: club.test\r\n\r\n").as_bytes())
        .unwrap();
    let mut answer = String::new();
    socket.read_to_string(&mut answer).unwrap();
    let (head, body) = answer.split_once("\r\n\r\n").unwrap();
    (head.to_owned(), leaks::checked_page(body))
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
    let mut page = client().get(format!("{}/games", site.root)).call().unwrap();
    let length = page.body_mut().read_to_vec().unwrap().len();
    assert!(head.contains(&format!("content-length: {length}")));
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
fn a_port_that_is_taken_stops_the_daemon_with_the_fix() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let club = Club::with(&format!(
        "{MAILDIRS}[web]\nlisten = '{}'",
        taken.local_addr().unwrap()
    ));
    assert!(failure(&club.piped(&["run"], b"")).ends_with("change `listen` in [web]"));
}

/// Run with `--nocapture` to see the times.
#[test]
#[ignore = "a measurement"]
fn time_the_pages_of_a_club_with_100000_games() {
    let club = Site::club().with_empty_events().grown_to(10_000, 100_000);
    let site = Site::serving(club);
    assert_eq!(site.json("/games")["total"], 100_001);
    for path in [
        "/",
        "/ladder?page=20",
        "/games",
        "/games?page=2000",
        "/games?state=void",
        "/games?state=finished&opponent=people&page=900",
        "/games?player=ann&opponent=member1",
        "/games/50001",
        "/players",
        "/players?q=ber99",
        "/players/ann",
        "/players/ann?page=100",
        "/players/member7",
        "/players/membre7",
        "/events",
        "/events/swiss",
        "/events/all",
    ] {
        let time = |_| {
            let started = std::time::Instant::now();
            let (head, _) = ask(&site, &format!("GET {path}"));
            assert_eq!(
                head.contains("404 Not Found"),
                path.contains("membre"),
                "{path}"
            );
            started.elapsed()
        };
        let mut times: Vec<_> = (0..11).map(time).collect();
        times.sort();
        println!(
            "{:6.1?} at best, {:6.1?} at the median: {path}",
            times[0], times[5]
        );
    }
}
