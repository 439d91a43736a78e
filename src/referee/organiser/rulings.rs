//! Setting a name, a pairing or a result. Each function returns what it did, for the audit log.

use anyhow::{Context, Result};

use super::lookup;
use crate::club::{GameId, Status, StoredGame, VoidCause};
use crate::command::{Options, is_option_word};
use crate::hex::{Ending, Seat};
use crate::letters::{full_name, proposed_terms};
use crate::referee::accounts::AccountSubject;
use crate::referee::games::{finish, invitations, new_game};
use crate::referee::players;
use crate::referee::refusal::{CommandResult, catch_refusal, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    RenamedByOrganiser { name: String },
    VoidedByOrganiser,
    AuditRenamed { old: String, new: String },
    AuditPaired { first: String, second: String, terms: Message },
    AuditVoided { game: GameId },
    AuditAdjudicated { game: GameId, winner: Message },
    OrganiserOnlyInvitation { game: GameId },
    pub OrganiserNotTwoPlayers,
}

pub fn rename(tx: &mut Tx, whom: &str, name: &str) -> CommandResult<Message> {
    let player = lookup::player(tx, whom)?;
    let name = players::give_name(tx, player.id, name)?.name;
    tx.db.renew_subjects_of(player.id)?;
    tx.write_to(
        player.id,
        AccountSubject,
        RenamedByOrganiser { name: name.clone() },
    )?;
    Ok(AuditRenamed {
        old: player.name,
        new: name,
    }
    .into())
}

/// `words` are the two names, and then any options.
pub fn pair(tx: &mut Tx, words: &[&String]) -> CommandResult<Message> {
    let is_name = |word: &&&String| !is_option_word(word) && !word.starts_with(char::is_numeric);
    let (names, mut options) = words.split_at(2 + words[2..].iter().take_while(is_name).count());
    let two_players = |names| catch_refusal(lookup::two_players(tx, names, lookup::member));
    let [one, other] = match (two_players(names)?, two_players(&words[..2])?) {
        (Ok(players), _) => players,
        // The third word was no name, but a mistyped option.
        (Err(_), Ok([one, other])) if one.id != other.id => {
            options = &words[2..];
            [one, other]
        }
        (Err(refusal), _) => return Err(refusal.into()),
    };
    require(one.id != other.id, OrganiserNotTwoPlayers)?;
    let options = Vec::from_iter(options.iter().map(|it| it.as_str()));
    let options = Options::between_people(&options.join(" "))?;
    let stored = new_game::pair(tx, [&one, &other], &options)?;
    let [first, second] = Seat::BOTH.map(|seat| stored.side(seat).name());
    let terms = proposed_terms(stored.proposal().context("a paired game has no terms")?);
    Ok(AuditPaired {
        first,
        second,
        terms,
    }
    .into())
}

pub fn void(tx: &mut Tx, game: GameId) -> CommandResult<Message> {
    annul(tx, lookup::unfinished_game(tx, game)?)?;
    Ok(AuditVoided { game }.into())
}

/// Makes a game or an invitation void in the organiser's name.
pub fn annul(tx: &mut Tx, mut stored: StoredGame) -> Result<()> {
    let invitee = stored
        .inviter()
        .and_then(|seat| stored.side(seat.other()).player());
    finish::void(tx, &mut stored, VoidCause::Organiser, VoidedByOrganiser)?;
    if let Some(invitee) = invitee {
        invitations::drop_drafts_to_stranger(tx, invitee)?;
    }
    Ok(())
}

pub fn adjudicate(tx: &mut Tx, game: GameId, winner: &str) -> CommandResult<Message> {
    let mut stored = lookup::unfinished_game(tx, game)?;
    require(
        stored.status == Status::Active,
        OrganiserOnlyInvitation { game },
    )?;
    let seat = lookup::seat(tx, &stored, winner)?;
    stored
        .game
        .forfeit(seat.other(), Ending::Adjudication)
        .map_err(anyhow::Error::from)?;
    finish::conclude(tx, &mut stored)?;
    Ok(AuditAdjudicated {
        game,
        winner: full_name(stored.side(seat)),
    }
    .into())
}
