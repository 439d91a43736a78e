//! `admin` by mail. Anyone can forge a From line, so a decree is first described to the organiser's
//! own address, and carried out when the key of that mail comes back with `yes`.

use anyhow::Result;

use super::describe::quote_whole;
use crate::command::{MailCommand, MailedDecree, Misreading, Reading};
use crate::mail::without_keys;
use crate::referee::actor::{Actor, Role};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::intake::sender::authenticate::Request;
use crate::referee::outbox::{self, Outbox};
use crate::referee::permissions::OnlyForOrganisers;
use crate::referee::refusal::{CommandResult, catch_refusal};
use crate::referee::tx::Tx;
use crate::store::{Held, HeldDecree};
use crate::wording::{Message, messages};

messages! {
    DecreeSubject,
    AskDecree,
    DecreeDeed { deed: String, is_done: bool },
    DecreeReason { reason: String },
    HowToDecree,
    DecreeRefused { line: String, why: Message },
    DecreeMisread { form: String },
    DecreeBadValue { typed: String, why: String },
    DecreeOutdated,
    DecreeDropped,
}

/// What one decree has done, and for what reason.
struct Deed {
    words: String,
    reason: Option<String>,
}

/// Takes the `admin` lines out of the reading, and asks about them. Says whether there were any.
pub fn propose(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    reading: &mut Reading,
) -> Result<bool> {
    let mut texts = Vec::new();
    reading.candidates.retain(|candidate| {
        if let MailCommand::Admin(text) = &candidate.command {
            texts.push(text.clone());
        }
        !matches!(candidate.command, MailCommand::Admin(_))
    });
    if !texts.is_empty() && may_decree(outbox, request) {
        ask(tx, outbox, request, &texts)?;
    }
    Ok(!texts.is_empty())
}

/// Carries out those of the decrees that this answer stands for.
pub fn answer(
    tx: Tx,
    outbox: &mut Outbox,
    request: &Request,
    decrees: Vec<HeldDecree>,
    yes: bool,
) -> Result<()> {
    if !may_decree(outbox, request) {
        return Ok(());
    }
    let chosen = decrees.into_iter().filter(|decree| decree.answer == yes);
    let (texts, promised): (Vec<_>, Vec<_>) = chosen.map(|it| (it.text, it.deed)).unzip();
    let is_as_promised = |deeds: &[Deed]| {
        let mut pairs = deeds.iter().zip(&promised);
        pairs.all(|(deed, promise)| promise.as_ref().is_none_or(|it| *it == deed.words))
    };
    let result = attempt(tx, request, &texts, is_as_promised)?;
    let letter = outbox.letter(request.sender.contact, DecreeSubject);
    match result {
        Err(refusal) => letter.say(refusal),
        Ok(deeds) if deeds.is_empty() => letter.say(DecreeDropped),
        Ok(deeds) if is_as_promised(&deeds) => {
            for deed in &deeds {
                letter.say(describe(deed, true));
            }
        }
        Ok(_) => {
            letter.say(DecreeOutdated);
            ask(tx, outbox, request, &texts)?;
        }
    }
    Ok(())
}

fn may_decree(outbox: &mut Outbox, request: &Request) -> bool {
    let is_organiser = request.sender.role == Role::Organiser;
    if !is_organiser {
        outbox
            .draft(request.sender.contact, None)
            .say(OnlyForOrganisers);
    }
    is_organiser
}

fn ask(tx: Tx, outbox: &mut Outbox, request: &Request, texts: &[String]) -> Result<()> {
    let organiser = request.sender.contact;
    let letter = outbox.letter(organiser, DecreeSubject);
    let rehearsal = Tx {
        is_rehearsal: true,
        ..tx
    };
    let deeds = match attempt(rehearsal, request, texts, |_| false)? {
        Ok(deeds) => deeds,
        Err(refusal) => {
            letter.say(refusal);
            return Ok(());
        }
    };
    letter.headline(AskDecree);
    let mut held = Held::default();
    for (text, deed) in texts.iter().zip(deeds) {
        letter.say(describe(&deed, false));
        held.decrees.push(HeldDecree {
            text: text.clone(),
            answer: true,
            deed: Some(deed.words),
        });
    }
    letter.say(HowToDecree);
    letter.offer(["yes", "no"]);
    let draft = outbox.draft(organiser, None);
    draft.held = Some(tx.db.hold(organiser, &held, tx.now)?);
    draft.is_question = true;
    Ok(())
}

/// Carries out all of the decrees or none, and takes them back unless their deeds are to be kept.
fn attempt(
    tx: Tx,
    request: &Request,
    texts: &[String],
    keep: impl Fn(&[Deed]) -> bool,
) -> Result<Result<Vec<Deed>, DecreeRefused>> {
    tx.db.savepoint()?;
    let mut deeds = Vec::new();
    for text in texts {
        match catch_refusal(carry_out(tx, request.address.as_str(), text))? {
            Ok(deed) => deeds.push(deed),
            Err(refusal) => {
                tx.db.end_savepoint(false)?;
                return Ok(Err(DecreeRefused {
                    line: quote_whole(&format!("admin {}", without_keys(text))),
                    why: refusal.reason,
                }));
            }
        }
    }
    tx.db.end_savepoint(keep(&deeds))?;
    Ok(Ok(deeds))
}

fn carry_out(tx: Tx, organiser: &str, text: &str) -> CommandResult<Deed> {
    let MailedDecree { decree, reason } = MailedDecree::read(text).map_err(explain)?;
    let command = Command::Decree {
        decree: &decree,
        reason: reason.as_deref(),
    };
    // The reason is added to every letter in the outbox, so no other may be there.
    let outbox = &mut Outbox::default();
    let effect = execute(tx, outbox, Actor::Organiser(organiser), command)?;
    outbox::queue(tx, outbox, None)?;
    let words = effect.into_deed()?;
    Ok(Deed { words, reason })
}

fn explain(misreading: Misreading) -> Message {
    match misreading {
        Misreading::Value { typed, why } => DecreeBadValue { typed, why }.into(),
        Misreading::Form(form) => DecreeMisread { form }.into(),
    }
}

fn describe(deed: &Deed, is_done: bool) -> Message {
    let described = DecreeDeed {
        deed: deed.words.clone(),
        is_done,
    };
    let reason = deed.reason.clone().map(|reason| DecreeReason { reason });
    Message::from(described).then(reason)
}
