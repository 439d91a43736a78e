//! Starting a game between people: challenges and their answers.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::clock::{Clock, DAY};
use crate::command::{Opponent, Options};
use crate::hex::{Opening, Seat};
use crate::mail::Address;
use crate::render::{Notice, Refusal};
use crate::store::{
    AddressState, Contact, Contest, GameRecord, Player, Side, Status, Tally, Terms,
};

/// Mails that one player has caused to people who did not ask for them.
const APPROACHES: Tally = Tally {
    kind: "approaches",
    seconds: DAY,
};
const PAIR_INVITATIONS: Tally = Tally {
    kind: "invitations",
    seconds: DAY,
};
const MAX_PAIR_INVITATIONS: u32 = 5;

impl Desk<'_> {
    pub fn terms(&self, options: &Options) -> Terms {
        let rules = options.rules();
        let control = options.clock.unwrap_or(self.referee.games.time_control());
        Terms {
            rules,
            control,
            rated: !options.unrated && rules.opening != Opening::Handicap,
        }
    }

    pub fn challenge(
        &mut self,
        request: &mut Request,
        opponent: &Opponent,
        options: &Options,
    ) -> Step {
        let challenger = self.enrol(&mut request.contact)?;
        let is_sender = |name: &str| name.eq_ignore_ascii_case(&challenger.name);
        let (whom, seat) = match opponent {
            Opponent::One(whom) => (whom, options.seat.unwrap_or(Seat::First)),
            Opponent::Pair(first, second) if is_sender(first) => (second, Seat::First),
            Opponent::Pair(first, second) if is_sender(second) => (first, Seat::Second),
            Opponent::Pair(..) => return Err(Refusal::NeitherIsYou(challenger.name).into()),
        };
        let invitee = if whom.contains('@') {
            self.enrol(&mut self.outside_contact(whom)?)?
        } else {
            self.player_named(whom)?
        };
        self.invite(&challenger, &invitee, seat, self.terms(options))
    }

    /// An address that a player has typed, which is never our own.
    pub fn outside_contact(&self, typed: &str) -> Step<Contact> {
        let address: Address = typed.parse().map_err(|_| Refusal::BadAddress)?;
        require(
            !address.is_or_extends(&self.referee.sender.address),
            Refusal::BadAddress,
        )?;
        Ok(self.db.find_or_add_contact(&address)?)
    }

    /// `seat` is the challenger's.
    pub fn invite(
        &mut self,
        challenger: &Player,
        invitee: &Player,
        seat: Seat,
        terms: Terms,
    ) -> Step {
        require(challenger.id != invitee.id, Refusal::Yourself)?;
        self.check_room(challenger.id)?;
        let open = self.db.open_games_of(challenger.id)?;
        if let Some(record) = open
            .iter()
            .find(|it| it.status == Status::Invited && it.seat_of(invitee.id).is_some())
        {
            // Two people who invite each other to the same game, as when both ask for a rematch, have agreed.
            let contest = record.contest.filter(|it| {
                it.challenger == seat.other()
                    && (it.clock.control, it.rated) == (terms.control, terms.rated)
            });
            let agreed = contest.is_some()
                && record.game.rules() == terms.rules
                && record.seat_of(challenger.id) == Some(seat);
            require(agreed, Refusal::AlreadyInvited(record.id))?;
            return self.accept_invitation(&mut Table {
                record: record.clone(),
                seat,
                player: challenger.id,
            });
        }
        let contact = self.db.contact(invitee.contact.ok_or(Refusal::HasLeft)?)?;
        let stranger = !contact.proven && invitee.password_hash.is_none();
        require(
            contact.state == AddressState::Open && !self.db.is_banned(&contact.address)?,
            Refusal::CannotInvite,
        )?;
        if stranger {
            require(
                !self.db.mailbox_is_stopped(&contact.address)?
                    && self.db.claim_invitation(&contact)?,
                Refusal::CannotInvite,
            )?;
            self.spend_approach(challenger.id)?;
        }
        let pair = format!("{} {}", challenger.id, invitee.id);
        require(
            self.spend(PAIR_INVITATIONS, &pair, MAX_PAIR_INVITATIONS)?,
            Refusal::TooManyInvitations,
        )?;

        let mut record = self.new_contest(challenger, invitee, seat, terms)?;
        record.status = Status::Invited;
        self.db.save_game(&mut record)?;
        self.tell(
            challenger.id,
            record.id,
            Notice::InvitationSent {
                to: invitee.name.clone(),
            },
        )?;
        Ok(self.tell(
            invitee.id,
            record.id,
            Notice::Invited {
                by: challenger.name.clone(),
                stranger,
            },
        )?)
    }

    pub fn spend_approach(&self, player: i64) -> Step {
        require(
            self.spend(
                APPROACHES,
                &player.to_string(),
                self.referee.limits.strangers_per_player_per_day,
            )?,
            Refusal::TooManyInvitations,
        )
    }

    /// A game between two people that is active, but has yet to have its first turn started and to be saved.
    pub fn new_contest(
        &self,
        challenger: &Player,
        other: &Player,
        seat: Seat,
        terms: Terms,
    ) -> Result<GameRecord> {
        let mut sides = [challenger, other].map(|player| Side::Person {
            id: player.id,
            name: player.name.clone(),
        });
        sides.rotate_left(seat as usize);
        let mut record = self.db.add_game(terms.rules, sides, self.now)?;
        record.contest = Some(Contest {
            challenger: seat,
            rated: terms.rated,
            ladder: false,
            vacated_rung: None,
            offer: None,
            expires_at: self.now + self.referee.games.invitation_seconds(),
            clock: Clock::new(terms.control, self.now),
        });
        Ok(record)
    }

    /// Refuses if the player has all the games with people that they may. Ladder games have limits of their own,
    /// and invitations from others cannot use up the room.
    pub fn check_room(&self, player: i64) -> Step {
        let limit = self.referee.limits.games_per_player;
        let chosen = |record: &&GameRecord| {
            let unanswered = record.status == Status::Invited
                && record
                    .seat_of(player)
                    .is_some_and(|seat| record.awaits_consent_of(seat));
            record.contest.is_some() && !record.is_for_ladder() && !unanswered
        };
        require(
            self.db.open_games_of(player)?.iter().filter(chosen).count() < limit as usize,
            Refusal::TooManyGames(limit),
        )
    }

    pub fn accept_invitation(&mut self, table: &mut Table) -> Step {
        self.check_room(table.player)?;
        table.record.status = Status::Active;
        if let Some(contest) = &mut table.record.contest {
            contest.clock = Clock::new(contest.clock.control, self.now);
        }
        self.start_turn(&mut table.record)?;
        Ok(self.tell_both(table, |by| Notice::Accepted { by })?)
    }

    /// Declines an invitation, or withdraws one's own.
    pub fn call_off_invitation(&mut self, table: &mut Table) -> Result<()> {
        let declined = table.record.awaits_consent_of(table.seat);
        self.tell_both(table, |by| {
            if declined {
                Notice::Declined { by }
            } else {
                Notice::Withdrawn { by }
            }
        })?;
        table.record.status = Status::Void;
        self.close(&mut table.record)?;
        if let Some(invitee) = table.opponent().filter(|_| !declined) {
            self.spare_stranger(invitee)?;
        }
        Ok(())
    }

    /// The invitee ignored it, and hears no more of it.
    pub fn expire_invitation(&mut self, record: &mut GameRecord, challenger: Seat) -> Result<()> {
        record.status = Status::Void;
        self.close(record)?;
        record.side(challenger).player().map_or(Ok(()), |player| {
            self.tell(player, record.id, Notice::InvitationExpired)
        })
    }

    /// A stranger gets the invitation and nothing after it.
    pub fn spare_stranger(&mut self, player: i64) -> Result<()> {
        if let Some(contact) = self.db.player(player)?.contact
            && !self.db.contact(contact)?.proven
        {
            self.drafts.retain(|draft| draft.contact != contact);
        }
        Ok(())
    }
}
