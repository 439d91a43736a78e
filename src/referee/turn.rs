//! Changing a game: moves, take-backs and resignation.

use super::desk::{Desk, Request, Step, require};
use super::orders::Table;
use crate::command::TypedMove;
use crate::hex::{IllegalMove, Move};
use crate::render::{Notice, Refusal};
use crate::store::{GameRecord, Status};

impl Desk<'_> {
    pub fn make_move(
        &mut self,
        request: &mut Request,
        Table { mut record, seat }: Table,
        typed: TypedMove,
    ) -> Step {
        check_current(request, &record)?;
        require(record.to_move() == Some(seat), Refusal::NotYourTurn)?;
        let rules = record.game.rules();
        record.game.play(typed.mv).map_err(|illegal| match illegal {
            IllegalMove::OffBoard(cell) => Refusal::OffBoard { cell, last: rules.size.last_cell() },
            other => Refusal::Illegal(other),
        })?;
        require(typed.swap_form.is_none_or(|form| form == rules.opening), Refusal::OtherSwap)?;
        let notice = record.game.last_stone().map(if typed.mv == Move::Swap {
            Notice::Swapped
        } else {
            Notice::Played
        });
        self.commit_change(request, record, notice)
    }

    pub fn resign(&mut self, request: &mut Request, Table { mut record, seat }: Table) -> Step {
        check_current(request, &record)?;
        record.game.resign(seat).map_err(Refusal::Illegal)?;
        self.commit_change(request, record, None)
    }

    /// Takes back the player's last move, and the bot's answer to it.
    pub fn undo(&mut self, request: &mut Request, Table { mut record, seat }: Table) -> Step {
        check_current(request, &record)?;
        let kept = record.game.last_choice_of(seat).ok_or(Refusal::NothingToUndo)?;
        let notice = Notice::TookBack(record.game.notation().split_off(kept));
        record.game = record.game.after(kept);
        self.commit_change(request, record, Some(notice))
    }

    fn commit_change(
        &mut self,
        request: &mut Request,
        mut record: GameRecord,
        notice: Option<Notice>,
    ) -> Step {
        record.moved_at = self.now;
        self.db.save_game(&mut record)?;
        request.progressed = true;
        let letter = &mut self.receipt(request.contact.id, Some(record.id)).letter;
        notice.into_iter().for_each(|notice| letter.say(notice));
        Ok(())
    }
}

/// A game may only be changed by someone who was looking at its current position.
fn check_current(request: &Request, record: &GameRecord) -> Step {
    require(record.status == Status::Active, Refusal::GameOver)?;
    require(!request.outdated.contains(&record.id), Refusal::OlderBoard)
}
