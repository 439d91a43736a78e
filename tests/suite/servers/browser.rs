//! The web pages in headless Chromium: `cargo test -- --ignored`. It leaves screenshots in
//! `target/tmp`.

use serde_json::{Value, json};

use crate::support::browser::Browser;
use crate::support::site::Site;

impl Browser {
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
    let visit = |path: &str| browser.call("/url", json!({"url": format!("{}{path}", site.root)}));
    browser.emulate(
        "setDeviceMetricsOverride",
        json!({"width": 360, "height": 700, "deviceScaleFactor": 2, "mobile": true}),
    );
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
            browser.value("document.getElementById('keys').className")
        ),
        (json!(["4", 3]), json!("gone"))
    );
}
