//! Carrying out a mail's commands in order, each in the game that it means.

use anyhow::Result;

use super::desk::{Desk, Halt, Request, Step};
use crate::command::{Action, Command, Mistake, Order, Reading};
use crate::hex::{Move, Seat};
use crate::render::{self, Notice, Refusal};
use crate::store::GameRecord;

/// A game and the sender's seat in it.
pub(super) struct Table {
    pub record: GameRecord,
    pub seat: Seat,
}

impl Desk<'_> {
    /// `allowance` is how many letters may be written.
    pub fn carry_out(&mut self, request: &mut Request, reading: &Reading, allowance: usize) -> Result<()> {
        let (now, later): (Vec<&Order>, Vec<&Order>) = reading
            .orders
            .iter()
            .partition(|order| request.proven || !self.needs_proof(request, &order.command));
        if !later.is_empty() {
            self.ask_to_confirm(request, &later, &reading.rivals)?;
        }
        for mistake in &reading.mistakes {
            self.refuse(request, request.game, mistake.clone().into())?;
        }
        // What follows a refusal in a game may have counted on it, as a move counts on the `undo` before it.
        let mut halted = Vec::new();
        for order in now {
            if self.drafts.len() >= allowance {
                break;
            }
            let mut game = None;
            let refusal = self.attempt(|desk| match &order.command {
                Command::InGame(number, action) => {
                    let table = desk.table(request, *number, action)?;
                    game = Some(table.record.id);
                    if halted.contains(&game) {
                        desk.draft(request.contact.id, game).letter.say(Notice::Skipped(order.line.clone()));
                        return Ok(());
                    }
                    desk.doubt(request, reading, &table, action)?;
                    desk.act(request, table, action)
                }
                command => desk.run(request, command),
            })?;
            if let Some(refusal) = refusal {
                let in_game = matches!(order.command, Command::InGame(..));
                self.refuse(request, if in_game { game } else { request.game }, refusal)?;
                halted.push(game);
            }
        }
        Ok(())
    }

    /// Tells the sender why, with the board of the game if there is one.
    pub fn refuse(&mut self, request: &Request, game: Option<i64>, refusal: Refusal) -> Result<()> {
        let lists_games =
            matches!(refusal, Refusal::WhichGame(_) | Refusal::NoSuchGame(_) | Refusal::TooManyGames(_));
        let alone = self.drafts.is_empty();
        let draft = self.draft(request.contact.id, game);
        draft.letter.say(if alone && game.is_some() {
            format!("{refusal} {}", Notice::Unchanged)
        } else {
            refusal.to_string()
        });
        if game.is_none() {
            // A mistyped `confirm` must not lose what was to be confirmed.
            draft.held = draft.held.or(request.held);
            if lists_games && request.proven {
                self.list_games(request)?;
            } else if alone {
                draft.letter.say(Notice::Pointer);
            }
        }
        Ok(())
    }

    fn needs_proof(&self, request: &Request, command: &Command) -> bool {
        match command {
            Command::Play(_) | Command::Help(_) | Command::Rules | Command::Confirm => false,
            // A stranger has no games, and may as well hear so at once.
            Command::InGame(..) => request.contact.player.is_some(),
            Command::Games | Command::Stop => true,
        }
    }

    fn run(&mut self, request: &mut Request, command: &Command) -> Step {
        match command {
            Command::Play(options) => self.play(request, options)?,
            Command::Games => self.list_games(request)?,
            Command::Help(topic) => render::help(self.answer(request, "Hex by mail: the commands"), *topic),
            Command::Rules => render::rules(self.answer(request, "Hex by mail: the rules")),
            Command::Confirm => self.confirm(request)?,
            Command::Stop => self.stop(request)?,
            Command::InGame(..) => unreachable!("`carry_out` finds the game first"),
        }
        Ok(())
    }

    fn act(&mut self, request: &mut Request, table: Table, action: &Action) -> Step {
        match action {
            Action::Move(typed) => self.make_move(request, table, *typed),
            Action::Resign => self.resign(request, table),
            Action::Undo => self.undo(request, table),
            Action::Rematch => self.rematch(request, table),
            Action::Show => {
                self.draft(request.contact.id, Some(table.record.id)).letter.say(Notice::Showing);
                Ok(())
            }
        }
    }

    /// The game with this number; else that of the mail that was answered; else the only one it can be.
    fn table(&self, request: &Request, number: Option<i64>, action: &Action) -> Step<Table> {
        let player = request.contact.player.ok_or(Refusal::NoGame)?;
        let record = match number.or(request.game) {
            Some(id) => self.db.find_game(id)?.ok_or(Refusal::NoSuchGame(id))?,
            None => {
                let mut games =
                    if *action == Action::Rematch { Vec::new() } else { self.db.open_games_of(player)? };
                if games.is_empty() && matches!(action, Action::Rematch | Action::Show) {
                    games = self.db.past_games_of(player, 1)?;
                }
                if let [first, _, ..] = &games[..] {
                    return Err(Refusal::WhichGame(action.with_number(first.id)).into());
                }
                games.pop().ok_or(Refusal::NoGame)?
            }
        };
        let seat = record.seat_of(player).ok_or(Refusal::NoSuchGame(record.id))?;
        Ok(Table { record, seat })
    }

    /// Refuses a move if the mail names another one for the same game.
    fn doubt(&self, request: &Request, reading: &Reading, table: &Table, action: &Action) -> Step {
        let Action::Move(typed) = action else { return Ok(()) };
        let playable = reading.rivals.iter().filter(|&&cell| table.record.game.board().is_free(cell));
        let mut others: Vec<Move> = playable.map(|&cell| Move::Place(cell)).collect();
        for order in &reading.orders {
            if let Command::InGame(number, action @ Action::Move(other)) = &order.command {
                match self.table(request, *number, action) {
                    Ok(other_table) if other_table.record.id == table.record.id => others.push(other.mv),
                    Err(failed @ Halt::Failed(_)) => return Err(failed),
                    _ => {}
                }
            }
        }
        match others.into_iter().find(|&other| other != typed.mv) {
            Some(other) => {
                Err(Refusal::from(Mistake::TwoMoves(typed.mv.to_string(), other.to_string())).into())
            }
            None => Ok(()),
        }
    }
}
