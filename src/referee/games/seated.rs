//! A game from one player's seat.

use anyhow::Result;

use crate::club::{GameRecord, PlayerId, Status};
use crate::hex::Seat;
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    pub GameOver,
    pub NotBegun,
    pub OlderBoard,
}

pub struct SeatedGame {
    pub record: GameRecord,
    pub seat: Seat,
    pub player: PlayerId,
}

impl SeatedGame {
    pub fn of(record: GameRecord, player: PlayerId) -> Option<SeatedGame> {
        let seat = record.seat_of(player)?;
        Some(SeatedGame {
            record,
            seat,
            player,
        })
    }

    /// The person in the other seat.
    pub fn opponent(&self) -> Option<PlayerId> {
        self.record.side(self.seat.other()).player()
    }

    pub fn own_name(&self) -> String {
        self.record.side(self.seat).name()
    }

    pub fn is_own_turn(&self) -> bool {
        self.record.to_move() == Some(self.seat)
    }

    /// Whether the player has an invitation or an offer to answer.
    pub fn awaits_consent(&self) -> bool {
        self.record.awaits_consent_of(self.seat)
    }

    /// A game may only be changed by someone who has seen its position. They have if all that the
    /// board they answer lacks is their own move, as happens with receipts off.
    pub fn check_current(&self, sender: &Correspondent) -> CommandResult {
        require(!self.record.is_over(), GameOver)?;
        require(self.record.status == Status::Active, NotBegun)?;
        match sender.outdated_in(self.record.id) {
            Some(outdated) => require(outdated.by_one_move && !self.is_own_turn(), OlderBoard),
            None => Ok(()),
        }
    }

    /// Tells both players what this one did. `deed` gets their name, and whether they are the
    /// reader.
    pub fn tell_both<M: Into<Message>>(
        &self,
        tx: Tx,
        outbox: &mut Outbox,
        deed: impl Fn(String, bool) -> M,
    ) -> Result<()> {
        outbox.tell(tx, self.player, self.record.id, deed(self.own_name(), true))?;
        if let Some(opponent) = self.opponent() {
            outbox.tell(tx, opponent, self.record.id, deed(self.own_name(), false))?;
        }
        Ok(())
    }
}
