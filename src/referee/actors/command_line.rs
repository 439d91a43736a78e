//! `hexpost admin` and `hexpost restore`.

use anyhow::{Result, bail};

use super::single::execute_and_queue;
use crate::clock::Timestamp;
use crate::referee::actor::Actor;
use crate::referee::command::Command;
use crate::referee::organiser::Decree;
use crate::referee::refusal::Effect;
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::Store;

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
        self.decide(store, Command::Decree { decree, reason }, author, now)
    }

    /// For a database that has just been copied from `backup`. Returns what was done.
    pub fn resume_from_backup(
        &self,
        store: &mut Store,
        backup: &str,
        author: &str,
        now: Timestamp,
    ) -> Result<String> {
        self.decide(store, Command::Restore(backup), author, now)
    }

    fn decide(
        &self,
        store: &mut Store,
        command: Command,
        author: &str,
        now: Timestamp,
    ) -> Result<String> {
        store.write(|db| {
            match execute_and_queue(
                Tx::new(db, self, now),
                Actor::Organiser(author),
                command,
                None,
            )? {
                Effect::Decided(deed) => Ok(deed),
                _ => bail!("the decree left no audit row"),
            }
        })
    }
}
