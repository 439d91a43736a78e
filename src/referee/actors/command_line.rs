//! `hexpost admin`, `hexpost import` and `hexpost restore`.

use anyhow::Result;

use super::single::execute_and_queue;
use crate::clock::Timestamp;
use crate::command::Decree;
use crate::referee::actor::Actor;
use crate::referee::command::Command;
use crate::referee::organiser::Import;
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::{Db, Replaced, Store};
use crate::wording::Language;

impl Referee {
    /// Returns what was done, as the audit log has it.
    pub fn decree(
        &self,
        store: &mut Store,
        decree: &Decree,
        author: &str,
        reason: Option<&str>,
        now: Timestamp,
    ) -> Result<String> {
        store.write(|db| self.decide(db, Command::Decree { decree, reason }, author, now))
    }

    /// For a database that has just been copied from `backup`. Returns what was done.
    pub fn resume_from_backup(
        &self,
        store: &mut Store,
        backup: &str,
        replaced: Option<&Replaced>,
        author: &str,
        now: Timestamp,
    ) -> Result<String> {
        store.write(|db| self.decide(db, Command::Restore(backup, replaced), author, now))
    }

    /// Returns what was done, or would be, a line for each thing.
    pub fn import(
        &self,
        store: &mut Store,
        import: Import,
        is_dry_run: bool,
        author: &str,
        now: Timestamp,
    ) -> Result<String> {
        store.write(|db| {
            db.savepoint()?;
            let report = self.decide(db, Command::Import(import), author, now)?;
            db.end_savepoint(!is_dry_run)?;
            Ok(report)
        })
    }

    fn decide(&self, db: Db, command: Command, author: &str, now: Timestamp) -> Result<String> {
        let tx = Tx::new(db, self, now);
        let effect = execute_and_queue(tx, Actor::Organiser(author), command, None)?;
        Language::standard().words(&effect.into_deed()?)
    }
}
