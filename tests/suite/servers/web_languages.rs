//! The language of the web pages: the visitor's from the server, and the club's in a static site.

use std::collections::BTreeSet;
use std::fs;

use scraper::{Html, Selector};

use crate::support::site::{Site, WEB, count, texts};
use crate::support::*;

fn serving_in(tag: &str, club: Club) -> Site {
    club.configure(&format!("{MAILDIRS}{WEB}\n[club]\nlanguage = '{tag}'"));
    Site::serving(club)
}

fn attributes(page: &str, selector: &str, name: &str) -> Vec<String> {
    let (page, selector) = (
        Html::parse_document(page),
        Selector::parse(selector).unwrap(),
    );
    let values = page.select(&selector).filter_map(|it| it.attr(name));
    values.map(str::to_owned).collect()
}

/// Checks these pages for English, and all that their links lead to, both served and as files.
/// Returns the served ones' text, in English.
fn crawl_for_english(site: &Site, starts: &[&str]) -> String {
    let mut waiting = Vec::from_iter(starts.iter().map(|&it| it.to_owned()));
    let mut seen = BTreeSet::from_iter(waiting.clone());
    let mut text = String::new();
    let check = |page: &str| {
        assert_eq!(attributes(page, "html", "lang"), [pseudo::TAG]);
        leaks::checked_page(page)
    };
    while let Some(path) = waiting.pop() {
        let page = site.get_in("", &path).into_body();
        text += &texts(&check(&page), "main").concat();
        let links = attributes(
            &page,
            "a[href^='/']:not([href^='/api'], [download])",
            "href",
        );
        waiting.extend(links.into_iter().filter(|it| seen.insert(it.clone())));
    }
    site.club.cli(&["site", "www"]);
    let files = fs::read_to_string(site.club.path("www/.hexpost-site")).unwrap();
    for file in files.lines().filter(|it| it.ends_with(".html")) {
        check(&fs::read_to_string(site.club.path("www").join(file)).unwrap());
    }
    text
}

#[test]
fn no_page_of_a_busy_club_has_english_in_it() {
    let mut club = Site::add_events(Club::in_english(&format!("{MAILDIRS}{WEB}")).today());
    for options in ["handicap", "no swap unrated", "swap pieces"] {
        let boards = club.friendly(options);
        if options == "swap pieces" {
            let [anns, _] = club.play(boards, "a4 swap");
            let bobs = club.send(anns.reply("abort")).to("bob");
            club.send(bobs.reply("accept"));
        }
    }
    club.send(vouched("cat", "ladder challenge bob"));
    club.send(vouched("eve", "set public off"));
    club.confirm(vouched("jon", "delete me"));
    // The club changes its language only now, so that no word of the story is excused but the names.
    let club = club.in_pseudo_language();
    leaks::allow("ann bob cat fay greta hal ida maximiliane oberhaus");
    leaks::allow("swiss cup league Frühling Open, name all");
    let starts = [
        "/",
        "/nothing",
        "/games/999",
        "/games?page=9",
        "/games?player=fay&opponent=bot",
        "/players/maximiliane",
        "/events/oberhaus",
        "/events/league?season=9",
        "/ladder/oberhaus",
    ];
    let text = crawl_for_english(&Site::serving(club), &starts);
    for reached in [
        "with a handicap",
        "It is now White's",
        "it was aborted",
        "anonymous-",
        "deleted-",
        "the bot (level",
        "Quarter-finals",
        "Buchholz",
        "Page 2 of 2",
        "no such season",
    ] {
        assert!(text.contains(reached), "no page says {reached:?}");
    }
}

#[test]
fn no_page_of_an_empty_club_has_english_in_it() {
    for (membership, reached) in [("invitation", "by invitation"), ("approval", "lets you in")] {
        let tables = format!(
            "{OPERATOR}{MAILDIRS}{WEB}\n[club]\nmembership = '{membership}'\nurl = 'https://club.test/'"
        );
        let site = Site::serving(Club::with(&tables).today().in_pseudo_language());
        let text = crawl_for_english(&site, &["/"]);
        assert!(text.contains(reached) && text.contains("Nobody is on it yet"));
    }
}

