//! Carrying out a mail's commands in order.

use anyhow::Result;

use super::desk::{Aside, Desk, Request, Step};
use super::post::position_of;
use super::table::Table;
use crate::command::{Action, Command, LadderCommand, Order, Reading};
use crate::hex::Board;
use crate::render::{self, Notice, Refusal};

/// How far the commands of one mail have got.
#[derive(Default)]
struct Progress {
    /// Games with a refusal. What follows may have counted on it, as a move counts on the `undo` before it.
    halted: Vec<i64>,
    /// Games in which a command was carried out, each with the player who gave it.
    acted: Vec<(i64, Option<i64>)>,
    any_done: bool,
}

impl Desk<'_> {
    /// `allowance` is how many letters may be written to the sender.
    pub fn carry_out(
        &mut self,
        request: &mut Request,
        reading: &Reading,
        allowance: usize,
    ) -> Result<()> {
        let (now, later): (Vec<&Order>, Vec<&Order>) = reading
            .orders
            .iter()
            .partition(|order| request.proven || !needs_proof(request, order));
        if !later.is_empty() && allowance > 0 {
            self.ask_to_confirm(request, &later, &reading.rivals)?;
        }
        for mistake in reading.mistakes.iter().filter(|_| allowance > 0) {
            self.refuse(request, request.game, mistake.clone().into())?;
        }
        let mut progress = Progress::default();
        for order in now {
            let may_answer = self.drafts.len() < allowance;
            match &order.login {
                None if may_answer => self.obey(request, order, reading, &mut progress)?,
                None => {}
                Some(login) => match self.log_in(request, login)? {
                    Ok(mut as_player) => {
                        self.obey(&mut as_player, order, reading, &mut progress)?;
                        request.progressed |= as_player.progressed;
                        request.logged_in |= as_player.contact.id == request.contact.id;
                    }
                    Err(refusal) if may_answer => self.refuse(request, None, refusal)?,
                    Err(_) => {}
                },
            }
        }
        if !progress.any_done {
            self.drafts
                .iter_mut()
                .filter(|draft| draft.game.is_some())
                .for_each(|draft| draft.letter.say(Notice::Unchanged));
        }
        if let [(game, Some(player))] = progress.acted[..] {
            self.chat_beside_move(game, player, &reading.chat)?;
        }
        // Only now, so that a move and the `if` on the line below it are both in before the opponent's answer.
        progress
            .acted
            .into_iter()
            .try_for_each(|(game, _)| self.follow_plans(game))
    }

    fn obey(
        &mut self,
        request: &mut Request,
        order: &Order,
        reading: &Reading,
        progress: &mut Progress,
    ) -> Result<()> {
        let (mut game, mut acted) = (request.game, None);
        let refusal = self.attempt(request, |desk, request| {
            let Command::InGame(number, action) = &order.command else {
                return desk.run(request, &order.command);
            };
            game = None;
            if number.is_none() && desk.act_aside(request, action)? {
                return Ok(());
            }
            let record = desk.find_record(request, *number, action)?;
            game = Some(record.id);
            if progress.halted.contains(&record.id) {
                desk.draft(request.contact.id, game)
                    .letter
                    .say(Notice::Skipped(order.line.clone()));
                return Ok(());
            }
            if action.is_for_anyone() {
                return desk.look(request, record, action);
            }
            let table = Table::of(record, request)?;
            desk.doubt(request, reading, &table, action)?;
            if let (Action::Move(_), None, None, Some(key)) =
                (action, number, request.game, &request.key)
            {
                // A second bare move in reply to this mail would be a correction, not an answer to the next board.
                desk.db
                    .bind_key(key, (table.record.id, position_of(&table.record.game)))?;
            }
            acted = Some((table.record.id, request.contact.player));
            desk.act(request, table, action)
        })?;
        match refusal {
            Some(refusal) => {
                progress
                    .halted
                    .extend(game.filter(|_| matches!(order.command, Command::InGame(..))));
                self.refuse(request, game, refusal)
            }
            None => {
                progress.any_done |= !game.is_some_and(|game| progress.halted.contains(&game));
                progress
                    .acted
                    .extend(acted.filter(|acted| !progress.acted.contains(acted)));
                Ok(())
            }
        }
    }

    /// Tells the sender why, with the board of the game if there is one.
    pub fn refuse(&mut self, request: &Request, game: Option<i64>, refusal: Refusal) -> Result<()> {
        let lists_games = matches!(
            refusal,
            Refusal::WhichGame(_) | Refusal::NoSuchGame(_) | Refusal::TooManyGames(_)
        );
        let lost = matches!(refusal, Refusal::Mistake(_) | Refusal::NoGame);
        let alone = self.drafts.is_empty();
        let draft = self.draft(request.contact.id, game);
        draft.letter.say(refusal);
        if game.is_none() {
            // A mistyped `confirm` must not lose what was to be confirmed.
            draft.held = draft.held.or(request.held);
            if lists_games && request.proven {
                self.list_games(request, request.contact.player)?;
            } else if let Some(attempt) = draft
                .aside
                .as_ref()
                .or(request.aside.as_ref())
                .and_then(Aside::attempt)
                .cloned()
            {
                self.show_exercise(request.contact.id, attempt);
            } else if alone && lost {
                draft.letter.say(Notice::Pointer);
            }
        }
        Ok(())
    }

    fn run(&mut self, request: &mut Request, command: &Command) -> Step {
        match command {
            Command::Play(options) => self.play(request, options)?,
            Command::Challenge(opponent, options) => self.challenge(request, opponent, options)?,
            Command::Seek(options) => self.seek(request, options)?,
            Command::SeekOff => self.withdraw_seeks(request)?,
            Command::Ladder(LadderCommand::Show) => self.show_ladder(request)?,
            Command::Ladder(LadderCommand::Join) => self.join_ladder(request)?,
            Command::Ladder(LadderCommand::Leave) => self.leave_ladder(request)?,
            Command::Ladder(LadderCommand::Challenge(name)) => {
                self.challenge_for_rung(request, name)?
            }
            Command::Ratings => self.show_ratings(request)?,
            Command::Games(None) => self.list_games(request, request.contact.player)?,
            Command::Games(Some(name)) => {
                self.list_games(request, Some(self.player_named(name)?.id))?
            }
            Command::Puzzle(which) => self.send_puzzle(request, *which)?,
            Command::Learn(lesson) => self.send_lesson(request, *lesson)?,
            Command::Openings(size) => self.send_openings(request, *size)?,
            Command::Print(size, paper) => self.print(request, &Board::new(*size), *paper),
            Command::Help(topic) => {
                let extra_levels = &self.referee.extra_levels;
                render::help(
                    self.answer(request, "Hex by mail: the commands"),
                    *topic,
                    extra_levels,
                );
            }
            Command::Rules => render::rules(self.answer(request, "Hex by mail: the rules")),
            Command::Confirm => self.confirm(request)?,
            Command::Stop => self.stop(request)?,
            Command::Name(name) => self.rename(request, name)?,
            Command::Vacation(days) => self.vacation(request, *days)?,
            Command::Settings => self.show_settings(request)?,
            Command::Set(setting) => self.set(request, *setting)?,
            Command::AddAddress(address) => self.add_address(request, address)?,
            Command::RemoveAddress(address) => self.remove_address(request, address)?,
            Command::MyData => self.send_data(request)?,
            Command::DeleteMe => self.delete_account(request)?,
            Command::Signup { name, password } => self.sign_up(request, name, password)?,
            Command::ChangePassword(password) => self.change_password(request, password)?,
            Command::InGame(..) => unreachable!("`obey` finds the game first"),
        }
        Ok(())
    }

    fn act(&mut self, request: &mut Request, table: Table, action: &Action) -> Step {
        match action {
            Action::Move(typed) => self.make_move(request, table, *typed),
            Action::Resign => self.resign(request, table),
            Action::Undo => self.undo(request, table),
            Action::Abort => self.abort(request, table),
            Action::Accept => self.respond(request, table, true),
            Action::Decline => self.respond(request, table, false),
            Action::Rematch => self.rematch(request, table),
            Action::Plan(path) => self.plan(request, table, path),
            Action::Say(text) => self.say(request, table, text),
            _ => self.look(request, table.record, action),
        }
    }
}

fn needs_proof(request: &Request, order: &Order) -> bool {
    match order.command {
        _ if order.public => false,
        Command::Play(_)
        | Command::Help(_)
        | Command::Rules
        | Command::Confirm
        | Command::Ladder(LadderCommand::Show) => false,
        // A stranger has no account to take over, and no games, which they may as well hear at once.
        Command::Signup { .. } => request.contact.player.is_some(),
        Command::InGame(_, ref action) => {
            request.contact.player.is_some() || action.is_for_anyone()
        }
        _ => true,
    }
}
