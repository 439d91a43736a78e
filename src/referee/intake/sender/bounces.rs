//! Suspending mail to an address that does not take it.

use anyhow::Result;

use crate::clock::{DAY, Timestamp};
use crate::club::{AddressState, Contact, ContactId};
use crate::mail::{Address, ReplyKey};
use crate::referee::tx::Tx;
use crate::store::{Db, Tally};

const BOUNCES: Tally = Tally {
    kind: "bounces",
    seconds: 90 * DAY,
};
const MAX_BOUNCES: u32 = 3;

/// Records that one more mail to this address has failed for good.
pub fn count_bounce(db: Db, contact: ContactId, now: Timestamp) -> Result<()> {
    let Contact { address, state, .. } = db.contact(contact)?;
    db.add_to(BOUNCES, address.as_str(), now)?;
    if state == AddressState::Open && db.count(BOUNCES, address.as_str(), now)? >= MAX_BOUNCES {
        db.set_address_state(contact, AddressState::Suspended)?;
        tracing::warn!("mail to {address} keeps bouncing, and is suspended until it writes again");
    }
    Ok(())
}

/// A bounce is true if it quotes the key of a mail to the address that it names. Each mail counts
/// once.
pub fn receive(tx: Tx, keys: &[ReplyKey], failed: &[Address]) -> Result<&'static str> {
    for key in keys {
        let Some(record) = tx.db.find_key(key)? else {
            continue;
        };
        if failed.contains(&tx.db.contact(record.contact)?.address) && tx.db.mark_bounced(key)? {
            count_bounce(tx.db, record.contact, tx.now)?;
            return Ok("a bounce");
        }
        // The other keys are of earlier mails, which the bounced one names in its References.
        break;
    }
    Ok("ignored: a bounce of no mail of ours, or one already counted")
}

pub fn forget(tx: Tx, contact: &Contact) -> Result<()> {
    tx.db.clear(BOUNCES, contact.address.as_str())
}
