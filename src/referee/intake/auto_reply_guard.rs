//! Breaking a loop with an automatic responder that has no telltale header.

use anyhow::Result;

use super::authenticate::Request;
use crate::clock::DAY;
use crate::club::short_digest;
use crate::command::{Action, MailCommand, Reading};
use crate::referee::outbox::Outbox;
use crate::referee::tx::Tx;
use crate::store::Tally;
use crate::wording::messages;

/// Answers in a row to mails that an automatic responder could have written.
const FRUITLESS: Tally = Tally {
    kind: "fruitless",
    seconds: 30 * DAY,
};
const MAX_FRUITLESS: u32 = 5;
/// The commands of recent fresh mails that had other words too, and changed no position.
const CANNED: Tally = Tally {
    kind: "canned",
    seconds: 2 * DAY,
};

messages! {
    FallingSilent,
}

/// How much a mail looks like a responder's.
pub struct Suspicion {
    /// It has no command, or the same ones as last time.
    pub fruitless: bool,
    /// A digest of its commands.
    pub commands: Option<i64>,
    repeated: bool,
    /// How many fruitless mails have been answered in a row before it.
    streak: u32,
    /// What it is counted under in [`CANNED`].
    canned: Option<String>,
}

impl Suspicion {
    /// `reading` is `None` for a mail that cannot be read.
    pub fn of(tx: Tx, request: &Request, reading: Option<&Reading>) -> Result<Suspicion> {
        let record = request.record.as_deref().map_or(0, short_digest);
        let commands = reading.map(|reading| digest_of(reading) ^ record);
        // A responder that does not thread its mails can still pass DMARC, and has canned words
        // around its command.
        let may_be_canned = request.key.is_none()
            && request.sender.is_proven()
            && reading.is_some_and(|reading| !reading.chat.is_empty());
        let canned = commands.filter(|_| may_be_canned);
        let canned = canned.map(|digest| format!("{} {digest}", request.sender.contact));
        let repeated = match &canned {
            Some(canned) => tx.db.count(CANNED, canned, tx.now)? > 0,
            None => commands.is_some() && commands == request.earlier_commands,
        };
        Ok(Suspicion {
            fruitless: repeated || reading.is_none_or(|reading| reading.candidates.is_empty()),
            commands,
            repeated,
            streak: tx.db.count(FRUITLESS, &request.address.mailbox(), tx.now)?,
            canned,
        })
    }

    pub fn calls_for_silence(&self) -> bool {
        self.fruitless && self.streak >= MAX_FRUITLESS
    }

    /// Counts the answer that has been drafted, or ends the streak if the mail was a person's.
    pub fn update_streak(&self, tx: Tx, outbox: &mut Outbox, request: &Request) -> Result<()> {
        let mailbox = request.address.mailbox();
        if let Some(canned) = self.canned.as_ref().filter(|_| !request.progressed) {
            tx.db.add_to(CANNED, canned, tx.now)?;
        }
        if !self.fruitless || request.progressed {
            if request.sender.is_proven() || request.logged_in {
                tx.db.clear(FRUITLESS, &mailbox)?;
            }
            return Ok(());
        }
        let contact = request.sender.contact;
        let game = match outbox.drafts_to(contact).next() {
            Some(answer) => answer.game,
            // The coach's answer comes later.
            None if !outbox.coach_jobs.is_empty() => None,
            None => return Ok(()),
        };
        // The first repeat shows that the mail before it was part of the loop too.
        let counted = if self.repeated && self.streak == 0 {
            2
        } else {
            1
        };
        if self.streak + counted >= MAX_FRUITLESS {
            outbox.receipt(contact, game).say(FallingSilent);
        }
        for _ in 0..counted {
            tx.db.add_to(FRUITLESS, &mailbox, tx.now)?;
        }
        Ok(())
    }
}

/// A `say` in the middle of other words may be a line of canned text with a ticket number in it, so
/// there its words make no difference.
fn digest_of(reading: &Reading) -> i64 {
    let lines = reading
        .candidates
        .iter()
        .map(|candidate| match candidate.command {
            MailCommand::InGame(_, Action::Say(_)) if !reading.chat.is_empty() => "say",
            _ => &candidate.line,
        });
    short_digest(lines.collect::<Vec<_>>().join("\n").as_bytes())
}
