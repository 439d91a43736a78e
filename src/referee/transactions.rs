//! The transactions that do not begin with a mail: the command line's, the timers', the bot's and
//! the coach's. Each runs one command and queues its letters.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use super::actor::Actor;
use super::coach::StartedCoachJob;
use super::command::{Command, Timer};
use super::dispatch::execute;
use super::games::BotMove;
use super::membership::REQUEST_SECONDS;
use super::organiser::{self, Import, ImportReport};
use super::outbox::{self, Cause};
use super::refusal::{CommandResult, Effect};
use super::sending::send_drafts;
use super::settings::Settings;
use super::tx::{Enclosure, Tx};
use crate::clock::{DAY, Timestamp};
use crate::coach::Report;
use crate::command::AdminCommand;
use crate::letters::Letter;
use crate::store::{self, CarriedOver, Db, Held, Store, UnfetchedMail};
use crate::wording::Message;

/// Carries out a command and queues its letters. With nobody to reply to, a refusal is an error.
pub fn execute_and_queue(
    tx: &Tx,
    actor: Actor,
    command: Command,
    cause: Option<&Cause>,
) -> Result<Effect> {
    let tx = &mut tx.with_own_outbox();
    let effect = execute(tx, actor, command).map_err(|it| it.into_error(tx))?;
    send_drafts(tx, cause)?;
    Ok(effect)
}

/// What an admin command has done.
pub struct Decision {
    /// Its row in the audit log.
    pub description: Message,
    pub enclosure: Enclosure,
}

/// Carries out an admin command and queues its letters.
pub fn run_admin_command(
    tx: &Tx,
    organiser: Actor,
    admin_command: &AdminCommand,
    reason: Option<&str>,
) -> CommandResult<Decision> {
    // The reason is added to every letter in the outbox, so no other may be there.
    let mut tx = tx.with_own_outbox();
    let effect = execute(
        &mut tx,
        organiser,
        Command::Admin {
            admin_command,
            reason,
        },
    )?;
    send_drafts(&mut tx, None)?;
    Ok(Decision {
        description: effect.into_description()?,
        enclosure: tx.enclosure,
    })
}

/// Carries out an admin command from the command line.
pub fn administer(
    settings: &Settings,
    store: &mut Store,
    admin_command: &AdminCommand,
    author: &str,
    reason: Option<&str>,
    now: Timestamp,
) -> Result<Decision> {
    store.write(|db| {
        let tx = &Tx::new(db, settings, now);
        run_admin_command(tx, Actor::Organiser(author), admin_command, reason)
            .map_err(|it| it.into_error(tx))
    })
}

/// What waits for the organisers, for `admin status` on the command line.
pub fn status(settings: &Settings, db: Db, now: Timestamp) -> Result<Letter> {
    organiser::status(&Tx::new(db, settings, now))
}

/// Resumes play in a database that has just been copied from `backup`, and describes what was done.
pub fn resume_from_backup(
    settings: &Settings,
    store: &mut Store,
    backup: &str,
    replaced: Option<&CarriedOver>,
    author: &str,
    now: Timestamp,
) -> Result<String> {
    store.write(|db| {
        decide(
            settings,
            db,
            Command::Restore(backup, replaced),
            author,
            now,
        )
    })
}

/// Imports members or games, and reports what was done or, in a dry run, would be.
pub fn import(
    settings: &Settings,
    store: &mut Store,
    import: Import,
    is_dry_run: bool,
    author: &str,
    now: Timestamp,
) -> Result<ImportReport> {
    store.write(|db| {
        let tx = &Tx {
            is_rehearsal: is_dry_run,
            ..Tx::new(db, settings, now)
        };
        try_import(tx, Actor::Organiser(author), import, |_| !is_dry_run)
    })
}

/// Runs an import, and rolls it back if it is refused or `keep` does not approve of its report.
pub(super) fn try_import(
    tx: &Tx,
    organiser: Actor,
    import: Import,
    keep: impl Fn(&ImportReport) -> bool,
) -> Result<ImportReport> {
    tx.db.savepoint()?;
    let effect = execute_and_queue(tx, organiser, Command::Import(import), None)?;
    let Effect::Imported(report) = effect else {
        bail!("the import made no report");
    };
    tx.db.end_savepoint(!report.is_refused() && keep(&report))?;
    Ok(report)
}

