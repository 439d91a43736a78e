//! Times every command in a club of 1,000 members and 10,000 games, and in one of ten times that.
//! Run `cargo bench --bench commands [PART...]`, on Linux.
//!
//! The parts are `mail` and `shell`, whose commands are in `commands.txt`, and `bulk`. Each row ends
//! with the start of the command's answer, which shows whether it was carried out.

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/suite/support/mod.rs"]
mod support;

mod parts;

use std::collections::HashMap;
use std::fs;
use std::time::Instant;

use support::*;

const MEMBERS: [usize; 2] = [1_000, 10_000];
const GAMES_PER_MEMBER: usize = 10;
/// Without `rung_notice_hours`, a member who leaves the ladder would cause a mail to each of the others.
const CONFIG: &str = "[ladder]\nrung_notice_hours = 24\n[coach]\npositions = 200
                      [limits]\nmails_per_sender_per_hour = 1000";

fn main() {
    parts::run(&[("mail", by_mail), ("shell", in_the_shell), ("bulk", bulk)]);
}

/// What one command took, in seconds, and what it answered.
#[derive(Default)]
struct Timing {
    elapsed: f64,
    processor: f64,
    answer: String,
}

impl Timing {
    /// Runs the binary once more for the same command.
    fn add_run(&mut self, club: &Club, arguments: &[&str]) {
        let (started, processor) = (Instant::now(), processor_time_of_children());
        let output = club.piped(arguments, b"");
        self.elapsed += started.elapsed().as_secs_f64();
        self.processor += processor_time_of_children() - processor;
        self.answer = match output.status.success() {
            true => String::from_utf8_lossy(&output.stdout).into_owned(),
            false => format!("FAILED: {}", String::from_utf8_lossy(&output.stderr)),
        };
    }

    fn of(club: &Club, line: &str) -> Timing {
        let mut timing = Timing::default();
        timing.add_run(club, &Vec::from_iter(line.split(' ')));
        timing
    }
}

/// Fields 16 and 17 of `/proc/self/stat`, which count hundredths of a second.
fn processor_time_of_children() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").unwrap();
    let ticks = stat.split(' ').skip(15).take(2);
    ticks.map(|it| it.parse::<f64>().unwrap() / 100.0).sum()
}

fn print_heading(title: &str) {
    println!("\n{title:44}  seconds: small   large  ratio   processor: small   large  ratio");
}

fn print_row(what: &str, [small, large]: [Timing; 2]) {
    let answer = Vec::from_iter(large.answer.split_whitespace().take(12)).join(" ");
    println!(
        "{what:52.52}{:8.3}{:8.3}{:7.1}{:19.2}{:8.2}{:7.1}  {answer:.60}",
        small.elapsed,
        large.elapsed,
        large.elapsed / small.elapsed,
        small.processor,
        large.processor,
        large.processor / small.processor.max(0.01),
    );
}

/// A club with a past, and the last mail that each of its people has got.
struct LargeClub {
    club: Club,
    members: usize,
    last_mail: HashMap<String, Mail>,
}

impl LargeClub {
    fn new(members: usize) -> LargeClub {
        LargeClub {
            club: Club::organised(CONFIG)
                .with_empty_events()
                .grown_to(members, GAMES_PER_MEMBER * members),
            members,
            last_mail: HashMap::new(),
        }
    }

    fn filled_in(&self, line: &str) -> String {
        let newest: Vec<i64> = self.club.rows("SELECT max(id) FROM game", |row| row.get(0));
        let tenth = (100..100 + self.members / 10).map(|number| format!("member{number}"));
        line.replace("GAME", &newest[0].to_string())
            .replace("LAST", &format!("member{}", self.members - 1))
            .replace("TENTH", &Vec::from_iter(tenth).join(" "))
    }

