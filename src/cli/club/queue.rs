//! `hexpost queue`.

use std::io::{Write, stdout};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};

use super::admin::author;
use super::table::print_table;
use crate::clock;
use crate::club::{AddressState, MailId};
use crate::config::Config;
use crate::mail::printable;
use crate::store::{AuditRow, Db, Store, Trouble};

#[derive(Subcommand)]
pub enum Task {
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
    Retry(Choice),
    /// Give mails up for good
    Drop(Choice),
}

#[derive(Args)]
pub struct Choice {
    #[arg(value_parser = ["in", "out"], required_unless_present = "all", requires = "ids")]
    direction: Option<String>,
    /// Their numbers in the list
    ids: Vec<i64>,
    /// Every mail that has failed or is in quarantine
    #[arg(long, conflicts_with = "direction")]
    all: bool,
}

pub fn queue(config: &Config, task: &Task) -> Result<()> {
    let mut store = Store::open(&config.database)?;
    let descriptions = match task {
        Task::List => return list(&store.read().troubles()?),
        Task::Ignored => return list_read(store.read(), "ignored"),
        Task::Asked => return list_read(store.read(), "asked"),
        Task::Show { direction, id } => {
            return show(store.read(), &find(store.read(), direction, *id)?);
        }
        Task::Retry(choice) => store.write(|db| change(db, choice, "retried", retry))?,
        Task::Drop(choice) => {
            store.write(|db| change(db, choice, "dropped", |db, mail| db.drop_trouble(mail)))?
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

fn list(mails: &[Trouble]) -> Result<()> {
    print_table(
        &["MAIL", "STATE", "SINCE", "TO", "CAUSE"],
        mails.iter().map(row),
    )
}

fn list_read(db: Db, state: &str) -> Result<()> {
    let headings = ["MAIL", "STATE", "SINCE", "FROM", "CAUSE"];
    print_table(&headings, db.read_mails(state)?.iter().map(row))
}

fn row(mail: &Trouble) -> Vec<String> {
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

fn show(db: Db, mail: &Trouble) -> Result<()> {
    list(std::slice::from_ref(mail))?;
    let text = db
        .text_of(mail)?
        .unwrap_or_else(|| b"(Its text is not stored.)".to_vec());
    let mut out = stdout().lock();
    writeln!(out)?;
    // A stranger's mail must not steer the terminal.
    let harmless = |line: &str| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
    let reading = mail.is_incoming().then(|| db.reading_of(MailId(mail.id)));
    let reading = reading
        .transpose()?
        .flatten()
        .map_or(String::new(), |it| it + "\n");
    for line in reading
        .lines()
        .chain(String::from_utf8_lossy(&text).lines())
    {
        writeln!(out, "{}", harmless(line))?;
    }
    Ok(())
}

fn find(db: Db, direction: &str, id: i64) -> Result<Trouble> {
    db.trouble(direction, id)?
        .with_context(|| format!("{direction} {id} is not in the queue; `hexpost queue` lists it"))
}

/// Does one thing to all of the chosen mails or, on an error, to none.
fn change(
    db: Db,
    choice: &Choice,
    verb: &str,
    act: fn(Db, &Trouble) -> Result<()>,
) -> Result<Vec<String>> {
    let mut mails = Vec::new();
    match &choice.direction {
        Some(direction) => {
            for &id in &choice.ids {
                mails.push(find(db, direction, id)?);
            }
        }
        None => {
            for mail in db
                .troubles()?
                .into_iter()
                .filter(|mail| ["failed", "quarantined"].contains(&&*mail.state))
            {
                if verb == "dropped" || obstacle(db, &mail)?.is_none() {
                    mails.push(mail);
                }
            }
        }
    }
    let record = |mail: &Trouble| {
        // The daemon may be in the middle of it.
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
        act(db, mail)?;
        let description = format!("{verb} {}", mail.name());
        let reason = mail.cause.as_deref().map(printable);
        db.add_audit_row(&AuditRow {
            at: clock::now(),
            author: author(),
            description: description.clone(),
            reason,
        })?;
        Ok(description)
    };
    mails.iter().map(record).collect()
}

fn retry(db: Db, mail: &Trouble) -> Result<()> {
    match obstacle(db, mail)? {
        Some(why) => bail!(
            "{} cannot be sent, because {why}; drop it instead",
            mail.name()
        ),
        None => db.start_afresh(mail, clock::now()),
    }
}

/// What keeps an outgoing mail from being sent, whatever the operator says.
fn obstacle(db: Db, mail: &Trouble) -> Result<Option<&'static str>> {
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
