//! NeoMutt in an 80-column terminal, which tmux provides.

use std::fs;
use std::process::Command;

use super::{Game, MailProgram, Place, on_loopback_alone, screenshot_path};
use crate::support::servers::Servers;
use crate::support::*;

const PLAIN: &str = "text/plain";
/// The HTML with its picture. NeoMutt shows it through w3m.
const HTML: &str = "multipart/related";

struct NeoMutt<'a> {
    servers: &'a Servers,
    /// The part that it shows and quotes.
    part: &'static str,
    sessions: usize,
    /// What the last mail looked like.
    screen: String,
}

impl NeoMutt<'_> {
    fn tmux(&self, arguments: &[&str]) -> String {
        let output = Command::new("tmux")
            .args(["-u", "-f", "/dev/null", "-S"])
            .arg(self.servers.path(&format!("tmux-{}", self.sessions)))
            .args(arguments)
            .current_dir(self.servers.path(""))
            .env("HOME", self.servers.path(""))
            .env("LC_ALL", "C.UTF-8")
            .env_remove("TMUX")
            .output();
        String::from_utf8(output.expect("this test needs tmux").stdout).unwrap()
    }

    /// Waits until the screen has these words, and returns it.
    fn await_screen(&self, words: &str) -> String {
        eventually(&format!("NeoMutt showing {words:?}"), || {
            let screen = self.tmux(&["capture-pane", "-p"]);
            fs::write(screenshot_path("neomutt-last.txt"), &screen).unwrap();
            screen.contains(words).then_some(screen)
        })
    }
}

impl MailProgram for NeoMutt<'_> {
    fn reply(&mut self, mail: &Mail, typed: &str, place: Place) {
        // Ann's editor is sed.
        let edit = match place {
            Place::AboveQuote => format!("1i {typed}\\n"),
            Place::BelowQuote => format!("$a {typed}"),
        };
        fs::write(self.servers.path("edit.sed"), edit).unwrap();
        let settings = self
            .servers
            .fill_in(include_str!("../../../servers/neomuttrc"));
        let settings = settings.replace("@PART@", self.part);
        fs::write(self.servers.path("neomuttrc"), settings).unwrap();
        let mailcap = "text/html; w3m -dump -T text/html -I %{charset} -cols 80; copiousoutput\n";
        fs::write(self.servers.path(".mailcap"), mailcap).unwrap();

        self.tmux(&["kill-server"]);
        self.sessions += 1;
        let neomutt = "neomutt -n -F neomuttrc";
        self.tmux(&["new-session", "-d", "-x", "80", "-y", "100", neomutt]);
        self.await_screen("Msgs:");
        self.tmux(&["send-keys", "*", "Enter"]);
        self.screen = self.await_screen(mail.key());
        let name = format!("neomutt-{}.txt", self.part.replace('/', "-"));
        fs::write(screenshot_path(&name), &self.screen).unwrap();
        self.tmux(&["send-keys", "r"]);
        self.await_screen("y:Send");
        self.tmux(&["send-keys", "y"]);
    }
}

impl Drop for NeoMutt<'_> {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs NeoMutt, w3m, tmux, Postfix, Dovecot and root"]
fn ann_plays_in_neomutt_from_the_plain_text_and_from_the_html() {
    on_loopback_alone(|| {
        let servers = Servers::start();
        let mut game = Game::start(&servers);
        let mut neomutt = NeoMutt {
            servers: &servers,
            part: HTML,
            sessions: 0,
            screen: String::new(),
        };
        game.reply_above_and_below(&mut neomutt);
        let shown = &neomutt.screen;
        assert!(
            shown.contains("11x11") && shown.contains("pictures"),
            "{shown}"
        );
        assert!(
            !shown.contains("mailto:") && !shown.contains('|'),
            "{shown}"
        );

        neomutt.part = PLAIN;
        game.reply_above_and_below(&mut neomutt);
        let board = game.board();
        game.resign(&mut neomutt);
        for line in board.text.lines() {
            assert!(neomutt.screen.contains(line), "{line}\n{}", neomutt.screen);
        }
    });
}
