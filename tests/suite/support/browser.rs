//! Headless Chromium. It leaves screenshots in `target/tmp`.

use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::picture::Frame;
use super::site::client;
use super::{eventually, free_port};

/// A JavaScript function which lists whatever lies over a picture of a document.
pub const OVERLAPS: &str = include_str!("../../servers/overlaps.js");

/// A session of chromedriver's, spoken to in WebDriver.
pub struct Browser {
    driver: Child,
    session: String,
}

impl Browser {
    pub fn start() -> Browser {
        let port = free_port();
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
            "--allow-file-access-from-files",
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
    pub fn call(&self, command: &str, body: Value) -> Value {
        let mut response = client()
            .post(format!("{}{command}", self.session))
            .send(body.to_string())
            .unwrap();
        let answer = response.body_mut().read_to_string().unwrap();
        assert_eq!(response.status(), 200, "{command}: {answer}");
        serde_json::from_str::<Value>(&answer).unwrap()["value"].take()
    }

    pub fn emulate(&self, what: &str, params: Value) {
        self.call(
            "/goog/cdp/execute",
            json!({"cmd": format!("Emulation.{what}"), "params": params}),
        );
    }

    pub fn value(&self, expression: &str) -> Value {
        self.call(
            "/execute/sync",
            json!({"script": format!("return {expression}"), "args": []}),
        )
    }

    pub fn press(&self, key: char) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        self.call(
            "/actions",
            json!({"actions": [{"type": "key", "id": "keys", "actions": strokes}]}),
        );
    }

    /// The path of an element's commands.
    fn element(&self, selector: &str) -> String {
        let found = self.call(
            "/element",
            json!({"using": "css selector", "value": selector}),
        );
        let id = found.as_object().unwrap().values().next().unwrap();
        format!("/element/{}", id.as_str().unwrap())
    }

    pub fn click(&self, selector: &str) {
        self.call(&(self.element(selector) + "/click"), json!({}));
    }

    pub fn type_in(&self, selector: &str, keys: &str) {
        self.call(&(self.element(selector) + "/value"), json!({"text": keys}));
    }

    pub fn click_at(&self, points: &[[f64; 2]]) {
        let clicks = points.iter().flat_map(|point| {
            let [x, y] = point.map(|it| it.round() as u32);
            [
                json!({"type": "pointerMove", "x": x, "y": y, "duration": 0}),
                json!({"type": "pointerDown", "button": 0}),
                json!({"type": "pointerUp", "button": 0}),
            ]
        });
        let mouse = json!({"type": "pointer", "id": "mouse", "actions": Vec::from_iter(clicks)});
        self.call("/actions", json!({"actions": [mouse]}));
    }

    /// Where the last picture that this selects is shown.
    pub fn frame_of(&self, selector: &str) -> Frame {
        let picture = format!("[...document.querySelectorAll('{selector}')].at(-1)");
        let frame = self.value(&format!("{picture}.getBoundingClientRect()"));
        ["left", "top", "width"].map(|name| frame[name].as_f64().unwrap())
    }

    /// The link at each point. Roundcube moves a link's query to its `onclick`.
    pub fn links_at(&self, points: &[[f64; 2]]) -> Vec<String> {
        let links = self.value(&format!(
            "{}.map(([x, y]) => document.elementFromPoint(x, y))
                .map((it) => it.getAttribute('onclick') ?? it.href ?? 'nothing')",
            json!(points)
        ));
        serde_json::from_value(links).unwrap()
    }

    pub fn screenshot(&self, name: &str) {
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
