//! How much mail a club causes, which is what a hosted mailbox's quota limits.
//!
//! `cargo test --test suite mail_volume -- --ignored --nocapture` prints the figures.

use std::collections::{BTreeMap, BTreeSet};

use rand::prelude::*;

use crate::support::*;

/// Player 0 has a digest and ten games. The others have three games each, and no digest.
const PLAYERS: usize = 12;
const ROUNDS_A_DAY: u32 = 2;

struct Simulation {
    club: Club,
    rng: SmallRng,
    /// The mails that each address has not yet answered, by game. A digest is under game 0.
    unanswered: BTreeMap<String, BTreeMap<i64, Mail>>,
    /// How many there have been in each game, but for those to the digest's reader.
    mails: BTreeMap<i64, usize>,
    /// For each day.
    to_digest_reader: Vec<usize>,
}

#[derive(Debug)]
struct Figures {
    mails_a_move: f64,
    /// The same in the games of the players who have no digest.
    without_digest: f64,
    most_a_day_with_digest: usize,
}

fn address(player: usize) -> String {
    format!("p{player}@example.org")
}

impl Simulation {
    /// With the config that `init` writes, and this value for `receipts`.
    fn new(receipts: &str) -> Simulation {
        let club = Club::new();
        club.cli(&["init", "made", "--address", ADDRESS]);
        let config = std::fs::read_to_string(club.path("made/config.toml")).unwrap();
        let trust = format!("[trust]\nauthserv_id = '{AUTHSERV}'\n");
        let config = config
            .replace("#receipts = \"auto\"", &format!("receipts = {receipts:?}"))
            .replace("[trust]\n", &trust);
        club.write_config(&config);
        Simulation {
            club,
            rng: SmallRng::seed_from_u64(1942),
            unanswered: BTreeMap::new(),
            mails: BTreeMap::new(),
            to_digest_reader: Vec::new(),
        }
    }

    fn deliver(&mut self, sent: Mails) {
        for mail in sent.0 {
            let game = mail.header("X-Hexpost-Game").map_or(0, |_| mail.game());
            if mail.to == address(0) {
                *self.to_digest_reader.last_mut().unwrap() += 1;
            } else {
                *self.mails.entry(game).or_default() += 1;
            }
            self.unanswered
                .entry(mail.to.clone())
                .or_default()
                .insert(game, mail);
        }
    }

    /// What is typed for one game, or for one section of a mail about several.
    fn line_for(&mut self, board: &Mail) -> Option<String> {
        let free = board.free_cells();
        if board.says("Reply \"accept\" to play") {
            Some("accept".to_owned())
        } else if !board.says("It is your move") {
            None
        } else if 121 - free.len() >= 25 && self.rng.random_ratio(1, 15) {
            Some("resign".to_owned())
        } else {
            free.choose(&mut self.rng).cloned()
        }
    }

    fn answer(&mut self, game: i64, mail: &Mail) {
        let mut lines = Vec::new();
        if game == 0 {
            for section in mail.text.split("\n\nGame ").skip(1) {
                let text = section.to_owned();
                let line = self.line_for(&Mail {
                    text,
                    ..mail.clone()
                });
                let number = section.split(',').next().unwrap();
                lines.extend(line.map(|line| format!("{number}: {line}")));
            }
        } else if let Some(line) = self.line_for(mail) {
            let chats = line != "resign" && self.rng.random_ratio(1, 20);
            lines.push(line);
            lines.extend(
                chats.then(|| format!("\nIt is {} degrees here.", self.rng.random_range(100..130))),
            );
        }
        if !lines.is_empty() {
            self.club.drop_in(&mail.reply(&lines.join("\n")));
        }
    }

