//! Picking the games up again from a backup.

use anyhow::Result;
use chrono_tz::Tz;

use super::audit::audit;
use crate::referee::games::lost_time;
use crate::referee::outbox::{self, Outbox};
use crate::referee::refusal::Effect;
use crate::referee::tx::Tx;
use crate::wording::{Time, messages};

messages! {
    Restored { since: Time },
    DeedRestored { backup: String, since: Time, boards: usize },
}

/// Gives back the time since the backup was made, and mails each player their boards.
pub fn restore(tx: Tx, outbox: &mut Outbox, author: &str, backup: &str) -> Result<Effect> {
    let since = tx.db.heartbeat()?.map_or(tx.now, |(last, _)| last);
    lost_time::give_back_since(tx, since)?;
    // No heartbeat is promised, so the time until the server runs again is given back too.
    tx.db.save_heartbeat(tx.now.max(since), 0)?;

    let mut boards = 0;
    for game in tx.db.open_games()? {
        let record = tx.db.game(game)?;
        for player in record.players() {
            let player = tx.db.player(player)?;
            // A stranger gets one invitation, and nothing more until they answer it.
            let contact = player.contact.map(|it| tx.db.contact(it)).transpose()?;
            if record.inviter().is_none() || contact.is_some_and(|contact| contact.proven) {
                let since = Time(since, player.zone);
                outbox.tell(tx, player.id, game, Restored { since })?;
                boards += 1;
            }
        }
        // One game at a time, so that a large club's letters are never all in memory.
        outbox::queue(tx, outbox, None)?;
    }

    let deed = DeedRestored {
        backup: backup.to_owned(),
        since: Time(since, Tz::UTC),
        boards,
    };
    Ok(Effect::Decided(audit(tx, author, &deed.into(), None)?))
}
