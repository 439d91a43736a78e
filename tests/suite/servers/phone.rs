//! Board mails in headless Chromium: `cargo test -- --ignored`. It leaves screenshots in
//! `target/tmp`.

use regex::Regex;
use serde_json::json;

use crate::support::browser::{Browser, OVERLAPS};
use crate::support::picture::{ShownBoard, assert_links_are_of};
use crate::support::*;

/// Shows the HTML part as a mail program would, and notes the links that are followed.
fn open(browser: &Browser, mail: &Mail, width: u32, with_pictures: bool) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let mut html = mail.html.clone();
    for (name, png) in mail.files().iter().filter(|_| with_pictures) {
        std::fs::write(folder.join(name), png).unwrap();
        let id = format!(r#"cid:{}\.[^"]+"#, name.trim_end_matches(".png"));
        html = Regex::new(&id).unwrap().replace(&html, name).into_owned();
    }
    let page = folder.join("mail.html");
    std::fs::write(&page, html).unwrap();
    let screen = |height: u64| {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 2, "mobile": true});
        browser.emulate("setDeviceMetricsOverride", screen);
    };
    screen(600);
    browser.call("/url", json!({"url": format!("file://{}", page.display())}));
    screen(
        browser
            .value("document.documentElement.scrollHeight")
            .as_u64()
            .unwrap(),
    );
    assert_eq!(browser.value("document.documentElement.scrollWidth"), width);
    browser.value(
        "window.followed = [], document.addEventListener('click', (event) => {
             event.preventDefault();
             followed.push(event.target.closest('a')?.href ?? 'nothing');
         })",
    );
}

/// The last board of the open mail.
fn find(browser: &Browser, mail: &Mail, side: usize, upright: bool) -> ShownBoard {
    ShownBoard::new(mail, browser.frame_of("img"), side, upright)
}

fn assert_links_cover(browser: &Browser, mail: &Mail, side: usize) {
    let board = find(browser, mail, side, true);
    board.assert_links_cover(&mail.free_cells(), |points| browser.links_at(points));
}

/// Ann's board in a game against Bob, some moves in.
fn board_of_size(club: &mut Club, side: usize) -> Mail {
    let challenge = format!("challenge ann@example.org size {side} second no swap");
    let sent = club.send(vouched("bob", &challenge));
    let sent = club.send(sent.to("ann").tap("accept"));
    let [board, _] = club.play([sent.to("ann"), sent.to("bob")], "c2 f6 g6 g5 i4 h5 i5 e8");
    board
}

fn photograph(browser: &Browser, mail: &Mail, name: &str) {
    for (scheme, pictures) in [("light", true), ("dark", true), ("dark", false)] {
        let feature = json!({"name": "prefers-color-scheme", "value": scheme});
        browser.emulate("setEmulatedMedia", json!({"features": [feature]}));
        open(browser, mail, 375, pictures);
        let look = if pictures { scheme } else { "blocked" };
        browser.screenshot(&format!("mail-{name}-{look}"));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_click_on_any_free_cell_gives_its_link_at_any_width_and_the_link_makes_the_move() {
    let browser = Browser::start();
    let mut club = Club::new();
    let board = board_of_size(&mut club, 11);
    let cells = board.free_cells();
    let mut links = Vec::new();
    for width in [320, 375, 800] {
        open(&browser, &board, width, true);
        let shown = find(&browser, &board, 11, true);
        browser.click_at(&Vec::from_iter(cells.iter().map(|it| shown.middle(it))));
        links = serde_json::from_value(browser.value("followed")).unwrap();
        assert_links_are_of(&cells, &links);
        assert_links_cover(&browser, &board, 11);
    }
    photograph(&browser, &board, "11");
    club.send(board.follow(&links[40]));
    assert_eq!(club.moves(&board).last(), Some(&cells[40]));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_board_mail_fits_a_phone_in_each_language() {
    let browser = Browser::start();
    for tag in ["de", "es", "fr", "pl"] {
        let mut club = Club::with(&format!("{MAILDIRS}[club]\nlanguage = '{tag}'"));
        let first = club.ask(vouched("ann", "play size 11 level 1 no swap"));
        let later = club.ask(first.reply("f6"));
        for (name, board) in [("first", &first), ("later", &later)] {
            open(&browser, board, 360, true);
            assert_eq!(browser.value("document.documentElement.lang"), tag);
            assert_links_cover(&browser, board, 11);
            browser.screenshot(&format!("{tag}-mail-{name}"));
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_links_cover_their_cells_on_small_large_and_slanted_boards() {
    let browser = Browser::start();
    let mut club = Club::new();
    let small = club.ask(fresh("cat", "play size 3"));
    let [large, largest] = [19, 26].map(|side| board_of_size(&mut club, side));
    for (board, side) in [(small, 3), (large, 19), (largest, 26)] {
        open(&browser, &board, 320, true);
        assert_links_cover(&browser, &board, side);
        photograph(&browser, &board, &side.to_string());
    }

    club.ask(vouched("ann", "play size 5"));
    let overview = club.ask(vouched("ann", "show all"));
    photograph(&browser, &overview, "overview");

    club.ask(vouched("ann", "set board slanted"));
    let lesson = club.ask(vouched("ann", "learn bridges"));
    let mut cells = lesson.taps();
    cells.retain(|typed| typed.parse::<hexpost::hex::Cell>().is_ok());
    let side = lesson.text.rsplit_once(" A B").unwrap().1.lines().next();
    let side = 2 + side.unwrap().split_whitespace().count();
    open(&browser, &lesson, 320, true);
    find(&browser, &lesson, side, false).assert_links_cover(&cells, |it| browser.links_at(it));
    photograph(&browser, &lesson, "lesson");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_links_cover_their_cells_where_the_mail_program_caps_a_pictures_width() {
    let browser = Browser::start();
    let board = board_of_size(&mut Club::new(), 19);
    open(&browser, &board, 320, true);
    // As Thunderbird does in a narrow pane.
    browser.value("document.images[0].style.maxWidth = 'calc(100% - 12px)'");
    assert_links_cover(&browser, &board, 19);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn nothing_lies_over_a_picture_whatever_a_mail_program_removes() {
    let browser = Browser::start();
    let mut club = Club::new();
    let [board, largest, ..] = [11, 26, 13, 19].map(|side| board_of_size(&mut club, side));
    let overview = club.ask(vouched("ann", "show all"));
    let each = |selector: &str, change: &str| {
        format!("document.querySelectorAll('{selector}').forEach((it) => {change})")
    };
    let style_sheet = each("style", "it.remove()");
    let inline_styles = each("[style]", "it.removeAttribute(`style`)");
    let removals = [
        ("nothing", "null".to_owned()),
        ("empty-links", each("a:empty", "it.remove()")),
        (
            "heights",
            each("div", "it.style.height = it.style.maxHeight = ``"),
        ),
        ("all-styles", format!("{style_sheet}, {inline_styles}")),
        ("style-sheet", style_sheet),
    ];
    for (name, mail) in [("11", board), ("26", largest), ("overview", overview)] {
        for (removed, removal) in &removals {
            for width in [800, 375] {
                open(&browser, &mail, width, true);
                browser.value(removal);
                let found = browser.value(&format!("({OVERLAPS})(document)"));
                assert_eq!(found, json!([]), "{name} without {removed} at {width}");
            }
            browser.screenshot(&format!("mail-{name}-without-{removed}"));
        }
    }
}
