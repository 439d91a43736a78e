//! Finding the mail that a failure notice is about.

use anyhow::Result;

use crate::club::{GameId, position_hash};
use crate::hex::Ending;
use crate::mail::{FailureNotice, Incoming};
use crate::referee::actor::Actor;
use crate::referee::command::{Command, Timer};
use crate::referee::delivery::record_rejection;
use crate::referee::transactions::execute_and_queue;
use crate::referee::tx::Tx;
use crate::store::StoredKey;

/// Records a failure notice that quotes one of our keys, and returns a note for the log. Returns
/// `None` if it is not about a mail of ours.
pub fn receive(tx: &Tx, mail: &Incoming, notice: &FailureNotice) -> Result<Option<&'static str>> {
    // Any further keys are of earlier mails, which the bounced one names in its References.
    let mut keys = mail
        .keys
        .iter()
        .filter_map(|key| tx.db.find_key(key).transpose());
    let Some(key) = keys.next().transpose()? else {
        return Ok(None);
    };
    let recipient = tx.db.contact(key.contact)?.address;
    if !notice.is_about(&recipient, mail.from.as_ref()) {
        return Ok(None);
    }
    // A mail counts once for each time that it is sent.
    let tried = key.letter.map_or(Ok(None), |id| tx.db.tried_mail(id))?;
    let Some(tried) = tried.filter(|it| it.sent_at.is_some()) else {
        return Ok(Some(
            "ignored: a bounce of an old mail, or one already counted",
        ));
    };
    record_rejection(tx.db, tried.id, &notice.rejection, tx.now)?;
    for game in tx.db.turns_told_by(tried.id)? {
        if was_lost_for_lack_of_it(tx, &key, game)? {
            let command = Command::Timer(Timer::LateBounce(game));
            execute_and_queue(tx, Actor::Timer, command, None)?;
        }
    }
    Ok(Some("a bounce"))
}

/// Whether the game was lost on time, and rated, in the very position that the mail showed.
fn was_lost_for_lack_of_it(tx: &Tx, key: &StoredKey, game: GameId) -> Result<bool> {
    let stored = tx.db.game(game)?;
    let is_on_time = stored
        .game
        .outcome()
        .is_some_and(|it| it.ending == Ending::Timeout);
    let mut last = stored.game.clone();
    last.overrule(None);
    let mut shown = key.shown.iter().chain(&key.positions);
    Ok(is_on_time && stored.is_rated() && shown.any(|&it| it == (game, position_hash(&last))))
}
