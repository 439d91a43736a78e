//! `stop`, and the unsubscribe link in each mail's header.

use anyhow::Result;

use crate::club::{AddressState, ContactId};
use crate::letters::GameView;
use crate::mail::ReplyKey;
use crate::referee::delivery::unreachable;
use crate::referee::outbox::Class;
use crate::referee::players;
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::wording::{Time, messages};

messages! {
    StopSubject,
    Stopped,
    StoppedWithGames { games: usize, until: Time },
    HowToResume,
}

/// Stops all mail to an address after one last mail, and returns whether its owner has games
/// against people in progress. [`unreachable::review`] then tells the opponents and the organisers.
pub fn stop(tx: &mut Tx, contact: ContactId) -> Result<bool> {
    tx.db.set_address_state(contact, AddressState::Stopped)?;
    tx.outbox.draft(contact, None).class = Class::Essential;
    let letter = tx.outbox.letter(contact, StopSubject);
    letter.say(Stopped);
    let mut games = Vec::new();
    if let Some(player) = tx.db.owner_of(&tx.db.contact(contact)?)?
        && player.contact == Some(contact)
    {
        games = tx.db.games_against_people_of(player.id)?;
        if !games.is_empty() {
            letter.headline(StoppedWithGames {
                games: games.len(),
                until: Time(unreachable::deadline(tx.now, &player), player.settings.zone),
            });
            letter.add(GameView::table(&games, Some(&player), tx.now));
        }
    }
    letter.say(HowToResume);
    Ok(!games.is_empty())
}

/// Acts on an unsubscribe link, and returns a note for the log. It goes by the key and not by the
/// sender, because a forwarded mail is unsubscribed from another address. Only someone with games
/// in progress gets an answer.
pub fn unsubscribe(tx: &Tx, key: &ReplyKey) -> Result<&'static str> {
    let Some(stored) = tx.db.find_key(key)? else {
        return Ok("ignored: an unknown unsubscribe key");
    };
    if let Some(circular) = stored.circular {
        let player = players::enrol(tx, stored.contact)?.id;
        tx.db.update_player(player, |player| {
            player.settings.set_circular(circular, false)
        })?;
        return Ok("unsubscribed from one kind of mail");
    }
    let tx = &mut tx.with_own_outbox();
    let is_news = tx.db.contact(stored.contact)?.state != AddressState::Stopped;
    if is_news && stop(tx, stored.contact)? {
        send_drafts(tx, None)?;
    }
    Ok("unsubscribed")
}
