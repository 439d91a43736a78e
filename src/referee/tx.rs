//! The context that every rule is given: one transaction, with its time, settings and outbox.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::Result;

use super::outbox::Outbox;
use super::settings::Settings;
use crate::clock::Timestamp;
use crate::club::{Contact, EventId, GameId};
use crate::mail::{Address, Attached};
use crate::store::{Db, RollingCount};
use crate::wording::{Language, Message};

/// A rule takes `&mut Tx` if it adds to these drafts or ends a game, and `&Tx` otherwise.
pub struct Tx<'a> {
    pub db: Db<'a>,
    pub settings: &'a Settings,
    pub now: Timestamp,
    /// The letters written so far. They become mail when the transaction's work is done.
    pub outbox: Outbox,
    /// The games of events that this command has ended or corrected so far.
    pub event_results: BTreeSet<(EventId, GameId)>,
    pub enclosure: Enclosure,
    /// The work is done only to describe it in a question, and will be rolled back. No mail is
    /// queued, and no ratings are recomputed.
    pub is_rehearsal: bool,
}

/// What an admin command hands the organiser beside its description. Unlike the description, it is
/// not logged, and may differ between the question and the answer.
#[derive(Default)]
pub struct Enclosure {
    /// It comes before the description, and the remarks come after.
    pub warning: Option<Message>,
    pub remarks: Vec<Message>,
    pub file: Option<Attached>,
}

impl<'a> Tx<'a> {
    pub fn new(db: Db<'a>, settings: &'a Settings, now: Timestamp) -> Tx<'a> {
        Tx {
            db,
            settings,
            now,
            outbox: Outbox::default(),
            event_results: BTreeSet::new(),
            enclosure: Enclosure::default(),
            is_rehearsal: false,
        }
    }

    /// The same transaction with an empty outbox, for letters that must not be merged with those
    /// written so far. The caller queues them.
    pub fn with_own_outbox(&self) -> Tx<'a> {
        Tx {
            is_rehearsal: self.is_rehearsal,
            ..Tx::new(self.db, self.settings, self.now)
        }
    }

    /// The language that the owner of this address reads. It is the club's if they have none of
    /// their own, or one that the club no longer has.
    pub fn language_of(&self, contact: &Contact) -> &'a Arc<Language> {
        self.settings
            .languages
            .find_or_club(contact.language.as_deref())
    }

    /// Whether a ban covers this address. An organiser is never banned, even with their domain.
    pub fn is_banned(&self, address: &Address) -> Result<bool> {
        Ok(!self.settings.club.organisers.contains(address) && self.db.is_banned(address)?)
    }

    /// Uses up one of an allowance of `most`, and returns false if none was left.
    pub fn spend(&self, counted: RollingCount, subject: &str, most: u32) -> Result<bool> {
        let allowed = self.db.recent_count(counted, subject, self.now)? < most;
        if allowed {
            self.db.add_to_count(counted, subject, self.now)?;
        }
        Ok(allowed)
    }
}
