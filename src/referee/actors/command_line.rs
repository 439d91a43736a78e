//! `hexpost admin`.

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
        store.write(|db| {
            let command = Command::Decree { decree, reason };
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
