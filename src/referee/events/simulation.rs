//! Whole events through `execute` and the database, with players who withdraw, vanish, leave and
//! are banned, and games that are made void or corrected. Letters are drafted, and not drawn.

use std::collections::HashSet;

use rand::prelude::*;

use crate::clock::{self, DAY, Timestamp};
use crate::club::{Player, StoredGame};
use crate::command::{Action, EventCommand, MailCommand, MailedAdminCommand, TypedMove};
use crate::event::{Event, EventStatus, Format, Score, Season};
use crate::hex::Move;
use crate::referee::actor::{Actor, Correspondent, Proof, Role};
use crate::referee::command::{Command, Timer};
use crate::referee::dispatch::execute;
use crate::referee::refusal::catch_refusal;
use crate::referee::settings::Settings;
use crate::referee::tx::Tx;
use crate::store::{Db, Store};

const NAME: &str = "cup";
const TOTAL_DAYS: u16 = 4;
const VACATION_DAYS: u16 = 2;
/// Both players' time and vacation, plus a day for each step of a timeout, because timers run only
/// once a day here.
const LONGEST_GAME: i64 = (2 * (TOTAL_DAYS + VACATION_DAYS) as i64 + 12) * DAY;

struct World<'a> {
    db: Db<'a>,
    settings: Settings,
    rng: SmallRng,
    now: Timestamp,
    /// The players who have not vanished.
    players: Vec<Player>,
}

impl World<'_> {
    /// Says whether the command was carried out.
    fn execute(&self, actor: Actor, command: Command) -> bool {
        let tx = &mut Tx::new(self.db, &self.settings, self.now);
        let result = execute(tx, actor, command);
        catch_refusal(result).unwrap().is_ok()
    }

    fn admin(&self, words: &str) {
        let admin_command = MailedAdminCommand::read(words).unwrap().admin_command;
        let command = Command::Admin {
            admin_command: &admin_command,
            reason: None,
        };
        assert!(self.execute(Actor::Organiser("olga"), command));
    }

    fn mail(&self, player: &Player, command: MailCommand) -> bool {
        let sender = Correspondent {
            contact: player.contact.unwrap(),
            proof: Proof::Given,
            role: Role::Player,
            game: None,
            context: None,
            outdated: Vec::new(),
            password_hash: None,
            amount_of_prose: Default::default(),
        };
        self.execute(Actor::Player(&sender), Command::Mail(&command))
    }

    fn event(&self) -> Event {
        self.db.event_with_key(NAME).unwrap().unwrap()
    }

    fn open(&mut self, format: Format, players: usize) {
        let seasons = if format == Format::League {
            "--rounds 2"
        } else {
            ""
        };
        self.admin(&format!(
            "event create {NAME} --format {} --size 2 --clock 2+1 --total-days {TOTAL_DAYS} \
             --vacation-days {VACATION_DAYS} --starts {} {seasons}",
            format.name(),
            clock::date(self.now)
        ));
        for number in 0..players {
            let address = format!("p{number}@example.org").parse().unwrap();
            let contact = self.db.find_or_add_contact(&address).unwrap();
            let player = self
                .db
                .add_player(&format!("p{number}"), contact.id, self.now)
                .unwrap();
            assert!(self.mail(
                &player,
                MailCommand::Event(EventCommand::Enter, NAME.to_owned())
            ));
            self.players.push(player);
        }
    }

    fn fire_timers(&self) {
        let starts = self
            .db
            .events_due(self.now)
            .unwrap()
            .into_iter()
            .map(Timer::Event);
        let clocks = self
            .db
            .games_with_timer_due(self.now)
            .unwrap()
            .into_iter()
            .map(Timer::Game);
        for timer in starts.chain(clocks) {
            assert!(self.execute(Actor::Timer, Command::Timer(timer)));
        }
    }

    /// Says whether the player will be back.
    fn act(&mut self, player: &Player) -> bool {
        let games = self.db.open_games_of(player.id).unwrap();
        match self.rng.random_range(0..150) {
            0..3 => return false,
            3 => return !self.mail(player, MailCommand::DeleteMe),
            4 => {
                self.admin(&format!("ban {}", player.name));
                return false;
            }
            5..7 => {
                self.mail(
                    player,
                    MailCommand::Event(EventCommand::Withdraw, NAME.to_owned()),
                );
            }
            7..9 => {
                self.mail(player, MailCommand::Vacation(25));
            }
            9..12 if !games.is_empty() => self.admin(&format!("void {}", games[0].id)),
            12..15 => self.win_on_appeal(player),
            15..30 => {}
            _ => {
                for stored in &games {
                    self.move_in(stored, player);
                }
            }
        }
        true
    }

    fn win_on_appeal(&self, player: &Player) {
        for stored in self.db.past_games_of(player.id, 1).unwrap() {
            let winner = stored.game.outcome().map(|outcome| outcome.winner);
            if winner != stored.seat_of(player.id) {
                self.admin(&format!("correct {} {}", stored.id, player.name));
            }
        }
    }

    fn move_in(&mut self, stored: &StoredGame, player: &Player) {
        if stored.to_move() == stored.seat_of(player.id) {
            let cell = stored
                .game
                .board()
                .free_cells()
                .choose(&mut self.rng)
                .unwrap();
            let typed = TypedMove {
                mv: Move::Place(cell),
                swap_form: None,
                number: None,
            };
            assert!(self.mail(
                player,
                MailCommand::InGame(Some(stored.id), Action::Move(typed))
            ));
        }
    }

    fn play_day(&mut self) {
        self.fire_timers();
        for player in std::mem::take(&mut self.players) {
            if self.act(&player) {
                self.players.push(player);
            }
        }
        self.now += DAY;
    }
}

