//! `hexpost queue`, which lists, shows, retries and drops mail that is stuck.

use std::io::{Write, stdout};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};

use super::admin::author;
use super::listing::print_table;
use crate::clock;
use crate::club::{AddressState, MailId};
use crate::config::Config;
use crate::mail::printable;
use crate::store::{AuditRow, Db, QueueEntry, Store};
use crate::wording::{Message, StoredMessage, messages};

messages! {
    AuditRetriedMail { name: String },
    AuditDroppedMail { name: String },
}

#[derive(Subcommand)]
pub enum QueueCommand {
    /// List the mails; the same as no subcommand
    List,
    /// List the mails that were left unanswered, each with the reason
    Ignored,
    /// List the mails that got a question
    Asked,
    /// Print one mail as it is stored, and the evidence for what was read in it
    Show {
        #[arg(value_parser = ["in", "out"])]
        direction: String,
        id: i64,
    },
    /// Try mails again, as if they were new; an ignored one is then read as a person's
    Retry(Selection),
    /// Give mails up for good
    Drop(Selection),
}

#[derive(Args)]
pub struct Selection {
    #[arg(value_parser = ["in", "out"], required_unless_present = "all", requires = "ids")]
    direction: Option<String>,
    /// Their numbers in the list
    ids: Vec<i64>,
    /// Every mail that has failed or is in quarantine
    #[arg(long, conflicts_with = "direction")]
    all: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Retry,
    Drop,
}

pub fn queue(config: &Config, command: &QueueCommand) -> Result<()> {
    let mut store = Store::open(&config.database)?;
    let descriptions = match command {
        QueueCommand::List => return list(&store.read().queue_entries()?),
        QueueCommand::Ignored => return list_read(store.read(), "ignored"),
        QueueCommand::Asked => return list_read(store.read(), "asked"),
        QueueCommand::Show { direction, id } => {
            return show(store.read(), &find(store.read(), direction, *id)?);
        }
        QueueCommand::Retry(selection) => {
            store.write(|db| change(config, db, selection, Change::Retry))?
        }
        QueueCommand::Drop(selection) => {
            store.write(|db| change(config, db, selection, Change::Drop))?
        }
    };
    if descriptions.is_empty() {
        writeln!(stdout(), "There is no such mail to deal with.")?;
    }
    for description in descriptions {
        writeln!(stdout(), "{description}")?;
    }
    Ok(())
}

fn list(mails: &[QueueEntry]) -> Result<()> {
    print_table(
        &["MAIL", "STATE", "SINCE", "TO", "CAUSE"],
        mails.iter().map(row),
    )
}

fn list_read(db: Db, state: &str) -> Result<()> {
    let headings = ["MAIL", "STATE", "SINCE", "FROM", "CAUSE"];
    print_table(&headings, db.read_mails(state)?.iter().map(row))
}

fn row(mail: &QueueEntry) -> Vec<String> {
    let recipient = mail
        .recipient
        .clone()
        .map(|(_, address)| address)
        .unwrap_or_default();
    let cause = mail.cause.clone().unwrap_or_default();
    vec![
        mail.name(),
        mail.state.clone(),
        clock::in_utc(mail.since),
        recipient,
        cause,
    ]
}

fn show(db: Db, mail: &QueueEntry) -> Result<()> {
    list(std::slice::from_ref(mail))?;
    let text = db
        .text_of(mail)?
        .unwrap_or_else(|| b"(Its text is not stored.)".to_vec());
    let mut out = stdout().lock();
    writeln!(out)?;
    // Control characters in a stranger's mail must not reach the terminal.
    let escaped = |line: &str| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
    let reading = mail.is_incoming().then(|| db.reading_of(MailId(mail.id)));
    let reading = reading
        .transpose()?
        .flatten()
        .map_or(String::new(), |it| it + "\n");
    for line in reading
        .lines()
        .chain(String::from_utf8_lossy(&text).lines())
    {
        writeln!(out, "{}", escaped(line))?;
    }
    Ok(())
}

fn find(db: Db, direction: &str, id: i64) -> Result<QueueEntry> {
    db.queue_entry(direction, id)?
        .with_context(|| format!("{direction} {id} is not in the queue; `hexpost queue` lists it"))
}

/// Changes all of the selected mails or, after an error, none. Returns a line about each.
fn change(config: &Config, db: Db, selection: &Selection, change: Change) -> Result<Vec<String>> {
    let mut mails = Vec::new();
    match &selection.direction {
        Some(direction) => {
            for &id in &selection.ids {
                mails.push(find(db, direction, id)?);
            }
        }
        None => {
            for mail in db
                .queue_entries()?
                .into_iter()
                .filter(|mail| ["failed", "quarantined"].contains(&&*mail.state))
            {
                if change == Change::Drop || why_unsendable(db, &mail)?.is_none() {
                    mails.push(mail);
                }
            }
        }
    }
    let apply = |mail: &QueueEntry| {
        // The daemon may be applying a new mail at this moment.
        ensure!(
            mail.state != "new",
            "{} is only waiting its turn; run hexpost to apply it",
            mail.name()
        );
        ensure!(
            !["applied", "asked"].contains(&&*mail.state),
            "{} has been answered already",
            mail.name()
        );
        let name = mail.name();
        let description: Message = match change {
            Change::Retry => retry(db, mail).map(|()| AuditRetriedMail { name }.into())?,
            Change::Drop => db
                .drop_queue_entry(mail)
                .map(|()| AuditDroppedMail { name }.into())?,
        };
        let description = StoredMessage::new(description, &config.settings.languages)?;
        let reason = mail.cause.as_deref().map(printable);
        db.add_audit_row(&AuditRow {
            at: clock::now(),
            author: author(),
            description: description.clone(),
            reason,
        })?;
        Ok(description.english)
    };
    mails.iter().map(apply).collect()
}

fn retry(db: Db, mail: &QueueEntry) -> Result<()> {
    match why_unsendable(db, mail)? {
        Some(why) => bail!(
            "{} cannot be sent, because {why}; drop it instead",
            mail.name()
        ),
        None => db.retry_queue_entry(mail, clock::now()),
    }
}

/// Why an outgoing mail cannot be sent even if the operator retries it, if there is a reason.
fn why_unsendable(db: Db, mail: &QueueEntry) -> Result<Option<&'static str>> {
    let Some((contact, _)) = mail.recipient.clone().filter(|_| !mail.is_incoming()) else {
        return Ok(None);
    };
    let contact = db.contact(contact)?;
    Ok(if contact.state == AddressState::Stopped {
        Some("its reader has asked for no more mail")
    } else if db.is_banned(&contact.address)? {
        Some("its reader is banned")
    } else if db.text_of(mail)?.is_none() {
        Some("it was withheld before it was written, or its text is no longer kept")
    } else {
        None
    })
}