fn decide(
    settings: &Settings,
    db: Db,
    command: Command,
    author: &str,
    now: Timestamp,
) -> Result<String> {
    let tx = &Tx::new(db, settings, now);
    let effect = execute_and_queue(tx, Actor::Organiser(author), command, None)?;
    settings
        .languages
        .english()
        .words(&effect.into_description()?)
}

/// The longest that the timers wait for a mail that is in the mailbox but cannot be fetched.
const WAIT_FOR_FETCH: i64 = 2 * DAY;

/// Records that the server is alive, and that the next heartbeat is due within `promise` seconds.
/// `working` says that both fetching and sending work.
pub fn heartbeat(
    settings: &Settings,
    store: &mut Store,
    now: Timestamp,
    working: bool,
    promise: i64,
) -> Result<()> {
    store.write(|db| fire(settings, db, Timer::Heartbeat { working, promise }, now))
}

/// Runs the timers that are due. Call it only while fetching and sending work, and after every mail
/// that had arrived by `now` has been applied. Otherwise a player who moved in time could lose on
/// time.
pub fn fire_timers(settings: &Settings, store: &mut Store, now: Timestamp) -> Result<()> {
    // A mail that could not be fetched yet may be a move that was made in time.
    if store
        .read()
        .has_fresh_unfetched(now - WAIT_FOR_FETCH, UnfetchedMail::QUICK_ATTEMPTS)?
    {
        return Ok(());
    }
    // No clock may run out while its board is still waiting to be written.
    if store.read().has_unwritten()? {
        return Ok(());
    }
    // These two come first, because they stop clocks.
    for player in store.read().players_with_booking_due(now)? {
        log_unless_machine_fault(
            store.write(|db| fire(settings, db, Timer::Booking(player), now)),
        )?;
    }
    log_unless_machine_fault(store.write(|db| fire(settings, db, Timer::Unreachable, now)))?;
    for timer in timers_due(settings, store.read(), now)? {
        log_unless_machine_fault(store.write(|db| fire(settings, db, timer, now)))?;
    }
    log_unless_machine_fault(store.write(|db| {
        db.drop_expired_counts(now)?;
        db.drop_held_before(db.uptime_ago(Held::SECONDS, now)?)?;
        db.drop_applications_before(db.uptime_ago(REQUEST_SECONDS, now)?)?;
        fire(settings, db, Timer::Ladder, now)?;
        fire(settings, db, Timer::Bulletin, now)
    }))
}

pub fn alert_operator(settings: &Settings, db: Db, now: Timestamp) -> Result<()> {
    fire(settings, db, Timer::Alerts, now)
}

fn timers_due(settings: &Settings, db: Db, now: Timestamp) -> Result<Vec<Timer>> {
    let idle_since = db.uptime_ago(i64::from(settings.limits.bot_game_idle_days) * DAY, now)?;
    let idle = db
        .bot_games_idle_since(idle_since)?
        .into_iter()
        .map(Timer::IdleBotGame);
    // Digests come before the games' timers, because a digest starts clocks and replaces reminders.
    let digests = db
        .players_with_digest_due(now)?
        .into_iter()
        .map(Timer::Digest);
    let games = db.games_with_timer_due(now)?.into_iter().map(Timer::Game);
    let seeks = db
        .seeks()?
        .into_iter()
        .filter(|seek| seek.expires_at <= now)
        .map(Timer::Seek);
    let events = db.events_due(now)?.into_iter().map(Timer::Event);
    Ok(idle
        .chain(digests)
        .chain(games)
        .chain(seeks)
        .chain(events)
        .collect())
}

fn fire(settings: &Settings, db: Db, timer: Timer, now: Timestamp) -> Result<()> {
    let tx = &Tx::new(db, settings, now);
    execute_and_queue(tx, Actor::Timer, Command::Timer(timer), None).map(drop)
}

