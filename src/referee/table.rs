//! Which game a command means, and whether its sender was looking at the current position.

use super::desk::{Desk, Halt, Request, Step, require};
use crate::coach::Question;
use crate::command::{Action, Command, Mistake, Reading};
use crate::hex::{Move, Seat};
use crate::render::Refusal;
use crate::store::{GameRecord, Status};

/// A game and the sender's place in it.
pub(super) struct Table {
    pub record: GameRecord,
    pub seat: Seat,
    pub player: i64,
}

impl Table {
    pub fn of(record: GameRecord, request: &Request) -> Step<Table> {
        let player = request.contact.player.ok_or(Refusal::NoGame)?;
        let seat = record
            .seat_of(player)
            .ok_or(Refusal::NoSuchGame(record.id))?;
        Ok(Table {
            record,
            seat,
            player,
        })
    }

    /// The person in the other seat.
    pub fn opponent(&self) -> Option<i64> {
        self.record.side(self.seat.other()).player()
    }

    pub fn own_name(&self) -> String {
        self.record.side(self.seat).name()
    }

    /// A game may only be changed by someone who has seen its position. They have if all that the board they
    /// answer lacks is their own move, as happens with receipts off.
    pub fn check_current(&self, request: &Request) -> Step {
        require(!self.record.is_over(), Refusal::GameOver)?;
        require(self.record.status == Status::Active, Refusal::NotBegun)?;
        let waiting = self.record.to_move() != Some(self.seat);
        match request.outdated.iter().find(|it| it.game == self.record.id) {
            Some(outdated) => require(outdated.by_one_move && waiting, Refusal::OlderBoard),
            None => Ok(()),
        }
    }
}

impl Desk<'_> {
    /// The game with this number; else that of the mail that was answered; else the only one it can be.
    pub fn find_record(
        &self,
        request: &Request,
        number: Option<i64>,
        action: &Action,
    ) -> Step<GameRecord> {
        let player = request.contact.player;
        if let Some(id) = number.or(request.game) {
            let visible = |record: &GameRecord| {
                player.is_some_and(|player| record.seat_of(player).is_some())
                    || (action.is_for_anyone() && record.status != Status::Invited)
            };
            return Ok(self
                .db
                .find_game(id)?
                .filter(visible)
                .ok_or(Refusal::NoSuchGame(id))?);
        }
        let player = player.ok_or(Refusal::NoGame)?;
        if *action == Action::Ask(Question::Review) {
            return Ok(self
                .db
                .past_games_of(player, 1)?
                .pop()
                .ok_or(Refusal::NoFinishedGame)?);
        }
        let mut games = if *action == Action::Rematch {
            Vec::new()
        } else {
            self.db.open_games_of(player)?
        };
        if matches!(action, Action::Accept | Action::Decline) {
            games.retain(|record| {
                record
                    .seat_of(player)
                    .is_some_and(|seat| record.awaits_consent_of(seat))
            });
            require(!games.is_empty(), Refusal::NothingOffered)?;
        }
        if games.is_empty()
            && matches!(
                action,
                Action::Rematch | Action::Show | Action::Sgf | Action::Ask(Question::Analysis)
            )
        {
            games = self.db.past_games_of(player, 1)?;
        }
        if let [first, _, ..] = &games[..] {
            return Err(Refusal::WhichGame(action.with_number(first.id)).into());
        }
        Ok(games.pop().ok_or(Refusal::NoGame)?)
    }

    /// Refuses a move if the mail names another one for the same game.
    pub fn doubt(
        &self,
        request: &Request,
        reading: &Reading,
        table: &Table,
        action: &Action,
    ) -> Step {
        let Action::Move(typed) = action else {
            return Ok(());
        };
        let playable = reading
            .rivals
            .iter()
            .filter(|&&cell| table.record.game.board().is_free(cell));
        let mut others: Vec<Move> = playable.map(|&cell| Move::Place(cell)).collect();
        for order in &reading.orders {
            if let Command::InGame(number, action @ Action::Move(other)) = &order.command {
                match self.find_record(request, *number, action) {
                    Ok(record) if record.id == table.record.id => others.push(other.mv),
                    Err(failed @ Halt::Failed(_)) => return Err(failed),
                    _ => {}
                }
            }
        }
        match others.into_iter().find(|&other| other != typed.mv) {
            Some(other) => Err(Refusal::from(Mistake::TwoMoves(
                typed.mv.to_string(),
                other.to_string(),
            ))
            .into()),
            None => Ok(()),
        }
    }
}
