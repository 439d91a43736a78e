//! Passwords, for commands in the style of Richard's PBeM Server.

use anyhow::{Result, anyhow};
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use super::profile::AccountSubject;
use crate::clock::HOUR;
use crate::club::{ContactId, Player};
use crate::command::{Login, Password};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::messages;

/// Counts the wrong passwords for one player, whoever sent them.
const GUESSES: RollingCount = RollingCount {
    kind: "guesses",
    seconds: HOUR,
};
const MAX_GUESSES: u32 = 5;

messages! {
    SignedUp { name: String },
    PasswordChanged,
    WrongPassword,
    TooManyGuesses,
}

pub fn sign_up(
    tx: &mut Tx,
    sender: &Correspondent,
    name: &str,
    password: &Password,
) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let name = players::give_name(tx, player, name)?.name;
    let hash = match &sender.password_hash {
        Some(hash) => hash.clone(),
        None => hash_password(password)?,
    };
    tx.db.update_player(player, |player| {
        player.password_hash = Some(hash);
        player.is_password_confirmed = true;
    })?;
    tx.db.clear_count(GUESSES, &player.to_string())?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(SignedUp { name });
    Ok(())
}

pub fn change_password(tx: &mut Tx, sender: &Correspondent, password: &Password) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?.id;
    let hash = hash_password(password)?;
    tx.db
        .update_player(player, |player| player.password_hash = Some(hash))?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(PasswordChanged);
    Ok(())
}

/// The result of giving the right password.
pub enum LoggedIn {
    /// The player is logged in, and is answered at this address, whoever sent the mail.
    At(ContactId),
    /// The password is not known to have been set by the account's owner, who must confirm it
    /// first.
    Unconfirmed(Box<Player>),
}

/// Checks a name and a password. This runs outside `execute`, because a refused command is rolled
/// back, and a wrong guess would then go uncounted.
pub fn log_in(tx: &Tx, sender: &Correspondent, login: &Login) -> CommandResult<LoggedIn> {
    let player = tx.db.player_named(&login.name)?.ok_or(WrongPassword)?;
    let guessed_at = player.id.to_string();
    require(
        tx.db.recent_count(GUESSES, &guessed_at, tx.now)? < MAX_GUESSES,
        TooManyGuesses,
    )?;
    let is_right = player
        .password_hash
        .as_deref()
        .is_some_and(|hash| matches(&login.password, hash));
    let Some(usual) = player.contact.filter(|_| is_right) else {
        tx.db.add_to_count(GUESSES, &guessed_at, tx.now)?;
        return Err(WrongPassword.into());
    };
    require(
        !tx.is_banned(&tx.db.contact(usual)?.address)?,
        WrongPassword,
    )?;
    let is_own_address = sender.player_id(tx)? == Some(player.id);
    if !(player.is_password_confirmed || (is_own_address && sender.is_proven())) {
        return Ok(LoggedIn::Unconfirmed(Box::new(player)));
    }
    let contact = if is_own_address {
        sender.contact
    } else {
        usual
    };
    tx.db.update_player(player.id, |player| {
        player.active_at = tx.now;
        player.contact = Some(contact);
        player.is_password_confirmed = true;
    })?;
    Ok(LoggedIn::At(contact))
}

pub fn hash_password(password: &Password) -> Result<String> {
    let hash = Argon2::default().hash_password(password.0.as_bytes());
    Ok(hash
        .map_err(|error| anyhow!("cannot hash a password: {error}"))?
        .to_string())
}

fn matches(password: &Password, hash: &str) -> bool {
    let verify = |hash| {
        Argon2::default()
            .verify_password(password.0.as_bytes(), &hash)
            .is_ok()
    };
    PasswordHash::new(hash).is_ok_and(verify)
}
