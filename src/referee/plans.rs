//! Conditional moves. A plan always starts at the current position: each move either follows it or drops it.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::hex::{Game, Move, Plan};
use crate::render::{Notice, Refusal};

const MAX_PATHS: usize = 50;

/// The game after these moves.
pub(super) fn play_through(game: &Game, moves: &[Move]) -> Result<Game, Refusal> {
    let mut game = game.clone();
    for (step, &mv) in (1..).zip(moves) {
        game.play(mv)
            .map_err(|why| Refusal::BadLine { step, why })?;
    }
    Ok(game)
}

impl Desk<'_> {
    pub fn plan(&mut self, request: &mut Request, table: Table, path: &[Move]) -> Step {
        let mut plan = Plan::default();
        if !path.is_empty() {
            table.check_current(request)?;
            require(
                table.record.to_move() != Some(table.seat),
                Refusal::PlanOnOwnTurn,
            )?;
            play_through(&table.record.game, path)?;
            plan = self.db.plan(table.record.id, table.player)?;
            plan.add(path.to_vec());
            require(
                plan.paths().len() <= MAX_PATHS,
                Refusal::TooManyPlans(MAX_PATHS),
            )?;
        }
        self.db.save_plan(table.record.id, table.player, &plan)?;
        let (contact, game) = (request.contact.id, Some(table.record.id));
        let draft = if table.record.is_bots_turn() {
            self.receipt(contact, game)
        } else {
            self.draft(contact, game)
        };
        draft.plan = Some(plan);
        Ok(())
    }

    /// Plays the conditional answers to the move that has just been made, and to those answers in turn.
    pub fn follow_plans(&mut self, game: i64) -> Result<()> {
        let mut record = self.db.game(game)?;
        while let Some((_, player)) = record.person_to_move() {
            let mut plan = self.db.plan(game, player)?;
            let Some(&theirs) = record
                .game
                .moves()
                .last()
                .filter(|_| !plan.paths().is_empty())
            else {
                break;
            };
            let answer = plan.follow(theirs);
            self.db.save_plan(game, player, &plan)?;
            let Some(answer) = answer else {
                return self.tell(player, game, Notice::PlanDropped);
            };
            self.tell(player, game, Notice::PlanPlayed { theirs, answer })?;
            self.advance(&mut record, answer)?;
            if let Some(contact) = self
                .db
                .player(player)?
                .contact
                .filter(|_| record.is_bots_turn())
            {
                self.draft(contact, Some(game)).receipt = true;
            }
        }
        Ok(())
    }
}
