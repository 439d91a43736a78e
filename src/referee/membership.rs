//! Who belongs to the club: the role of an address, requests to join a closed club, and the
//! welcome.

use anyhow::Result;

use super::actor::{Correspondent, Role};
use super::players;
use super::refusal::{CommandResult, require};
use super::sending::send_to_organisers;
use super::settings::Membership;
use super::tx::Tx;
use crate::clock::DAY;
use crate::club::{Contact, Player};
use crate::command::{AdminCommand, MailedAdminCommand, Whom};
use crate::ladder::LadderName;
use crate::letters::{Block, ClubLink, Letter, first_lesson};
use crate::store::{Held, HeldAdminCommand, Priority, RollingCount};
use crate::wording::{Message, messages};

messages! {
    ByInvitationOnly,
    RequestPassedOn,
    OnlyOrganisersInvite,
    SponsorshipPassedOn { address: String },
    RequestSubject { who: String },
    AsksToJoin { who: String, is_proven: bool },
    WantsToPlay { sponsor: String, who: String },
    HowToApprove,

    pub MembershipSubject,
    pub WelcomeSubject { club: String },
    YouAreAMember,
    pub YourRung { rung: u32 },
    pub YourRating { rating: String },
    HowToBegin { on_ladder: bool },
    SponsoredHasJoined { name: String },
}

pub fn role_of(tx: &Tx, contact: &Contact) -> Result<Role> {
    Ok(if tx.settings.club.organisers.contains(&contact.address) {
        Role::Organiser
    } else if is_admitted(tx, contact)? && !tx.is_banned(&contact.address)? {
        Role::Player
    } else {
        Role::Outsider
    })
}

fn is_admitted(tx: &Tx, contact: &Contact) -> Result<bool> {
    Ok(match contact.player {
        _ if tx.settings.club.membership == Membership::Open => true,
        Some(player) => tx.db.player(player)?.is_member,
        None => false,
    })
}

/// Counts the requests to join that are mailed to the organisers. Spam can cause such requests, so
/// those over the limit only appear in the list of members.
const FORWARDED: RollingCount = RollingCount {
    kind: "requests to join",
    seconds: DAY,
};
const MAX_FORWARDED: u32 = 25;

/// Answers someone who is not a member of a closed club, and passes their request on if the club
/// takes requests. `words` is the text of their mail.
pub fn turn_away(tx: &mut Tx, sender: &Correspondent, words: &str) -> Result<()> {
    let club = &tx.settings.club;
    let answer: Message = if club.membership == Membership::Approval {
        let contact = tx.db.contact(sender.contact)?;
        let request = AsksToJoin {
            who: described(tx, &contact)?,
            is_proven: sender.is_proven(),
        };
        if tx.db.add_application(contact.id, None, tx.now)? {
            ask_organisers(tx, &contact, request.into(), words)?;
        }
        RequestPassedOn.into()
    } else {
        ByInvitationOnly.into()
    };
    let letter = tx.outbox.letter(sender.contact, MembershipSubject);
    letter.say(answer);
    if let Some(url) = club.about.url.clone() {
        letter.add(Block::Link(ClubLink.into(), url));
    }
    Ok(())
}

/// Turns a member's challenge to an outsider into a request to join. The outsider hears nothing
/// until an organiser agrees.
pub fn sponsor(
    tx: &mut Tx,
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
    tx.outbox
        .letter(sender.contact, MembershipSubject)
        .say(SponsorshipPassedOn { address });
    Ok(())
}

fn ask_organisers(tx: &Tx, applicant: &Contact, request: Message, words: &str) -> Result<()> {
    if !tx.spend(FORWARDED, "", MAX_FORWARDED)? {
        return Ok(());
    }
    let address = applicant.address.to_string();
    let on_answer = |answer, verb, admin_command: fn(Whom) -> AdminCommand| {
        let admin_command = MailedAdminCommand {
            admin_command: admin_command(Whom::named(&address)),
            reason: None,
        };
        HeldAdminCommand::new(&format!("{verb} {address}"), admin_command, answer)
    };
    let question = Held::Admin(vec![
        on_answer(true, "approve", AdminCommand::Approve),
        on_answer(false, "decline", AdminCommand::Decline),
    ]);
    let who = described(tx, applicant)?;
    let mut letter = Letter::default();
    letter.headline(request);
    if !words.is_empty() {
        letter.relay(applicant.address.as_str(), words);
    }
    letter.say(HowToApprove);
    send_to_organisers(tx, RequestSubject { who }, &letter, Some(&question), None)
}

/// The address, with the name from its From header if there was one.
pub fn described(tx: &Tx, contact: &Contact) -> Result<String> {
    Ok(match tx.db.name_in_header(contact.id)? {
        Some(name) => format!("{name} ({})", contact.address),
        None => contact.address.to_string(),
    })
}

/// How long a request waits for an organiser.
pub const REQUEST_SECONDS: i64 = 30 * DAY;
/// Remembers the outsiders who have been answered, so that each gets only one answer.
pub const TURNED_AWAY: RollingCount = RollingCount {
    kind: "turned away",
    seconds: REQUEST_SECONDS,
};

/// Makes the owner of an address a member, and settles any request of theirs.
pub fn admit(tx: &mut Tx, contact: &Contact) -> Result<Player> {
    let player = players::enrol(tx, contact.id)?;
    let player = tx.db.update_player(player.id, |player| {
        player.is_member = true;
        player.active_at = tx.now;
    })?;
    // An organiser's word counts as proof of the address, so that the member can be challenged and
    // written to.
    tx.db.mark_proven(contact.id)?;
    tx.db.clear_count(TURNED_AWAY, &contact.address.mailbox())?;
    if let Some(application) = tx.db.take_application(contact.id)?
        && let Some(sponsor) = application.sponsor
    {
        let name = player.name.clone();
        tx.write_to(sponsor, MembershipSubject, SponsoredHasJoined { name })?;
    }
    Ok(player)
}

/// Writes a new member's welcome. The outbox adds their name and the club's own texts, as it does
/// to any first mail.
pub fn welcome(tx: &mut Tx, player: &Player, has_rating: bool) -> Result<()> {
    let Some(contact) = player.contact else {
        return Ok(());
    };
    let club = tx.settings.sender.name.clone();
    let rung = tx.db.rung_of(LadderName::main(), player.id)?;
    let rating = has_rating.then(|| YourRating {
        rating: players::rating_of(tx, player),
    });
    let draft = tx.outbox.draft(contact, None);
    draft.subject = Some(WelcomeSubject { club }.into());
    // Under a quota, boards go before welcomes.
    draft.priority = Priority::Receipt;
    let news = Message::from(YouAreAMember).then(rung.map(|rung| YourRung { rung }));
    draft.say(news.then(rating));
    draft.say(HowToBegin {
        on_ladder: rung.is_some(),
    });
    draft.letter.offer((!has_rating).then(first_lesson));
    Ok(())
}
