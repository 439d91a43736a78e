//! Months of a club in which players, mailboxes and the organiser all act at random.

use std::collections::{BTreeMap, BTreeSet};
use std::time::UNIX_EPOCH;

use rand::prelude::*;

use crate::support::*;

const DAYS: u32 = 150;
const ORGANISER: &str = "me@example.org";
const BOUNCES: [&str; 5] = ["5.1.1", "5.2.2", "5.4.1", "5.7.1", "5.0.0"];

/// The words in capitals are filled in at random.
const COMMANDS: [&str; 12] = [
    "ladder join",
    "ladder join",
    "ladder challenge PLAYER",
    "ladder challenge PLAYER",
    "challenge PLAYER size 5 clock 2+1",
    "seek size 5",
    "enter EVENT",
    "enter EVENT",
    "withdraw EVENT",
    "vacation 5",
    "resign LIVE",
    "set digest on",
];
const ADMIN_COMMANDS: [&str; 21] = [
    "invite FRESH",
    "approve APPLICANT",
    "decline APPLICANT",
    "remove PLAYER",
    "ban PLAYER",
    "unban BANNED",
    "rename PLAYER NAME",
    "address PLAYER FRESH",
    "merge PLAYER PLAYER",
    "pair PLAYER PLAYER size 5 clock 2+1",
    "void LIVE",
    "adjudicate LIVE_AND_SIDE",
    "correct OVER_AND_SIDE",
    "correct OVER void",
    "rung PLAYER 1",
    "event create NAME --size 5 --clock 2+1 --format FORMAT",
    "event add EVENT PLAYER",
    "event remove EVENT PLAYER",
    "event start EVENT",
    "event cancel EVENT",
    "announce Club night is on Thursday",
];
const FORMATS: [&str; 5] = [
    "round-robin",
    "double-round-robin",
    "swiss",
    "knockout",
    "league --division 3 --rounds 2",
];

/// Why an address gets no mail.
struct Trouble {
    /// `None` after a `stop`.
    status: Option<&'static str>,
    /// The day of the first bounce, or on which a game first waited after a `stop`.
    known_since: Option<u32>,
    organiser_knows: bool,
}

struct World {
    club: Club,
    rng: SmallRng,
    day: u32,
    names_used: u32,
    troubles: BTreeMap<String, Trouble>,
    /// The latest board that each address has yet to answer, by game.
    unanswered: BTreeMap<(String, i64), Mail>,
    /// An address has had the board of a game with these moves.
    arrived: BTreeSet<(String, i64, String)>,
    losses_on_time: BTreeSet<i64>,
    /// How often each thing has happened.
    counts: BTreeMap<&'static str, u32>,
}

impl World {
    fn new(seed: u64) -> World {
        let tables = format!(
            "{MAILDIRS}[games]\nvacation_days_per_year = 8\nclock_days = 3\n[ladder]\nsize = 5\n\
             [club]\nmembership = 'approval'\norganisers = ['{ORGANISER}']"
        );
        World {
            // `restore` goes by the real clock, which is thus always far behind.
            club: Club::with(&tables).at(UNIX_EPOCH + 60_000 * DAY),
            rng: SmallRng::seed_from_u64(seed),
            day: 0,
            names_used: 0,
            troubles: BTreeMap::new(),
            unanswered: BTreeMap::new(),
            arrived: BTreeSet::new(),
            losses_on_time: BTreeSet::new(),
            counts: BTreeMap::new(),
        }
    }

    fn count(&mut self, what: &'static str) {
        *self.counts.entry(what).or_default() += 1;
    }

    fn texts(&self, sql: &str) -> Vec<String> {
        self.club.rows(sql, |row| row.get(0))
    }

    fn members(&self) -> Vec<String> {
        self.texts(
            "SELECT address FROM player JOIN address ON address.id = address_id
             WHERE is_member AND address.id NOT IN banned_address AND address <> 'me@example.org'",
        )
    }

    /// A member whose mail works.
    fn somebody(&mut self) -> Option<String> {
        let members = self.members().into_iter();
        let reachable = members.filter(|it| !self.troubles.contains_key(it));
        reachable.choose(&mut self.rng)
    }

    fn fill_in(&mut self, form: &str) -> String {
        Vec::from_iter(form.split(' ').map(|word| self.instance_of(word))).join(" ")
    }

