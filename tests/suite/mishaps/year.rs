//! A year of a club on a hosted mailbox, with one mishap after another. The players know only what
//! the mail that reaches them says.

use std::collections::{BTreeMap, BTreeSet};
use std::time::UNIX_EPOCH;

use rand::prelude::*;

use crate::support::scripted::{HANG_UP, Imap, JUNK, Smtp};
use crate::support::*;

const PLAYERS: [&str; 6] = ["ann", "bob", "cat", "dan", "eve", "fay"];
const DAYS: u32 = 365;
/// Each turn starts with this many, since the bonus is as large.
const CLOCK_DAYS: u32 = 3;
const CELLS: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    /// The step of SMTP, and the answer to it.
    Refused(&'static str, &'static str),
    /// The start of the addresses that it hits, and the status.
    Bounced(&'static str, &'static str),
    /// The IMAP command, and the answer to it.
    Unfetched(&'static str, &'static str),
    FiledAsJunk,
    ClockAhead,
    ClockBehind,
    ServerDown,
    /// A backup is made at its start, and restored at its end.
    Restored,
}

const MISHAPS: [Mishap; 18] = [
    Mishap::Refused("MAIL", HANG_UP),
    Mishap::Refused("RCPT", "554 5.7.1 Access denied"),
    Mishap::Refused("RCPT", "451 4.3.0 Try later"),
    Mishap::Refused(Smtp::END_OF_DATA, "554 5.2.2 mailbox full"),
    Mishap::Refused(Smtp::END_OF_DATA, "554 5.7.1 Looks like spam"),
    Mishap::Refused("TO:<ann", "452 4.2.2 Over quota"),
    Mishap::Refused("TO:<cat", "550 5.7.1 Not from you"),
    Mishap::Bounced("", "5.7.708"),
    Mishap::Bounced("", "5.0.0"),
    Mishap::Bounced("bob", "5.2.2"),
    Mishap::Bounced("dan", "5.7.26"),
    Mishap::Unfetched("LOGIN", "NO [UNAVAILABLE] Down"),
    Mishap::Unfetched("BODY.PEEK[]", "OK Success"),
    Mishap::FiledAsJunk,
    Mishap::ClockAhead,
    Mishap::ClockBehind,
    Mishap::ServerDown,
    Mishap::Restored,
];

struct World {
    club: Club,
    imap: Imap,
    smtp: Smtp,
    rng: SmallRng,
    day: u32,
    mishap: Option<Mishap>,
    /// The boards that each player has yet to answer, by game.
    unanswered: BTreeMap<(String, i64), Mail>,
    /// The day on which a player first had a game's board with so many moves.
    known_since: BTreeMap<(String, i64, usize), u32>,
    delivered: BTreeSet<String>,
    losses_on_time: BTreeSet<i64>,
}

impl World {
    fn new(seed: u64) -> World {
        let imap = Imap::start();
        let smtp = Smtp::start();
        let inbox = imap.tables();
        let outbox = smtp.tables();
        let tables = format!(
            "{OPERATOR}{}{}mails_per_day = 40\n{NO_VACATION}[storage]\nkeep_mail_days = 999",
            &inbox[..inbox.find("[outbox]").unwrap()],
            &outbox[outbox.find("[outbox]").unwrap()..]
        );
        // `restore` goes by the real clock, which is thus always far behind.
        let club = Club::with(&tables).at(UNIX_EPOCH + 60_000 * DAY);
        World {
            club,
            imap,
            smtp,
            rng: SmallRng::seed_from_u64(seed),
            day: 0,
            mishap: None,
            unanswered: BTreeMap::new(),
            known_since: BTreeMap::new(),
            delivered: BTreeSet::new(),
            losses_on_time: BTreeSet::new(),
        }
    }

    fn suffer(&mut self, mishap: Mishap, days: u32) {
        self.mishap = Some(mishap);
        match mishap {
            Mishap::Refused(step, answer) => self.smtp.script.answer(step, answer),
            Mishap::Unfetched(command, answer) => self.imap.script.answer(command, answer),
            Mishap::ClockAhead => self.club.skip(400 * DAY),
            Mishap::ClockBehind => self.club.set_clock_back(400 * DAY),
            Mishap::Restored => drop(self.club.cli(&["backup", "--replace", "copy"])),
            _ => {}
        }
        self.live(days);
        match mishap {
            Mishap::ClockAhead => self.club.set_clock_back(400 * DAY),
            Mishap::ClockBehind => self.club.skip(400 * DAY),
            Mishap::Restored => drop(self.club.cli(&["restore", "copy"])),
            _ => {}
        }
        self.smtp.script.behave();
        self.imap.script.behave();
        self.mishap = None;
    }

    fn live(&mut self, days: u32) {
        for _ in 0..days {
            self.day += 1;
            self.club.skip(DAY);
            if self.day <= DAYS {
                self.players_write();
            }
            if self.mishap != Some(Mishap::ServerDown) {
                let _ = self.club.try_run();
                self.deliver();
                self.check_losses();
            }
        }
    }

