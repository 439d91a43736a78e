//! Recognising automatic replies that no header identifies for certain, so that we do not exchange
//! mail with a vacation responder for ever. Weak signs in the headers are weighed against what the
//! mail says, and a sender who keeps repeating the same words gets no more answers.

use anyhow::Result;

use super::authenticate::Request;
use crate::clock::DAY;
use crate::club::short_hash;
use crate::command::{Action, MailCommand};
use crate::hex::Cell;
use crate::mail::{Sign, Typed};
use crate::reader::{AmountOfProse, Reading};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::{Message, messages};

messages! {
    FallingSilent,
    ReachOperator { address: String },
    ReachOrganiser,
}

/// Who we think wrote a mail.
#[derive(Clone, Copy, PartialEq)]
pub enum Writer {
    Person,
    /// It is answered, but not if it says the same again.
    Unsure,
    Machine,
}

pub fn writer(signs: &[Sign], request: &Request, reading: &Reading) -> Writer {
    let has = |sign| signs.contains(&sign);
    let is_bare_command = reading.is_clear() && reading.amount_of_prose == AmountOfProse::Bare;
    if signs.is_empty() {
        return Writer::Person;
    }
    if !request.sender.is_proven() {
        // Without proof, signs of a machine are overlooked in only two cases. Otherwise we would
        // answer every newsletter, and every bounce of mail that is not ours.
        let is_forwarded_reply = request.foreign_key.is_some() && signs == [Sign::RelayHeader];
        let is_first_mail = is_bare_command && !has(Sign::NullSender) && !has(Sign::Subject);
        return if is_forwarded_reply || is_first_mail {
            Writer::Person
        } else {
            Writer::Machine
        };
    }
    // A clear command shows a person, unless the Subject looks automatic and there are other words:
    // an away note may have a room such as "B4" on a line of its own.
    if is_bare_command || (reading.is_clear() && !has(Sign::Subject)) {
        Writer::Person
    } else if (has(Sign::Subject) && signs.len() > 1)
        || (has(Sign::NullSender) && has(Sign::SenderName))
    {
        Writer::Machine
    } else {
        Writer::Unsure
    }
}

/// Names the signs, for the operator's log.
pub fn describe(signs: &[Sign]) -> String {
    let name = |sign: &Sign| match sign {
        Sign::RelayHeader => "a list's or a relay's header",
        Sign::NullSender => "a null return path",
        Sign::SenderName => "the sender's name",
        Sign::Subject => "the Subject",
    };
    signs.iter().map(name).collect::<Vec<_>>().join(" and ")
}

/// Answers to mails that repeat an earlier one, since the last mail that was surely a person's.
const REPEATS: RollingCount = RollingCount {
    kind: "fruitless",
    seconds: 30 * DAY,
};
const MAX_REPEATS: u32 = 5;
/// Answers to all mails without a new command, for the responder that never says the same twice.
const WITHOUT_COMMAND: RollingCount = RollingCount {
    kind: "without a command",
    seconds: 2 * DAY,
};
const MAX_WITHOUT_COMMAND: u32 = 30;
/// The lower limit for mails that may be forged, or have signs of a machine.
const MAX_WITHOUT_COMMAND_IN_DOUBT: u32 = 10;
/// The hashes of recent mails that changed no position.
const SEEN: RollingCount = RollingCount {
    kind: "canned",
    seconds: 2 * DAY,
};

/// How much a mail looks as if an automatic responder had sent it.
pub struct Suspicion {
    /// It has no clear command, or the same ones as last time.
    pub has_no_new_command: bool,
    /// A hash of its clear commands.
    pub commands: Option<i64>,
    pub is_repeat: bool,
    writer: Writer,
    repeats: u32,
    /// How many more mails without a new command are answered.
    patience: u32,
    /// What it is counted under in [`SEEN`].
    seen_as: Option<String>,
}

