//! The thread of a puzzle, a lesson or a study. Nothing is stored for it, because
//! the reply keys already say which mails belong to it.

use anyhow::Result;

use super::envelope::{Cause, Envelope};
use crate::referee::tx::Tx;

/// The Message-IDs to which the thread's next mail refers: our first mail in it, our latest, and
/// the mail that is answered. A tapped link writes a mail that refers to nothing, so the last of
/// these alone would not hold the thread together.
pub(super) fn references(
    tx: &Tx,
    envelope: &Envelope,
    thread: &str,
    answered: Option<&Cause>,
) -> Result<Vec<String>> {
    let keys = tx.db.keys_in_thread(envelope.to.id, thread)?;
    let ours = keys.first().into_iter().chain(keys.last());
    let mut references = Vec::from_iter(ours.map(|key| tx.settings.sender.message_id(key)));
    references.dedup();
    let answered = answered.filter(|cause| cause.may_join_coach(Some(thread)));
    references.extend(answered.and_then(|cause| cause.message_id.clone()));
    Ok(references)
}