    /// Times the `run --once` that answers a mail, and sends all else that follows from it.
    fn mail(&mut self, person: &str, is_reply: bool, text: &str, timing: &mut Timing) {
        let (address, text) = (format!("{person}@example.org"), self.filled_in(text));
        self.club.drop_in(&match is_reply {
            true => self.last_mail[&address].reply(&text),
            false => vouched(person, &text),
        });
        timing.add_run(&self.club, &["run", "--once"]);
        for mail in self.club.sent().0 {
            if mail.to == address {
                timing.answer.clone_from(&mail.text);
            }
            self.last_mail.insert(mail.to.clone(), mail);
        }
    }

    fn by_mail(&mut self, line: &str) -> Timing {
        let mut timing = Timing::default();
        if line.starts_with("admin ") {
            self.mail("me", false, line, &mut timing);
            if timing.answer.contains("Shall I do this?") {
                self.mail("me", true, "yes", &mut timing);
            }
        } else {
            let (sender, text) = line.split_once(' ').unwrap();
            let person = sender.trim_end_matches([':', '>']);
            self.mail(person, sender.ends_with('>'), text, &mut timing);
        }
        timing
    }

    fn in_the_shell(&self, line: &str) -> Timing {
        let timing = Timing::of(&self.club, &self.filled_in(line.trim_start_matches("$ ")));
        // The part `mail` times the sending of this mail.
        self.club
            .run_sql("DELETE FROM unwritten; UPDATE outbox SET state = 'withheld'");
        timing
    }
}

fn commands() -> impl Iterator<Item = &'static str> {
    let lines = include_str!("commands.txt").lines();
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn by_mail() {
    let mut clubs = MEMBERS.map(LargeClub::new);
    print_heading("By mail, with any question and its `yes`");
    for line in commands().filter(|line| !line.starts_with('$')) {
        print_row(line, clubs.each_mut().map(|club| club.by_mail(line)));
    }
}

fn in_the_shell() {
    let clubs = MEMBERS.map(LargeClub::new);
    print_heading("In the shell");
    for line in commands().filter(|line| line.starts_with("admin ") || line.starts_with('$')) {
        print_row(line, clubs.each_ref().map(|club| club.in_the_shell(line)));
    }
}

fn bulk() {
    print_heading("Work in bulk");
    let clubs = MEMBERS.map(|members| Club::organised("").grown_to(members, members));
    for what in [
        "site, 1,000 and 10,000 members and games",
        "site again, with nothing changed",
    ] {
        print_row(
            what,
            clubs.each_ref().map(|club| Timing::of(club, "site www")),
        );
    }
    print_row(
        "removing idle members, 1,000 and 3,000",
        [1_000, 3_000].map(remove_idle),
    );
    print_row(
        "import members, 1,000 and 10,000",
        MEMBERS.map(import_members),
    );
    print_row(
        "import games --guests, 1,000 and 8,000",
        [1_000, 8_000].map(import_games),
    );
}

/// Times the run that takes everyone off the ladder, and mails each of them.
fn remove_idle(members: usize) -> Timing {
    let club = Club::organised("").grown_to(members, 0);
    club.run_sql("UPDATE player SET active_at = 0; UPDATE ladder SET warned_at = 1");
    let timing = Timing::of(&club, "run --once");
    assert!(club.ladder().is_empty());
    let rows = club.rows("SELECT 1 FROM rung_change", |_| Ok(())).len();
    Timing {
        answer: format!("{rows} rows of history"),
        ..timing
    }
}

fn import_members(members: usize) -> Timing {
    let row = |rank| {
        format!(
            "Member {rank},m{rank}@example.org,{rank},{}\n",
            1_000 + rank % 999
        )
    };
    let rows = String::from_iter((1..=members).map(row));
    import("members FILE", &format!("name,address,rank,rating\n{rows}"))
}

fn import_games(games: usize) -> Timing {
    let record = |number| {
        format!("(;FF[4]GM[11]SZ[11]PB[Black {number}]PW[White {number}]RE[B+R];B[f6];W[e8])\n")
    };
    import(
        "games FILE --guests",
        &String::from_iter((0..games).map(record)),
    )
}

fn import(arguments: &str, file: &str) -> Timing {
    let club = Club::organised("");
    fs::write(club.path("FILE"), file).unwrap();
    Timing::of(&club, &format!("import {arguments}"))
}