    /// Others challenge whoever has too few games.
    fn fill_up(&mut self) {
        let games = self.club.games();
        let is_open = |game: &&serde_json::Value| {
            ["active", "invited"].contains(&game["status"].as_str().unwrap())
        };
        let mut pairs: Vec<[String; 2]> = games
            .iter()
            .filter(is_open)
            .map(|game| ["first", "second"].map(|seat| game[seat].as_str().unwrap().to_owned()))
            .collect();
        let mut challengers = BTreeSet::new();
        for player in 0..PLAYERS {
            let name = format!("p{player}");
            let wanted = if player == 0 { 10 } else { 3 };
            for other in (1..PLAYERS)
                .map(|step| (player + step) % PLAYERS)
                .filter(|&it| it > 0)
            {
                let other_name = format!("p{other}");
                let own = || pairs.iter().filter(|pair| pair.contains(&name));
                if own().count() < wanted
                    && own().all(|pair| !pair.contains(&other_name))
                    && challengers.insert(other_name.clone())
                {
                    self.club.drop_in(&vouched(
                        &address(other),
                        &format!("challenge {name} no swap"),
                    ));
                    pairs.push([other_name, name.clone()]);
                }
            }
        }
    }

    fn run(mut self, days: u32) -> Figures {
        for player in 0..PLAYERS {
            let digest = if player == 0 { "\nset digest on" } else { "" };
            // Pictures would only make the test slow.
            self.club.ask(vouched(
                &address(player),
                &format!("set pictures off{digest}"),
            ));
        }
        let mut back_on = [0; PLAYERS];
        for day in 0..days {
            self.to_digest_reader.push(0);
            self.fill_up();
            for _ in 0..ROUNDS_A_DAY {
                for (player, back_on) in back_on.iter_mut().enumerate() {
                    if self.rng.random_ratio(1, 100) {
                        *back_on = day + self.rng.random_range(2..7);
                    }
                    if day >= *back_on && (player == 0 || self.rng.random_ratio(4, 5)) {
                        for (game, mail) in
                            self.unanswered.remove(&address(player)).unwrap_or_default()
                        {
                            self.answer(game, &mail);
                        }
                    }
                }
                let sent = self.club.after(DAY / ROUNDS_A_DAY);
                self.deliver(sent);
            }
        }
        self.figures()
    }

    fn figures(&self) -> Figures {
        let mut games = self.club.games();
        let mails: usize = self.mails.values().chain(&self.to_digest_reader).sum();
        let moves = moves_in(&games);
        let ended = games.iter().filter(|it| it["status"] == "finished").count();
        println!(
            "{mails} mails, {moves} moves, {} games, {ended} finished",
            games.len()
        );
        assert!(moves > 500 && ended > 10);

        games.retain(|game| game["first"] != "p0" && game["second"] != "p0");
        let ids = games
            .iter()
            .map(|game| game["id"].as_i64().unwrap())
            .chain([0]);
        let others: usize = ids.filter_map(|game| self.mails.get(&game)).sum();
        Figures {
            mails_a_move: mails as f64 / moves as f64,
            without_digest: others as f64 / moves_in(&games) as f64,
            most_a_day_with_digest: *self.to_digest_reader.iter().max().unwrap(),
        }
    }
}

fn moves_in(games: &[serde_json::Value]) -> usize {
    let moves = games.iter().map(|it| it["moves"].as_array().unwrap().len());
    moves.sum()
}

#[test]
fn a_move_costs_little_more_than_one_mail_and_ten_games_with_a_digest_two_a_day() {
    let figures = Simulation::new("auto").run(40);
    assert!(figures.mails_a_move <= 1.25, "{figures:?}");
    assert!(figures.most_a_day_with_digest <= 2, "{figures:?}");
}

#[test]
#[ignore = "is slow, and prints the figures for the docs"]
fn over_half_a_year_receipts_on_auto_save_a_third_of_the_mail_or_more() {
    let [auto, always] = ["auto", "always"].map(|receipts| {
        let figures = Simulation::new(receipts).run(180);
        println!("receipts {receipts}: {figures:.2?}");
        assert!(figures.most_a_day_with_digest <= 2);
        figures.without_digest
    });
    assert!(auto < always * 2.0 / 3.0);
}
