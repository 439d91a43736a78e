//! Measures the server's speed and memory, and compares its speed with Postfix's. Run `cargo bench
//! --bench mail [PART...]` as root, on Linux.
//!
//! The parts are `moves`, `scale`, `imap`, `idle` and `backlog`. Each runs the real binary in a
//! temporary folder.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/suite/support/mod.rs"]
mod support;

mod parts;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::prelude::*;

use support::servers::{ANN, Servers};
use support::*;

const MOVES: usize = 500;
/// How many moves each player makes before the timing starts, so that the boards differ and have
/// stones to draw.
const OPENING: usize = 3;
/// How many times each figure is measured. The median is reported.
const ROUNDS: usize = 5;
const NO_LIMITS: &str = "\n[limits]\nunproven_mails_per_hour = 1000000";

fn main() {
    parts::run(&[
        ("moves", moves),
        ("scale", scale),
        ("imap", imap),
        ("idle", idle),
        ("backlog", backlog),
    ]);
}

/// A club in which each player has one game against `beginner`.
struct Games {
    club: Club,
    boards: Vec<Mail>,
    rng: SmallRng,
}

impl Games {
    fn new(players: usize, opening: usize) -> Games {
        let mut club = Club::with(&format!("{MAILDIRS}{NO_LIMITS}")).today();
        for number in 0..players {
            club.drop_in(&fresh(
                &format!("player{number}"),
                "play level beginner no swap",
            ));
        }
        let mut games = Games {
            boards: club.run().0,
            club,
            rng: SmallRng::seed_from_u64(1),
        };
        for _ in 0..opening {
            let moves = games.next_moves();
            games.answer(&moves);
        }
        games
    }

    /// A random move from everyone, above a quote of the board.
    fn next_moves(&mut self) -> Vec<Draft> {
        self.boards
            .iter()
            .map(|board| board.reply(board.free_cells().choose(&mut self.rng).unwrap()))
            .collect()
    }

    fn queue(&mut self, moves: &[Draft]) {
        for draft in moves {
            self.club.drop_in(draft);
        }
        sync_disk();
    }

    /// Answers these moves with one `run --once`, and returns how many seconds it ran.
    fn answer(&mut self, moves: &[Draft]) -> f64 {
        self.queue(moves);
        let seconds = timed(|| drop(self.club.cli(&["run", "--once"])));
        self.boards = self.club.sent().0;
        let is_answer = |mail: &Mail| mail.says("You played") && mail.picture.is_some();
        assert!(self.boards.len() == moves.len() && self.boards.iter().all(is_answer));
        seconds
    }
}

