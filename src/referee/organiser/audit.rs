//! The record of what organisers have done.

use anyhow::Result;

use crate::referee::tx::Tx;
use crate::store::AuditRow;
use crate::wording::{Language, Message};

/// Returns the deed in words.
pub fn audit(tx: Tx, author: &str, deed: &Message, reason: Option<&str>) -> Result<String> {
    let deed = Language::standard().words(deed)?;
    tx.db.add_audit_row(&AuditRow {
        at: tx.now,
        author: author.to_owned(),
        deed: deed.clone(),
        reason: reason.map(str::to_owned),
    })?;
    Ok(deed)
}
