//! Board mails in headless Chromium: `cargo test -- --ignored`. It leaves screenshots in
//! `target/tmp`.

use regex::Regex;
use serde_json::json;

use crate::support::browser::Browser;
use crate::support::*;

/// Finds the board in the picture by its wood, so that it shares no figure with the code that draws
/// it. Gives the middle of each cell on the page, and the width of a cell.
const FIND_CELLS: &str = "((cells, side, isUpright) => {
    const image = [...document.images].at(-1), box = image.getBoundingClientRect();
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const pixels = canvas.getImageData(0, 0, width, height).data;
    let [left, right, top, bottom] = [width, 0, height, 0];
    for (let at = 0; at < width * height; at++) {
        if (pixels[4 * at] != 0xe6 || pixels[4 * at + 2] != 0x86) continue;
        const [x, y] = [at % width, Math.floor(at / width)];
        [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
        [top, bottom] = [Math.min(top, y), Math.max(bottom, y + 1)];
    }
    const step = (right - left) / (isUpright ? side : 1.5 * side - 0.5), zoom = box.width / width;
    const middle = (cell) => {
        const column = cell.charCodeAt(0) - 97 - (side - 1) / 2;
        const row = cell.slice(1) - 1 - (side - 1) / 2;
        const [x, y] = isUpright ? [(column - row) / 2, column + row] : [column + row / 2, row];
        return [
            box.left + zoom * ((left + right) / 2 + step * x),
            box.top + zoom * ((top + bottom) / 2 + step * y * Math.sqrt(3) / 2),
        ];
    };
    return [cells.map(middle), step * zoom];
})";

/// Shows the HTML part as a mail program would, and notes the links that are followed.
fn open(browser: &Browser, mail: &Mail, width: u32, with_pictures: bool) {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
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

/// The middle of each of these cells of the last board, and the width of a cell.
fn find(browser: &Browser, cells: &[String], side: usize, upright: bool) -> (Vec<[f64; 2]>, f64) {
    let cells = json!(cells);
    serde_json::from_value(browser.value(&format!("{FIND_CELLS}({cells}, {side}, {upright})")))
        .unwrap()
}

/// Returns the links that were followed.
fn click_each(browser: &Browser, points: &[[f64; 2]]) -> Vec<String> {
    let clicks = points.iter().flat_map(|point| {
        let [x, y] = point.map(|it| it.round() as u32);
        [
            json!({"type": "pointerMove", "x": x, "y": y, "duration": 0}),
            json!({"type": "pointerDown", "button": 0}),
            json!({"type": "pointerUp", "button": 0}),
        ]
    });
    let mouse = json!({"type": "pointer", "id": "mouse", "actions": Vec::from_iter(clicks)});
    browser.call("/actions", json!({"actions": [mouse]}));
    serde_json::from_value(browser.value("followed")).unwrap()
}

fn assert_links_are_of(cells: &[String], links: &[String]) {
    assert_eq!(links.len(), cells.len());
    for (cell, link) in cells.iter().zip(links) {
        assert!(link.ends_with(&format!("={cell}")), "{cell} gave {link}");
    }
}

/// Each cell's link lies at its middle, and where a thumb may land beside that.
fn assert_links_cover(browser: &Browser, cells: &[String], side: usize, upright: bool) {
    let (middles, step) = find(browser, cells, side, upright);
    for [right, down] in [[-0.3, -0.25], [0.0, 0.0], [0.3, 0.25]] {
        let links = browser.value(&format!(
            "{}.map(([x, y]) => document.elementFromPoint(x + {}, y + {}).href ?? 'nothing')",
            json!(middles),
            right * step,
            down * step
        ));
        assert_links_are_of(cells, &serde_json::from_value::<Vec<_>>(links).unwrap());
    }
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
        links = click_each(&browser, &find(&browser, &cells, 11, true).0);
        assert_links_are_of(&cells, &links);
        assert_links_cover(&browser, &cells, 11, true);
    }
    photograph(&browser, &board, "11");
    club.send(board.follow(&links[40]));
    assert_eq!(club.moves(&board).last(), Some(&cells[40]));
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
        assert_links_cover(&browser, &board.free_cells(), side, true);
        photograph(&browser, &board, &side.to_string());
    }

    club.ask(vouched("ann", "play size 5"));
    let overview = club.ask(vouched("ann", "show all"));
    photograph(&browser, &overview, "overview");

    let lesson = club.ask(vouched("ann", "learn bridges"));
    let mut cells = lesson.taps();
    cells.retain(|typed| typed.parse::<hexpost::hex::Cell>().is_ok());
    let side = lesson.text.rsplit_once(" A B").unwrap().1.lines().next();
    let side = 2 + side.unwrap().split_whitespace().count();
    open(&browser, &lesson, 320, true);
    assert_links_cover(&browser, &cells, side, false);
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
    assert_links_cover(&browser, &board.free_cells(), 19, true);
}
