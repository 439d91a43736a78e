//! Telling the operator, once, of what needs a person.

use anyhow::Result;
use chrono_tz::Tz;

use crate::clock::{HOUR, Timestamp};
use crate::club::{Concern, Raised};
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::store::Priority;
use crate::wording::{Time, messages};

messages! {
    AlertSubject,
    AlertIntroduction,
    Alert { since: Time, kind: &'static str, detail: String },
}

pub fn alert(tx: Tx, outbox: &mut Outbox) -> Result<()> {
    let Some(operator) = &tx.settings.operator else {
        return Ok(());
    };
    let mut news = tx.db.concerns()?;
    news.retain(|raised| !raised.told && is_worth_a_mail(raised, tx.now));
    if news.is_empty() {
        return Ok(());
    }
    let draft = outbox.draft(tx.db.find_or_add_contact(operator)?.id, None);
    draft.subject = Some(AlertSubject.into());
    draft.priority = Priority::Alert;
    draft.say(AlertIntroduction);
    for Raised {
        concern,
        since,
        detail,
        ..
    } in news
    {
        tx.db.mark_told(concern)?;
        draft.letter.headline(Alert {
            since: Time(since, Tz::UTC),
            kind: concern.name(),
            detail,
        });
    }
    Ok(())
}

fn is_worth_a_mail(raised: &Raised, now: Timestamp) -> bool {
    match raised.concern {
        // The mail could only leave once sending works again.
        Concern::Sending => false,
        // These often mend themselves.
        Concern::Fetching | Concern::Disk => now - raised.since >= HOUR,
        Concern::Quarantine | Concern::Failed | Concern::Quota => true,
    }
}
