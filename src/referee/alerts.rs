//! Telling the operator, once, of what needs a person.

use anyhow::Result;

use super::Referee;
use super::desk::Desk;
use crate::clock::{HOUR, Timestamp};
use crate::render;
use crate::store::{Concern, Db, Priority, Raised};

impl Referee {
    pub fn alert_operator(&self, db: Db, now: Timestamp) -> Result<()> {
        let Some(operator) = &self.operator else {
            return Ok(());
        };
        let is_ripe = |raised: &Raised| match raised.concern {
            // The mail could only leave once it was out of date.
            Concern::Sending => false,
            // These often mend themselves.
            Concern::Fetching | Concern::Disk => now - raised.since >= HOUR,
            Concern::Quarantine | Concern::Failed | Concern::Quota => true,
        };
        let mut desk = Desk::new(self, db, now);
        for raised in db
            .concerns()?
            .into_iter()
            .filter(|raised| !raised.told && is_ripe(raised))
        {
            db.mark_told(raised.concern)?;
            let draft = desk.draft(db.find_or_add_contact(operator)?.id, None);
            (draft.subject, draft.priority) = (
                Some("Hex by mail: the server needs you"),
                Some(Priority::Alert),
            );
            render::alert(
                &mut draft.letter,
                raised.concern.name(),
                &raised.detail,
                raised.since,
            );
        }
        desk.post(None)
    }
}
