//! Carrying out a mail's commands in order.

use anyhow::Result;

use super::authenticate::Request;
use super::explain::refuse;
use super::questions;
use super::target::{self, Target};
use crate::club::{GameId, PlayerId, StoredGame, position_hash};
use crate::command::Written;
use crate::referee::accounts::{self, LoggedIn};
use crate::referee::actor::{Actor, Correspondent};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::permissions;
use crate::referee::refusal::{CommandResult, Effect, catch_refusal};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    Unchanged,
    Skipped { line: Message },
}

/// How far the commands of one mail have got.
#[derive(Default)]
struct Progress {
    /// Games in which a command was refused. Later commands for them are skipped, because they may
    /// depend on it, as a move depends on the `undo` above it.
    halted: Vec<GameId>,
    /// The same has happened in a study.
    is_study_halted: bool,
    /// Games in which a command was carried out, each with the player who gave it.
    acted: Vec<(GameId, PlayerId)>,
    any_done: bool,
}

/// Carries out the commands that have enough proof, and asks who sent the others. `allowance` is
/// how many letters may be written to the sender.
pub fn run_commands(
    tx: &mut Tx,
    request: &mut Request,
    commands: &[Written],
    chat: &[String],
    allowance: usize,
) -> Result<()> {
    let has_proof = |it: &Written| {
        let author = request.author_of(it);
        // A stranger may start a game, but not one that is public at once because it has moves.
        let is_on_record = request.record.is_some() && it.takes_record();
        permissions::has_proof_for(&author, &it.command) && (author.is_proven() || !is_on_record)
    };
    let (proven, unproven): (Vec<_>, Vec<_>) = commands.iter().cloned().partition(has_proof);
    if allowance > 0 {
        questions::ask_who_sent(tx, request, &unproven)?;
    }
    let progress = &mut Progress::default();
    for written in &proven {
        let may_answer = tx.outbox.drafts.len() < allowance;
        match &written.login {
            None if may_answer => obey(tx, request, written, progress)?,
            None => {}
            Some(login) => match catch_refusal(accounts::log_in(tx, &request.sender, login))? {
                Ok(LoggedIn::Unconfirmed(player)) => {
                    questions::ask_about_password(tx, &player, written)?
                }
                Ok(LoggedIn::At(contact)) => {
                    let mut as_player = request.logged_in_as(tx, contact)?;
                    obey(tx, &mut as_player, written, progress)?;
                    request.progressed |= as_player.progressed;
                    request.logged_in |= as_player.sender.contact == request.sender.contact;
                }
                Err(refusal) if may_answer => refuse(tx, request, None, refusal)?,
                Err(_) => {}
            },
        }
    }
    finish(tx, &request.sender, chat, progress).map_err(|it| it.into_error(tx))
}

fn obey(
    tx: &mut Tx,
    request: &mut Request,
    written: &Written,
    progress: &mut Progress,
) -> Result<()> {
    let author = &request.author_of(written);
    let game = match catch_refusal(target::resolve(tx, request, author, written))? {
        Err(refusal) => return refuse(tx, request, None, refusal),
        Ok(Target::Game(stored, _)) if progress.halted.contains(&stored.id) => {
            let line = Message::command(&written.line);
            tx.outbox
                .draft(author.contact, Some(stored.id))
                .say(Skipped { line });
            return Ok(());
        }
        Ok(target) if target.is_study() && progress.is_study_halted => {
            let line = Message::command(&written.line);
            tx.outbox
                .draft(author.contact, author.game_in_play())
                .say(Skipped { line });
            return Ok(());
        }
        Ok(target) => {
            let game = target.game().cloned();
            let is_study = target.is_study();
            let stays_in_thread =
                written.action().is_none() || (is_study && request.record.is_none());
            let shown = game
                .as_ref()
                .map(|it| it.id)
                .or(author.game_in_play().filter(|_| stays_in_thread));
            let result = target.execute(tx, author);
            if !report(tx, request, shown, result, progress)? {
                progress.halted.extend(game.map(|it| it.id));
                progress.is_study_halted |= is_study;
                return Ok(());
            }
            game
        }
    };
    if let Some((stored, action)) = game.zip(written.action())
        && !permissions::is_for_anyone(action)
        && let Some(player) = author.player_id(tx)?
    {
        if !progress.acted.contains(&(stored.id, player)) {
            progress.acted.push((stored.id, player));
        }
        if written.game().is_none() && written.is_move() {
            bind_key(tx, request, &stored)?;
        }
    }
    Ok(())
}

/// Notes how a command ended, and says whether it was carried out. A refusal goes with this game's
/// board.
fn report(
    tx: &mut Tx,
    request: &mut Request,
    game: Option<GameId>,
    result: CommandResult<Effect>,
    progress: &mut Progress,
) -> Result<bool> {
    match catch_refusal(result)? {
        Ok(effect) => {
            request.progressed |= matches!(effect, Effect::ChangedGame);
            progress.any_done |= !game.is_some_and(|game| progress.halted.contains(&game));
            Ok(true)
        }
        Err(refusal) => {
            refuse(tx, request, game, refusal)?;
            Ok(false)
        }
    }
}

/// Records on the reply key the position that a move was played in, if the key's mail had no board.
/// A second move in reply to that mail is then refused, since it is probably meant as a correction.
fn bind_key(tx: &Tx, request: &Request, before_move: &StoredGame) -> Result<()> {
    if request.sender.game.is_none()
        && let Some(key) = &request.key
    {
        tx.db
            .bind_key(key, (before_move.id, position_hash(&before_move.game)))?;
    }
    Ok(())
}

fn finish(
    tx: &mut Tx,
    sender: &Correspondent,
    chat: &[String],
    progress: &Progress,
) -> CommandResult {
    let actor = Actor::Player(sender);
    if !progress.any_done {
        for draft in tx
            .outbox
            .drafts
            .iter_mut()
            .filter(|draft| draft.game.is_some() && !draft.is_question())
        {
            draft.say(Unchanged);
        }
    }
    if let [(game, author)] = progress.acted[..]
        && !chat.is_empty()
    {
        execute(
            tx,
            actor,
            Command::ChatBesideMove {
                game,
                author,
                lines: chat,
            },
        )?;
    }
    // Conditional moves are played last, so that a move and the `if` below it are both stored
    // first.
    for &(game, _) in &progress.acted {
        execute(tx, actor, Command::PlayConditionalMoves(game))?;
    }
    Ok(())
}
