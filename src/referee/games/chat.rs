//! Passing words from one player to the other.

use anyhow::Result;

use super::seated::{GameOver, NotBegun, SeatedGame};
use crate::clock::DAY;
use crate::club::{GameId, PlayerId, Status};
use crate::letters::as_relayed;
use crate::referee::actor::Correspondent;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::messages;

/// Mails from one player to another that contain nothing but chat.
const CHATS: RollingCount = RollingCount {
    kind: "chats",
    seconds: DAY,
};
const MAX_CHATS: u32 = 20;

messages! {
    Said,
    BotIsMute,
    NothingSaid,
    TooMuchChat,
    TakesNoChat,
}

pub fn say(tx: &mut Tx, sender: &Correspondent, seated: &SeatedGame, text: &str) -> CommandResult {
    let game = seated.stored.id;
    let opponent = seated.opponent().ok_or(BotIsMute)?;
    // An inviter may chat only once the invitee has written. Otherwise an invitation would be a way
    // to send mail to anyone, again and again.
    if seated.stored.inviter() == Some(seated.seat) {
        let has_spoken =
            tx.db
                .recent_count(CHATS, &format!("{opponent} {}", seated.player), tx.now)?
                > 0;
        require(has_spoken, NotBegun)?;
    }
    require(seated.stored.status != Status::Void, GameOver)?;
    require(!text.trim().is_empty(), NothingSaid)?;
    require(!tx.db.has_blocked(opponent, seated.player)?, TakesNoChat)?;
    let is_aside = gets_mail_anyway(tx, opponent, game)?;
    if !is_aside {
        let pair = format!("{} {opponent}", seated.player);
        require(tx.spend(CHATS, &pair, MAX_CHATS)?, TooMuchChat)?;
    }
    if let Some(letter) = tx.board_for(opponent, game)? {
        if is_aside {
            letter.relay_aside(&seated.own_name(), text);
        } else {
            letter.relay(&seated.own_name(), text);
        }
    }
    keep(tx, seated, text)?;
    tx.outbox.receipt(sender.contact, Some(game)).say(Said);
    Ok(())
}

/// Adds what was typed beside a command to the mail that the opponent is getting anyway.
pub fn beside_move(tx: &mut Tx, game: GameId, author: PlayerId, lines: &[String]) -> Result<()> {
    if let Some(seated) = SeatedGame::of(tx.db.game(game)?, author)
        && let Some(opponent) = seated.opponent()
        && !tx.db.has_blocked(opponent, author)?
        && gets_mail_anyway(tx, opponent, game)?
        && let Some(letter) = tx.board_for(opponent, game)?
    {
        let text = lines.join("\n");
        letter.relay_aside(&seated.own_name(), &text);
        keep(tx, &seated, &text)?;
        if let Some(contact) = tx.db.player(author)?.contact {
            tx.outbox.receipt(contact, Some(game)).say(Said);
        }
    }
    Ok(())
}

/// Keeps what was passed on, for as long as mail is kept, in case either player reports the other.
fn keep(tx: &Tx, seated: &SeatedGame, text: &str) -> Result<()> {
    tx.db
        .add_chat(seated.stored.id, seated.player, &as_relayed(text), tx.now)
}

fn gets_mail_anyway(tx: &Tx, player: PlayerId, game: GameId) -> Result<bool> {
    let contact = tx.db.player(player)?.contact;
    Ok(contact.is_some_and(|contact| tx.outbox.has_draft(contact, Some(game))))
}
