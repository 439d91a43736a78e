//! The ladders' regular upkeep: removing idle players, and telling players that their rung has
//! changed.

use std::collections::HashSet;

use anyhow::Result;

use super::rungs::rung_news;
use super::standings::LadderSubject;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::Rung;
use crate::ladder::{Ladder, LadderName};
use crate::referee::delivery::unreachable;
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    IdleWarning { ladder: LadderName, days: i64 },
    RemovedForIdleness { ladder: LadderName, command: Message },
}

pub fn tend(tx: &mut Tx) -> Result<()> {
    for ladder in tx.settings.ladders() {
        keep_up(tx, ladder)?;
    }
    Ok(())
}

/// Warns idle players and later removes them. Then tells each player whose rung was changed by
/// other people's games.
fn keep_up(
    tx: &mut Tx,
    Ladder {
        name: ladder,
        rules,
    }: Ladder,
) -> Result<()> {
    let warning_days = i64::from(rules.idle_warning_days);
    let days_to_warning = i64::from(rules.idle_days) - warning_days;
    let idle_since = tx.db.uptime_ago(days_to_warning * DAY, tx.now)?;
    let warned_before = tx.db.uptime_ago(warning_days * DAY, tx.now)?;
    let mut removed = HashSet::new();
    for Rung {
        player, warned_at, ..
    } in idle_rungs(tx, ladder, idle_since)?
    {
        // A warning from before a pause is given again.
        if warned_at <= player.active_at || warned_at < tx.db.paused_until(&player)? {
            tx.db.mark_warned(ladder, player.id, tx.now)?;
            tx.write_to(
                player.id,
                LadderSubject,
                IdleWarning {
                    ladder,
                    days: warning_days,
                },
            )?;
        } else if warned_at <= warned_before {
            removed.insert(player.id);
            let command = Message::Command(ladder.in_command("ladder join"));
            tx.write_to(
                player.id,
                LadderSubject,
                RemovedForIdleness { ladder, command },
            )?;
        }
    }
    if !removed.is_empty() {
        // They go together, so that the others move only once. None of them is defending a rung.
        tx.db.reorder_ladder(ladder, None, tx.now, |order| {
            order.retain(|player| !removed.contains(player))
        })?;
    }
    let pause = i64::from(rules.rung_notice_hours) * HOUR;
    for Rung {
        player,
        rung,
        told_rung,
        ..
    } in tx.db.untold_rungs(ladder, tx.now - pause)?
    {
        tx.write_to(player.id, LadderSubject, rung_news(ladder, told_rung, rung))?;
        tx.db.mark_rung_told(ladder, player.id, Some(tx.now))?;
    }
    Ok(())
}

/// The rungs of idle players. It leaves out anyone with a ladder game in progress, because its
/// clock deals with them, and anyone who is away or unreachable and would miss the warning.
fn idle_rungs(tx: &Tx, ladder: LadderName, idle_since: Timestamp) -> Result<Vec<Rung>> {
    let mut idle = Vec::new();
    for rung in tx.db.idle_rungs(ladder, idle_since)? {
        let player = &rung.player;
        if !player.is_away(tx.now)
            && tx.db.club_paused_until()? <= tx.now
            && !unreachable::is_unreachable(tx, player)?
            && tx.db.count_ladder_games(ladder, player.id)? == (0, 0)
        {
            idle.push(rung);
        }
    }
    Ok(idle)
}
