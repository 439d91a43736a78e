//! Invitations to a game: sending, accepting, declining and withdrawing them.

use anyhow::Result;

use super::finish;
use super::new_game::{check_game_limit, new_game, proposal_from};
use super::seated::SeatedGame;
use super::turn::start_turn;
use crate::clock::{Clock, DAY};
use crate::club::{
    AddressState, GameId, GameProposal, Player, PlayerId, Side, Status, StoredGame, VoidCause,
};
use crate::command::{Opponent, Options};
use crate::hex::Seat;
use crate::referee::actor::{Correspondent, ReplyContext, Role};
use crate::referee::membership;
use crate::referee::permissions::NamesAreForMembers;
use crate::referee::players::{self, TooManyInvitations};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::messages;

/// Invitations from one player to another.
const INVITATIONS: RollingCount = RollingCount {
    kind: "invitations",
    seconds: DAY,
};
const MAX_INVITATIONS: u32 = 5;

messages! {
    InviteSubject,
    WhomToInvite,
    WhatInviteeGets,
    InvitationSent { name: String },
    Invited { name: String, stranger: bool },
    InvitationAccepted { name: String, you: bool },
    InvitationDeclined { name: String, you: bool },
    InvitationWithdrawn { name: String, you: bool },
    InvitationExpired,
    NeitherIsYou { name: String },
    Yourself,
    AlreadyInvited { game: GameId },
    HasLeft,
    CannotInvite,
    TakesNoInvitations { name: String },
}

/// Answers `invite` without an address, which is all that a button can send.
pub fn ask_whom(tx: &mut Tx, sender: &Correspondent) {
    let letter = tx.outbox.letter(sender.contact, InviteSubject);
    letter.headline(WhomToInvite);
    letter.say(WhatInviteeGets);
    tx.outbox.draft(sender.contact, None).context = Some(ReplyContext::Invitee);
}

pub fn challenge(
    tx: &mut Tx,
    sender: &Correspondent,
    opponent: &Opponent,
    options: &Options,
) -> CommandResult {
    let has_joined = sender.has_joined(tx)?;
    let challenger = players::enrol(tx, sender.contact)?;
    let is_sender = |name: &str| name.eq_ignore_ascii_case(&challenger.name);
    let (whom, seat) = match opponent {
        Opponent::One(whom) => (whom, options.seat.unwrap_or(Seat::First)),
        Opponent::Pair(first, second) if is_sender(first) => (second, Seat::First),
        Opponent::Pair(first, second) if is_sender(second) => (first, Seat::Second),
        Opponent::Pair(..) => {
            return Err(NeitherIsYou {
                name: challenger.name,
            }
            .into());
        }
    };
    let (invitee, invited_as) = if whom.contains('@') {
        let contact = players::outside_contact(tx, whom)?;
        require(!tx.is_banned(&contact.address)?, CannotInvite)?;
        if membership::role_of(tx, &contact)? == Role::Outsider {
            return membership::sponsor(tx, sender, &challenger, &contact);
        }
        let front = players::name_from(&contact.address);
        (players::enrol(tx, contact.id)?, Some(front))
    } else {
        // The refusal of an ambiguous name lists the names that match, and rolls back the new
        // account. Someone who has not joined could use that to list the members.
        require(
            has_joined || players::matching(tx, whom, true)?.len() < 2,
            NamesAreForMembers,
        )?;
        (players::named(tx, whom)?, None)
    };
    let invitation = Invitation {
        seat,
        proposal: proposal_from(tx, options),
        invited_as,
    };
    invite(tx, &challenger, &invitee, invitation)
}

pub(super) struct Invitation {
    /// The challenger's seat.
    pub seat: Seat,
    pub proposal: GameProposal,
    /// What the challenger sees in place of the name, if they have only given an address.
    pub invited_as: Option<String>,
}

pub(super) fn invite(
    tx: &mut Tx,
    challenger: &Player,
    invitee: &Player,
    Invitation {
        seat,
        proposal,
        invited_as,
    }: Invitation,
) -> CommandResult {
    require(challenger.id != invitee.id, Yourself)?;
    check_game_limit(tx, challenger.id)?;
    let name = invited_as.clone().unwrap_or_else(|| invitee.name.clone());
    if let Some(mut seated) = invitation_between(tx, challenger.id, invitee.id, &name)? {
        // Two people who invite each other to the same game, as in a rematch, have agreed.
        let agreed = seated.awaits_consent()
            && seated.seat == seat
            && seated.stored.proposal() == Some(proposal);
        require(
            agreed,
            AlreadyInvited {
                game: seated.stored.id,
            },
        )?;
        return accept_invitation(tx, &mut seated);
    }
    let is_blocked = tx.db.has_blocked(invitee.id, challenger.id)?;
    require(!is_blocked, TakesNoInvitations { name: name.clone() })?;
    let stranger = approach(tx, challenger, invitee)?;

    let mut stored = new_game(tx, challenger, invitee, seat, proposal)?;
    stored.status = Status::Invited;
    stored.invited_as = invited_as;
    tx.db.save_game(&mut stored)?;
    tx.tell(challenger.id, stored.id, InvitationSent { name })?;
    tx.tell(
        invitee.id,
        stored.id,
        Invited {
            name: challenger.name.clone(),
            stranger,
        },
    )?;
    Ok(())
}

