//! A game from one player's seat.

use anyhow::Result;

use crate::club::{PlayerId, Status, StoredGame};
use crate::hex::Seat;
use crate::referee::actor::Correspondent;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    pub GameOver,
    pub NotBegun,
    pub OlderBoard,
}

pub struct SeatedGame {
    pub stored: StoredGame,
    pub seat: Seat,
    pub player: PlayerId,
}

impl SeatedGame {
    pub fn of(stored: StoredGame, player: PlayerId) -> Option<SeatedGame> {
        let seat = stored.seat_of(player)?;
        Some(SeatedGame {
            stored,
            seat,
            player,
        })
    }

    /// The person in the other seat.
    pub fn opponent(&self) -> Option<PlayerId> {
        self.stored.side(self.seat.other()).player()
    }

    pub fn own_name(&self) -> String {
        self.stored.side(self.seat).name()
    }

    pub fn is_own_turn(&self) -> bool {
        self.stored.to_move() == Some(self.seat)
    }

    /// Whether the player has an invitation or an offer to answer.
    pub fn awaits_consent(&self) -> bool {
        self.stored.awaits_consent_of(self.seat)
    }

    /// Refuses unless the game is in progress and the sender has seen its current position. With
    /// receipts off they answer a board that lacks their own last move, and that counts as current.
    pub fn check_current(&self, sender: &Correspondent) -> CommandResult {
        require(!self.stored.is_over(), GameOver)?;
        require(self.stored.status == Status::Active, NotBegun)?;
        match sender.outdated_in(self.stored.id) {
            Some(outdated) => require(outdated.by_one_move && !self.is_own_turn(), OlderBoard),
            None => Ok(()),
        }
    }

    /// Tells both players what this one did. `description` gets their name, and whether they are the
    /// reader.
    pub fn tell_both<M: Into<Message>>(
        &self,
        tx: &mut Tx,
        description: impl Fn(String, bool) -> M,
    ) -> Result<()> {
        tx.tell(
            self.player,
            self.stored.id,
            description(self.own_name(), true),
        )?;
        if let Some(opponent) = self.opponent() {
            tx.tell(
                opponent,
                self.stored.id,
                description(self.own_name(), false),
            )?;
        }
        Ok(())
    }
}