fn check_pairings(season: &Season) {
    let games = season.pairings.iter().filter(|it| it.second.is_some());
    let meetings: Vec<_> = games
        .map(|it| (it.seeds().min(), it.seeds().max()))
        .collect();
    let pairs = HashSet::<&_>::from_iter(&meetings).len();
    match season.plan.format {
        // Its void matches are replayed.
        Format::Knockout => assert!(pairs < season.entrants.len()),
        Format::DoubleRoundRobin => assert_eq!(2 * pairs, meetings.len()),
        // A rematch is allowed where too few players are left.
        Format::Swiss => assert!(
            !season.has_round_to_come()
                || season.entrants.iter().filter(|it| !it.has_left).count() < 2
        ),
        Format::RoundRobin | Format::League => assert_eq!(pairs, meetings.len()),
    }
    assert!(season.pairings.iter().all(|it| it.score != Score::Playing));
}

/// Plays one event to its end, checks it, and returns its games.
fn play(format: Format, players: usize) -> Vec<StoredGame> {
    let store = Store::in_memory();
    let mut world = World {
        db: store.read(),
        settings: Settings::for_tests(),
        rng: SmallRng::seed_from_u64(players as u64),
        now: 20_000 * DAY,
        players: Vec::new(),
    };
    world.open(format, players);
    for _ in 0..400 {
        world.play_day();
        let event = world.event();
        if event.status.is_over() {
            break;
        }
        let pairings = world.db.latest_season(&event).unwrap().pairings;
        let is_waiting =
            event.starts_at.is_some() || pairings.iter().any(|it| it.score == Score::Playing);
        assert!(is_waiting, "{format:?} of {players} is stuck");
    }
    let event = world.event();
    assert_eq!(
        event.status,
        EventStatus::Finished,
        "{format:?} of {players}"
    );
    for number in 1..=event.season {
        check_pairings(&world.db.season(&event, number).unwrap());
    }
    let games = world.db.all_games().unwrap();
    assert!(
        games
            .iter()
            .all(|it| it.is_over() && it.moved_at - it.created_at <= LONGEST_GAME)
    );
    games
}

#[test]
fn each_format_comes_to_its_end_whatever_its_players_do() {
    let mut games = Vec::new();
    for &format in <Format as strum::VariantArray>::VARIANTS {
        let large = match format {
            Format::Swiss | Format::Knockout => 64,
            Format::League => 20,
            Format::RoundRobin | Format::DoubleRoundRobin => 10,
        };
        for players in [2, 3, 5, large] {
            games.extend(play(format, players));
        }
    }
    let endings: HashSet<&str> = games
        .iter()
        .map(|it| {
            it.game
                .outcome()
                .map_or("void", |outcome| outcome.ending.name())
        })
        .collect();
    assert_eq!(endings.len(), 5, "only {endings:?}");
}

#[test]
#[ignore = "takes minutes"]
fn each_format_comes_to_its_end_with_up_to_64_players() {
    for &format in <Format as strum::VariantArray>::VARIANTS {
        let is_large_round_robin =
            |players| format.most_players() == 64 && (17..64).contains(&players);
        for players in (2..=64).filter(|&players| !is_large_round_robin(players)) {
            assert!(!play(format, players).is_empty());
        }
    }
}
