//! Applying each accepted mail once, or putting it in quarantine.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::receive::{Arrived, receive};
use crate::clock::Timestamp;
use crate::command::{may_hold_password, surely_holds_password};
use crate::mail::{self, Incoming, MailKind};
use crate::referee::settings::Settings;
use crate::referee::tx::Tx;
use crate::store::{self, Db, ReceivedMail, Store};

/// After this many attempts that never finished, we assume that the mail is what kills the process.
const MAX_ATTEMPTS: u32 = 5;
/// From this attempt on, the process waits for a moment before the attempt is counted. If it is
/// being killed from outside again and again, it dies during the wait, and no mail is blamed.
const SUSPECT_AFTER: u32 = 2;
const PROBATION: Duration = Duration::from_secs(1);
/// Up to this many mails share a transaction, and so one wait for the disk. The group ends early
/// once it has taken `GROUP_TIME`.
const GROUP: u32 = 64;
const GROUP_TIME: Duration = Duration::from_millis(200);

/// Parses a mail, given its bytes and whether they were cut short. Tests supply their own.
type Parser<'a> = &'a dyn Fn(&[u8], bool) -> Incoming;

/// Applies the oldest of the waiting mails. False if there are none.
pub fn apply_next(settings: &Settings, store: &mut Store, now: Timestamp) -> Result<bool> {
    let context = mail::Context {
        own_address: &settings.sender.address,
        authserv_id: settings.authserv_id.as_deref(),
    };
    apply_next_with(settings, store, now, &|raw, truncated| {
        mail::read(raw, truncated, &context)
    })
}

fn apply_next_with(
    settings: &Settings,
    store: &mut Store,
    now: Timestamp,
    read: Parser,
) -> Result<bool> {
    let group = next_group(store.read())?;
    let Some(&ReceivedMail {
        id: first,
        attempts,
        ..
    }) = group.first()
    else {
        return Ok(false);
    };
    let outcome = if attempts >= MAX_ATTEMPTS {
        Err(anyhow!(
            "the process died {attempts} times while applying it"
        ))
    } else {
        if attempts >= SUSPECT_AFTER {
            std::thread::sleep(PROBATION);
        }
        set_attempts(store, &group, attempts + 1)?;
        let apply = || store.write(|db| apply_group(&Tx::new(db, settings, now), &group, read));
        catch_unwind(AssertUnwindSafe(apply))
            .unwrap_or_else(|_| Err(anyhow!("reading it caused a panic")))
    };
    match outcome {
        Ok(notes) => {
            for (mail, note) in group.iter().zip(notes) {
                tracing::info!(mail = mail.id.0, "{note}");
            }
        }
        Err(error) if store::machine_fault_advice(&error).is_some() => {
            // The machine is at fault, so the attempt does not count. If this write fails too, the
            // next attempt cannot be counted either.
            let _ = set_attempts(store, &group, attempts);
            return Err(error);
        }
        // Each of them will now be tried alone.
        Err(_) if group.len() > 1 => {}
        Err(error) => {
            store.write(|db| db.quarantine(first, &format!("{error:#}")))?;
            tracing::error!(
                mail = first.0,
                "quarantined: {error:#}; `hexpost queue` lists it"
            );
        }
    }
    Ok(true)
}

/// A mail that has been tried before goes alone, so that a fault is blamed on the right one.
fn next_group(db: Db) -> Result<Vec<ReceivedMail>> {
    let mut group = db.next_received(GROUP)?;
    let untried = group.iter().take_while(|mail| mail.attempts == 0).count();
    group.truncate(untried.max(1));
    Ok(group)
}

fn set_attempts(store: &mut Store, group: &[ReceivedMail], attempts: u32) -> Result<()> {
    store.write(|db| {
        for mail in group {
            db.set_attempts(mail.id, attempts)?;
        }
        Ok(())
    })
}

/// Returns what became of each mail that there was time for.
fn apply_group(tx: &Tx, group: &[ReceivedMail], read: Parser) -> Result<Vec<String>> {
    let started = Instant::now();
    let mut notes = Vec::new();
    for mail in group {
        if notes.is_empty() || started.elapsed() < GROUP_TIME {
            notes.push(apply(tx, mail, read)?);
        } else {
            tx.db.set_attempts(mail.id, mail.attempts)?;
        }
    }
    Ok(notes)
}

