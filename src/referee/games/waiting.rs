//! Finding one's way among many games: `next` and `show all`.

use anyhow::Result;

use super::view::{GamesSubject, NoGames};
use crate::club::{GameRecord, PlayerId};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    NextGame { waiting: usize },
    NoGameWaits,
}

/// The games in which the player has to move or to answer, the most urgent first.
pub(super) fn waiting_games(tx: Tx, player: PlayerId) -> Result<Vec<GameRecord>> {
    let mut games = tx.db.open_games_of(player)?;
    games.retain(|record| record.due_for(player).is_some());
    games.sort_by_key(|record| (record.due_for(player), record.id));
    Ok(games)
}

/// The most urgent game, or the one after that which the sender answers.
pub fn show_next(tx: Tx, outbox: &mut Outbox, sender: &Correspondent) -> Result<()> {
    let player = sender.player_id(tx)?;
    let games = player.map_or(Ok(Vec::new()), |player| waiting_games(tx, player))?;
    let answered = games.iter().position(|it| Some(it.id) == sender.game);
    let after = answered.and_then(|at| games.get(at + 1));
    match after.or(games.first()) {
        Some(record) => outbox.draft(sender.contact, Some(record.id)).say(NextGame {
            waiting: games.len(),
        }),
        None => outbox.letter(sender.contact, GamesSubject).say(NoGameWaits),
    }
    Ok(())
}

/// Sends in one mail the boards that wait for a player, and any news that waits for their digest.
pub fn send_all(tx: Tx, outbox: &mut Outbox, player: PlayerId) -> Result<()> {
    let mut games = tx.db.games_deferred_for(player)?;
    games.extend(waiting_games(tx, player)?.iter().map(|it| it.id));
    if let Some(contact) = tx.db.player(player)?.contact.filter(|_| !games.is_empty()) {
        outbox.gather_games(contact, games);
    }
    Ok(())
}

pub fn show_all(tx: Tx, outbox: &mut Outbox, sender: &Correspondent) -> Result<()> {
    let player = sender.player_id(tx)?;
    let games = player.map_or(Ok(Vec::new()), |player| tx.db.open_games_of(player))?;
    let letter = outbox.letter(sender.contact, GamesSubject);
    if games.is_empty() {
        letter.say(NoGames);
    } else {
        outbox.gather_games(sender.contact, games.iter().map(|record| record.id));
    }
    Ok(())
}