    fn instance_of(&mut self, word: &str) -> String {
        let games = |what: &str, status: &str| {
            format!(
                "SELECT {what} FROM game JOIN player ON player.id IN (first_id, second_id)
                 WHERE status = '{status}' ORDER BY game.id DESC, name LIMIT 20"
            )
        };
        let choices = match word {
            "PLAYER" => self.members(),
            "FORMAT" => FORMATS.map(String::from).into(),
            "BANNED" => self.texts("SELECT target FROM ban"),
            "EVENT" => self.texts("SELECT name FROM event WHERE status IN ('open', 'running')"),
            "LIVE" => self.texts(&games("game.id || ''", "active")),
            "OVER" => self.texts(&games("game.id || ''", "finished")),
            "LIVE_AND_SIDE" => self.texts(&games("game.id || ' ' || name", "active")),
            "OVER_AND_SIDE" => self.texts(&games("game.id || ' ' || name", "finished")),
            "NAME" => {
                self.names_used += 1;
                vec![format!("x{}y", self.names_used)]
            }
            "FRESH" => vec![self.instance_of("NAME") + "@example.org"],
            "APPLICANT" => {
                let address = self.instance_of("FRESH");
                self.send(vouched(&address, "ladder join"));
                vec![address]
            }
            _ => Vec::new(),
        };
        let choice = choices.into_iter().choose(&mut self.rng);
        choice.unwrap_or(word.to_owned())
    }

    /// Returns what the sender gets back.
    fn send(&mut self, draft: Draft) -> Mails {
        self.club.drop_in(&draft);
        self.run().filter_to(draft.header("From"))
    }

    /// Runs the server, delivers or bounces what it sends, and checks the club.
    fn run(&mut self) -> Mails {
        // It fails while the queue is paused.
        let _ = self.club.try_run();
        let sent = self.club.sent();
        for mail in &sent.0 {
            match self.troubles.get_mut(&mail.to) {
                Some(Trouble {
                    status: Some(status),
                    known_since,
                    ..
                }) => {
                    known_since.get_or_insert(self.day);
                    self.club.drop_in(&mail.bounce(status));
                }
                _ => self.read(mail),
            }
        }
        for address in self.texts(
            "SELECT address FROM address JOIN game ON player_id IN (first_id, second_id)
             WHERE state = 'stopped' AND status = 'active'",
        ) {
            if let Some(trouble) = self.troubles.get_mut(&address) {
                trouble.known_since.get_or_insert(self.day);
            }
        }
        self.check_losses_on_time();
        self.check_that_the_organiser_knows();
        self.check_events();
        sent
    }

    fn read(&mut self, mail: &Mail) {
        if mail.to == ORGANISER && mail.subject.contains("cannot reach") {
            for (address, trouble) in &mut self.troubles {
                trouble.organiser_knows |= mail.says(address);
            }
        }
        for (game, board) in mail.boards() {
            for moves in self.texts(&format!("SELECT moves FROM game WHERE id = {game}")) {
                self.arrived.insert((mail.to.clone(), game, moves));
            }
            self.unanswered.insert((mail.to.clone(), game), board);
        }
    }

    fn check_losses_on_time(&mut self) {
        let losses: Vec<(i64, String, String)> = self.club.rows(
            "SELECT game.id, moves, group_concat(address) FROM game
             JOIN game_terms ON game_id = game.id
             JOIN address ON player_id = iif(winner = 'first', second_id, first_id)
             WHERE ending = 'timeout' AND rated GROUP BY game.id",
            |row| row.try_into(),
        );
        for (game, moves, addresses) in losses {
            if self.losses_on_time.insert(game) {
                let had_it = |to: &str| self.arrived.contains(&(to.into(), game, moves.clone()));
                assert!(
                    addresses.split(',').any(had_it),
                    "day {}: {addresses} lost game {game} without its board",
                    self.day
                );
                self.count("rated loss on time");
            }
        }
    }

    /// The server runs once a day: one run reads a bounce, and a later one reports it.
    fn check_that_the_organiser_knows(&mut self) {
        let members = self.members();
        for (address, trouble) in &mut self.troubles {
            if !members.contains(address) {
                trouble.known_since = None;
            }
            let since = trouble.known_since.filter(|_| !trouble.organiser_knows);
            assert!(
                since.is_none_or(|since| self.day <= since + 2),
                "day {}: nobody knows that {address} has had no mail since day {since:?}",
                self.day
            );
        }
    }

