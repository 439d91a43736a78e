//! Sending the queued mail, which is the last of the four commits. A mail is sent outside any
//! transaction, and the outcome is recorded afterwards.

use anyhow::{Result, anyhow};

use super::quota::{QuotaPolicy, WAITING_FOR_QUOTA};
use crate::clock::Timestamp;
use crate::club::OutboxId;
use crate::config::Config;
use crate::mail::{Address, Rejection};
use crate::referee::{Reach, record_rejection};
use crate::store::Store;
use crate::transport::{Courier, Fault, Parcel, SendError};

/// How many mails are chosen at a time.
const BATCH: u32 = 256;
/// After this many refusals in a row that are our fault, the rest of the queue is not tried.
const MAX_REFUSALS_IN_A_ROW: u32 = 5;

/// Sends the mail in the outgoing queue.
pub struct Mailer {
    courier: Box<dyn Courier>,
    from: Address,
    quota: QuotaPolicy,
    /// Mails that were sent, but are not yet marked as sent in the database. If marking them fails,
    /// this list keeps them from being sent again.
    unrecorded: Vec<OutboxId>,
}

/// One pass over the queue.
struct Round<'a> {
    now: &'a dyn Fn() -> Timestamp,
    /// The mails that were refused through our fault. They are still due, but are not tried again
    /// in this round.
    refused: Vec<OutboxId>,
    refusals_left: u32,
}

impl Mailer {
    pub fn new(config: &Config) -> Result<Mailer> {
        let from = config.settings.sender.address.clone();
        Ok(Mailer {
            courier: config.outbox.courier(&from)?,
            from,
            quota: QuotaPolicy::new(config),
            unrecorded: Vec::new(),
        })
    }

    /// Tries the login, without sending anything.
    pub fn try_login(&mut self) -> Result<(), Fault> {
        self.courier.open()
    }

    /// Sends until nothing is due, the quota is used, or `stop` says so. An `Err` means that the
    /// whole queue has to wait.
    pub fn send_due(
        &mut self,
        store: &mut Store,
        now: &dyn Fn() -> Timestamp,
        stop: &dyn Fn() -> bool,
    ) -> Result<()> {
        self.record_sent(store, now())?;
        let paused_until = store.read().blockage()?.and_then(|it| it.paused_until);
        if paused_until.is_none_or(|until| until <= now()) {
            self.send_round(store, now, stop)?;
        }
        match store.read().blockage()? {
            Some(blockage) => Err(anyhow!(
                "our mail is not getting through: {}; it is kept and tried again; check the \
                 account's quota and standing, and that it may send as `address`",
                blockage.reason
            )),
            None => Ok(()),
        }
    }

    fn send_round(
        &mut self,
        store: &mut Store,
        now: &dyn Fn() -> Timestamp,
        stop: &dyn Fn() -> bool,
    ) -> Result<()> {
        // Mail that is put off during this round waits for the next, however long this one takes.
        let started = now();
        let mut round = Round {
            now,
            refused: Vec::new(),
            refusals_left: MAX_REFUSALS_IN_A_ROW,
        };
        loop {
            let due = self
                .quota
                .next(store.read(), started, now(), BATCH, &round.refused)?;
            if due.is_empty() {
                if self.quota.is_limited() && !store.read().oldest_due(started, 1)?.is_empty() {
                    store.write(|db| db.set_wait_reason(WAITING_FOR_QUOTA))?;
                }
                return Ok(());
            }
            for group in due.chunks(self.courier.group_size()) {
                if stop() || round.refusals_left == 0 {
                    return Ok(());
                }
                self.send_group(store, group, &mut round)?;
                self.record_sent(store, now())?;
            }
        }
    }

    fn send_group(
        &mut self,
        store: &mut Store,
        group: &[OutboxId],
        round: &mut Round,
    ) -> Result<()> {
        self.courier.open()?;
        let mut handed_over = Vec::new();
        for &id in group {
            let Some(mail) = store.read().queued(id)? else {
                continue;
            };
            let name = format!("{}.M{:09}.hexpost", mail.created_at, mail.id.0);
            let parcel = Parcel {
                name: &name,
                from: self.from.as_str(),
                to: mail.to.as_str(),
                raw: &mail.raw,
            };
            match self.courier.send(&parcel) {
                Ok(()) => {
                    round.refusals_left = MAX_REFUSALS_IN_A_ROW;
                    handed_over.push((id, mail.cause, mail.to));
                }
                Err(SendError::Paused(fault)) => {
                    // The mail moves to the back of the queue, in case it is the only one that
                    // causes this error.
                    store.write(|db| db.requeue(id, &fault.to_string()))?;
                    return Err(fault.into());
                }
                Err(SendError::Rejected(rejection)) => {
                    self.record_refusal(store, id, &rejection, round)?;
                }
            }
        }
        self.courier.finish_group()?;
        for (id, cause, to) in handed_over {
            tracing::info!(
                mail = cause.map(|cause| cause.0),
                letter = id.0,
                "sent to {to}"
            );
            self.unrecorded.push(id);
        }
        Ok(())
    }

    fn record_refusal(
        &self,
        store: &mut Store,
        id: OutboxId,
        rejection: &Rejection,
        round: &mut Round,
    ) -> Result<()> {
        let now = (round.now)();
        let reach = store.write(|db| {
            let reach = record_rejection(db, id, rejection, now)?;
            if reach == Reach::ThisMail && rejection.is_permanent {
                self.quota.charge(db, id, now)?;
            }
            Ok(reach)
        })?;
        round.refusals_left = match reach {
            Reach::ThisMail => return Ok(()),
            Reach::PerhapsAll => round.refusals_left.saturating_sub(1),
            Reach::All => 0,
        };
        round.refused.push(id);
        Ok(())
    }

    fn record_sent(&mut self, store: &mut Store, now: Timestamp) -> Result<()> {
        if !self.unrecorded.is_empty() {
            store.write(|db| {
                for &id in &self.unrecorded {
                    db.mark_sent(id, now)?;
                    self.quota.charge(db, id, now)?;
                }
                Ok(())
            })?;
            self.unrecorded.clear();
        }
        Ok(())
    }

    /// Closes a connection that has not been used for a while.
    pub fn close_if_idle(&mut self) {
        self.courier.close_if_idle();
    }

    pub fn close(&mut self) {
        self.courier.close();
    }
}
