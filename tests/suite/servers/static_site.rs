//! `hexpost site`.

use std::fs;
use std::path::Path;

use scraper::{Html, Selector};

use crate::support::site::{Site, texts};
use crate::support::*;

fn files_of(club: &Club) -> Vec<String> {
    let list = fs::read_to_string(club.path("www/.hexpost-site")).unwrap();
    list.lines().map(str::to_owned).collect()
}

/// The files that a page refers to.
fn links_in(page: &str) -> Vec<String> {
    let page = Html::parse_document(page);
    let selector = Selector::parse("[href], [src], [action]").unwrap();
    let links = page.select(&selector).map(|it| {
        it.attr("href")
            .or(it.attr("src"))
            .or(it.attr("action"))
            .unwrap()
    });
    let own = links.filter(|link| !link.contains(':') && !link.starts_with('?'));
    own.map(|link| link.split('#').next().unwrap().to_owned())
        .collect()
}

#[test]
fn every_link_is_relative_and_leads_to_a_file_with_what_the_server_shows() {
    let site = Site::with_events();
    let club = &site.club;
    club.cli(&["site", "www"]);
    let read =
        |file: &str| leaks::checked_page(&fs::read_to_string(club.path("www").join(file)).unwrap());
    for file in files_of(club).iter().filter(|it| it.ends_with(".html")) {
        let page = read(file);
        assert!(
            !page.contains("There is no ") && !page.contains("example.org"),
            "{file}"
        );
        for link in links_in(&page) {
            let target = club.path("www").join(file).with_file_name(&link);
            assert!(
                Path::new(&link).is_relative() && target.is_file(),
                "{file}: {link}"
            );
        }
    }
    for (file, path) in [
        ("index.html", "/"),
        ("ladder/big.html", "/ladder/big"),
        ("events/league.html", "/events/league"),
        ("games/1.html", "/games/1"),
    ] {
        assert_eq!(texts(&read(file), "main"), texts(&site.page(path), "main"));
    }
    assert_eq!(read("games/1.sgf"), site.page("/games/1.sgf"));
    assert_eq!(
        texts(&read("games.opponent-bot.html"), ".games li").len(),
        1
    );
    assert!(read("players/maximiliane_2e_oberhaus.html").contains("maximiliane.oberhaus"));
}

#[test]
fn the_clubs_words_and_real_names_stay_text_and_an_unpublished_name_is_nowhere() {
    let about = "[club]\nwelcome_file = 'welcome.txt'\n\
                 rules_file = 'rules.txt'\nurl = 'https://club.test/?a&b'";
    let mut club = Club::with(&format!("name = 'Oslo <Hex>'\n{MAILDIRS}{about}"));
    fs::write(club.path("welcome.txt"), "Welcome, <b>friend</b>.").unwrap();
    fs::write(club.path("rules.txt"), "1. No engines.\n2. Be kind.").unwrap();
    club.send(vouched("ann", "name José O'Neil Jr\nladder join"));
    let board = club.ask(fresh("jane.doe.1984", "play size 5 level beginner"));
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    database
        .execute(
            "UPDATE game SET moves = 'a1 b2' WHERE id = ?",
            [board.game()],
        )
        .unwrap();
    club.cli(&["site", "www"]);

    let read =
        |file: &str| leaks::checked_page(&fs::read_to_string(club.path("www").join(file)).unwrap());
    let home = read("index.html");
    assert_eq!(texts(&home, "h1"), ["Oslo <Hex>"]);
    for paragraph in [
        "Welcome, <b>friend</b>.",
        "More about the club: https://club.test/?a&b",
    ] {
        assert!(texts(&home, "p").iter().any(|it| it == paragraph), "{home}");
    }
    assert!(home.contains("1. No engines.<br/>2. Be kind."));
    let page = read("players/jos_e9__20_o_27_neil_20_jr.html");
    assert_eq!(texts(&page, "h1"), ["José O'Neil Jr"]);
    assert!(read("games/1.html").contains("newcomer-2"));
    for file in files_of(&club) {
        assert!(
            !file.contains("jane") && !read(&file).contains("jane"),
            "{file}"
        );
    }
}

#[test]
fn the_site_says_when_it_was_made() {
    let club = Club::new();
    club.cli(&["site", "www"]);
    let read = |file: &str| fs::read_to_string(club.path("www").join(file)).unwrap();
    let made = &texts(&leaks::checked_page(&read("index.html")), "#made")[0];
    let today = chrono::Utc::now().format("%-d %b %Y");
    assert!(made.starts_with("These pages were made on") && made.contains(&today.to_string()));
    assert!(links_in(&read("ladder.html")).contains(&"made.js".to_owned()));
    assert!(read("made.js").contains(&texts(&read("index.html"), "#made")[0]));
}

#[test]
fn the_pages_are_made_again_only_if_what_they_are_made_from_has_changed() {
    let mut club = Club::new();
    club.send(vouched("ann", "ladder join"));
    let ladder = club.path("www/ladder.html");
    // A run that makes the pages replaces this text, though it cannot tell it by its time.
    let is_made_again = |club: &Club| {
        fs::write(&ladder, "left alone").unwrap();
        let file = fs::File::open(&ladder).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        club.cli(&["site", "www"]);
        fs::read_to_string(&ladder).unwrap() != "left alone"
    };
    club.cli(&["site", "www"]);
    club.after(HOUR);
    // The second try is for a run that has just passed midnight.
    assert!(!is_made_again(&club) || !is_made_again(&club));
    club.send(vouched("bob", "ladder join"));
    assert!(is_made_again(&club));
    club.configure(&format!("{MAILDIRS}[ladder]\nsize = 9"));
    assert!(is_made_again(&club));
    fs::remove_file(club.path("www/players/ann.html")).unwrap();
    assert!(is_made_again(&club) && club.path("www/players/ann.html").exists());
}

#[test]
fn only_files_that_it_wrote_are_replaced_or_removed() {
    let mut club = Club::new();
    club.send(vouched("ann", "ladder join"));
    fs::create_dir_all(club.path("www/players")).unwrap();
    for own in ["www/index.html", "www/players/photos.html", "notes.txt"] {
        fs::write(club.path(own), "mine").unwrap();
    }
    let error = failure(&club.piped(&["site", "www"], b""));
    assert!(error.contains("index.html is in the way"), "{error}");
    assert!(club.path("www/players/ann.html").exists());
    fs::rename(club.path("www/index.html"), club.path("www/old.html")).unwrap();
    club.cli(&["site", "www"]);
    // Only the time at which the site was made can have changed.
    let time_of = |file| club.path(file).metadata().unwrap().modified().unwrap();
    let before = time_of("www/players/ann.html");
    let report = club.cli(&["site", "www"]);
    assert!(report.contains(": 0 written, 0 removed") || report.contains(": 2 written, 0 removed"));
    assert_eq!(time_of("www/players/ann.html"), before);

    let list = files_of(&club).join("\n") + "\n../notes.txt\n";
    fs::write(club.path("www/.hexpost-site"), list).unwrap();
    club.send(vouched("ann", "name Anna"));
    assert!(club.cli(&["site", "www"]).contains("1 removed"));
    assert!(
        !club.path("www/players/ann.html").exists() && club.path("www/players/anna.html").exists()
    );
    for own in ["www/old.html", "www/players/photos.html", "notes.txt"] {
        assert_eq!(fs::read_to_string(club.path(own)).unwrap(), "mine");
    }
}
