//! The web pages in headless Chromium: `cargo test -- --ignored`. It leaves screenshots in
//! `target/tmp`.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::support::browser::Browser;
use crate::support::site::{Site, texts};
use crate::support::{Club, MAILDIRS, vouched};

impl Browser {
    fn visit(&self, url: &str) {
        self.call("/url", json!({"url": url}));
    }

    fn resize(&self, width: u32) {
        let screen =
            json!({"width": width, "height": 800, "deviceScaleFactor": 1.5, "mobile": width < 600});
        self.emulate("setDeviceMetricsOverride", screen);
    }

    /// What a visitor could not use: a page wider than its screen, names that are broken over two
    /// lines, words that spill out of their buttons, and links outside sentences that a finger
    /// cannot hit.
    fn faults(&self, width: u32) -> Value {
        self.value(&format!(
            "[document.documentElement.scrollWidth > {width} ? ['sideways scroll'] : [],
              [...document.querySelectorAll('.name')].filter((it) => {{
                  const range = document.createRange();
                  range.selectNodeContents(it);
                  return it.textContent.length < 14 && range.getClientRects().length > 1;
              }}).map((it) => 'broken: ' + it.textContent),
              [...document.querySelectorAll('nav a, .moves a, button')]
                  .filter((it) => it.scrollWidth > it.clientWidth)
                  .map((it) => 'spills: ' + it.textContent),
              [...document.querySelectorAll('a[href], button, input')].filter((it) => {{
                  const box = it.getBoundingClientRect();
                  return box.width && Math.min(box.width, box.height) < 40
                      && !it.closest('p, main > ol:not(.moves)');
              }}).map((it) => 'small: ' + it.textContent)].flat()"
        ))
    }

    /// The move that is shown, and the stones that can be seen.
    fn position(&self) -> Value {
        self.value(
            "[document.getElementById('shown').textContent,
              [...document.querySelectorAll('circle:not(.last)')]
                  .filter((it) => it.getBoundingClientRect().width).length]",
        )
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_pages_fit_a_phone_in_light_and_dark_and_the_viewer_steps_with_or_without_its_script() {
    let site = Site::with(6);
    let browser = Browser::start();
    let visit = |path: &str| browser.visit(&format!("{}{path}", site.root));
    browser.resize(360);
    for (scheme, ground) in [("light", "rgb(251, 250, 247)"), ("dark", "rgb(22, 27, 31)")] {
        browser.emulate(
            "setEmulatedMedia",
            json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]}),
        );
        for (name, path) in [
            ("home", "/"),
            ("ladder", "/ladder"),
            ("player", "/players/ann"),
            ("game", "/games/1"),
        ] {
            visit(path);
            let look = browser.value(
                "[document.documentElement.scrollWidth, \
                 getComputedStyle(document.body).backgroundColor]",
            );
            assert_eq!(look, json!([360, ground]), "{path}");
            browser.screenshot(&format!("{name}-{scheme}"));
        }
    }

    let [end, home, left, right] = ['\u{e010}', '\u{e011}', '\u{e012}', '\u{e014}'];
    for (key, number, stones) in [
        (left, "4", 3),
        (home, "0", 0),
        (left, "0", 0),
        (right, "1", 1),
        (right, "2", 1),
        (end, "5", 4),
    ] {
        browser.press(key);
        assert_eq!(browser.position(), json!([number, stones]));
    }
    browser.click(".moves li:nth-child(3) a");
    assert_eq!(
        (browser.position(), browser.value("location.search")),
        (json!(["3", 2]), json!("?move=3"))
    );
    assert_eq!(
        browser.call("/se/log", json!({"type": "browser"})),
        json!([])
    );

    browser.emulate("setScriptExecutionDisabled", json!({"value": true}));
    visit("/games/1");
    browser.click("#back");
    assert_eq!(
        (
            browser.position(),
            browser.value("document.getElementById('keys').offsetHeight")
        ),
        (json!(["4", 3]), json!(0))
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_page_can_be_used_on_a_small_phone_from_the_server_and_from_files() {
    let site = Site::with_events();
    site.club.cli(&["site", "www"]);
    let files = format!("file://{}", site.club.path("www").display());
    let browser = Browser::start();
    for width in [320, 390, 900] {
        browser.resize(width);
        for page in [
            "index",
            "ladder/big",
            "games",
            "games/1",
            "players",
            "players/ann",
            "events",
            "events/swiss",
            "events/cup",
            "events/league",
            "events/all",
            "events/fruhling-open",
        ] {
            let live = format!("{}/{}", site.root, page.trim_start_matches("index"));
            for (medium, url) in [("live", live), ("static", format!("{files}/{page}.html"))] {
                browser.visit(&url);
                browser.screenshot(&format!("{}-{medium}-{width}", page.replace('/', "-")));
                assert_eq!(browser.faults(width), json!([]), "{url} at {width}");
            }
        }
    }

    browser.resize(390);
    browser.visit(&format!("{files}/index.html"));
    browser.click("header nav a:last-child");
    browser.click("input");
    for key in "GRE".chars() {
        browser.press(key);
    }
    browser.click("#players tr:not(.gone) a");
    assert_eq!(
        browser.value("document.querySelector('h1').textContent"),
        "greta"
    );
    browser.visit(&format!("{files}/games/1.html?move=2"));
    assert_eq!(browser.position(), json!(["2", 1]));
    browser.screenshot("swap");
    browser.visit(&format!("{files}/games/1.html?move=12"));
    assert_eq!(
        browser.value("document.querySelector('#nearest').offsetHeight > 0"),
        true
    );
    assert_eq!(
        browser.call("/se/log", json!({"type": "browser"})),
        json!([])
    );
    browser.visit(&format!("{}/players/gretta", site.root));
    browser.screenshot("missing");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_static_search_finds_the_names_that_the_server_does() {
    let site = Site::with_names(&["Søren Holm", "Pat O'Brien", "Zoë Weiß", "Οδυσσεύς", "राम"]);
    site.club.cli(&["site", "www"]);
    let browser = Browser::start();
    let file = site.club.path("www/players.html");
    browser.visit(&format!("file://{}", file.display()));
    let shown =
        "Array.from(document.querySelectorAll('tr:not(.gone) .name'), (it) => it.textContent)";
    let spellings = "soren; SØR; holm, s; O’Brien; o´b; Zoe; WEISS; ΟΔΥΣ; राम; o";
    for typed in spellings.split("; ") {
        let query = utf8_percent_encode(typed, NON_ALPHANUMERIC);
        let served = texts(&site.page(&format!("/players?q={query}")), "td a");
        let found = browser.value(&format!("(form.q.value = '{typed}', search(), {shown})"));
        assert!(
            !served.is_empty() && found == json!(served),
            "{typed}: {found}"
        );
    }
    let made = browser.value("document.querySelector('#made').textContent");
    assert!(made.as_str().unwrap().starts_with("These pages were made"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_translation_of_the_pages_fits_a_phone() {
    let site = Site::with_events();
    let browser = Browser::start();
    browser.resize(360);
    for tag in ["de", "es", "fr", "pl"] {
        browser.emulate(
            "setUserAgentOverride",
            json!({"userAgent": "test", "acceptLanguage": tag}),
        );
        for page in [
            "",
            "ladder",
            "games",
            "games/1",
            "games/3",
            "players",
            "players/ann",
            "events",
            "events/swiss",
            "events/cup",
            "events/league",
            "events/fruhling-open",
        ] {
            browser.visit(&format!("{}/{page}", site.root));
            assert_eq!(browser.value("document.documentElement.lang"), tag);
            browser.screenshot(&format!("{tag}-{}", page.replace('/', "-")));
            assert_eq!(browser.faults(360), json!([]), "/{page} in {tag}");
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_large_board_can_be_read_on_a_phone_and_stays_in_view() {
    let mut club = Site::club();
    let sizes = [13, 14, 19, 26];
    for size in sizes {
        club.send(vouched(
            "ann",
            &format!("challenge bob@example.org size {size}"),
        ));
        club.send(vouched("bob", "accept"));
    }
    let cells = (2..13).flat_map(|row| ('b'..='m').map(move |column| format!("{column}{row}")));
    let moves = Vec::from_iter(cells.take(131)).join(" ");
    let database = rusqlite::Connection::open(club.path("hexpost.db")).unwrap();
    database
        .execute("UPDATE game SET moves = ?", [moves])
        .unwrap();
    let site = Site::serving(club);
    let browser = Browser::start();
    browser.resize(390);
    for (game, size) in (1..).zip(sizes) {
        browser.visit(&format!("{}/games/{game}", site.root));
        browser.click(".moves li:nth-child(120) a");
        let seen = browser.value(
            "((label, board, marker) => ({
                 label: parseFloat(getComputedStyle(label).fontSize)
                     * Math.hypot(label.getScreenCTM().a, label.getScreenCTM().b),
                 marker: marker.getBoundingClientRect().width,
                 inView: board.top >= -1 && board.bottom <= innerHeight,
                 isWhole: [...document.querySelectorAll('.board text')]
                     .map((it) => it.getBoundingClientRect())
                     .every((it) => it.left >= board.left && it.right <= board.right
                         && it.top >= board.top && it.bottom <= board.bottom),
                 words: document.querySelector('.words:not(.gone)').textContent,
             }))(document.querySelector('.board text'),
                 document.querySelector('.board').getBoundingClientRect(),
                 document.querySelector('.last:not(.gone)'))",
        );
        browser.screenshot(&format!("board-{size}"));
        println!("{size}: {seen}");
        assert!(seen["label"].as_f64() >= Some(10.0) && seen["marker"].as_f64() >= Some(12.0));
        assert_eq!([&seen["inView"], &seen["isWhole"]], [true, true]);
        assert_eq!(seen["words"], "bob played m11, as White.");
    }
}

/// The labels that are not the nearest of their kind, both to the first cell of their column or row
/// and to the line through its cells.
const MISPLACED_LABELS: &str = "((side) => {
    const toScreen = document.querySelector('.cells').getScreenCTM();
    const cell = (column, row) =>
        new DOMPoint(column + row / 2, row * Math.sqrt(3) / 2).matrixTransform(toScreen);
    const labels = [...document.querySelectorAll('.board text')].map((text) => {
        const box = text.getBoundingClientRect();
        return {name: text.textContent, x: box.x + box.width / 2, y: box.y + box.height / 2};
    });
    const isLetter = (label) => isNaN(label.name);
    return labels.filter((label) => {
        const at = isLetter(label) ? label.name.charCodeAt(0) - 97 : label.name - 1;
        const [from, to] = [0, side - 1].map((n) => isLetter(label) ? cell(at, n) : cell(n, at));
        const toCell = ({x, y}) => Math.hypot(x - from.x, y - from.y);
        const toLine = ({x, y}) =>
            Math.abs((x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x));
        return labels.some((other) => isLetter(other) == isLetter(label)
            && [toCell, toLine].some((distance) => distance(other) < distance(label)));
    }).map((label) => label.name).concat(labels.length == 2 * side ? [] : ['some are missing']);
})";

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn each_label_is_the_nearest_one_to_its_own_column_or_row() {
    let sides = [5, 13, 14, 19, 26];
    let mut club = Club::with(&format!("{MAILDIRS}[web]\nlisten = '127.0.0.1:0'")).today();
    for side in sides {
        let board = club.ask(vouched("ann", &format!("play size {side} level 1 no swap")));
        club.ask(board.reply("e4"));
    }
    let site = Site::serving(club);
    let browser = Browser::start();
    for (game, side) in (1..).zip(sides) {
        for width in [360, 1_000] {
            browser.resize(width);
            browser.visit(&format!("{}/games/{game}", site.root));
            let misplaced = browser.value(&format!("{MISPLACED_LABELS}({side})"));
            assert_eq!(misplaced, json!([]), "{side}x{side} at {width} pixels");
            browser.screenshot(&format!("labels-{side}-{width}"));
        }
    }
}
