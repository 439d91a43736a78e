//! Finding the mail that a delivery report is about.

use anyhow::Result;

use crate::mail::{Blame, Bounced, ReplyKey};
use crate::referee::delivery::{record_rejection, suspension};
use crate::referee::tx::Tx;
use crate::store::KeyRecord;

/// A bounce is true if it quotes the key of a mail to the address that it names.
pub fn receive(tx: Tx, keys: &[ReplyKey], failed: &[Bounced]) -> Result<&'static str> {
    for key in keys {
        if let Some(record) = tx.db.find_key(key)? {
            if take_bounce(tx, key, &record, failed)? {
                return Ok("a bounce");
            }
            // The other keys are of earlier mails, which the bounced one names in its References.
            break;
        }
    }
    Ok("ignored: a bounce of no mail of ours, or one already counted")
}

/// A mail counts once for each time that it is sent.
fn take_bounce(tx: Tx, key: &ReplyKey, record: &KeyRecord, failed: &[Bounced]) -> Result<bool> {
    let address = tx.db.contact(record.contact)?.address;
    let is_meant = |bounce: &&Bounced| bounce.recipient.as_ref().is_none_or(|it| *it == address);
    let Some(Bounced { rejection, .. }) = failed.iter().find(is_meant) else {
        return Ok(false);
    };
    let is_first = tx.db.mark_bounced(key)?;
    match record.letter.map_or(Ok(None), |id| tx.db.tried(id))? {
        Some(mail) if mail.sent_at.is_some() => {
            record_rejection(tx.db, mail.id, rejection, tx.now)?;
            Ok(true)
        }
        // Its row has been pruned.
        None if is_first && rejection.blame == Blame::NoMailbox => {
            suspension::count_bounce(tx.db, record.contact, tx.now)?;
            Ok(true)
        }
        _ => Ok(false),
    }
}
