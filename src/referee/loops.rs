//! Breaking a loop with an automatic responder that has no telltale header.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::desk::{Desk, Request};
use crate::clock::DAY;
use crate::command::{Action, Command, Order, Reading};
use crate::render::Notice;
use crate::store::{KeyRecord, Tally};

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

/// How much a mail looks like a responder's.
pub(super) struct Suspicion {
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
    pub fn calls_for_silence(&self) -> bool {
        self.fruitless && self.streak >= MAX_FRUITLESS
    }
}

impl Desk<'_> {
    /// `reading` is `None` for a mail that cannot be read.
    pub fn suspect(
        &self,
        request: &Request,
        key: Option<&KeyRecord>,
        reading: Option<&Reading>,
    ) -> Result<Suspicion> {
        let commands =
            reading.map(|it| digest_of(it) ^ request.record.as_deref().map_or(0, short_digest));
        // A responder that does not thread its mails can still pass DMARC, and has canned words around its command.
        let unthreaded =
            key.is_none() && request.proven && reading.is_some_and(|it| !it.chat.is_empty());
        let canned = commands
            .filter(|_| unthreaded)
            .map(|digest| format!("{} {digest}", request.contact.id));
        let repeated = match &canned {
            Some(canned) => self.db.count(CANNED, canned, self.now)? > 0,
            None => commands.is_some() && commands == key.and_then(|key| key.answered),
        };
        let fruitless = repeated || reading.is_none_or(|reading| reading.orders.is_empty());
        let streak = self
            .db
            .count(FRUITLESS, &request.contact.address.mailbox(), self.now)?;
        Ok(Suspicion {
            fruitless,
            commands,
            repeated,
            streak,
            canned,
        })
    }

    /// Counts the answer that has been drafted, or ends the streak if the mail was a person's after all.
    pub fn update_streak(&mut self, request: &Request, suspicion: &Suspicion) -> Result<()> {
        let mailbox = request.contact.address.mailbox();
        if let Some(canned) = suspicion.canned.as_ref().filter(|_| !request.progressed) {
            self.db.add_to(CANNED, canned, self.now)?;
        }
        if !suspicion.fruitless || request.progressed {
            return if request.proven || request.logged_in {
                self.db.clear(FRUITLESS, &mailbox)
            } else {
                Ok(())
            };
        }
        let answer = self
            .drafts
            .iter()
            .find(|draft| draft.contact == request.contact.id)
            .map(|draft| draft.game);
        // The coach's answer comes later.
        let Some(game) = answer.or((!self.errands.is_empty()).then_some(None)) else {
            return Ok(());
        };
        // The first repeat shows that the mail before it was part of the loop too.
        let counted = 1 + u32::from(suspicion.repeated && suspicion.streak == 0);
        if suspicion.streak + counted >= MAX_FRUITLESS {
            self.receipt(request.contact.id, game)
                .letter
                .say(Notice::FallingSilent);
        }
        (0..counted).try_for_each(|_| self.db.add_to(FRUITLESS, &mailbox, self.now))
    }
}

/// A `say` in the middle of other words may be a line of canned text with a ticket number in it, so there its
/// words make no difference.
fn digest_of(reading: &Reading) -> i64 {
    let is_say = |order: &&Order| matches!(order.command, Command::InGame(_, Action::Say(_)));
    let lines = reading.orders.iter().map(|order| {
        if is_say(&order) && !reading.chat.is_empty() {
            "say"
        } else {
            &order.line
        }
    });
    short_digest(lines.collect::<Vec<_>>().join("\n").as_bytes())
}

pub(super) fn short_digest(bytes: &[u8]) -> i64 {
    Sha256::digest(bytes)[..8]
        .iter()
        .fold(0, |digest, &byte| digest << 8 | i64::from(byte))
}
