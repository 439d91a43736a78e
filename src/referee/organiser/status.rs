//! `admin status`: all that waits for an organiser, each with the command that settles it.

use anyhow::Result;

use super::{alerts, cases, pause};
use crate::clock::DAY;
use crate::club::{Application, ContactId, GameId, Member, MemberState, StoredGame};
use crate::event::{Event, EventStatus, Pairing, Score};
use crate::letters::{Button, Letter};
use crate::referee::delivery::{HowToMove, HowToRemove, unreachable};
use crate::referee::events::dropouts;
use crate::referee::membership;
use crate::referee::tx::Tx;
use crate::wording::{Date, Duration, Message, messages};

/// The most items under one heading.
const MOST_ITEMS: usize = 30;
/// An event's game is listed once it has had no move for this long.
const STALLED_AFTER: i64 = 7 * DAY;

messages! {
    StatusSubject,
    StatusAllClear,
    StatusMore { count: usize },

    StatusCases,
    StatusRequests,
    StatusRequest { who: String },
    ApproveButton,
    DeclineButton,
    StatusUnreachable,
    StatusGivenUp { name: String, address: String },
    StatusEventsToStart,
    StatusEventToStart { event: String, entries: usize },
    StatusSlowGames,
    StatusSlowGame {
        game: GameId,
        event: String,
        mover: String,
        opponent: String,
        waited: Duration,
        deadline: Date,
    },
    StatusServer,
    StatusPauses,
    StatusDropouts,
}

pub fn send_status(tx: &mut Tx, organiser: ContactId) -> Result<()> {
    let status = status(tx)?;
    tx.outbox
        .letter(organiser, StatusSubject)
        .blocks
        .extend(status.blocks);
    Ok(())
}

pub fn status(tx: &Tx) -> Result<Letter> {
    let mut letter = what_waits(tx)?;
    if letter.blocks.is_empty() {
        letter.headline(StatusAllClear);
    }
    section(&mut letter, StatusPauses, pause::standing(tx)?, say)?;
    section(&mut letter, StatusDropouts, dropouts(tx)?, say)?;
    Ok(letter)
}

/// The list itself, which is empty if nothing waits.
pub(super) fn what_waits(tx: &Tx) -> Result<Letter> {
    let mut letter = Letter::default();
    section(&mut letter, StatusCases, tx.db.cases()?, |letter, case| {
        cases::show(tx, letter, case)
    })?;
    section(
        &mut letter,
        StatusRequests,
        tx.db.applications()?,
        |letter, it| show_request(tx, letter, &it),
    )?;
    let events = tx.db.events()?;
    let paragraphs: [(Message, _); 4] = [
        (StatusUnreachable.into(), unreachable_members(tx)?),
        (StatusEventsToStart.into(), events_to_start(tx, &events)?),
        (StatusSlowGames.into(), slow_games(tx, &events)?),
        (StatusServer.into(), alerts::standing(tx)?),
    ];
    for (heading, items) in paragraphs {
        section(&mut letter, heading, items, say)?;
    }
    Ok(letter)
}

fn say(letter: &mut Letter, item: Message) -> Result<()> {
    letter.say(item);
    Ok(())
}

fn section<T>(
    letter: &mut Letter,
    heading: impl Into<Message>,
    items: Vec<T>,
    show: impl Fn(&mut Letter, T) -> Result<()>,
) -> Result<()> {
    if !items.is_empty() {
        letter.headline(heading);
    }
    let count = items.len().saturating_sub(MOST_ITEMS);
    for item in items.into_iter().take(MOST_ITEMS) {
        show(letter, item)?;
    }
    if count > 0 {
        letter.say(StatusMore { count });
    }
    Ok(())
}

fn show_request(
    tx: &Tx,
    letter: &mut Letter,
    Application { contact, .. }: &Application,
) -> Result<()> {
    let address = &contact.address;
    letter.say(StatusRequest {
        who: membership::described(tx, contact)?,
    });
    letter.offer([
        Button::labelled(ApproveButton, format!("admin approve {address}")),
        Button::labelled(DeclineButton, format!("admin decline {address}")),
    ]);
    Ok(())
}

/// The members for whom we still wait, and then those to whom we no longer write.
fn unreachable_members(tx: &Tx) -> Result<Vec<Message>> {
    let (awaited, mut items): (Vec<_>, Vec<_>) = unreachable::awaited(tx)?.into_iter().unzip();
    for Member {
        name,
        address,
        state,
        ..
    } in tx.db.members()?
    {
        if state == MemberState::Bouncing && awaited.iter().all(|it| it.as_str() != address) {
            let address = || address.clone();
            let item = Message::from(StatusGivenUp {
                name,
                address: address(),
            })
            .then(Some(HowToMove { address: address() }))
            .then(Some(HowToRemove { address: address() }));
            items.push(item);
        }
    }
    Ok(items)
}

/// The events that have no date, and so start only on an organiser's word.
fn events_to_start(tx: &Tx, events: &[Event]) -> Result<Vec<Message>> {
    let waits = |it: &&Event| it.status == EventStatus::Open && it.starts_at.is_none();
    let item = |event: &Event| {
        Ok(Message::from(StatusEventToStart {
            event: event.name.to_string(),
            entries: tx.db.count_entries(event.id)?,
        }))
    };
    events.iter().filter(waits).map(item).collect()
}

/// The games that hold up an event, the longest without a move first. Those are the games that have
/// stalled, and all that are left once half of their round is over.
fn slow_games(tx: &Tx, events: &[Event]) -> Result<Vec<Message>> {
    let mut games = Vec::new();
    for event in events.iter().filter(|it| it.is_in_play()) {
        let mut pairings = tx.db.latest_season(event)?.pairings;
        pairings.retain(|it| it.game.is_some());
        pairings.sort_by_key(|it| it.round);
        let is_one_round =
            |a: &Pairing, b: &Pairing| a.round == b.round || !event.plan.format.has_rounds();
        for round in pairings.chunk_by(is_one_round) {
            let playing = round.iter().filter(|it| it.score == Score::Playing);
            let playing = tx
                .db
                .games(&Vec::from_iter(playing.flat_map(|it| it.game)))?;
            let are_last = 2 * playing.len() <= round.len();
            let is_slow = |it: &StoredGame| are_last || tx.now - it.moved_at >= STALLED_AFTER;
            games.extend(playing.into_iter().filter(is_slow));
        }
    }
    // The organiser has chosen to wait for these.
    games.retain(|it| {
        it.terms
            .is_some_and(|terms| terms.clock.paused_until <= tx.now)
    });
    games.sort_by_key(|stored| stored.moved_at);
    let item = |stored: &StoredGame| {
        let seat = stored.to_move()?;
        Some(Message::from(StatusSlowGame {
            game: stored.id,
            event: stored.event_name.clone()?,
            mover: stored.side(seat).name(),
            opponent: stored.side(seat.other()).name(),
            waited: Duration((tx.now - stored.moved_at).max(0)),
            deadline: Date(stored.terms?.clock.deadline()),
        }))
    };
    Ok(games.iter().filter_map(item).collect())
}
