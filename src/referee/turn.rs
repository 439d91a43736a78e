//! Moves and resignation.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::command::TypedMove;
use crate::hex::{IllegalMove, Move};
use crate::render::{Notice, Refusal};
use crate::store::{GameRecord, Status};

impl Desk<'_> {
    pub fn make_move(&mut self, request: &mut Request, mut table: Table, typed: TypedMove) -> Step {
        // Answering an invitation with a move accepts it.
        if table.record.status == Status::Invited && table.record.awaits_consent_of(table.seat) {
            require(
                table.record.game.to_move() == Some(table.seat),
                Refusal::OpponentOpens,
            )?;
            self.accept_invitation(&mut table)?;
        }
        table.check_current(request)?;
        let Table {
            mut record,
            seat,
            player,
        } = table;
        require(
            request.outdated.iter().all(|it| it.game != record.id),
            Refusal::OlderBoard,
        )?;
        require(record.to_move() == Some(seat), Refusal::NotYourTurn)?;
        let (rules, actual) = (record.game.rules(), record.game.moves().len() + 1);
        if let Some(claimed) = typed.number {
            require(
                claimed == actual,
                Refusal::WrongMoveNumber { claimed, actual },
            )?;
        }
        let mut after = record.game.clone();
        after.play(typed.mv).map_err(|illegal| match illegal {
            IllegalMove::OffBoard(cell) => Refusal::OffBoard {
                cell,
                last: rules.size.last_cell(),
            },
            other => Refusal::Illegal(other),
        })?;
        require(
            typed.swap_form.is_none_or(|form| form == rules.opening),
            Refusal::OtherSwap,
        )?;

        if record.contest.is_some() {
            self.note_presence(player)?;
            record = self.db.game(record.id)?;
        }
        request.progressed = true;
        let notice = after.last_stone().map(if typed.mv == Move::Swap {
            Notice::Swapped
        } else {
            Notice::Played
        });
        notice.into_iter().for_each(|notice| {
            self.receipt(request.contact.id, Some(record.id))
                .letter
                .say(notice)
        });
        Ok(self.advance(&mut record, typed.mv)?)
    }

    /// Plays a legal move for whoever is to move, and tells everyone else.
    pub fn advance(&mut self, record: &mut GameRecord, mv: Move) -> Result<()> {
        let mover = record.person_to_move().map(|(_, player)| player);
        record.game.play(mv)?;
        if let Some(contest) = &mut record.contest {
            contest.clock.reward(self.now);
        }
        if record.game.outcome().is_some() {
            return self.conclude(record);
        }
        self.start_turn(record)?;
        self.announce(record, mover)
    }

    /// Saves a game whose position has changed, with the right clock running and no offer left over.
    pub fn start_turn(&mut self, record: &mut GameRecord) -> Result<()> {
        let mover = record.person_to_move();
        if let (Some(contest), Some((seat, player))) = (&mut record.contest, mover) {
            contest.offer = None;
            contest.clock.start_turn(
                seat as usize,
                self.now,
                self.db.player(player)?.vacation.until,
            );
        }
        record.moved_at = self.now;
        self.db.save_game(record)
    }

    /// Sends the board to the players and watchers but one. Watchers get the bot's move with the one before it.
    pub fn announce(&mut self, record: &GameRecord, except: Option<i64>) -> Result<()> {
        let watchers = if record.is_bots_turn() {
            Vec::new()
        } else {
            self.db.watchers(record.id)?
        };
        for reader in record
            .players()
            .chain(watchers)
            .filter(|&reader| Some(reader) != except)
        {
            self.board_for(reader, record.id)?;
        }
        Ok(())
    }

    pub fn resign(&mut self, request: &mut Request, mut table: Table) -> Step {
        if table.record.status == Status::Invited {
            return Ok(self.call_off_invitation(&mut table)?);
        }
        table.check_current(request)?;
        table
            .record
            .game
            .resign(table.seat)
            .map_err(Refusal::Illegal)?;
        request.progressed = true;
        Ok(self.conclude(&mut table.record)?)
    }
}
