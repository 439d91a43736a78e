//! Headless Chromium. It leaves screenshots in `target/tmp`.

use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::eventually;
use super::site::client;

/// A session of chromedriver's, spoken to in WebDriver.
pub struct Browser {
    driver: Child,
    session: String,
}

impl Browser {
    pub fn start() -> Browser {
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

    pub fn click(&self, selector: &str) {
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
