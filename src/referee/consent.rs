//! Undo and abort, which a person must agree to and the bot always does.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::clock::DAY;
use crate::hex::Seat;
use crate::render::{Notice, Refusal};
use crate::store::{GameRecord, Offer, Status, Tally};

/// Each request is a mail to the opponent.
const OFFERS: Tally = Tally {
    kind: "offers",
    seconds: DAY,
};
const MAX_OFFERS: u32 = 10;

impl Desk<'_> {
    pub fn undo(&mut self, request: &mut Request, table: Table) -> Step {
        self.propose(request, table, Offer::Undo)
    }

    pub fn abort(&mut self, request: &mut Request, mut table: Table) -> Step {
        if table.record.status == Status::Invited {
            return Ok(self.call_off_invitation(&mut table)?);
        }
        if table.record.is_for_ladder() {
            self.draft(request.contact.id, Some(table.record.id))
                .letter
                .say(Notice::CancellingIsResigning);
            return self.resign(request, table);
        }
        self.propose(request, table, Offer::Abort)
    }

    /// `accept` and `decline`, of an invitation or of an offer.
    pub fn respond(&mut self, request: &mut Request, mut table: Table, agrees: bool) -> Step {
        require(!table.record.is_over(), Refusal::GameOver)?;
        if table.record.status == Status::Invited && !agrees {
            return Ok(self.call_off_invitation(&mut table)?);
        }
        require(
            table.record.awaits_consent_of(table.seat),
            Refusal::NothingOffered,
        )?;
        request.progressed = true;
        let Some((asker, offer)) = table
            .record
            .contest
            .as_mut()
            .and_then(|contest| contest.offer.take())
        else {
            return self.accept_invitation(&mut table);
        };
        table.check_current(request)?;
        let what = offer.name();
        self.tell_both(&table, |by| {
            if agrees {
                Notice::Agreed { by, what }
            } else {
                Notice::Refused { by, what }
            }
        })?;
        if agrees {
            self.grant(&mut table.record, asker, offer)
        } else {
            Ok(self.db.save_game(&mut table.record)?)
        }
    }

    fn propose(&mut self, request: &mut Request, mut table: Table, offer: Offer) -> Step {
        table.check_current(request)?;
        let pending = table.record.contest.and_then(|contest| contest.offer);
        if pending == Some((table.seat.other(), offer)) {
            return self.respond(request, table, true);
        }
        require(
            offer != Offer::Undo || table.record.game.last_choice_of(table.seat).is_some(),
            Refusal::NothingToUndo,
        )?;
        let (Some(opponent), Some(contest)) = (table.opponent(), &mut table.record.contest) else {
            request.progressed = true;
            return self.grant(&mut table.record, table.seat, offer);
        };
        require(pending.is_none(), Refusal::OfferPending)?;
        contest.offer = Some((table.seat, offer));
        require(
            self.spend(OFFERS, &format!("{} {opponent}", table.player), MAX_OFFERS)?,
            Refusal::TooManyOffers,
        )?;
        self.db.save_game(&mut table.record)?;
        for player in [table.player, opponent] {
            self.board_for(player, table.record.id)?;
        }
        Ok(())
    }

    fn grant(&mut self, record: &mut GameRecord, asker: Seat, offer: Offer) -> Step {
        if offer == Offer::Abort {
            return Ok(self.void(record, Notice::Aborted)?);
        }
        // The asker's last move goes, and any answer to it.
        let kept = record
            .game
            .last_choice_of(asker)
            .ok_or(Refusal::NothingToUndo)?;
        let notice = Notice::TookBack(record.game.notation().split_off(kept));
        record.game = record.game.after(kept);
        for player in record.players() {
            let planned = !self.db.plan(record.id, player)?.paths().is_empty();
            if let Some(contact) = self.db.player(player)?.contact {
                // Against the bot, a move in the same mail makes this wait for the bot's answer.
                let draft = if record.contest.is_some() {
                    self.draft(contact, Some(record.id))
                } else {
                    self.receipt(contact, Some(record.id))
                };
                draft.letter.say(&notice);
                if planned {
                    draft.letter.say(Notice::PlanDropped);
                }
            }
        }
        self.db.drop_plans(record.id)?;
        self.start_turn(record)?;
        Ok(self.announce(record, record.side(asker).player())?)
    }

    /// Tells both players what the sender did: "You ..." to the one, and by name to the other.
    pub fn tell_both(&mut self, table: &Table, notice: impl Fn(String) -> Notice) -> Result<()> {
        self.tell(table.player, table.record.id, notice("You".to_owned()))?;
        table.opponent().map_or(Ok(()), |opponent| {
            self.tell(opponent, table.record.id, notice(table.own_name()))
        })
    }
}
