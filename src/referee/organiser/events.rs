//! Creating, changing, starting and cancelling events. Each function returns what it did, for the
//! audit log.

use super::lookup;
use crate::clock::{self, DAY, Timestamp, Zone};
use crate::command::{EventAdminCommand, NewEvent, Tense};
use crate::event::{Event, EventName, EventPlan, EventStatus, Format, Pace};
use crate::hex::Size;
use crate::referee::events;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

const USUAL_DIVISION: u8 = 6;

messages! {
    AuditCreatedEvent {
        event: String, format: &'static str, size: Size, clock: String, start: Message,
    },
    AuditStartsAt { when: Time },
    AuditStartsOnWord,
    AuditEventLength { what: &'static str, days: u32, has_total: bool, with_vacation: bool },
    AuditAddedToEvent { event: String, names: String },
    AuditAddedLate { round: u32 },
    AuditRemovedFromEvent { event: String, name: String },
    AuditRescheduledEvent { event: String, when: Time },
    AuditStartedEvent { event: String, players: usize },
    AuditCancelledEvent { event: String },
    AuditStoppedLeague { event: String, season: u32 },
    AuditRematchesNeeded { rounds: u32 },
    OrganiserNotInEvent { name: String, event: String },
    OrganiserBadEventName { typed: String },
    OrganiserEventExists { event: String },
    OrganiserNoSuchEvent { typed: String },
    OrganiserRoundsNotTaken,
    OrganiserDivisionNotTaken,
    OrganiserTotalTooShort { total_days: u32, clock_days: u8 },
    OrganiserStartIsPast { date: String },
    OrganiserEventHasStarted { event: String },
    OrganiserEventIsOver { event: String },
    OrganiserTooFewEntries { event: String, entries: usize },
}

pub fn decide(tx: &mut Tx, admin_command: &EventAdminCommand) -> CommandResult<Message> {
    match admin_command {
        EventAdminCommand::Create(new) => create(tx, new),
        EventAdminCommand::Add { name, players } => {
            let (event, players) = split_off_event(tx, name, players)?;
            add(tx, &event, players)
        }
        EventAdminCommand::Remove { name, whom } => {
            let words = Vec::from_iter(whom.typed().split(' ').map(str::to_owned));
            let (event, player) = split_off_event(tx, name, &words)?;
            remove(tx, &event, &player.join(" "))
        }
        EventAdminCommand::Set { name, starts } => {
            let starts = starts.moment(tx.now, Tense::Future)?;
            reschedule(tx, not_in_play(tx, &name.join(" "))?, starts)
        }
        EventAdminCommand::Start { name } => start(tx, not_in_play(tx, &name.join(" "))?),
        EventAdminCommand::Cancel { name } => cancel(tx, unfinished(tx, &name.join(" "))?),
    }
}

fn create(tx: &Tx, new: &NewEvent) -> CommandResult<Message> {
    let typed = new.name.join(" ");
    let name = EventName::named(&typed).ok_or(OrganiserBadEventName {
        typed: format!("{typed:?}"),
    })?;
    if let Some(namesake) = events::named_exactly(tx, name.name())? {
        // An event that was called off before it began leaves its name free.
        let is_blank = namesake.status == EventStatus::Cancelled && namesake.season == 0;
        require(
            is_blank,
            OrganiserEventExists {
                event: namesake.name.to_string(),
            },
        )?;
        tx.db.drop_event(namesake.id)?;
    }
    let starts = new.starts.map(|it| it.moment(tx.now, Tense::Future));
    let starts = starts.transpose()?;
    if let Some(at) = starts {
        check_start(tx, at)?;
    }
    let size = new.size.unwrap_or(Size::STANDARD);
    let event = tx
        .db
        .add_event(&name, plan_of(new)?, size, pace_of(tx, new)?, starts)?;
    Ok(Message::from(AuditCreatedEvent {
        event: name.to_string(),
        format: new.format.name(),
        size,
        clock: event.pace.control.to_string(),
        start: match starts {
            Some(at) => AuditStartsAt {
                when: Time(at, Zone::UTC),
            }
            .into(),
            None => AuditStartsOnWord.into(),
        },
    })
    .then(Some(length_of(&event, new.rounds))))
}

fn check_start(tx: &Tx, at: Timestamp) -> CommandResult {
    let today = tx.now - tx.now % DAY;
    let date = clock::date(at);
    require(at >= today, OrganiserStartIsPast { date })
}

/// The longest that the event can take. If the number of rounds is not known yet, it gives the
/// length of one round.
fn length_of(event: &Event, rounds: Option<u32>) -> AuditEventLength {
    let (what, games) = match (event.plan.format, rounds) {
        (Format::League, _) => ("season", 1),
        (format, None) if format.has_rounds() => ("round", 1),
        (_, rounds) => ("event", rounds.unwrap_or(1)),
    };
    AuditEventLength {
        what,
        days: games * event.pace.longest_game(event.size),
        has_total: event.pace.total_days.is_some(),
        with_vacation: event.pace.vacation_days.is_some(),
    }
}

fn plan_of(new: &NewEvent) -> CommandResult<EventPlan> {
    let counts_rounds = matches!(new.format, Format::Swiss | Format::League);
    require(
        new.rounds.is_none() || counts_rounds,
        OrganiserRoundsNotTaken,
    )?;
    require(
        new.division.is_none() || new.format == Format::League,
        OrganiserDivisionNotTaken,
    )?;
    Ok(EventPlan {
        format: new.format,
        rounds: new.rounds,
        division_size: new.division.unwrap_or(USUAL_DIVISION),
        scores_unplayed_rounds: new.format == Format::Swiss,
    })
}

fn pace_of(tx: &Tx, new: &NewEvent) -> CommandResult<Pace> {
    let control = new.clock.unwrap_or(tx.settings.games.time_control());
    if let Some(total_days) = new.total_days {
        require(
            total_days >= control.days.into(),
            OrganiserTotalTooShort {
                total_days: total_days.into(),
                clock_days: control.days,
            },
        )?;
    }
    Ok(Pace {
        control,
        total_days: new.total_days,
        vacation_days: new.vacation_days,
    })
}

fn add(tx: &mut Tx, event: &Event, players: &[String]) -> CommandResult<Message> {
    let mut names = Vec::new();
    for player in lookup::members(tx, players)? {
        events::admit(tx, event, &player)?;
        names.push(player.name);
    }
    let round = tx.db.latest_season(event)?.round() + 1;
    let description = AuditAddedToEvent {
        event: event.name.to_string(),
        names: names.join(", "),
    };
    let is_late = !event.takes_entries();
    Ok(Message::from(description).then(is_late.then_some(AuditAddedLate { round })))
}

fn remove(tx: &mut Tx, event: &Event, whom: &str) -> CommandResult<Message> {
    let player = lookup::certain_player(tx, whom)?;
    let was_in = events::remove(tx, event, player.id)?;
    let (name, event) = (player.name, event.name.to_string());
    match was_in {
        true => Ok(AuditRemovedFromEvent { event, name }.into()),
        false => Err(OrganiserNotInEvent { name, event }.into()),
    }
}

fn reschedule(tx: &mut Tx, mut event: Event, starts: Timestamp) -> CommandResult<Message> {
    check_start(tx, starts)?;
    events::reschedule(tx, &mut event, starts)?;
    Ok(AuditRescheduledEvent {
        event: event.name.to_string(),
        when: Time(starts, Zone::UTC),
    }
    .into())
}

fn start(tx: &mut Tx, mut event: Event) -> CommandResult<Message> {
    let name = event.name.to_string();
    let entries = tx.db.count_entries(event.id)?;
    require(
        entries >= 2,
        OrganiserTooFewEntries {
            event: name.clone(),
            entries,
        },
    )?;
    events::start(tx, &mut event)?;
    let rounds = tx.db.latest_season(&event)?.rounds();
    let description = AuditStartedEvent {
        event: name,
        players: entries,
    };
    // In an odd field, each player also has a round with the bye.
    let needs_rematches = rounds as usize >= entries + entries % 2;
    Ok(Message::from(description)
        .then(Some(length_of(&event, Some(rounds))))
        .then(needs_rematches.then_some(AuditRematchesNeeded { rounds })))
}

fn cancel(tx: &mut Tx, mut event: Event) -> CommandResult<Message> {
    events::cancel(tx, &mut event)?;
    let name = event.name.to_string();
    Ok(match event.is_called_off() {
        true => AuditCancelledEvent { event: name }.into(),
        false => AuditStoppedLeague {
            event: name,
            season: event.season,
        }
        .into(),
    })
}

/// Finds the unfinished event that a command starts with, and returns the words after its name.
fn split_off_event<'a>(
    tx: &Tx,
    first: &str,
    rest: &'a [String],
) -> CommandResult<(Event, &'a [String])> {
    match lookup::event_before(tx, first, rest)? {
        Some((event, rest)) if !event.status.is_over() => Ok((event, rest)),
        _ => Ok((unfinished(tx, first)?, rest)),
    }
}

fn not_in_play(tx: &Tx, typed: &str) -> CommandResult<Event> {
    let event = unfinished(tx, typed)?;
    let started = OrganiserEventHasStarted {
        event: event.name.to_string(),
    };
    require(!event.is_in_play(), started)?;
    Ok(event)
}

fn unfinished(tx: &Tx, typed: &str) -> CommandResult<Event> {
    let event = events::named_exactly(tx, typed)?.ok_or(OrganiserNoSuchEvent {
        typed: format!("{typed:?}"),
    })?;
    require(
        !event.status.is_over(),
        OrganiserEventIsOver {
            event: event.name.to_string(),
        },
    )?;
    Ok(event)
}