fn timed(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

/// Flushes what the benchmark has prepared, so that writing it to disk is not timed.
fn sync_disk() {
    assert!(Command::new("sync").status().unwrap().success());
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn moves() {
    let servers = Servers::start();
    let mut games = Games::new(MOVES, OPENING);
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..ROUNDS {
        let moves = games.next_moves();
        theirs.push(MOVES as f64 / through_postfix(&servers, &moves));
        ours.push(MOVES as f64 / games.answer(&moves));
    }
    println!("moves: a second in each round, hexpost {ours:.0?} and Postfix {theirs:.0?}");
    let ours = median(ours);
    let theirs = median(theirs);
    let bytes = games.boards[0].raw.len();
    println!(
        "moves: hexpost {ours:.0} a second, Postfix {theirs:.0}, ratio {:.2}; \
         an answer has {bytes} bytes",
        ours / theirs
    );
}

/// The seconds until Postfix has these mails in a Maildir. It gets its best case: no TLS, no login,
/// and pipelining.
fn through_postfix(servers: &Servers, mails: &[Draft]) -> f64 {
    let delivered = || fs::read_dir(servers.path("mail/hex/new")).map_or(0, Iterator::count);
    let mails: Vec<Vec<u8>> = mails
        .iter()
        .map(|mail| [mail.bytes(), b".\r\n".to_vec()].concat())
        .collect();
    let before = delivered();
    let socket = TcpStream::connect(("127.0.0.1", servers.plain_smtp)).unwrap();
    socket.set_nodelay(true).unwrap();
    let mut answers = BufReader::new(&socket)
        .lines()
        .map(Result::unwrap)
        .filter(|line| line.as_bytes()[3] == b' ');
    let mut say = |bytes: &[u8], codes: &[&str]| {
        (&socket).write_all(bytes).unwrap();
        for code in codes {
            assert_eq!(&answers.next().unwrap()[..3], *code);
        }
    };
    say(b"", &["220"]);
    say(b"EHLO player.test\r\n", &["250"]);
    sync_disk();
    timed(|| {
        for mail in &mails {
            say(
                format!("MAIL FROM:<{ANN}>\r\nRCPT TO:<{ADDRESS}>\r\nDATA\r\n").as_bytes(),
                &["250", "250", "354"],
            );
            say(mail, &["250"]);
        }
        eventually("Postfix to deliver", || {
            (delivered() == before + mails.len()).then_some(())
        });
    })
}

fn scale() {
    let mut clubs = [1_000, 10_000].map(|players| {
        let games = Games::new(MOVES, OPENING);
        let history = include_str!("history.sql").replace(":players", &players.to_string());
        games.club.run_sql(&history);
        (games, Vec::new())
    });
    for _ in 0..ROUNDS {
        for (games, costs) in &mut clubs {
            let moves = games.next_moves();
            costs.push(games.answer(&moves) * 1e3 / MOVES as f64);
        }
    }
    let megabytes = clubs[1].0.club.path("hexpost.db").metadata().unwrap().len() >> 20;
    let sql = "SELECT sum(length(raw)) >> 20 FROM outbox_raw";
    let sent: i64 = clubs[1].0.club.rows(sql, |row| row.get(0))[0];
    let [small, large] = clubs.map(|(_, costs)| median(costs));
    println!(
        "scale: a move takes {small:.2} ms with 1,000 players and {large:.2} ms with 10,000, \
         ratio {:.2}; the larger database has {megabytes} MB, with {sent} MB of recently sent mail",
        large / small
    );
}

fn imap() {
    for old in [0, 50_000] {
        let servers = Servers::start();
        servers.fill_mailbox(old);
        let club = Club::with(&format!(
            "{}idle = false\npoll_seconds = 1",
            servers.tables("tls")
        ));
        let once = || timed(|| drop(club.cli(&["run", "--once"]))) * 1e3;
        let first = once();
        let later = median((0..21).map(|_| once()).collect());
        let polls = 30;
        let (_, cpu) = measure_idle_daemon(&club, Duration::from_secs(polls));
        println!(
            "imap: with {old} old mails, a daemon's poll takes {:.2} ms of processor time, \
             a `run --once` {later:.0} ms, and the very first {first:.0} ms",
            cpu * 1e3 / polls as f64
        );
    }
}

fn idle() {
    let servers = Servers::start();
    let games = Games::new(MOVES, OPENING);
    for (name, tables) in [
        ("a Maildir", MAILDIRS.to_owned()),
        ("IMAP", servers.tables("tls")),
    ] {
        games
            .club
            .configure(&format!("{tables}\n[web]\nlisten = '127.0.0.1:0'"));
        let (megabytes, cpu) = measure_idle_daemon(&games.club, Duration::from_secs(60));
        println!(
            "idle: on {name}, {megabytes:.1} MB and {:.3}% of a core",
            cpu / 60.0 * 100.0
        );
    }
}

/// Starts a daemon and lets it answer one mail. Returns its resident megabytes, and the processor
/// seconds that it then uses over `time`.
fn measure_idle_daemon(club: &Club, time: Duration) -> (f64, f64) {
    assert!(
        club.piped(&["deliver"], &fresh(ANN, "play second").bytes())
            .status
            .success()
    );
    fs::write(club.path("log"), "").unwrap();
    let daemon = club.daemon();
    eventually("the answer", || {
        club.log().contains("sent to").then_some(())
    });
    std::thread::sleep(Duration::from_secs(2));
    let cpu = || -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", daemon.id())).unwrap();
        let times = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        times
            .map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9)
            .sum()
    };
    let before = cpu();
    std::thread::sleep(time);
    (megabytes(daemon.id(), "VmRSS:"), cpu() - before)
}

fn megabytes(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(field))
        .unwrap();
    kilobytes
        .trim()
        .trim_end_matches(" kB")
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

fn backlog() {
    for mails in [1_000, 10_000] {
        let mut games = Games::new(mails, 0);
        let moves = games.next_moves();
        games.queue(&moves);
        let started = Instant::now();
        let daemon = games.club.daemon();
        while fs::read_dir(games.club.path("outbox/new")).unwrap().count() < mails {
            std::thread::sleep(Duration::from_millis(200));
        }
        let seconds = started.elapsed().as_secs_f64();
        let peak = megabytes(daemon.id(), "VmHWM:");
        println!(
            "backlog: a daemon answers {mails} moves in {seconds:.1} s, with at most {peak:.1} MB"
        );
    }
}
