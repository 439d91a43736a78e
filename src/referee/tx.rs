//! One transaction, with the time and the settings that hold throughout it.

use anyhow::Result;

use super::settings::Settings;
use crate::clock::Timestamp;
use crate::mail::Address;
use crate::store::{Db, Tally};

#[derive(Clone, Copy)]
pub struct Tx<'a> {
    pub db: Db<'a>,
    pub settings: &'a Settings,
    pub now: Timestamp,
    /// The work is done only to word a question, and will be taken back. So no mail is written, and
    /// no ratings are reworked.
    pub is_rehearsal: bool,
}

impl<'a> Tx<'a> {
    pub fn new(db: Db<'a>, settings: &'a Settings, now: Timestamp) -> Tx<'a> {
        Tx {
            db,
            settings,
            now,
            is_rehearsal: false,
        }
    }

    /// No ban locks out an organiser.
    pub fn is_banned(self, address: &Address) -> Result<bool> {
        Ok(!self.settings.club.organisers.contains(address) && self.db.is_banned(address)?)
    }

    /// Counts one event and returns true, unless `most` are counted already.
    pub fn spend(self, tally: Tally, subject: &str, most: u32) -> Result<bool> {
        let allowed = self.db.count(tally, subject, self.now)? < most;
        if allowed {
            self.db.add_to(tally, subject, self.now)?;
        }
        Ok(allowed)
    }
}