fn apply(tx: &Tx, &ReceivedMail { id, forced, .. }: &ReceivedMail, read: Parser) -> Result<String> {
    let (raw, truncated) = tx.db.raw_mail(id)?;
    let mail = read(&raw, truncated);
    let is_new =
        tx.db.claim_fingerprint(id, &mail.fingerprint)? && !came_before_upgrade(tx, &mail, read)?;
    let note = if is_new || forced {
        receive(
            tx,
            &Arrived {
                id,
                mail: &mail,
                forced,
            },
        )?
    } else {
        "ignored: a duplicate".to_owned()
    };
    tx.db.mark_done(id, mail.from.as_ref(), &note)?;
    if mail.whole_text.lines().any(may_hold_password) {
        // Our stored copy is erased on suspicion. The one in the mailbox is erased only if we are
        // sure, because it may be the operator's own mail.
        let is_sure = matches!(mail.kind, MailKind::Person(_))
            && mail.whole_text.lines().any(surely_holds_password);
        tx.db.erase_mail(id, is_sure)?;
    }
    Ok(match &mail.from {
        Some(from) => format!("from {from}: {note}"),
        None => note,
    })
}

/// The check for a duplicate of a mail that an older hexpost applied. That stored a fingerprint of
/// the Message-ID alone, so the text is compared too if it is still stored.
fn came_before_upgrade(tx: &Tx, mail: &Incoming, read: Parser) -> Result<bool> {
    let Some(fingerprint) = mail.id_fingerprint else {
        return Ok(false);
    };
    Ok(match tx.db.whole_mail_with(&fingerprint)? {
        Some(Some(raw)) => read(&raw, false).fingerprint == mail.fingerprint,
        Some(None) => true,
        None => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::MailId;

    fn store_with(subjects: &[&str]) -> Store {
        let mut store = Store::in_memory();
        for subject in subjects {
            let raw = format!("From: ann@example.org\nSubject: {subject}\n\n");
            store
                .write(|db| db.accept(raw.as_bytes(), raw.len(), 1 << 20, 0))
                .unwrap();
        }
        store
    }

    fn states(store: &Store) -> Vec<String> {
        store
            .read()
            .queue_entries()
            .unwrap()
            .into_iter()
            .map(|it| format!("{} {}", it.direction, it.state))
            .collect()
    }

    #[test]
    fn a_mail_that_panics_the_parser_is_quarantined_and_the_rest_flow() {
        let settings = Settings::for_tests();
        let mut store = store_with(&["help", "poison", "play"]);
        let read = |raw: &[u8], truncated| {
            assert!(!raw.ends_with(b"poison\n\n"), "a fault in the parser");
            mail::read(
                raw,
                truncated,
                &mail::Context {
                    own_address: &settings.sender.address,
                    authserv_id: None,
                },
            )
        };
        while apply_next_with(&settings, &mut store, 0, &read).unwrap() {}
        assert_eq!(
            states(&store),
            ["in quarantined", "out queued", "out queued"]
        );
        assert_eq!(store.read().all_games().unwrap().len(), 1);
    }

    #[test]
    fn a_mail_that_keeps_killing_the_process_is_quarantined_unread() {
        let settings = Settings::for_tests();
        let mut store = store_with(&["play", "help"]);
        store
            .write(|db| db.set_attempts(MailId(1), MAX_ATTEMPTS))
            .unwrap();
        while apply_next(&settings, &mut store, 0).unwrap() {}
        assert_eq!(states(&store), ["in quarantined", "out queued"]);
        assert!(store.read().all_games().unwrap().is_empty());
    }

    #[test]
    fn a_full_disk_loses_nothing_and_never_counts_against_the_mail() {
        let settings = Settings::for_tests();
        let mut store = store_with(&["play"]);
        store.limit_pages(1);
        for _ in 0..2 * MAX_ATTEMPTS {
            let error = apply_next(&settings, &mut store, 0).unwrap_err();
            assert_eq!(
                store::machine_fault_advice(&error),
                Some("free some space on the database's disk")
            );
        }
        assert!(store.read().all_games().unwrap().is_empty());
        store.limit_pages(1_000_000);
        while apply_next(&settings, &mut store, 0).unwrap() {}
        assert_eq!(states(&store), ["out queued"]);
        assert_eq!(store.read().all_games().unwrap().len(), 1);
    }
}
