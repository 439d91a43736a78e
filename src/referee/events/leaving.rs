//! Taking a player out of an event, and calling a whole one off.

use anyhow::Result;

use super::dropouts::{self, PlayerWithdrew};
use super::{absence, lookup};
use crate::club::{PlayerId, StoredGame, VoidCause};
use crate::event::{Event, EventStatus, Format, standings};
use crate::hex::Ending;
use crate::letters::EventSubject;
use crate::referee::actor::Correspondent;
use crate::referee::games::finish;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Withdrawn { event: String, games: usize },
    NotInEvent { event: String },
    LeftEvent { name: String, you: bool, event: String },
    ForfeitNotRated,
    LeaversGamesAnnulled,
    RemovedFromEvent { event: String },
    EventCancelled { event: String },
    LeagueStopped { event: String, season: u32 },
}

/// Why a player leaves an event, which decides how their games in progress end.
#[derive(Clone, Copy, PartialEq)]
pub enum Departure {
    /// They resign those games.
    OwnChoice,
    /// They lose those games by adjudication, unrated.
    ByOrganiser,
    /// They lose those games on time, unrated.
    Unreachable,
}

pub fn withdraw(tx: &mut Tx, sender: &Correspondent, typed: &str) -> CommandResult {
    let event = lookup::named(tx, typed)?;
    let refusal = || NotInEvent {
        event: event.name.to_string(),
    };
    let player = sender.player_id(tx)?.ok_or_else(refusal)?;
    let games = games_in(tx, &event, player)?.len();
    require(is_unfinished(tx, &event, player)?, refusal())?;
    leave(tx, &event, player, Departure::OwnChoice)?;
    let news = PlayerWithdrew {
        name: tx.db.player(player)?.name,
        event: event.name.to_string(),
    };
    dropouts::tell_organisers(tx, &event, news)?;
    let letter = tx.outbox.letter(sender.contact, EventSubject::of(&event));
    letter.say(Withdrawn {
        event: event.name.to_string(),
        games,
    });
    Ok(())
}

/// Takes a player out of an event at an organiser's command, and tells them. They cannot enter it
/// again by themselves. Returns false if they have nothing left to play in it.
pub fn remove(tx: &mut Tx, event: &Event, player: PlayerId) -> Result<bool> {
    if !is_unfinished(tx, event, player)? {
        return Ok(false);
    }
    let news = RemovedFromEvent {
        event: event.name.to_string(),
    };
    tx.write_to(player, EventSubject::of(event), news)?;
    tx.db.add_removal(event.id, player)?;
    leave(tx, event, player, Departure::ByOrganiser)?;
    Ok(true)
}

/// The events in which a player has something left to play.
pub fn unfinished_of(tx: &Tx, player: PlayerId) -> Result<Vec<Event>> {
    let mut unfinished = Vec::new();
    for event in tx.db.events_of(player)? {
        if is_unfinished(tx, &event, player)? {
            unfinished.push(event);
        }
    }
    Ok(unfinished)
}

/// Takes a player out of each event in which they have something left to play.
pub fn leave_unfinished(tx: &mut Tx, player: PlayerId, departure: Departure) -> Result<()> {
    for event in unfinished_of(tx, player)? {
        leave(tx, &event, player, departure)?;
    }
    Ok(())
}

/// Takes a player who leaves the club out of all events. Their results stay.
pub fn leave_all(tx: &mut Tx, player: PlayerId, departure: Departure) -> Result<()> {
    for event in tx.db.events_of(player)? {
        tx.db.drop_entry(event.id, player)?;
        if event.is_in_play() {
            take_out(tx, &event, player, departure)?;
        }
    }
    Ok(())
}

/// Before a merge, settles each event in which both accounts play. `into` ends up with the place
/// that is still in the running, if either is, and `from` with a place that is out.
pub fn keep_one_place(tx: &mut Tx, from: PlayerId, into: PlayerId) -> Result<()> {
    for event in tx.db.events_of(from)?.iter().filter(|it| it.is_in_play()) {
        let season = tx.db.latest_season(event)?;
        let Some(kept) = season.seed_of(from).and(season.seed_of(into)) else {
            continue;
        };
        if standings(&season)
            .iter()
            .any(|it| it.seed == kept && it.is_out)
        {
            tx.db.exchange_entrants(event, [from, into])?;
        } else {
            take_out(tx, event, from, Departure::ByOrganiser)?;
        }
    }
    Ok(())
}

