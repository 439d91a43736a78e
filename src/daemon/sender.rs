//! The fourth commit: sending outside any transaction, then recording how it went.

use anyhow::Result;

use crate::clock::{DAY, HOUR, Timestamp};
use crate::config::{Config, Outbox};
use crate::mail::{Address, ReplyKey};
use crate::referee::count_bounce;
use crate::store::{Queued, Store};
use crate::transport::{Courier, Fault, Maildir, Parcel, Smtp, Unsent};

const FIRST_RETRY_SECONDS: i64 = 15;
const GIVE_UP_AFTER: i64 = 5 * DAY;

pub(super) struct Sender {
    courier: Box<dyn Courier>,
    from: Address,
    /// A mail that went out but could not be marked so, and must not go out again at every retry.
    unrecorded: Option<i64>,
}

impl Sender {
    pub fn new(config: &Config) -> Result<Sender> {
        let from = config.referee.sender.address.clone();
        let courier: Box<dyn Courier> = match &config.outbox {
            Outbox::Maildir(path) => {
                let maildir = Maildir::new(path);
                // If this fails, so will the first mail, and be reported then.
                let _ = maildir.create();
                Box::new(maildir)
            }
            Outbox::Smtp(remote) => Box::new(Smtp::new(remote.account()?, from.domain())),
            Outbox::Sendmail(sendmail) => Box::new(sendmail.clone()),
        };
        Ok(Sender { courier, from, unrecorded: None })
    }

    /// Tries the login, with nothing to send.
    pub fn probe(&mut self) -> Result<(), Fault> {
        self.courier.open()
    }

    /// Sends until nothing is due or `stop` says so. An `Err` means that the whole queue has to wait.
    pub fn send_due(
        &mut self,
        store: &mut Store,
        now: &dyn Fn() -> Timestamp,
        stop: &dyn Fn() -> bool,
    ) -> Result<()> {
        // Mail that is put off during this round waits for the next, however long this one takes.
        let started = now();
        loop {
            if let Some(id) = self.unrecorded {
                store.write(|db| db.mark_sent(id))?;
                self.unrecorded = None;
            }
            let Some(mail) = store.read().next_due(started)?.filter(|_| !stop()) else { return Ok(()) };
            self.courier.open()?;
            let name = format!("{}.M{:09}.hexpost", mail.created_at, mail.id);
            match self.courier.send(&Parcel {
                name: &name,
                from: self.from.as_str(),
                to: mail.to.as_str(),
                raw: &mail.raw,
            }) {
                Ok(()) => {
                    tracing::info!(letter = mail.id, "sent to {}", mail.to);
                    self.unrecorded = Some(mail.id);
                }
                Err(unsent) => record_failure(store, &mail, unsent, now())?,
            }
        }
    }

    pub fn close(&mut self) {
        self.courier.close();
    }
}

fn record_failure(store: &mut Store, mail: &Queued, unsent: Unsent, now: Timestamp) -> Result<()> {
    let (reason, bad_recipient) = match unsent {
        Unsent::Paused(fault) => {
            // To the back of the queue, in case the server only ever says this of this mail.
            store.write(|db| db.requeue(mail.id, &fault.to_string()))?;
            return Err(fault.into());
        }
        Unsent::Deferred(reason) if mail.attempts == 0 || now - mail.created_at < GIVE_UP_AFTER => {
            let reason = ReplyKey::hide_in(&reason);
            let wait = (FIRST_RETRY_SECONDS << mail.attempts.min(16)).min(HOUR);
            tracing::warn!(
                letter = mail.id,
                "not yet sent to {}: {reason}; trying again in {wait} s",
                mail.to
            );
            return store.write(|db| db.put_off(mail.id, now + wait, mail.attempts + 1, &reason));
        }
        Unsent::Deferred(reason) => (format!("gave up after five days: {reason}"), false),
        Unsent::Rejected { reason, bad_recipient } => (reason, bad_recipient),
    };
    // A server may quote the Message-ID.
    let reason = ReplyKey::hide_in(&reason);
    tracing::error!(letter = mail.id, "failed to send to {}: {reason}; `hexpost queue` lists it", mail.to);
    store.write(|db| {
        db.mark_failed(mail.id, &reason)?;
        if bad_recipient { count_bounce(db, mail.contact, now) } else { Ok(()) }
    })
}
