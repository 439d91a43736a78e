//! The fourth commit: sending outside any transaction, then recording how it went.

use anyhow::Result;

use super::quota::{Ration, WAITING};
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::LetterId;
use crate::config::Config;
use crate::mail::{Address, ReplyKey};
use crate::referee::count_bounce;
use crate::store::{Db, Queued, Store};
use crate::transport::{Courier, Fault, Parcel, Unsent};

const FIRST_RETRY_SECONDS: i64 = 15;
const GIVE_UP_AFTER: i64 = 5 * DAY;
/// How many mails are chosen at a time.
const BATCH: u32 = 256;

pub struct Sender {
    courier: Box<dyn Courier>,
    from: Address,
    ration: Ration,
    /// Mails that went out but could not be marked so, and must not go out again at every retry.
    unrecorded: Vec<LetterId>,
}

impl Sender {
    pub fn new(config: &Config) -> Result<Sender> {
        let from = config.referee.sender.address.clone();
        Ok(Sender {
            courier: config.outbox.courier(&from)?,
            from,
            ration: Ration::new(config),
            unrecorded: Vec::new(),
        })
    }

    /// Tries the login, with nothing to send.
    pub fn probe(&mut self) -> Result<(), Fault> {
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
        // Mail that is put off during this round waits for the next, however long this one takes.
        let started = now();
        self.record_sent(store, now())?;
        loop {
            let due = self.ration.next(store.read(), started, now(), BATCH)?;
            if due.is_empty() {
                if self.ration.is_limited() && !store.read().oldest_due(started, 1)?.is_empty() {
                    store.write(|db| db.explain_waiting(WAITING))?;
                }
                return Ok(());
            }
            for group in due.chunks(self.courier.group_size()) {
                if stop() {
                    return Ok(());
                }
                self.send_group(store, group, now)?;
                self.record_sent(store, now())?;
            }
        }
    }

    fn send_group(
        &mut self,
        store: &mut Store,
        group: &[LetterId],
        now: &dyn Fn() -> Timestamp,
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
                Ok(()) => handed_over.push((id, mail.cause, mail.to)),
                Err(Unsent::Paused(fault)) => {
                    // It goes to the back, in case the server says this of no other mail.
                    store.write(|db| db.requeue(id, &fault.to_string()))?;
                    return Err(fault.into());
                }
                Err(Unsent::Deferred(reason))
                    if mail.attempts == 0 || now() - mail.created_at < GIVE_UP_AFTER =>
                {
                    store.write(|db| put_off(db, &mail, &reason, now()))?;
                }
                Err(Unsent::Deferred(reason)) => {
                    let reason = format!("gave up after five days: {reason}");
                    store.write(|db| give_up(db, &mail, &reason, false, now()))?;
                }
                Err(Unsent::Rejected {
                    reason,
                    bad_recipient,
                }) => store.write(|db| {
                    self.ration.charge(db, now())?;
                    give_up(db, &mail, &reason, bad_recipient, now())
                })?,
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

    fn record_sent(&mut self, store: &mut Store, now: Timestamp) -> Result<()> {
        if !self.unrecorded.is_empty() {
            store.write(|db| {
                for &id in &self.unrecorded {
                    db.mark_sent(id)?;
                    self.ration.charge(db, now)?;
                }
                Ok(())
            })?;
            self.unrecorded.clear();
        }
        Ok(())
    }

    pub fn close(&mut self) {
        self.courier.close();
    }
}

fn put_off(db: Db, mail: &Queued, reason: &str, now: Timestamp) -> Result<()> {
    // A server may quote the Message-ID.
    let reason = ReplyKey::hide_in(reason);
    let wait = (FIRST_RETRY_SECONDS << mail.attempts.min(16)).min(HOUR);
    tracing::warn!(
        mail = mail.cause.map(|cause| cause.0),
        letter = mail.id.0,
        "not yet sent to {}: {reason}; trying again in {wait} s",
        mail.to
    );
    db.put_off(mail.id, now + wait, mail.attempts + 1, &reason)
}

fn give_up(db: Db, mail: &Queued, reason: &str, bad_recipient: bool, now: Timestamp) -> Result<()> {
    let reason = ReplyKey::hide_in(reason);
    tracing::error!(
        mail = mail.cause.map(|cause| cause.0),
        letter = mail.id.0,
        "failed to send to {}: {reason}; `hexpost queue` lists it",
        mail.to
    );
    db.mark_failed(mail.id, &reason, bad_recipient)?;
    if bad_recipient {
        count_bounce(db, mail.contact, now)
    } else {
        Ok(())
    }
}
