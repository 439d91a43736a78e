//! A game through each of three real mail programs, with Postfix and Dovecot: `cargo test --
//! --ignored`, as root. They leave screenshots in `target/tmp`.

mod neomutt;
mod roundcube;
mod thunderbird;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use crate::support::picture::{Frame, ShownBoard};
use crate::support::servers::{ANN, Servers};
use crate::support::*;

const SIDE: usize = 11;

/// Where a reply is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    AboveQuote,
    BelowQuote,
}

#[derive(Clone, Copy, Debug)]
enum Pane {
    Wide,
    /// As narrow as a phone, so that the picture is scaled down.
    Narrow,
}

/// Ann's mail program.
trait MailProgram {
    /// Opens her newest mail, which is this one, replies to it and sends the reply.
    fn reply(&mut self, mail: &Mail, typed: &str, place: Place);
}

/// A mail program that shows pictures and links.
trait Graphical: MailProgram {
    /// Opens Ann's newest mail, which is this one, and says where its picture is.
    fn open(&mut self, mail: &Mail, pane: Pane) -> Frame;
    /// The link at each of these points of the open mail.
    fn links_at(&self, points: &[[f64; 2]]) -> Vec<String>;
    /// Clicks a point of the open mail, and sends the mail that this writes.
    fn tap(&mut self, point: [f64; 2]);
}

/// Ann's game against the bot.
struct Game<'a> {
    servers: &'a Servers,
    club: Club,
    /// The mails that Ann has had, oldest first.
    mails: Vec<Mail>,
    played: Vec<String>,
}

impl<'a> Game<'a> {
    fn start(servers: &'a Servers) -> Game<'a> {
        let mut club = Club::with(&servers.tables("tls")).today();
        club.run();
        let mut game = Game {
            servers,
            club,
            mails: Vec::new(),
            played: Vec::new(),
        };
        let play = format!("play size {SIDE} level beginner first no swap");
        game.exchange(|| servers.submit(&fresh(ANN, &play)));
        game
    }

    fn board(&self) -> Mail {
        self.mails.last().unwrap().clone()
    }

    /// A free cell, from another part of the board for each move.
    fn next_cell(&self) -> String {
        let mut free = self.board().free_cells();
        free.swap_remove((17 + 43 * self.played.len()) % free.len())
    }

    /// Has Ann send a mail, runs the server, and waits for its answer.
    fn exchange(&mut self, send: impl FnOnce()) {
        let before = self.servers.mails_of("hex").len();
        send();
        eventually("Ann's mail", || {
            (self.servers.mails_of("hex").len() > before).then_some(())
        });
        self.club.run();
        let is_new = |mail: &Mail| self.mails.iter().all(|had| had.id() != mail.id());
        let answer = eventually("the answer", || {
            let files = self.servers.mails_of("ann").into_iter();
            // The mail program may move a file while it is being read.
            let mails = files.filter_map(|path| fs::read(path).ok());
            mails.map(|raw| Mail::parse(&raw)).find(is_new)
        });
        self.mails.push(answer);
    }

    fn play(&mut self, cell: &str, send: impl FnOnce()) {
        self.exchange(send);
        let board = self.board().saying(&format!("You played {cell}"));
        self.played.push(cell.to_owned());
        let anns = self.club.moves(&board).into_iter().step_by(2);
        assert_eq!(Vec::from_iter(anns), self.played);
    }

    fn tap_in_each_pane(&mut self, program: &mut impl Graphical) {
        let widths = [Pane::Wide, Pane::Narrow].map(|pane| {
            let (mail, cell) = (self.board(), self.next_cell());
            let frame = program.open(&mail, pane);
            let board = ShownBoard::new(&mail, frame, SIDE, true);
            board.assert_links_cover(&mail.free_cells(), |points| program.links_at(points));
            self.play(&cell, || program.tap(board.middle(&cell)));
            frame[2]
        });
        assert!(widths[1] < widths[0], "the picture was not scaled");
    }

    fn reply_above_and_below(&mut self, program: &mut impl MailProgram) {
        for place in [Place::AboveQuote, Place::BelowQuote] {
            let (mail, cell) = (self.board(), self.next_cell());
            self.play(&cell, || program.reply(&mail, &cell, place));
        }
    }

    fn resign(&mut self, program: &mut impl MailProgram) {
        let mail = self.board();
        self.exchange(|| program.reply(&mail, "resign", Place::AboveQuote));
        assert_eq!(self.club.game(&mail)["reason"], "resignation");
    }
}

fn screenshot_path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Runs the calling test again in namespaces of its own, where there is no network but loopback and
/// no process outlives it. On a machine that does not allow them it runs in place, and only the
/// programs' settings keep them from calling home.
fn on_loopback_alone(test: impl FnOnce()) {
    const IS_INSIDE: &str = "HEXPOST_TEST_IS_ISOLATED";
    let isolated = || {
        let mut command = Command::new("unshare");
        command
            .args(["--net", "--pid", "--mount-proc", "--kill-child", "sh", "-c"])
            // The shell stays, as the first process, to reap the servers' children.
            .args([
                r#"PATH="$PATH:/usr/sbin" ip link set lo up && "$@"; exit"#,
                "sh",
            ])
            .env(IS_INSIDE, "1");
        command
    };
    let is_allowed = || isolated().arg("true").status().is_ok_and(|it| it.success());
    if std::env::var_os(IS_INSIDE).is_some() || !is_allowed() {
        return test();
    }
    let thread = std::thread::current();
    let run = isolated()
        .arg(std::env::current_exe().unwrap())
        .args([thread.name().unwrap(), "--exact", "--ignored"])
        .output()
        .unwrap();
    let [report, errors] = [&run.stdout, &run.stderr].map(|it| String::from_utf8_lossy(it));
    assert!(report.contains("ok. 1 passed"), "{report}\n{errors}");
}
