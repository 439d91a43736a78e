//! Suspending mail to an address that does not take it.

use anyhow::Result;

use super::desk::Desk;
use crate::clock::{DAY, Timestamp};
use crate::mail::{Address, ReplyKey};
use crate::store::{AddressState, Contact, Db, Tally};

const BOUNCES: Tally = Tally {
    kind: "bounces",
    seconds: 90 * DAY,
};
const MAX_BOUNCES: u32 = 3;

/// Records that one more mail to this address has failed for good.
pub fn count_bounce(db: Db, contact: i64, now: Timestamp) -> Result<()> {
    let contact = db.contact(contact)?;
    db.add_to(BOUNCES, contact.address.as_str(), now)?;
    if contact.state == AddressState::Open
        && db.count(BOUNCES, contact.address.as_str(), now)? >= MAX_BOUNCES
    {
        db.set_address_state(contact.id, AddressState::Suspended)?;
        tracing::warn!(
            "mail to {} keeps bouncing, and is suspended until it writes again",
            contact.address
        );
    }
    Ok(())
}

impl Desk<'_> {
    /// A bounce is true if it quotes the key of a mail to the address that it names. Each mail counts once.
    pub fn receive_bounce(&self, keys: &[ReplyKey], failed: &[Address]) -> Result<&'static str> {
        // Only the first: the others are earlier mails, which the bounced one names in its References.
        for key in keys {
            if let Some(record) = self.db.find_key(key)? {
                if failed.contains(&self.db.contact(record.contact)?.address)
                    && self.db.mark_bounced(key)?
                {
                    return count_bounce(self.db, record.contact, self.now).map(|()| "a bounce");
                }
                break;
            }
        }
        Ok("ignored: a bounce of no mail of ours, or one already counted")
    }

    pub fn forget_bounces(&self, contact: &Contact) -> Result<()> {
        self.db.clear(BOUNCES, contact.address.as_str())
    }
}
