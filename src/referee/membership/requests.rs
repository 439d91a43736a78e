//! Someone from outside who wants to play in a closed club, or whom a member wants to play.

use anyhow::Result;

use super::welcome::MembershipSubject;
use crate::clock::DAY;
use crate::club::{Contact, Player};
use crate::command::{Decree, MailedDecree, Whom};
use crate::letters::{Block, ClubLink, Letter};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::{self, Outbox};
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::settings::Membership;
use crate::referee::tx::Tx;
use crate::store::{Held, HeldDecree, Tally};
use crate::wording::{Message, messages};

/// Requests that have been mailed to the organisers. Spam can cause them, so further ones are only
/// listed.
const FORWARDED: Tally = Tally {
    kind: "requests to join",
    seconds: DAY,
};
const MAX_FORWARDED: u32 = 25;

messages! {
    ByInvitationOnly,
    RequestPassedOn,
    OnlyOrganisersInvite,
    SponsorshipPassedOn { address: String },
    RequestSubject { who: String },
    AsksToJoin { who: String, is_proven: bool },
    WantsToPlay { sponsor: String, who: String },
    HowToApprove,
}

/// An outsider's one answer. `words` are those of their mail.
pub fn turn_away(tx: Tx, outbox: &mut Outbox, sender: &Correspondent, words: &str) -> Result<()> {
    let club = &tx.settings.club;
    let letter = outbox.letter(sender.contact, MembershipSubject);
    if club.membership == Membership::Approval {
        letter.say(RequestPassedOn);
        let contact = tx.db.contact(sender.contact)?;
        let request = AsksToJoin {
            who: described(tx, &contact)?,
            is_proven: sender.is_proven(),
        };
        if tx.db.add_application(contact.id, None, tx.now)? {
            ask_organisers(tx, &contact, request.into(), words)?;
        }
    } else {
        letter.say(ByInvitationOnly);
    }
    if let Some(url) = club.about.url.clone() {
        letter.add(Block::Link(ClubLink.into(), url));
    }
    Ok(())
}

/// A member has challenged an outsider, who hears nothing until an organiser agrees.
pub fn sponsor(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    member: &Player,
    outsider: &Contact,
) -> CommandResult {
    require(
        tx.settings.club.membership == Membership::Approval,
        OnlyOrganisersInvite,
    )?;
    players::approach_stranger(tx, member.id)?;
    let address = outsider.address.to_string();
    if tx
        .db
        .add_application(outsider.id, Some(member.id), tx.now)?
    {
        let request = WantsToPlay {
            sponsor: member.name.clone(),
            who: address.clone(),
        };
        ask_organisers(tx, outsider, request.into(), "")?;
    }
    outbox
        .letter(sender.contact, MembershipSubject)
        .say(SponsorshipPassedOn { address });
    Ok(())
}

fn ask_organisers(tx: Tx, applicant: &Contact, request: Message, words: &str) -> Result<()> {
    if !tx.spend(FORWARDED, "", MAX_FORWARDED)? {
        return Ok(());
    }
    let address = applicant.address.to_string();
    let on_answer = |answer, verb, decree: fn(Whom) -> Decree| {
        let decree = MailedDecree {
            decree: decree(Whom::named(&address)),
            reason: None,
        };
        HeldDecree::new(&format!("{verb} {address}"), decree, answer)
    };
    let question = Held {
        decrees: vec![
            on_answer(true, "approve", Decree::Approve),
            on_answer(false, "decline", Decree::Decline),
        ],
        ..Held::default()
    };
    let who = described(tx, applicant)?;
    let mut letter = Letter::default();
    letter.headline(request);
    if !words.is_empty() {
        letter.relay(applicant.address.as_str(), words);
    }
    letter.say(HowToApprove);
    outbox::send_to_organisers(tx, RequestSubject { who }, &letter, Some(&question))
}

fn described(tx: Tx, contact: &Contact) -> Result<String> {
    Ok(match tx.db.name_in_header(contact.id)? {
        Some(name) => format!("{name} ({})", contact.address),
        None => contact.address.to_string(),
    })
}
