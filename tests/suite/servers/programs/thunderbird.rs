//! Thunderbird under Xvfb. Its remote control, Marionette, runs the steps of
//! `tests/servers/thunderbird.js`, and xdotool clicks.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use mail_parser::decoders::base64::base64_decode;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{Game, Graphical, MailProgram, Pane, Place, on_loopback_alone, screenshot_path};
use crate::support::browser::OVERLAPS;
use crate::support::picture::Frame;
use crate::support::servers::{PASSWORD, Servers};
use crate::support::*;

const STEPS: &str = include_str!("../../../servers/thunderbird.js");

struct Thunderbird {
    marionette: TcpStream,
    display: String,
    _processes: [Daemon; 2],
}

/// Starts an X server, and returns it with the name of its display.
fn start_screen(servers: &Servers) -> (Daemon, String) {
    let number = servers.path("display");
    let xvfb = Daemon::start(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1500x1400x24"])
            .stdout(fs::File::create(&number).unwrap()),
    );
    let display = eventually("Xvfb", || {
        let written = fs::read_to_string(&number).unwrap();
        Some(format!(":{}", written.strip_suffix('\n')?))
    });
    (xvfb, display)
}

impl Thunderbird {
    fn log_in(servers: &Servers) -> Thunderbird {
        let (xvfb, display) = start_screen(servers);
        let (profile, port) = (servers.path("profile"), free_port());
        fs::create_dir(&profile).unwrap();
        let prefs = servers
            .fill_in(include_str!("../../../servers/thunderbird-prefs.js"))
            .replace("@MARIONETTE@", &port.to_string())
            .replace("@CLOSED_PORT@", &free_port().to_string());
        fs::write(profile.join("user.js"), prefs).unwrap();
        let program = Daemon::start(
            Command::new("thunderbird")
                .args(["--marionette", "--remote-allow-system-access"])
                .args(["--no-remote", "--profile"])
                .arg(&profile)
                .env("HOME", &profile)
                .env("DISPLAY", &display)
                .env("MOZ_CRASHREPORTER_DISABLE", "1")
                .stdout(Stdio::null()),
        );
        let thunderbird = Thunderbird {
            marionette: eventually("Marionette", || {
                TcpStream::connect(("127.0.0.1", port)).ok()
            }),
            display,
            _processes: [program, xvfb],
        };
        thunderbird.receive();
        thunderbird.call("WebDriver:NewSession", json!({}));
        thunderbird.call("Marionette:SetContext", json!({"value": "chrome"}));
        let pem = fs::read_to_string(servers.path("ca.pem")).unwrap();
        let certificate: String = pem.lines().filter(|it| !it.starts_with('-')).collect();
        thunderbird.act("logIn", json!([certificate, PASSWORD]));
        thunderbird
    }

    /// Each message of Marionette's is its length, a colon and JSON.
    fn receive(&self) -> Value {
        let mut stream = BufReader::new(&self.marionette);
        let mut length = Vec::new();
        stream.read_until(b':', &mut length).unwrap();
        let length = String::from_utf8(length).unwrap();
        let length = length.trim_end_matches(':').parse().unwrap();
        serde_json::from_reader(stream.take(length)).unwrap()
    }

    fn call(&self, command: &str, parameters: Value) -> Value {
        let request = json!([0, 1, command, parameters]).to_string();
        let framed = format!("{}:{request}", request.len());
        (&self.marionette).write_all(framed.as_bytes()).unwrap();
        let mut answer = self.receive();
        assert!(answer[2].is_null(), "{command}: {}", answer[2]);
        answer[3]["value"].take()
    }

    /// Takes a step as soon as Thunderbird is ready for it, and returns what it gives.
    fn step<T: DeserializeOwned>(&self, name: &str, arguments: Value) -> T {
        let script =
            format!("const overlaps = {OVERLAPS};\n{STEPS}\nreturn steps.{name}(...arguments);");
        eventually(name, || {
            let parameters = json!({"script": script, "args": arguments});
            serde_json::from_value::<Option<T>>(self.call("WebDriver:ExecuteScript", parameters))
                .unwrap()
        })
    }

    fn act(&self, name: &str, arguments: Value) {
        assert!(self.step::<bool>(name, arguments));
    }

    /// Saves a picture of the newest window.
    fn screenshot(&self, name: &str) {
        let base64: String = self.step("screenshot", json!([]));
        let png = base64_decode(base64.as_bytes()).unwrap();
        fs::write(screenshot_path(&format!("thunderbird-{name}.png")), png).unwrap();
    }

    fn send(&self) {
        self.act("send", json!([]));
        self.act("hasSent", json!([]));
    }
}

impl MailProgram for Thunderbird {
    fn reply(&mut self, mail: &Mail, typed: &str, place: Place) {
        self.open(mail, Pane::Wide);
        self.act("reply", json!([place == Place::AboveQuote]));
        self.act("type", json!([typed]));
        let overlaps: Vec<String> = self.step("overlapsInEditor", json!([]));
        self.screenshot(&format!("{place:?}"));
        assert_eq!(overlaps, [""; 0]);
        self.send();
    }
}

impl Graphical for Thunderbird {
    fn open(&mut self, mail: &Mail, pane: Pane) -> Frame {
        let width = match pane {
            Pane::Wide => 800,
            Pane::Narrow => 360,
        };
        self.act("select", json!([mail.id().trim_matches(['<', '>']), width]));
        let frame = self.step("frame", json!([mail.key()]));
        self.screenshot(&format!("{pane:?}"));
        frame
    }

    fn links_at(&self, points: &[[f64; 2]]) -> Vec<String> {
        self.step("linksAt", json!([points]))
    }

    fn tap(&mut self, point: [f64; 2]) {
        let on_screen: [f64; 2] = self.step("onScreen", json!([point]));
        let [x, y] = on_screen.map(|it| it.round().to_string());
        let click = Command::new("xdotool")
            .args(["mousemove", &x, &y, "click", "1"])
            .env("DISPLAY", &self.display)
            .status();
        assert!(click.expect("this test needs xdotool").success());
        self.send();
    }
}

#[test]
#[ignore = "needs Thunderbird, Xvfb, xdotool, Postfix, Dovecot and root"]
fn ann_plays_in_thunderbird_by_tapping_and_by_replying() {
    on_loopback_alone(|| {
        let servers = Servers::start();
        let mut game = Game::start(&servers);
        let mut thunderbird = Thunderbird::log_in(&servers);
        game.tap_in_each_pane(&mut thunderbird);
        game.reply_above_and_below(&mut thunderbird);
        game.resign(&mut thunderbird);
    });
}
