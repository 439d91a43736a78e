//! Passwords, for commands in the style of Richard's PBeM Server.

use anyhow::{Result, anyhow};
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};

use super::account::SUBJECT;
use super::desk::{Desk, Request, Step};
use crate::clock::HOUR;
use crate::command::{Login, Password};
use crate::render::{Notice, Refusal};
use crate::store::Tally;

/// Wrong passwords for one player, from anywhere.
const GUESSES: Tally = Tally {
    kind: "guesses",
    seconds: HOUR,
};
const MAX_GUESSES: u32 = 5;

pub(super) fn hash(password: &Password) -> Result<String> {
    let hash = Argon2::default()
        .hash_password(password.0.as_bytes())
        .map_err(|error| anyhow!("cannot hash a password: {error}"))?;
    Ok(hash.to_string())
}

fn matches(password: &Password, hash: &str) -> bool {
    PasswordHash::new(hash).is_ok_and(|hash| {
        Argon2::default()
            .verify_password(password.0.as_bytes(), &hash)
            .is_ok()
    })
}

impl Desk<'_> {
    /// The request as the named player's own. It is answered at their address, whoever sent it.
    ///
    /// Not to be called inside [`Desk::attempt`], whose rollback would forget a wrong guess.
    pub fn log_in(&self, request: &Request, login: &Login) -> Result<Result<Request, Refusal>> {
        let Some(player) = self.db.player_named(&login.name)? else {
            return Ok(Err(Refusal::WrongPassword));
        };
        let subject = player.id.to_string();
        if self.db.count(GUESSES, &subject, self.now)? >= MAX_GUESSES {
            return Ok(Err(Refusal::TooManyGuesses));
        }
        let right = player
            .password_hash
            .as_deref()
            .is_some_and(|hash| matches(&login.password, hash));
        let Some(usual) = player.contact.filter(|_| right) else {
            self.db.add_to(GUESSES, &subject, self.now)?;
            return Ok(Err(Refusal::WrongPassword));
        };
        if self.db.is_banned(&self.db.contact(usual)?.address)? {
            return Ok(Err(Refusal::WrongPassword));
        }
        let own_mail = request.contact.player == Some(player.id);
        let contact = if own_mail { request.contact.id } else { usual };
        self.db.update_player(player.id, |it| {
            (it.active_at, it.contact) = (self.now, Some(contact))
        })?;
        Ok(Ok(Request {
            contact: self.db.contact(contact)?,
            proven: true,
            game: None,
            aside: None,
            held: None,
            ..request.clone()
        }))
    }

    pub fn sign_up(&mut self, request: &mut Request, name: &str, password: &Password) -> Step {
        let player = self.take_name(request, name)?;
        let hash = request
            .password_hash
            .take()
            .map_or_else(|| hash(password), Ok)?;
        self.db
            .update_player(player.id, |it| it.password_hash = Some(hash))?;
        self.db.clear(GUESSES, &player.id.to_string())?;
        self.answer(request, SUBJECT)
            .say(Notice::SignedUp(player.name));
        Ok(())
    }

    pub fn change_password(&mut self, request: &mut Request, password: &Password) -> Result<()> {
        let hash = hash(password)?;
        self.db
            .update_player(self.enrol(&mut request.contact)?.id, |it| {
                it.password_hash = Some(hash)
            })?;
        self.answer(request, SUBJECT).say(Notice::PasswordChanged);
        Ok(())
    }
}
