//! Two years of a ladder of 200, by mail, with absences, departures and outages.

use rand::prelude::*;

use super::settings::Settings;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::hex::{Ending, Move};
use crate::ladder::LadderName;
use crate::referee;
use crate::store::{Db, Store};

const PLAYERS: usize = 200;
const DAYS: i64 = 730;

struct World {
    settings: Settings,
    store: Store,
    rng: SmallRng,
    now: Timestamp,
    mails: u32,
}

impl World {
    fn mail(&mut self, person: usize, text: &str) {
        self.mails += 1;
        let raw = format!(
            "Authentication-Results: mx.club.test; dmarc=pass header.from=example.org\n\
             From: p{person}@example.org\nMessage-ID: <{}@example.org>\n\n{text}\n",
            self.mails
        );
        self.store
            .write(|db| db.accept(raw.as_bytes(), raw.len(), raw.len(), self.now))
            .unwrap();
        referee::apply_next(&self.settings, &mut self.store, self.now).unwrap();
    }

    /// Returns for how many days the person will be away.
    fn act(&mut self, person: usize) -> i64 {
        let db = self.store.read();
        let Some(player) = db.player_named(&format!("p{person}")).unwrap() else {
            self.mail(person, "set pictures off\nset receipts off\nladder join");
            return 0;
        };
        let mut lines = Vec::new();
        for stored in db.open_games_of(player.id).unwrap() {
            if stored.to_move() == stored.seat_of(player.id) {
                let cell = stored
                    .game
                    .board()
                    .free_cells()
                    .choose(&mut self.rng)
                    .unwrap();
                let mv = if stored.game.check(Move::Swap).is_ok() && self.rng.random() {
                    Move::Swap
                } else {
                    Move::Place(cell)
                };
                lines.push(if self.rng.random_ratio(1, 30) {
                    format!("abort {}", stored.id)
                } else {
                    format!("move {} {mv}", stored.id)
                });
            }
        }
        let mut away = 0;
        match (
            db.rung_of(LadderName::main(), player.id).unwrap(),
            self.rng.random_range(0..1_000),
        ) {
            (None, 0..50) => lines.push("ladder join".to_owned()),
            (Some(rung @ 2..), 0..35) => {
                let target = self
                    .rng
                    .random_range(self.settings.ladder.highest_target(rung)..rung);
                lines.push(format!(
                    "ladder challenge {}",
                    db.ladder(LadderName::main()).unwrap()[target as usize - 1]
                        .player
                        .name
                ));
            }
            (_, 50..54) => away = self.rng.random_range(10..90),
            (_, 54) => away = 300,
            (_, 55..59) => {
                away = self.rng.random_range(3..20);
                lines.push(format!("vacation {away}"));
            }
            (_, 59..61) => lines.push("ladder leave".to_owned()),
            (_, 61) => lines.push("delete me".to_owned()),
            _ => {}
        }
        if !lines.is_empty() {
            self.mail(person, &lines.join("\n"));
        }
        away
    }

    fn write_letters(&mut self) {
        while referee::write_letters(&self.settings, &mut self.store, self.now).unwrap() {}
    }

    fn end_day(&mut self) {
        self.write_letters();
        referee::fire_timers(&self.settings, &mut self.store, self.now).unwrap();
        self.write_letters();
        let sending = |db: Db| {
            for id in db.oldest_due(self.now, u32::MAX)? {
                db.mark_sent(id, self.now)?;
            }
            db.drop_sent_texts(self.now)
        };
        self.store.write(sending).unwrap();
        self.store.finish_erasures(self.now).unwrap();
    }

    fn check(&self) {
        let db = self.store.read();
        let rules = &self.settings.ladder;
        let ladder = db.ladder(LadderName::main()).unwrap();
        assert!(
            ladder.iter().map(|it| it.rung).eq(1..=ladder.len() as u32),
            "a gap or a shared rung"
        );
        assert!(
            db.games_with_timer_due(self.now).unwrap().is_empty(),
            "a timer is stuck"
        );
        for rung in ladder.iter().filter(|_| self.now % (10 * DAY) < DAY) {
            let (challenging, defending) = db
                .count_ladder_games(LadderName::main(), rung.player.id)
                .unwrap();
            assert!(
                challenging <= rules.games_out
                    && defending <= rules.games_in
                    && rung.player.contact.is_some()
            );
            assert_eq!(
                db.rung_history(LadderName::main(), rung.player.id, 1)
                    .unwrap()[0]
                    .to,
                Some(rung.rung)
            );
        }
    }
}

#[test]
fn the_rungs_stay_a_gapless_permutation_and_no_game_or_slot_is_left_stuck() {
    let mut settings = Settings::for_tests();
    settings.ladder.size = 3;
    settings.ladder.rung_notice_hours = 30 * 24;
    let mut world = World {
        settings,
        store: Store::in_memory(),
        rng: SmallRng::seed_from_u64(1948),
        now: 20_000 * DAY,
        mails: 0,
    };
    let mut back_on = [0; PLAYERS];
    let mut largest = 0;
    // After the two years everybody falls silent, and the server must wind it all up by itself.
    for day in 0..DAYS + 300 {
        world.now += DAY * if world.rng.random_ratio(1, 150) { 9 } else { 1 };
        referee::heartbeat(
            &world.settings,
            &mut world.store,
            world.now,
            true,
            36 * HOUR,
        )
        .unwrap();
        for (person, back_on) in back_on.iter_mut().enumerate() {
            if (*back_on..DAYS).contains(&day) && (day == 0 || world.rng.random_bool(0.5)) {
                *back_on = day + world.act(person);
            }
        }
        world.end_day();
        world.check();
        largest = largest.max(world.store.read().ladder(LadderName::main()).unwrap().len());
    }

    let db = world.store.read();
    let games = db.all_games().unwrap();
    let ended_by = |ending| {
        games
            .iter()
            .filter(|it| {
                it.game
                    .outcome()
                    .is_some_and(|outcome| outcome.ending == ending)
            })
            .count()
    };
    let endings = [Ending::Connection, Ending::Resignation, Ending::Timeout].map(ended_by);
    let unopened = games
        .iter()
        .filter(|it| it.is_over() && it.game.moves().is_empty())
        .count();
    let undefended = games
        .iter()
        .filter(|it| it.game.moves().len() == 1)
        .filter_map(|it| it.game.outcome())
        .filter(|outcome| outcome.ending == Ending::Timeout)
        .count();
    println!(
        "{} mails, {} games: {endings:?} by connection, resignation and timeout, \
         {undefended} undefended and {unopened} unopened",
        world.mails,
        games.len()
    );
    assert!(
        largest == PLAYERS
            && games.len() > 1_000
            && endings.iter().all(|&count| count > 10)
            && undefended > 10
            && unopened > 0
    );
    assert!(
        games.iter().all(|stored| stored.is_over())
            && db.ladder(LadderName::main()).unwrap().is_empty()
    );
    assert!(
        db.queue_entries()
            .unwrap()
            .iter()
            .all(|mail| mail.state != "quarantined")
    );
}