/// The open invitation between two players, seen from the seat of `player`, who knows the other as
/// `known_as`. An invitation that they sent to another name or address is not found, because that
/// would reveal that both are the same person.
pub fn invitation_between(
    tx: &Tx,
    player: PlayerId,
    other: PlayerId,
    known_as: &str,
) -> Result<Option<SeatedGame>> {
    let games = tx.db.open_games_of(player)?.into_iter();
    let invitations =
        games.filter(|it| it.status == Status::Invited && it.seat_of(other).is_some());
    let is_known = |it: &SeatedGame| {
        it.awaits_consent()
            || it
                .stored
                .side(it.seat.other())
                .name()
                .eq_ignore_ascii_case(known_as)
    };
    Ok(invitations
        .filter_map(|stored| SeatedGame::of(stored, player))
        .find(is_known))
}

/// Counts an invitation against the limits, and says whether it goes to a stranger.
fn approach(tx: &Tx, challenger: &Player, invitee: &Player) -> CommandResult<bool> {
    let contact = tx.db.contact(invitee.contact.ok_or(HasLeft)?)?;
    let takes_mail = contact.state == AddressState::Open && !tx.is_banned(&contact.address)?;
    require(takes_mail, CannotInvite)?;
    require(invitee.is_member, HasLeft)?;
    let is_stranger = !contact.proven;
    if is_stranger {
        require(!tx.db.mailbox_is_stopped(&contact.address)?, CannotInvite)?;
        require(tx.db.claim_invitation(&contact)?, CannotInvite)?;
        players::approach_stranger(tx, challenger.id)?;
    }
    let pair = format!("{} {}", challenger.id, invitee.id);
    require(
        tx.spend(INVITATIONS, &pair, MAX_INVITATIONS)?,
        TooManyInvitations,
    )?;
    Ok(is_stranger)
}

pub fn accept_invitation(tx: &mut Tx, seated: &mut SeatedGame) -> CommandResult {
    check_game_limit(tx, seated.player)?;
    if let Some(shown) = seated.stored.invited_as.take() {
        let invitee = tx.db.player(seated.player)?;
        seated.stored.sides[seated.seat as usize] = Side::of(&invitee);
        if !shown.eq_ignore_ascii_case(&invitee.name) {
            tx.db.renew_subjects_in(seated.stored.id)?;
        }
    }
    seated.stored.status = Status::Active;
    seated.stored.created_at = tx.now;
    if let Some(terms) = &mut seated.stored.terms {
        terms.clock = Clock::new(terms.clock.control, tx.now);
    }
    start_turn(tx, &mut seated.stored)?;
    Ok(seated.tell_both(tx, |name, you| InvitationAccepted { name, you })?)
}

/// Declines an invitation, or withdraws one's own.
pub fn call_off_invitation(tx: &mut Tx, seated: &mut SeatedGame) -> Result<()> {
    if seated.awaits_consent() {
        seated.tell_both(tx, |name, you| InvitationDeclined { name, you })?;
    } else {
        seated.tell_both(tx, |name, you| InvitationWithdrawn { name, you })?;
        if let Some(invitee) = seated.opponent() {
            drop_drafts_to_stranger(tx, invitee)?;
        }
    }
    finish::void_silently(tx, &mut seated.stored, VoidCause::NotAccepted)
}

/// Ends an invitation that was not answered in time. Only the inviter is told.
pub fn expire_invitation(tx: &mut Tx, stored: &mut StoredGame, inviter: Seat) -> Result<()> {
    finish::void_silently(tx, stored, VoidCause::NotAccepted)?;
    if let Some(player) = stored.side(inviter).player() {
        tx.tell(player, stored.id, InvitationExpired)?;
    }
    Ok(())
}

/// Drops any letter to a player who has never replied. They get the invitation, and no further
/// mail.
pub fn drop_drafts_to_stranger(tx: &mut Tx, player: PlayerId) -> Result<()> {
    if let Some(contact) = tx.db.player(player)?.contact
        && !tx.db.contact(contact)?.proven
    {
        tx.outbox.discard_drafts_to(contact);
    }
    Ok(())
}