impl Suspicion {
    pub fn of(
        tx: &Tx,
        request: &Request,
        typed: &Typed,
        reading: &Reading,
        writer: Writer,
    ) -> Result<Suspicion> {
        let mailbox = request.address.mailbox();
        let is_proven = request.sender.is_proven();
        let record = request.record.as_deref().map_or(0, short_hash);
        let commands = reading
            .is_clear()
            .then(|| hash_of_commands(reading) ^ record);
        let hash = match commands {
            None => Some(hash_of_words(typed)),
            // A responder that does not thread its mails can still pass DMARC, and has canned
            // words around its command.
            Some(_)
                if request.key.is_none()
                    && is_proven
                    && reading.amount_of_prose != AmountOfProse::Bare =>
            {
                commands
            }
            Some(_) => None,
        };
        let seen_as = hash.map(|hash| format!("{} {hash}", short_hash(mailbox.as_bytes())));
        let is_repeat = match &seen_as {
            Some(seen_as) => tx.db.recent_count(SEEN, seen_as, tx.now)? > 0,
            None => commands == request.earlier_commands,
        };
        let most = if is_proven && writer == Writer::Person {
            MAX_WITHOUT_COMMAND
        } else {
            MAX_WITHOUT_COMMAND_IN_DOUBT
        };
        Ok(Suspicion {
            has_no_new_command: is_repeat || commands.is_none(),
            commands,
            is_repeat,
            writer,
            repeats: tx.db.recent_count(REPEATS, &mailbox, tx.now)?,
            patience: most.saturating_sub(tx.db.recent_count(WITHOUT_COMMAND, &mailbox, tx.now)?),
            seen_as,
        })
    }

    pub fn calls_for_silence(&self) -> bool {
        let has_repeated_enough = self.writer == Writer::Unsure || self.repeats >= MAX_REPEATS;
        (self.is_repeat && has_repeated_enough) || (self.has_no_new_command && self.patience == 0)
    }

    /// Counts the answer that has been drafted, or starts afresh if the mail was surely a person's.
    pub fn update(&self, tx: &mut Tx, request: &Request) -> Result<()> {
        let mailbox = request.address.mailbox();
        if let Some(seen_as) = self.seen_as.as_ref().filter(|_| !request.progressed) {
            tx.db.add_to_count(SEEN, seen_as, tx.now)?;
        }
        if !self.has_no_new_command || request.progressed {
            if request.sender.is_proven() || request.logged_in {
                tx.db.clear_count(REPEATS, &mailbox)?;
                tx.db.clear_count(WITHOUT_COMMAND, &mailbox)?;
            }
            return Ok(());
        }
        let contact = request.sender.contact;
        let game = match tx.outbox.drafts_to(contact).next() {
            Some(answer) => answer.game,
            // The coach's answer comes later.
            None if !tx.outbox.coach_jobs.is_empty() => None,
            None => return Ok(()),
        };
        let new_repeats = match (self.is_repeat, self.repeats) {
            (false, _) => 0,
            // The first repeat shows that the mail before it was part of the loop too.
            (true, 0) => 2,
            (true, _) => 1,
        };
        for _ in 0..new_repeats {
            tx.db.add_to_count(REPEATS, &mailbox, tx.now)?;
        }
        tx.db.add_to_count(WITHOUT_COMMAND, &mailbox, tx.now)?;
        if self.patience <= 1 || (self.is_repeat && self.repeats + new_repeats >= MAX_REPEATS) {
            let last_words = last_words(tx);
            tx.outbox.receipt(contact, game).say(last_words);
        }
        Ok(())
    }
}

fn last_words(tx: &Tx) -> Message {
    let way_out: Message = match &tx.settings.operator {
        Some(operator) => ReachOperator {
            address: operator.to_string(),
        }
        .into(),
        None => ReachOrganiser.into(),
    };
    Message::from(FallingSilent).then(Some(way_out))
}

/// A `say` in the middle of other words may be a line of canned text with a ticket number in it, so
/// there its words make no difference.
fn hash_of_commands(reading: &Reading) -> i64 {
    let lines = reading.commands().map(|written| match written.command {
        MailCommand::InGame(_, Action::Say(_))
            if reading.amount_of_prose != AmountOfProse::Bare =>
        {
            "say"
        }
        _ => &written.line,
    });
    short_hash(lines.collect::<Vec<_>>().join("\n").as_bytes())
}

/// Ticket numbers and dates are left out. Cells are not, or "I think c3" would repeat "I think d4".
fn hash_of_words(typed: &Typed) -> i64 {
    let is_cell = |word: &str| {
        word.trim_matches(|c: char| !c.is_alphanumeric())
            .parse::<Cell>()
            .is_ok()
    };
    let words = typed
        .lines()
        .chain(&typed.below)
        .flat_map(|line| line.split_whitespace());
    let kept: Vec<&str> = words
        .filter(|word| !word.contains(char::is_numeric) || is_cell(word))
        .collect();
    short_hash(kept.join(" ").as_bytes())
}