/// Calls an event off. Its games in progress become void, and its finished games stay rated.
///
/// A league keeps its last table. If that is of a season that was played to its end, the league
/// counts as finished, and a later season without any result is dropped.
pub fn cancel(tx: &mut Tx, event: &mut Event) -> Result<()> {
    let season = tx.db.latest_season(event)?;
    let was_in_play = event.is_in_play();
    let has_result = season.pairings.iter().any(|it| it.winner().is_some());
    if was_in_play && !has_result && event.season > 1 {
        tx.db.drop_season(event)?;
        event.season -= 1;
    }
    let is_cut_short = was_in_play && event.season == season.number;
    event.status = match is_cut_short || event.season == 0 {
        true => EventStatus::Cancelled,
        false => EventStatus::Finished,
    };
    event.starts_at = None;
    tx.db.save_event(event)?;

    let name = event.name.to_string();
    let news: Message = match event.is_called_off() {
        true => EventCancelled { event: name }.into(),
        false => LeagueStopped {
            event: name,
            season: event.season,
        }
        .into(),
    };
    let mut untold: Vec<PlayerId> = tx.db.entries(event.id)?.iter().map(|it| it.id).collect();
    if was_in_play {
        let present = season.entrants.iter().filter(|it| !it.has_left);
        untold.extend(present.map(|it| it.player));
        for game in season.pairings.iter().filter_map(|it| it.game) {
            let mut stored = tx.db.game(game)?;
            if !stored.is_over() {
                finish::void(tx, &mut stored, VoidCause::EventCancelled, news.clone())?;
                untold.retain(|&player| stored.seat_of(player).is_none());
            }
        }
    }
    untold.sort();
    untold.dedup();
    for player in untold {
        tx.write_to(player, EventSubject::of(event), news.clone())?;
    }
    tx.db.drop_entries(event.id)
}

/// Takes a player out of one event. Someone who has played all their games keeps their place in the
/// standings.
fn leave(tx: &mut Tx, event: &Event, player: PlayerId, departure: Departure) -> Result<()> {
    tx.db.drop_entry(event.id, player)?;
    if has_more_to_play(tx, event, player)? {
        take_out(tx, event, player, departure)?;
    }
    Ok(())
}

/// Marks a player as having left the current season, and forfeits their games in it.
fn take_out(tx: &mut Tx, event: &Event, player: PlayerId, departure: Departure) -> Result<()> {
    tx.db.set_has_left(event, player, true)?;
    // An early leaver's games do not count. Otherwise the free points for those who had not met
    // them yet could decide the title.
    let is_annulled =
        !event.plan.format.has_rounds() && absence::has_played_under_half(tx, event, player)?;
    if is_annulled {
        tx.db.annul_entrant(event, player)?;
    }
    for mut stored in games_in(tx, event, player)? {
        let Some(seat) = stored.seat_of(player) else {
            continue;
        };
        for reader in stored.players() {
            let news = LeftEvent {
                name: stored.side(seat).name(),
                you: reader == player,
                event: event.name.to_string(),
            };
            let news = Message::from(news).then(is_annulled.then_some(LeaversGamesAnnulled));
            tx.tell(reader, stored.id, news)?;
        }
        if departure != Departure::OwnChoice || !stored.has_got_going() {
            finish::make_unrated(tx, &mut stored, ForfeitNotRated)?;
        }
        let ending = match departure {
            Departure::OwnChoice => Ending::Resignation,
            Departure::ByOrganiser => Ending::Adjudication,
            Departure::Unreachable => Ending::Timeout,
        };
        stored.game.forfeit(seat, ending)?;
        finish::conclude(tx, &mut stored)?;
    }
    Ok(())
}

fn games_in(tx: &Tx, event: &Event, player: PlayerId) -> Result<Vec<StoredGame>> {
    let mut games = tx.db.open_games_of(player)?;
    games.retain(|stored| stored.event() == Some(event.id));
    Ok(games)
}

fn is_unfinished(tx: &Tx, event: &Event, player: PlayerId) -> Result<bool> {
    Ok(tx.db.has_entry(event.id, player)? || has_more_to_play(tx, event, player)?)
}

fn has_more_to_play(tx: &Tx, event: &Event, player: PlayerId) -> Result<bool> {
    Ok(!games_in(tx, event, player)?.is_empty() || awaits_pairing(tx, event, player)?)
}

fn awaits_pairing(tx: &Tx, event: &Event, player: PlayerId) -> Result<bool> {
    if !event.is_in_play() || !event.plan.format.has_rounds() {
        return Ok(false);
    }
    let season = tx.db.latest_season(event)?;
    let seed = season.seed_of(player);
    let is_in = standings(&season)
        .iter()
        .any(|it| Some(it.seed) == seed && !it.is_out);
    Ok(is_in && (event.plan.format == Format::Knockout || season.has_round_to_come()))
}
