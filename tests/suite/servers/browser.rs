//! The web pages in headless Chromium: `cargo test -- --ignored`. It leaves screenshots in
//! `target/tmp`.

use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::support::eventually;
use crate::support::site::{Site, client};

/// A session of chromedriver's, spoken to in WebDriver.
struct Browser {
    driver: Child,
    session: String,
}

impl Browser {
    fn start() -> Browser {
        let port = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap()
            .port();
        let driver = Command::new("chromedriver")
            .arg(format!("--port={port}"))
            .stdout(Stdio::null())
            .spawn();
        let mut browser = Browser {
            driver: driver.expect("this test needs chromedriver"),
            session: format!("http://127.0.0.1:{port}/session"),
        };
        eventually("chromedriver", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).ok()
        });
        // Chromium's sandbox refuses to run as root. No name resolves, so nothing leaves this
        // machine.
        let as_root = tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0;
        let flags = [
            "--headless",
            "--disable-gpu",
            "--disable-dev-shm-usage",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        let flags: Vec<&str> = flags
            .into_iter()
            .chain(as_root.then_some("--no-sandbox"))
            .collect();
        let wanted = json!({
            "goog:chromeOptions": {"args": flags},
            "goog:loggingPrefs": {"browser": "SEVERE"},
        });
        let started = browser.call("", json!({"capabilities": {"alwaysMatch": wanted}}));
        browser.session += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    #[track_caller]
    fn call(&self, command: &str, body: Value) -> Value {
        let mut response = client()
            .post(format!("{}{command}", self.session))
            .send(body.to_string())
            .unwrap();
        let answer = response.body_mut().read_to_string().unwrap();
        assert_eq!(response.status(), 200, "{command}: {answer}");
        serde_json::from_str::<Value>(&answer).unwrap()["value"].take()
    }

    fn emulate(&self, what: &str, params: Value) {
        self.call(
            "/goog/cdp/execute",
            json!({"cmd": format!("Emulation.{what}"), "params": params}),
        );
    }

    fn value(&self, expression: &str) -> Value {
        self.call(
            "/execute/sync",
            json!({"script": format!("return {expression}"), "args": []}),
        )
    }

    fn press(&self, key: char) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        self.call(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": strokes}]}),
        );
    }

    fn click(&self, selector: &str) {
        let found = self.call(
            "/element",
            json!({"using": "css selector", "value": selector}),
        );
        let element = found
            .as_object()
            .unwrap()
            .values()
            .next()
            .unwrap()
            .as_str()
            .unwrap();
        self.call(&format!("/element/{element}/click"), json!({}));
    }

    /// The move that is shown, and the stones that can be seen.
    fn position(&self) -> Value {
        self.value(
            "[document.getElementById('shown').textContent,
              [...document.querySelectorAll('circle:not(.last)')]
                  .filter((it) => it.getBoundingClientRect().width).length]",
        )
    }

    fn screenshot(&self, name: &str) {
        let shot = self.call(
            "/goog/cdp/execute",
            json!({"cmd": "Page.captureScreenshot", "params": {}}),
        );
        let png =
            mail_parser::decoders::base64::base64_decode(shot["data"].as_str().unwrap().as_bytes())
                .unwrap();
        std::fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), png).unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = client().delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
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
