//! Finding whether a command goes on from a position that the coach has shown, or from a record
//! that came with it.

use super::authenticate::Request;
use crate::coach::{Question, Study};
use crate::command::{Action, Options, StudyAction};
use crate::letters;
use crate::record::Record;
use crate::referee::coach::pending_study;
use crate::referee::command::Command;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    StudyForgotten,
    NothingToGoOnFrom,
}

/// The command, if an action without a game's number is about a study. `record` came with the mail.
pub fn command_for(
    tx: &Tx,
    request: &Request,
    action: &Action,
    record: Option<Record>,
) -> CommandResult<Option<Command<'static>>> {
    let sender = &request.sender;
    let action = match action {
        Action::Move(typed) if sender.is_studying() => StudyAction::Extend(vec![typed.mv]).into(),
        Action::Preview(moves) if sender.is_studying() => StudyAction::Extend(moves.clone()).into(),
        Action::Undo if sender.is_studying() && !is_on_whole_game(request) => {
            StudyAction::Back(1).into()
        }
        Action::Study(_) | Action::Ask(_) | Action::Retry(_) | Action::RetryWith(..) => {
            action.clone()
        }
        Action::Show | Action::Print(_) if sender.is_studying() => action.clone(),
        _ => return Ok(None),
    };
    let study = match pending_study(tx)?.or(record.map(Study::of_record)) {
        Some(study) => Some(study),
        None if is_about_answered_study(request, &action) => answered_study(request)?,
        None => None,
    };
    let Some(study) = study else {
        let needs_mail = matches!(action, Action::Study(StudyAction::Back(_)));
        require(!needs_mail || sender.game.is_some(), NothingToGoOnFrom)?;
        return Ok(None);
    };
    // The rules for the club's games decide whether one may be reviewed or played again.
    let is_about_game = study.game.is_some() && action.needs_finished_game();
    Ok((!is_about_game).then(|| Command::InStudy(Box::new(study), action)))
}

/// The position that `play` starts from, if it is not to start a whole new game.
pub fn start_for_play(
    tx: &Tx,
    request: &Request,
    options: &Options,
    record: Option<Record>,
) -> CommandResult<Option<Study>> {
    let pending = pending_study(tx)?;
    if let Some(record) = record {
        return Ok(Some(pending.unwrap_or_else(|| Study::of_record(record))));
    }
    if options.size.is_some() || options.opening.is_some() {
        return Ok(None);
    }
    let study = pending.map_or_else(|| answered_study(request), |it| Ok(Some(it)))?;
    // A beginner's mail does not say that `play` has a meaning there.
    let is_meant = |study: &Study| !study.is_simple || *options != Options::default();
    let Some(study) = study.filter(is_meant) else {
        return Ok(None);
    };
    // After one of the club's games, `play` may well ask for the next.
    let is_clubs_game = study.game.is_some() && study.is_whole_game();
    let study = study.unfinished();
    require(study.is_some() || is_clubs_game, letters::line_is_over())?;
    Ok(study.filter(|it| !it.position().is_start()))
}

fn answered_study(request: &Request) -> CommandResult<Option<Study>> {
    require(
        request.study.is_some() || !request.sender.is_studying(),
        StudyForgotten,
    )?;
    Ok(request.study.clone())
}

/// Whether the answered mail is in a game's thread, and about that game as it stood.
fn is_on_whole_game(request: &Request) -> bool {
    request.sender.game.is_some() && request.study.as_ref().is_some_and(Study::is_whole_game)
}

/// Whether the action needs the answered mail's position, where that mail's game would not do.
fn is_about_answered_study(request: &Request, action: &Action) -> bool {
    let sender = &request.sender;
    let is_outdated = sender
        .game
        .is_some_and(|it| sender.outdated_in(it).is_some());
    match action {
        Action::Study(_) => true,
        _ if action.needs_finished_game() => sender.game.is_none(),
        Action::Ask(Question::Why(_)) if is_outdated => true,
        Action::Ask(Question::Why(Some(_))) => sender.is_studying(),
        _ => sender.is_studying() && !is_on_whole_game(request),
    }
}
