//! Roundcube under PHP's own web server, in headless Chromium.

use std::fs;
use std::net::TcpStream;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use super::{Game, Graphical, MailProgram, Pane, Place, on_loopback_alone};
use crate::support::browser::Browser;
use crate::support::picture::Frame;
use crate::support::servers::{ANN, PASSWORD, Servers};
use crate::support::*;

/// WebDriver's codes for Control with Home or End, and then for letting go of them.
const TO_THE_START: &str = "\u{e009}\u{e011}\u{e000}";
const TO_THE_END: &str = "\u{e009}\u{e010}\u{e000}";

struct Roundcube<'a> {
    servers: &'a Servers,
    browser: Browser,
    address: String,
    _php: Daemon,
}

impl<'a> Roundcube<'a> {
    fn log_in(servers: &'a Servers) -> Roundcube<'a> {
        let config = servers.fill_in(include_str!("../../../servers/roundcube.php"));
        fs::write(servers.path("config.inc.php"), config).unwrap();
        for name in ["defaults.inc.php", "mimetypes.php"] {
            let copy = fs::copy(format!("/etc/roundcube/{name}"), servers.path(name));
            copy.expect("this test needs roundcube-core");
        }
        let host = format!("127.0.0.1:{}", free_port());
        let php = Daemon::start(
            Command::new("php")
                .args(["-S", &host, "-t", "/var/lib/roundcube/public_html"])
                .arg(format!(
                    "-dsession.save_path={}",
                    servers.path("").display()
                ))
                .env("ROUNDCUBE_CONFIG_DIR", servers.path(""))
                .stderr(Stdio::null()),
        );
        eventually("PHP", || TcpStream::connect(&host).ok());
        let roundcube = Roundcube {
            servers,
            browser: Browser::start(),
            address: format!("http://{host}/"),
            _php: php,
        };
        roundcube.go_to("", Pane::Wide);
        roundcube.browser.type_in("#rcmloginuser", ANN);
        roundcube.browser.type_in("#rcmloginpwd", PASSWORD);
        roundcube.browser.click("#rcmloginsubmit");
        roundcube.await_value("window.rcmail?.task == 'mail'");
        roundcube
    }

    fn resize(&self, pane: Pane) {
        let width = match pane {
            Pane::Wide => 1200,
            Pane::Narrow => 360,
        };
        let screen =
            json!({"width": width, "height": 1400, "deviceScaleFactor": 1, "mobile": false});
        self.browser.emulate("setDeviceMetricsOverride", screen);
    }

    fn go_to(&self, query: &str, pane: Pane) {
        self.resize(pane);
        let url = format!("{}?{query}", self.address);
        self.browser.call("/url", json!({"url": url}));
    }

    /// Waits until this JavaScript gives something other than `false` or nothing.
    fn await_value(&self, expression: &str) -> Value {
        eventually(expression, || {
            Some(self.browser.value(expression)).filter(|it| !it.is_null() && *it != false)
        })
    }

    fn await_editor(&self) {
        self.await_value("window.rcmail?.env.action == 'compose' && rcmail.commands.send");
    }

    fn send(&self) {
        // A narrow window has the button elsewhere.
        self.resize(Pane::Wide);
        self.await_value("$('.formbuttons .send').is(':visible')");
        self.browser.click(".formbuttons .send");
        self.await_value("window.rcmail?.loaded && rcmail.env.action != 'compose'");
    }
}

impl MailProgram for Roundcube<'_> {
    fn reply(&mut self, mail: &Mail, typed: &str, place: Place) {
        self.open(mail, Pane::Wide);
        self.browser.click("#toolbar-menu a.reply");
        self.await_editor();
        let keys = match place {
            Place::AboveQuote => format!("{TO_THE_START}{typed}"),
            Place::BelowQuote => format!("{TO_THE_END}\n{typed}"),
        };
        self.browser.type_in("#composebody", &keys);
        self.browser.screenshot(&format!("roundcube-{place:?}"));
        self.send();
    }
}

impl Graphical for Roundcube<'_> {
    fn open(&mut self, mail: &Mail, pane: Pane) -> Frame {
        // Dovecot numbers the mails of a new mailbox from 1.
        let uid = self.servers.mails_of("ann").len();
        self.go_to(
            &format!("_task=mail&_action=show&_mbox=INBOX&_uid={uid}"),
            pane,
        );
        self.await_value(&format!(
            "document.body.innerText.includes('{}')",
            mail.key()
        ));
        self.await_value("document.querySelector('#messagebody img').naturalWidth > 0");
        self.browser.screenshot(&format!("roundcube-{pane:?}"));
        self.browser.frame_of("#messagebody img")
    }

    fn links_at(&self, points: &[[f64; 2]]) -> Vec<String> {
        self.browser.links_at(points)
    }

    fn tap(&mut self, point: [f64; 2]) {
        self.browser.click_at(&[point]);
        // A link to an address opens a menu first.
        self.await_value("$('.popover.show .compose').is(':visible') && !$(':animated').length");
        self.browser.click(".popover.show .compose");
        self.await_editor();
        self.send();
    }
}

impl Drop for Roundcube<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let errors = fs::read_to_string(self.servers.path("errors.log"));
            eprintln!("Roundcube's log: {errors:?}");
        }
    }
}

#[test]
#[ignore = "needs Roundcube, Chromium, Postfix, Dovecot and root"]
fn ann_plays_in_roundcube_by_tapping_and_by_replying() {
    on_loopback_alone(|| {
        let servers = Servers::start();
        let mut game = Game::start(&servers);
        let mut roundcube = Roundcube::log_in(&servers);
        game.tap_in_each_pane(&mut roundcube);
        game.reply_above_and_below(&mut roundcube);
        game.resign(&mut roundcube);
    });
}
