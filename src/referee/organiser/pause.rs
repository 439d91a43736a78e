//! `admin vacation` and `admin pause`, which stop one player's clocks or everyone's.

use std::collections::BTreeMap;

use anyhow::Result;

use super::lookup;
use crate::clock::{DAY, Zone};
use crate::referee::games::booking::VacationSubject;
use crate::referee::games::vacation;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, Time, messages};

messages! {
    PauseSubject,
    YourClocksPaused { until: Time },
    YourPauseEnded,
    OpponentPaused { name: String, until: Time },
    ClubPaused { until: Time },
    ClubPauseEnded,
    AuditPausedPlayer { name: String, days: u32 },
    AuditEndedPlayersPause { name: String },
    AuditPausedClub { days: u32 },
    AuditEndedPause,
    OrganiserPlayerNotPaused { name: String },
    OrganiserClubNotPaused,
    StatusClubPaused { until: Time },
    StatusPlayerPaused { name: String, until: Time },
}

/// Stops a player's clocks for so many days from now, in place of any earlier pause of theirs. Each
/// opponent is told once.
pub fn pause_player(tx: &mut Tx, whom: &str, days: u16) -> CommandResult<Message> {
    let player = lookup::member(tx, whom)?;
    let name = player.name.clone();
    let until = tx.now + i64::from(days) * DAY;
    require(
        days > 0 || player.paused_until > tx.now,
        OrganiserPlayerNotPaused { name: name.clone() },
    )?;
    vacation::pause_player(tx, &player, until)?;
    if days == 0 {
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
    let days = days.into();
    Ok(AuditPausedPlayer { name, days }.into())
}

/// Stops all clocks for so many days from now, in place of any earlier pause of the club. Everyone
/// who has a clock gets one mail.
pub fn pause_club(tx: &mut Tx, days: u16) -> CommandResult<Message> {
    let is_paused = tx.db.club_paused_until()? > tx.now;
    require(days > 0 || is_paused, OrganiserClubNotPaused)?;
    let until = tx.now + i64::from(days) * DAY;
    vacation::pause_club(tx, until)?;
    for player in tx.db.players_with_clocks()? {
        let until = Time(until, player.settings.zone);
        match days {
            0 => tx.write_to(player.id, PauseSubject, ClubPauseEnded)?,
            _ => tx.write_to(player.id, PauseSubject, ClubPaused { until })?,
        }
    }
    Ok(match days {
        0 => AuditEndedPause.into(),
        _ => AuditPausedClub { days: days.into() }.into(),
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