#[test]
fn a_page_is_in_the_language_that_the_visitor_likes_best_or_else_in_the_clubs() {
    let site = serving_in("de", Site::club());
    for (wanted, tag, heading) in [
        ("pl", "pl", "Partie"),
        ("", "de", "Partien"),
        ("fr-CA,fr;q=0.9,en;q=0.8", "fr", "Parties"),
        ("EN-us", "en", "Games"),
        ("ja, en;q=0.3, es;q=0.7", "es", "Partidas"),
        ("pl, fr", "pl", "Partie"),
        ("pl;q=0", "de", "Partien"),
        ("ja, *;q=0.5", "de", "Partien"),
        ("pl;q=NaN, ;;, =, <b>", "de", "Partien"),
    ] {
        let answer = site.get_in(wanted, "/games");
        assert_eq!(answer.headers()["content-language"], tag, "{wanted}");
        assert_eq!(answer.headers()["vary"], "Accept-Language");
        assert_eq!(attributes(answer.body(), "html", "lang"), [tag]);
        assert_eq!(texts(answer.body(), "h1"), [heading]);
    }
    assert_eq!(texts(&site.page("/games"), "h1"), ["Partien"]);

    let missing = site.get_in("pl", "/nothing");
    assert_eq!(missing.status(), 404);
    assert_eq!(missing.headers()["vary"], "Accept-Language");
    assert_eq!(texts(missing.body(), "h1"), ["Nie ma takiej strony"]);
}

#[test]
fn json_and_files_are_the_same_for_every_visitor() {
    let site = serving_in("de", Site::add_events(Site::club()));
    for path in [
        "/api/games",
        "/api/events/cup",
        "/api/games/999",
        "/games/1.sgf",
        "/viewer.js",
    ] {
        let [english, polish] = ["en", "pl"].map(|tag| site.get_in(tag, path));
        assert_eq!(english.body(), polish.body(), "{path}");
        assert!(!polish.headers().contains_key("content-language"), "{path}");
    }
    let missing = site.get_in("pl", "/api/games/999");
    assert_eq!(missing.body(), r#"{"error":"There is no such page"}"#);
}

#[test]
fn a_static_site_is_in_the_clubs_language_and_follows_a_change_of_it() {
    let mut club = Club::new();
    let boards = club.friendly("");
    club.play(boards, "b2 swap c3");
    for (tag, caption, day) in [
        ("pl", "ann gra Białymi na c3.", "2 mar 2026"),
        ("de", "ann setzte als Weiß auf c3.", "2. März 2026"),
    ] {
        club.configure(&format!("{MAILDIRS}[club]\nlanguage = '{tag}'"));
        club.cli(&["site", "www"]);
        let page = fs::read_to_string(club.path("www/games/1.html")).unwrap();
        assert_eq!(attributes(&page, "html", "lang"), [tag]);
        assert_eq!(texts(&page, ".words:not(.gone)"), [caption]);
        assert_eq!(texts(&page, ".facts td").last().unwrap(), day);
    }
}

#[test]
fn the_front_pages_link_starts_a_game_in_the_visitors_language() {
    let site = Site::serving(Site::club());
    for tag in ["en", "de", "fr", "es", "pl"] {
        let page = site.get_in(tag, "/").into_body();
        let link = &attributes(&page, "a[href^='mailto:']", "href")[0];
        let (_, subject) = link.split_once("?subject=").unwrap();
        assert_eq!(subject, texts(&page, "li code")[0]);
        let board = Club::new().ask(fresh("ann", "").with("Subject", subject));
        assert_eq!(board.game(), 1);
        assert_eq!(attributes(&board.html, "html", "lang"), [tag]);
    }
}

#[test]
fn the_filter_form_keeps_a_kind_of_opponent_until_a_name_is_typed() {
    let site = Site::with(0);
    let page = site.page("/games?opponent=bot");
    assert_eq!(attributes(&page, "[name=opponent]", "value"), ["", "bot"]);
    for (query, games) in [
        ("opponent=&opponent=bot", 0),
        ("opponent=bob&opponent=bot", 2),
    ] {
        assert_eq!(
            count(&site.page(&format!("/games?{query}")), ".games li"),
            games
        );
    }
}
