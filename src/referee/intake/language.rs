//! Which mail decides a person's language: their first, unless it may be a machine's or a forger's.

use std::sync::Arc;

use anyhow::Result;

use super::authenticate::Request;
use crate::club::{Contact, LanguageState};
use crate::mail::Typed;
use crate::reader::{self, Subject};
use crate::referee::actor::Proof;
use crate::referee::tx::Tx;
use crate::wording::Language;

/// The language that the mail plainly shows, unless its sender's is settled already.
pub fn shown<'a>(
    tx: &Tx<'a>,
    sender: &Contact,
    subject: Subject,
    typed: &Typed,
) -> Option<&'a Arc<Language>> {
    match sender.language_state {
        LanguageState::Settled => None,
        _ => reader::language_shown(subject, typed, &tx.settings.languages),
    }
}

/// Takes the language of a person's mail for theirs, if the mail counts as their first.
pub fn learn(
    tx: &Tx,
    request: &Request,
    contact: &Contact,
    shown: Option<&Language>,
) -> Result<()> {
    let sender = &request.sender;
    let shown = shown.map(|it| it.tag.as_str());
    let earlier = contact.language.as_deref();
    let (language, state) = match contact.language_state {
        LanguageState::Open if sender.is_proven() => (shown, LanguageState::Settled),
        // Most newcomers cannot prove their first mail, and have no account for a forger to harm.
        LanguageState::Open if sender.proof == Proof::Stranger => (shown, LanguageState::Unproven),
        // A reply shows that the owner has seen our answer, and goes on from there.
        LanguageState::Unproven if sender.is_proven() && request.key.is_some() => {
            (earlier, LanguageState::Settled)
        }
        // This mail has passed DMARC and the earlier one did not, so that one was probably forged.
        LanguageState::Unproven if sender.is_proven() => {
            (shown.or(earlier), LanguageState::Settled)
        }
        _ => return Ok(()),
    };
    tx.db.set_language(contact.id, language, state)
}
