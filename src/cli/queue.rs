//! `hexpost queue`.

use std::io::{Write, stdout};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, Subcommand};

use super::admin::author;
use super::listing::print_table;
use crate::clock;
use crate::config::Config;
use crate::mail::printable;
use crate::store::{AddressState, AuditRow, Db, Store, Trouble};

#[derive(Subcommand)]
pub(super) enum Task {
    /// List the mails; the same as no subcommand
    List,
    /// Print one mail as it is stored
    Show {
        #[arg(value_parser = ["in", "out"])]
        direction: String,
        id: i64,
    },
    /// Try mails again, as if they were new
    Retry(Choice),
    /// Give mails up for good
    Drop(Choice),
}

#[derive(Args)]
pub(super) struct Choice {
    #[arg(value_parser = ["in", "out"], required_unless_present = "all", requires = "ids")]
    direction: Option<String>,
    /// Their numbers in the list
    ids: Vec<i64>,
    /// Every mail that has failed or is in quarantine
    #[arg(long, conflicts_with = "direction")]
    all: bool,
}

pub(super) fn queue(config: &Config, task: &Task) -> Result<()> {
    let mut store = Store::open(&config.database)?;
    let deeds = match task {
        Task::List => return list(&store.read().troubles()?),
        Task::Show { direction, id } => {
            return show(store.read(), &find(store.read(), direction, *id)?);
        }
        Task::Retry(choice) => store.write(|db| change(db, choice, "retried", retry))?,
        Task::Drop(choice) => {
            store.write(|db| change(db, choice, "dropped", |db, mail| db.drop_trouble(mail)))?
        }
    };
    if deeds.is_empty() {
        writeln!(stdout(), "There is no such mail to deal with.")?;
    }
    Ok(deeds
        .iter()
        .try_for_each(|deed| writeln!(stdout(), "{deed}"))?)
}

fn list(mails: &[Trouble]) -> Result<()> {
    print_table(
        &["MAIL", "STATE", "SINCE", "TO", "CAUSE"],
        mails.iter().map(row),
    )
}

fn row(mail: &Trouble) -> Vec<String> {
    let (recipient, cause) = (
        mail.recipient.clone().unwrap_or_default().1,
        mail.cause.clone().unwrap_or_default(),
    );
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
        .unwrap_or_else(|| b"(It was never written.)".to_vec());
    let mut out = stdout().lock();
    writeln!(out)?;
    // A stranger's mail must not steer the terminal.
    let harmless = |line: &str| line.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}");
    Ok(String::from_utf8_lossy(&text)
        .lines()
        .try_for_each(|line| writeln!(out, "{}", harmless(line)))?)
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
        Some(direction) => choice
            .ids
            .iter()
            .try_for_each(|&id| find(db, direction, id).map(|mail| mails.push(mail)))?,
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
        act(db, mail)?;
        let deed = format!("{verb} {}", mail.name());
        let reason = mail.cause.as_deref().map(printable);
        db.add_audit_row(&AuditRow {
            at: clock::now(),
            author: author(),
            deed: deed.clone(),
            reason,
        })?;
        Ok(deed)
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
    let Some((contact, _)) = mail.recipient else {
        return Ok(None);
    };
    let contact = db.contact(contact)?;
    let obstacles = [
        (
            contact.state == AddressState::Stopped,
            "its reader has asked for no more mail",
        ),
        (db.is_banned(&contact.address)?, "its reader is banned"),
        (
            db.text_of(mail)?.is_none(),
            "it was withheld before it was written",
        ),
    ];
    Ok(obstacles
        .into_iter()
        .find_map(|(applies, why)| applies.then_some(why)))
}