/// One damaged game must not stop everyone else's clocks, so only the machine's faults are passed
/// on.
fn log_unless_machine_fault(fired: Result<()>) -> Result<()> {
    match fired {
        Err(error) if store::machine_fault_advice(&error).is_none() => {
            tracing::error!("a timer failed: {error:#}");
            Ok(())
        }
        fired => fired,
    }
}

pub fn apply_bot_moves(
    settings: &Settings,
    store: &mut Store,
    moves: &[BotMove],
    now: Timestamp,
) -> Result<()> {
    match apply_together(settings, store, moves, now) {
        // One damaged game must not hold up the others.
        Err(error) if moves.len() > 1 && store::machine_fault_advice(&error).is_none() => {
            let mut first_error = Ok(());
            for single in moves.chunks(1) {
                first_error = first_error.and(apply_together(settings, store, single, now));
            }
            first_error
        }
        applied => applied,
    }
}

fn apply_together(
    settings: &Settings,
    store: &mut Store,
    moves: &[BotMove],
    now: Timestamp,
) -> Result<()> {
    store.write(|db| {
        let tx = &Tx::new(db, settings, now);
        for bot_move in moves {
            execute_and_queue(tx, Actor::Bot, Command::BotMove(bot_move), None)?;
        }
        Ok(())
    })
}

/// Mails the result of one of the coach's jobs. `report` is `None` if the job failed.
pub fn deliver_report(
    settings: &Settings,
    store: &mut Store,
    started: &StartedCoachJob,
    report: Option<&Report>,
    now: Timestamp,
) -> Result<()> {
    let job = &started.job;
    store.write(|db| {
        // The report answers the mail that asked for it.
        let cause = db.player(job.player)?.contact.map(|contact| Cause {
            mail: job.mail,
            contact,
            game: job.game,
            coach_thread: None,
            is_fresh: false,
            message_id: job.answering.clone(),
            commands: job.commands,
        });
        let command = Command::CoachReport(started, report);
        let tx = &Tx::new(db, settings, now);
        execute_and_queue(tx, Actor::Coach, command, cause.as_ref()).map(drop)
    })
}

/// How long one transaction may spend on letters that were put aside.
const LETTER_BATCH: Duration = Duration::from_millis(50);
/// The pause after such a transaction, which lets another connection take the write lock.
const PAUSE_AFTER_BATCH: Duration = Duration::from_millis(3);