    fn check_events(&self) {
        let stuck = self.texts(
            "SELECT name FROM event WHERE status = 'running' AND starts_at IS NULL AND NOT EXISTS (
                 SELECT 1 FROM game_terms JOIN game ON game.id = game_id
                 WHERE event_id = event.id AND game.status = 'active')",
        );
        assert!(stuck.is_empty(), "day {}: {stuck:?} has no game", self.day);
    }

    fn admin_command(&mut self, form: &'static str) {
        let line = format!("admin {}", self.fill_in(form));
        let answers = self.send(fresh(ORGANISER, &line));
        for question in answers.filter_saying("Shall I do this?").0 {
            self.send(question.reply("yes"));
            self.count(form);
        }
    }

    fn players_write(&mut self) {
        let rng = &mut self.rng;
        for ((to, game), board) in self.unanswered.extract_if(.., |_, _| rng.random_bool(0.5)) {
            // In every fifth game they soon lose interest.
            let free = board.free_cells();
            if self.troubles.contains_key(&to) || (game % 5 == 0 && free.len() < 23) {
                continue;
            }
            if board.says("invites you") {
                self.club.drop_in(&board.reply(&format!("{game}: accept")));
            } else if let Some(cell) = free.first().filter(|_| board.says("your move")) {
                self.club.drop_in(&board.reply(&format!("{game}: {cell}")));
            }
        }
        for _ in 0..2 {
            let form = *COMMANDS.choose(&mut self.rng).unwrap();
            let typed = format!("set pictures off\n{}", self.fill_in(form));
            if let Some(player) = self.somebody() {
                self.club.drop_in(&vouched(&player, &typed));
            }
        }
    }

    fn mailboxes_change(&mut self) {
        let rng = &mut self.rng;
        for (address, _) in self.troubles.extract_if(.., |_, _| rng.random_bool(0.04)) {
            self.club.drop_in(&vouched(&address, "show all"));
        }
        let Some(address) = self.somebody() else {
            return;
        };
        let mut trouble = Trouble {
            status: None,
            known_since: None,
            organiser_knows: false,
        };
        match self.day % 24 {
            3 | 4 | 15 => {
                trouble.status = BOUNCES.choose(&mut self.rng).copied();
                self.troubles.insert(address, trouble);
                self.count("dead address");
            }
            9 => {
                self.run();
                self.troubles.insert(address.clone(), trouble);
                self.send(vouched(&address, "stop"));
                self.count("stop");
            }
            20 => {
                for question in self
                    .send(vouched(&address, "delete me"))
                    .filter_saying("for good")
                    .0
                {
                    self.send(question.reply("yes"));
                    self.count("erasure");
                }
            }
            _ => {}
        }
    }

    fn organiser_acts(&mut self) {
        for _ in self.members().len()..9 {
            self.admin_command(ADMIN_COMMANDS[0]);
        }
        let mut forms = ADMIN_COMMANDS;
        forms.shuffle(&mut self.rng);
        forms.sort_by_key(|form| self.counts.contains_key(form));
        self.admin_command(forms[self.day as usize % 3]);
        if self.day % 12 == 1 {
            let [create, add, start] = [15, 16, 17].map(|index| ADMIN_COMMANDS[index]);
            for form in [create, add, add, add, add, start] {
                self.admin_command(form);
            }
        }
        match self.day % 40 {
            25 => drop(self.club.cli(&["backup", "--replace", "copy"])),
            30 => self.restore(),
            _ => {}
        }
    }

    fn restore(&mut self) {
        let stopped = "SELECT address FROM address WHERE state = 'stopped' ORDER BY 1";
        let erased = "SELECT id || ' ' || created_at FROM player WHERE is_erased";
        let living = "SELECT id || ' ' || created_at FROM player WHERE NOT is_erased";
        let [stops, erasures] = [stopped, erased].map(|sql| self.texts(sql));
        self.club.cli(&["restore", "copy"]);
        assert!(stops.iter().all(|it| self.texts(stopped).contains(it)));
        assert!(!erasures.iter().any(|it| self.texts(living).contains(it)));
        // The bounces since the backup are forgotten.
        for trouble in self.troubles.values_mut().filter(|it| it.status.is_some()) {
            trouble.known_since = None;
        }
        self.count("restore");
    }
}

#[test]
fn in_a_random_club_nobody_loses_unfairly_or_is_lost_and_no_event_is_stuck() {
    let seed = std::env::var("HEXPOST_SEED").map_or(1948, |seed| seed.parse().unwrap());
    let mut world = World::new(seed);
    world.run();
    // After the busy days everybody falls silent, and the server winds the games up.
    for day in 1..=DAYS + 90 {
        world.day = day;
        world.club.skip(DAY);
        if day <= DAYS {
            world.organiser_acts();
            world.mailboxes_change();
            world.players_write();
        }
        world.run();
    }
    println!("{:#?}", world.counts);

    let stuck = world
        .club
        .games()
        .into_iter()
        .find(|it| it["status"] == "active");
    assert_eq!(stuck, None);
    assert!(
        world
            .texts("SELECT name FROM event WHERE status = 'running'")
            .is_empty()
    );
    assert!(!world.club.cli(&["queue"]).contains("quarantined"));
    let others = [
        "rated loss on time",
        "dead address",
        "stop",
        "erasure",
        "restore",
    ];
    for what in ADMIN_COMMANDS.iter().chain(&others) {
        assert!(world.counts.contains_key(what), "never: {what}");
    }
}