    fn players_write(&mut self) {
        let is_junk = self.mishap == Some(Mishap::FiledAsJunk);
        let folder = if is_junk { JUNK } else { "INBOX" };
        let rng = &mut self.rng;
        for ((_, game), board) in self.unanswered.extract_if(.., |_, _| rng.random_bool(0.55)) {
            let cells = board.free_cells();
            let typed = cells.first().filter(|_| board.says("It is your move"));
            let typed = typed.map_or("accept", String::as_str);
            self.imap
                .add(folder, &board.reply(&format!("{game}: {typed}")));
        }
        if self.day % 5 == 2 {
            let [one, other] = PLAYERS.sample_array(&mut self.rng).unwrap();
            let challenge = format!(
                "set pictures off\nset receipts off\n\
                 challenge {other}@example.org size 5 no swap clock {CLOCK_DAYS}+{CLOCK_DAYS}"
            );
            self.imap.add("INBOX", &vouched(one, &challenge));
        }
    }

    fn deliver(&mut self) {
        for mail in self.smtp.received().0 {
            match self.mishap {
                Some(Mishap::Refused(Smtp::END_OF_DATA, _)) => {}
                Some(Mishap::Bounced(whose, status)) if mail.to.starts_with(whose) => {
                    self.imap.add("INBOX", &mail.bounce(status));
                }
                _ => self.read(mail),
            }
        }
    }

    fn read(&mut self, mail: Mail) {
        self.delivered.insert(mail.key().to_owned());
        for (game, board) in mail.boards() {
            if board.says("It is your move") {
                let position = (mail.to.clone(), game, CELLS - board.free_cells().len());
                self.known_since.entry(position).or_insert(self.day);
            } else if !board.says("to play, or") {
                continue;
            }
            self.unanswered.insert((mail.to.clone(), game), board);
        }
    }

    /// Whoever has lost on time must have had the board for all of that time.
    fn check_losses(&mut self) {
        let losses: Vec<(i64, String, String)> = self.club.rows(
            "SELECT game.id, address, moves FROM game
             JOIN address ON player_id = iif(winner = 'first', second_id, first_id)
             WHERE ending = 'timeout'",
            |row| row.try_into(),
        );
        for (game, loser, moves) in losses {
            if self.losses_on_time.insert(game) {
                let position = (loser, game, moves.split_whitespace().count());
                let since = self.known_since.get(&position);
                assert!(
                    since.is_some_and(|day| day + CLOCK_DAYS <= self.day),
                    "{position:?} was lost on day {} in {:?}, and known since {since:?}",
                    self.day,
                    self.mishap
                );
            }
        }
    }

    /// Each mail has reached its reader, or `queue` lists it as failed.
    fn check_mail(&self) {
        let mails: Vec<(i64, String, String)> = self.club.rows(
            "SELECT id, state, coalesce('hx' || selector || secret, '')
             FROM outbox LEFT JOIN reply_key ON outbox_id = id",
            |row| row.try_into(),
        );
        let queue = self.club.cli(&["queue"]);
        let queue = queue.split_whitespace().collect::<Vec<_>>().join(" ");
        for (id, state, key) in &mails {
            let has_ended = match state.as_str() {
                "sent" => self.delivered.contains(key),
                _ => queue.contains(&format!("out {id} failed")),
            };
            assert!(has_ended, "mail {id} is {state}");
        }
        assert!(!queue.contains("unfetched") && !queue.contains("quarantined"));
        let failed = queue.matches(" failed ").count();
        println!("{} mails, of which {failed} failed", mails.len());
    }
}

#[test]
fn in_a_year_of_mishaps_nobody_loses_on_time_without_their_board_and_no_mail_vanishes() {
    let seed = std::env::var("HEXPOST_SEED").map_or(1942, |seed| seed.parse().unwrap());
    let mut world = World::new(seed);
    let mut to_come = Vec::new();
    let mut suffered = 0;
    world.live(10);
    while world.day < DAYS {
        if to_come.is_empty() {
            to_come = MISHAPS.to_vec();
            to_come.shuffle(&mut world.rng);
        }
        let [bad_days, good_days] = [2..10, 1..8].map(|days| world.rng.random_range(days));
        world.suffer(to_come.pop().unwrap(), bad_days);
        world.live(good_days);
        suffered += 1;
    }
    // Everybody falls silent, and the server winds the games up.
    world.live(20);
    world.check_mail();

    let games = world.club.games();
    let played_out = games.iter().filter(|game| game["reason"] == "connection");
    let played_out = played_out.count();
    let timed_out = world.losses_on_time.len();
    println!("{suffered} mishaps; {played_out} games played out, and {timed_out} lost on time");
    assert!(games.iter().all(|game| game["status"] != "active"));
    assert!(suffered > MISHAPS.len() && played_out > 3 && timed_out > 10);
}
