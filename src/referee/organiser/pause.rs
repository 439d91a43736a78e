//! `admin vacation` and `admin pause`, which stop one player's clocks or everyone's.

use std::collections::BTreeMap;

use anyhow::Result;
use chrono::NaiveDate;

use super::lookup;
use crate::clock::{DAY, Timestamp, Zone};
use crate::club::Booking;
use crate::command::{Length, Tense};
use crate::referee::games::booking::VacationSubject;
use crate::referee::games::vacation;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

const MOST_DAYS: i64 = 365;

messages! {
    PauseSubject,
    YourClocksPaused { until: Time },
    YourPauseEnded,
    OpponentPaused { name: String, until: Time },
    ClubPaused { until: Time },
    ClubPauseEnded,
    AuditPausedPlayer { name: String, days: i64 },
    AuditEndedPlayersPause { name: String },
    AuditPausedClub { days: i64 },
    AuditPausedPlayerUntil { name: String, last: NaiveDate },
    AuditPausedClubUntil { last: NaiveDate },
    AuditEndedPause,
    PauseEnds { until: Time },
    WhoHearsOfPause,
    OrganiserPauseOutOfRange { most: i64 },
    OrganiserPlayerNotPaused { name: String },
    OrganiserClubNotPaused,
    StatusClubPaused { until: Time },
    StatusPlayerPaused { name: String, until: Time },
}

/// The end of a pause, and its last day if it was given by that.
fn end_of(tx: &Tx, length: Length, zone: Zone) -> CommandResult<(Timestamp, Option<NaiveDate>)> {
    let (until, last) = match length {
        Length::Days(days) => (tx.now + i64::from(days) * DAY, None),
        Length::Until(day) => {
            let last = day.date(zone.local(tx.now).date(), Tense::Future)?;
            (Booking::of((last, last), zone).until, Some(last))
        }
    };
    let is_possible = (tx.now..=tx.now + MOST_DAYS * DAY).contains(&until);
    require(is_possible, OrganiserPauseOutOfRange { most: MOST_DAYS })?;
    Ok((until, last))
}

/// Stops a player's clocks from now on, in place of any earlier pause of theirs. Each opponent is
/// told once.
pub fn pause_player(tx: &mut Tx, whom: &str, length: Length) -> CommandResult<Message> {
    let player = lookup::member(tx, whom)?;
    let name = player.name.clone();
    let (until, last) = end_of(tx, length, player.settings.zone)?;
    require(
        until > tx.now || player.paused_until > tx.now,
        OrganiserPlayerNotPaused { name: name.clone() },
    )?;
    vacation::pause_player(tx, &player, until)?;
    if until == tx.now {
        tx.write_to(player.id, VacationSubject, YourPauseEnded)?;
        return Ok(AuditEndedPlayersPause { name }.into());
    }

    // The absence is explained, so an event must not take the player for someone who has vanished.
    tx.db.update_player(player.id, |it| it.timeouts = 0)?;
    let news = YourClocksPaused {
        until: Time(until, player.settings.zone),
    };
    tx.write_to(player.id, VacationSubject, news)?;
    let mut opponents = BTreeMap::new();
    for stored in tx.db.games_against_people_of(player.id)? {
        if stored.inviter().is_none() {
            let others = stored.players().filter(|&it| it != player.id);
            opponents.extend(others.map(|opponent| (opponent, stored.id)));
        }
    }
    for (opponent, game) in opponents {
        let news = OpponentPaused {
            name: name.clone(),
            until: Time(until, tx.db.player(opponent)?.settings.zone),
        };
        tx.tell(opponent, game, news)?;
    }
    let days = (until - tx.now) / DAY;
    let until = Time(until, player.settings.zone);
    tx.enclosure.remarks.push(PauseEnds { until }.into());
    Ok(match last {
        Some(last) => AuditPausedPlayerUntil { name, last }.into(),
        None => AuditPausedPlayer { name, days }.into(),
    })
}

/// Stops all clocks from now on, in place of any earlier pause of the club. Everyone who has a clock
/// gets one mail.
pub fn pause_club(tx: &mut Tx, length: Length) -> CommandResult<Message> {
    let (until, last) = end_of(tx, length, Zone::UTC)?;
    let is_ending = until == tx.now;
    let is_paused = tx.db.club_paused_until()? > tx.now;
    require(!is_ending || is_paused, OrganiserClubNotPaused)?;
    vacation::pause_club(tx, until)?;
    for player in tx.db.players_with_clocks()? {
        let until = Time(until, player.settings.zone);
        match is_ending {
            true => tx.write_to(player.id, PauseSubject, ClubPauseEnded)?,
            false => tx.write_to(player.id, PauseSubject, ClubPaused { until })?,
        }
    }
    if is_ending {
        return Ok(AuditEndedPause.into());
    }
    let days = (until - tx.now) / DAY;
    let until = Time(until, Zone::UTC);
    let remark = Message::from(PauseEnds { until }).then(Some(WhoHearsOfPause));
    tx.enclosure.remarks.push(remark);
    Ok(match last {
        Some(last) => AuditPausedClubUntil { last }.into(),
        None => AuditPausedClub { days }.into(),
    })
}

/// A sentence for each pause that has not ended.
pub fn standing(tx: &Tx) -> Result<Vec<Message>> {
    let end = |at| (at > tx.now).then_some(Time(at, Zone::UTC));
    let club = end(tx.db.club_paused_until()?).map(|until| StatusClubPaused { until }.into());
    let players = tx.db.players_away(tx.now)?.into_iter().filter_map(|it| {
        let (name, until) = (it.name, end(it.paused_until)?);
        Some(StatusPlayerPaused { name, until }.into())
    });
    Ok(club.into_iter().chain(players).collect())
}