/// Queues some of the letters that were put aside, and says whether there were any.
pub fn write_letters(settings: &Settings, store: &mut Store, now: Timestamp) -> Result<bool> {
    if !store.read().has_unwritten()? {
        return Ok(false);
    }
    store.write(|db| {
        let started = Instant::now();
        while started.elapsed() < LETTER_BATCH
            && let Some((to, game, stored)) = db.take_unwritten()?
        {
            let tx = &mut Tx::new(db, settings, now);
            match outbox::take_back(tx, to, game, &stored).and_then(|()| send_drafts(tx, None)) {
                // One damaged game must not hold up the others' letters.
                Err(error) if store::machine_fault_advice(&error).is_none() => {
                    tracing::error!("a letter could not be written: {error:#}");
                }
                written => written?,
            }
        }
        Ok(())
    })?;
    std::thread::sleep(PAUSE_AFTER_BATCH);
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::GameId;
    use crate::command::MailedAdminCommand;
    use crate::hex::Move;
    use crate::referee::apply_next;
    use crate::store::work::{large_club, steps_of};

    #[test]
    fn a_move_that_was_thought_out_for_an_earlier_state_is_dropped() {
        let settings = Settings::for_tests();
        let mut store = Store::in_memory();
        let raw = b"From: ann@example.org\nSubject: play second\n\n";
        store
            .write(|db| db.accept(raw, raw.len(), raw.len(), 0))
            .unwrap();
        apply_next(&settings, &mut store, 0).unwrap();
        let game = GameId(1);
        let revision = store.read().game(game).unwrap().revision;
        for cell in ["a2", "b2"] {
            let mv = Move::Place(cell.parse().unwrap());
            let bot_move = BotMove {
                game,
                revision,
                mv,
                is_proved_win: false,
                stands_in_for: None,
                drawn: None,
            };
            apply_bot_moves(&settings, &mut store, &[bot_move], 0).unwrap();
        }
        assert_eq!(store.read().game(game).unwrap().game.notation(), ["a2"]);
    }

    fn send(store: &mut Store, from: &str, text: &str) {
        let raw = format!(
            "Authentication-Results: mx.club.test; dmarc=pass header.from=example.org\n\
             From: {from}@example.org\n\n{text}\n"
        );
        store
            .write(|db| db.accept(raw.as_bytes(), raw.len(), raw.len(), 0))
            .unwrap();
        assert!(apply_next(&Settings::for_tests(), store, 0).unwrap());
    }

    #[test]
    fn a_players_own_business_takes_no_more_work_in_a_larger_club() {
        let mails = [
            "play size 5 level beginner no swap",
            "c3",
            "resign",
            "challenge member8",
            "games",
            "stats",
            "player member9",
            "name Someone Else",
            "vacation 3",
            "my data",
        ];
        let steps = |members| {
            let mut store = large_club(members);
            send(&mut store, "7", "set pictures off");
            let steps = mails.map(|text| steps_of(|| send(&mut store, "7", text)));
            assert!(store.read().player_named("Someone Else").unwrap().is_some());
            steps
        };
        for ((text, small), large) in mails.iter().zip(steps(30)).zip(steps(300)) {
            assert!(large < small * 5 / 4, "{text}: {small} and {large}");
        }
    }

    #[test]
    fn each_further_name_for_an_event_takes_no_more_work_in_a_larger_club() {
        let steps_of_three_more_names = |members| {
            let mut store = large_club(members);
            let mut admin = |text: &str| {
                let command = MailedAdminCommand::read(text).unwrap().admin_command;
                let settings = Settings::for_tests();
                steps_of(|| drop(administer(&settings, &mut store, &command, "", None, 0).unwrap()))
            };
            admin("event create cup --format swiss");
            let for_one = admin("event add cup member1");
            admin("event add cup member2 member3 member4 member5") - for_one
        };
        let [small, large] = [30, 300].map(steps_of_three_more_names);
        assert!(large < small * 5 / 4, "{small} and {large}");
    }

    #[test]
    fn players_take_turns_however_many_questions_one_has_asked() {
        let mut store = Store::in_memory();
        for (column, from) in ["a", "b", "c", "d", "e"]
            .iter()
            .zip(["ann", "ann", "ann", "bob", "bob"])
        {
            send(
                &mut store,
                from,
                &format!("analyze https://hexworld.org/board/#5,{column}1"),
            );
        }
        send(
            &mut store,
            "cat",
            "analyze https://hexworld.org/board/#5,c3",
        );
        let jobs = store
            .read()
            .coach_jobs(store::CoachQueue::Questions, 9)
            .unwrap();
        let players: Vec<i64> = jobs.iter().map(|(_, job)| job.player.0).collect();
        assert_eq!(players, [1, 2, 3, 1, 2, 1]);
    }

    #[test]
    fn advice_on_a_position_that_has_passed_is_not_sent_and_waits_for_the_bot() {
        let mut store = Store::in_memory();
        send(&mut store, "ann", "play size 5 no swap\nhint");
        let (id, job) = store
            .read()
            .coach_jobs(store::CoachQueue::Questions, 1)
            .unwrap()
            .remove(0);
        let (started, task) = StartedCoachJob::start(store.read(), id, job, None);
        send(&mut store, "ann", "c3");
        let queued = store.read().queue_entries().unwrap().len();
        let report = task
            .unwrap()
            .answer(&started.analyst, 10, std::time::Instant::now());
        deliver_report(
            &Settings::for_tests(),
            &mut store,
            &started,
            Some(&report),
            0,
        )
        .unwrap();
        assert_eq!(store.read().queue_entries().unwrap().len(), queued);
        assert!(
            store
                .read()
                .coach_jobs(store::CoachQueue::Questions, 1)
                .unwrap()
                .is_empty()
        );
        assert!(store.write(|db| db.drop_coach_job(id)).unwrap());
    }
}
