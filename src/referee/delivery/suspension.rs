//! Suspending mail to a mailbox that does not exist.

use anyhow::Result;

use crate::clock::{DAY, Timestamp};
use crate::club::{AddressState, Contact, ContactId};
use crate::store::{Db, Tally};

const BOUNCES: Tally = Tally {
    kind: "bounces",
    seconds: 90 * DAY,
};
const MAX_BOUNCES: u32 = 3;

/// Records that one more mail to this address has found no such mailbox.
pub fn count_bounce(db: Db, contact: ContactId, now: Timestamp) -> Result<()> {
    let Contact { address, state, .. } = db.contact(contact)?;
    db.add_to(BOUNCES, address.as_str(), now)?;
    if state == AddressState::Open && db.count(BOUNCES, address.as_str(), now)? >= MAX_BOUNCES {
        db.set_address_state(contact, AddressState::Suspended)?;
        tracing::warn!("mail to {address} keeps bouncing, and is suspended until it writes again");
    }
    Ok(())
}

pub fn forget_bounces(db: Db, contact: &Contact) -> Result<()> {
    db.clear(BOUNCES, contact.address.as_str())
}

/// Undoes what was counted against an address, once the fault has turned out to be ours.
pub(super) fn pardon(db: Db, contact: ContactId) -> Result<()> {
    let contact = db.contact(contact)?;
    forget_bounces(db, &contact)?;
    if contact.state == AddressState::Suspended {
        db.set_address_state(contact.id, AddressState::Open)?;
        db.release_suspended(contact.id)?;
    }
    Ok(())
}
