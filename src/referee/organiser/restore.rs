//! Getting the club going again after a backup has been restored.

use std::collections::HashMap;

use anyhow::Result;

use super::audit::audit;
use crate::clock::{Timestamp, Zone};
use crate::club::GameId;
use crate::letters::Block;
use crate::referee::games::lost_time;
use crate::referee::refusal::Effect;
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::referee::{accounts, events};
use crate::store::{CarriedOver, GameSnapshot};
use crate::wording::{Message, Time, messages};

messages! {
    Restored { since: Time },
    RestoredNewsAgain,
    RestoredSubject,
    RestoredWithoutBoard { since: Time },
    Undone { what: Message },
    UndoneResult { game: GameId, winner: String, loser: String },
    UndoneVoid { game: GameId, one: String, other: String },
    UndoneGame { game: GameId, one: String, other: String },
    AuditRestored { backup: String, since: Time, boards: usize },
    AuditKeptStopsAndErasures { erasures: usize },
    AuditLostStopsAndErasures,
    AuditUndone { what: Message },
}

/// Gives back the clock time since the backup was made, and mails each player their boards.
/// Erasures and stops from after the backup are applied again.
pub fn restore(
    tx: &mut Tx,
    author: &str,
    backup: &str,
    carried: Option<&CarriedOver>,
) -> Result<Effect> {
    let since = tx.db.heartbeat()?.map_or(tx.now, |(last, _)| last);
    lost_time::give_back_since(tx, since)?;
    // With no next heartbeat promised, the time until the server runs again is also given back.
    tx.db.save_heartbeat(tx.now.max(since), 0)?;

    let mut descriptions = vec![AuditLostStopsAndErasures.into()];
    let mut undone = HashMap::new();
    if let Some(carried) = carried {
        tx.db.keep_stops_and_erasures_of(carried)?;
        let erased = tx.db.erased_in(carried)?;
        for &player in &erased {
            accounts::erase(tx, player)?;
        }
        events::follow_results(tx)?;
        for draft in &mut tx.outbox.drafts {
            let news = Block::Paragraph(RestoredNewsAgain.into());
            draft.letter.blocks.insert(0, news);
        }
        descriptions = vec![
            AuditKeptStopsAndErasures {
                erasures: erased.len(),
            }
            .into(),
        ];

        let restored = tx.db.game_snapshots()?;
        for lost in &carried.games {
            let index = restored.binary_search_by_key(&lost.id, |it| it.id).ok();
            let kept = index.map(|index| &restored[index]);
            let kept = kept.filter(|it| it.created_at == lost.created_at);
            let Some(what) = what_is_undone(lost, kept) else {
                continue;
            };
            descriptions.push(AuditUndone { what: what.clone() }.into());
            if kept.is_some_and(|it| !it.is_over) {
                undone.insert(lost.id, what);
            } else {
                tell_without_board(tx, lost, &what, since)?;
            }
        }
    }

    let description = AuditRestored {
        backup: backup.to_owned(),
        since: Time(since, Zone::UTC),
        boards: send_boards(tx, &undone, since)?,
    };
    descriptions.insert(0, Message::from(description));
    let lines = descriptions
        .iter()
        .map(|description| audit(tx, author, description, None));
    Ok(Effect::Decided(Message::Verbatim(
        lines.collect::<Result<Vec<_>>>()?.join("\n"),
    )))
}

/// Describes the result or the whole game that the backup lacks. Returns `None` if only moves are
/// lost.
fn what_is_undone(lost: &GameSnapshot, kept: Option<&GameSnapshot>) -> Option<Message> {
    let (game, [one, other]) = (lost.id, lost.names.clone());
    let is_same = |kept: &GameSnapshot| (kept.is_over, kept.winner) == (lost.is_over, lost.winner);
    Some(match lost.winner {
        _ if kept.is_some_and(|kept| !lost.is_over || is_same(kept)) => return None,
        Some(0) => UndoneResult {
            game,
            winner: one,
            loser: other,
        }
        .into(),
        Some(_) => UndoneResult {
            game,
            winner: other,
            loser: one,
        }
        .into(),
        None if lost.is_over => UndoneVoid { game, one, other }.into(),
        None => UndoneGame { game, one, other }.into(),
    })
}

/// Tells the players of a game that is not in progress in the backup what has been undone. It
/// writes to their addresses, because they may have no account in the backup.
fn tell_without_board(
    tx: &mut Tx,
    lost: &GameSnapshot,
    what: &Message,
    since: Timestamp,
) -> Result<()> {
    for address in lost.addresses.iter().flatten() {
        let contact = tx.db.find_or_add_contact(address)?;
        let player = tx.db.owner_of(&contact)?;
        let is_first = !tx.outbox.has_draft(contact.id, None);
        let letter = tx.outbox.letter(contact.id, RestoredSubject);
        if is_first {
            let since = Time(since, player.map_or(Zone::UTC, |it| it.settings.zone));
            letter.say(RestoredWithoutBoard { since });
        }
        letter.say(Undone { what: what.clone() });
    }
    Ok(())
}

/// Mails each player the board of each of their open games, and returns how many it sent.
fn send_boards(tx: &mut Tx, undone: &HashMap<GameId, Message>, since: Timestamp) -> Result<usize> {
    let mut boards = 0;
    for game in tx.db.open_games()? {
        let stored = tx.db.game(game)?;
        for player in stored.players() {
            let player = tx.db.player(player)?;
            // A stranger gets one invitation, and nothing more until they answer it.
            let contact = player.contact.map(|it| tx.db.contact(it)).transpose()?;
            if stored.inviter().is_none() || contact.is_some_and(|contact| contact.proven) {
                let since = Time(since, player.settings.zone);
                let undone = undone.get(&game).map(|what| Undone { what: what.clone() });
                let news = Message::from(Restored { since }).then(undone);
                tx.tell(player.id, game, news)?;
                boards += 1;
            }
        }
        // One game at a time, so that a large club's letters are never all in memory.
        send_drafts(tx, None)?;
    }
    Ok(boards)
}
