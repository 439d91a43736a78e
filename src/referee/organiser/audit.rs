//! The audit log of what organisers have done, and the lists that they can ask for by mail: `admin
//! log` and `members`.

use anyhow::Result;

use crate::clock::Zone;
use crate::club::ContactId;
use crate::letters::Block;
use crate::mail::Attached;
use crate::referee::tx::Tx;
use crate::roster;
use crate::store::AuditRow;
use crate::wording::{Message, StoredMessage, Time, messages};

messages! {
    MembersSubject,
    MembersAttached { total: usize },
    MemberRow { address: String, state: &'static str },
    LogSubject,
    LogIntroduction { total: usize, shown: usize },
    LogRow { when: Time, author: String, description: Message },
}

/// Adds a row to the audit log, and returns its description in English.
pub fn audit(tx: &Tx, author: &str, description: &Message, reason: Option<&str>) -> Result<String> {
    let description = StoredMessage::new(description.clone(), &tx.settings.languages)?;
    tx.db.add_audit_row(&AuditRow {
        at: tx.now,
        author: author.to_owned(),
        description: description.clone(),
        reason: reason.map(str::to_owned),
    })?;
    Ok(description.english)
}

const MEMBERS_SHOWN: usize = 200;
const AUDIT_ROWS_SHOWN: usize = 50;

pub fn send_members(tx: &mut Tx, organiser: ContactId) -> Result<()> {
    let members = tx.db.members()?;
    let file = roster::write(&members, tx.language_of(&tx.db.contact(organiser)?))?;
    let letter = tx.outbox.letter(organiser, MembersSubject);
    letter.say(MembersAttached {
        total: members.len(),
    });
    letter.attachments.push(Attached {
        name: "members.csv".to_owned(),
        media_type: "text/csv; charset=utf-8",
        // Without a byte order mark, Excel garbles accents.
        bytes: ["\u{feff}".as_bytes(), &file].concat(),
    });
    let rows = members.into_iter().take(MEMBERS_SHOWN).map(|member| {
        let row = MemberRow {
            address: member.address,
            state: member.state.into(),
        };
        (Message::Verbatim(member.name), row.into())
    });
    letter.add(Block::Table(rows.collect()));
    Ok(())
}

pub fn send_log(tx: &mut Tx, organiser: ContactId) -> Result<()> {
    let rows = tx.db.audit_rows()?;
    let letter = tx.outbox.letter(organiser, LogSubject);
    letter.say(LogIntroduction {
        total: rows.len(),
        shown: rows.len().min(AUDIT_ROWS_SHOWN),
    });
    for row in rows.into_iter().rev().take(AUDIT_ROWS_SHOWN) {
        letter.say(LogRow {
            when: Time(row.at, Zone::UTC),
            description: row.description_with_reason(),
            author: row.author,
        });
    }
    Ok(())
}
