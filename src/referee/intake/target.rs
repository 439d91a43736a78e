//! Finding what a command such as `f6` or `hint` is about: which game, or a study, or an
//! exercise.

use anyhow::Result;

use super::authenticate::Request;
use super::explain::with_suggestion;
use super::study;
use crate::club::{GameId, PlayerId, StoredGame};
use crate::coach::Question;
use crate::command::{Action, MailCommand, Written};
use crate::hex::{Board, Size};
use crate::record::{self, BadRecord, Record};
use crate::referee::actor::{Actor, Correspondent, ReplyContext};
use crate::referee::command::Command;
use crate::referee::dispatch::execute;
use crate::referee::games::offers::NothingOffered;
use crate::referee::permissions::{self, no_game};
use crate::referee::refusal::{CommandResult, Effect, FollowUp, Refusal, catch_refusal, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

/// The game number to use in an example, if the sender has no game.
const SOME_GAME: GameId = GameId(12);

messages! {
    WhichGame { example: Message },
    NotAboutGame { example: Message },
    NoFinishedGame,
    UnreadableRecord { why: BadRecord },
}

/// A command that is ready to be run.
pub enum Target<'a> {
    Game(Box<StoredGame>, &'a Action),
    /// An action on a study, a record, an exercise or an empty board.
    Elsewhere(Command<'a>),
    /// A command that is no action in a game.
    Club(&'a Written),
}

impl Target<'_> {
    pub fn game(&self) -> Option<&StoredGame> {
        match self {
            Target::Game(stored, _) => Some(stored),
            Target::Elsewhere(_) | Target::Club(_) => None,
        }
    }

    pub fn is_study(&self) -> bool {
        matches!(
            self,
            Target::Elsewhere(Command::InStudy(..) | Command::PlayFrom(..))
        )
    }

    pub fn execute(self, tx: &mut Tx, author: &Correspondent) -> CommandResult<Effect> {
        let actor = Actor::Player(author);
        match self {
            Target::Game(stored, action) => {
                let numbered = MailCommand::InGame(Some(stored.id), action.clone());
                execute(tx, actor, Command::Mail(&numbered))
            }
            Target::Elsewhere(command) => execute(tx, actor, command),
            Target::Club(written) => {
                let result = execute(tx, actor, Command::Mail(&written.with_names_as_typed()));
                Ok(catch_refusal(result)?.map_err(|it| with_suggestion(it, written))?)
            }
        }
    }
}

pub fn resolve<'a>(
    tx: &Tx,
    request: &Request,
    author: &Correspondent,
    written: &'a Written,
) -> CommandResult<Target<'a>> {
    Ok(match &written.command {
        MailCommand::InGame(None, action)
            if let Some(command) = outside_game(tx, request, action)? =>
        {
            Target::Elsewhere(command)
        }
        MailCommand::InGame(number, action) => {
            let studied = request.study.as_ref().and_then(|it| it.game);
            Target::Game(
                Box::new(game(tx, author, number.or(studied), action)?),
                action,
            )
        }
        MailCommand::Play(options)
            if let Some(study) =
                study::start_for_play(tx, request, options, brought_record(request)?)? =>
        {
            Target::Elsewhere(Command::PlayFrom(Box::new(study), *options))
        }
        _ => Target::Club(written),
    })
}

fn brought_record(request: &Request) -> CommandResult<Option<Record>> {
    let record = request.record.as_deref().map(record::read).transpose();
    Ok(record.map_err(|why| UnreadableRecord { why })?)
}

/// The command, if an action without a game's number is not meant for a game.
fn outside_game(
    tx: &Tx,
    request: &Request,
    action: &Action,
) -> CommandResult<Option<Command<'static>>> {
    let sender = &request.sender;
    let attempt = sender.context.as_ref().and_then(ReplyContext::attempt);
    let record = match action.takes_record() {
        true => brought_record(request)?,
        false => None,
    };
    let prints_record = matches!(action, Action::Print(_)) && record.is_some();
    if !prints_record
        && let Some(command) = study::command_for(tx, request, action, record.clone())?
    {
        return Ok(Some(command));
    }
    let command = match (action, record, attempt) {
        (Action::Print(paper), Some(record), _) => {
            Command::PrintBoard(record.up_to_cursor().end().board.clone(), *paper)
        }
        (Action::Print(paper), None, Some(attempt)) => {
            Command::PrintBoard(attempt.position().board, *paper)
        }
        (Action::Print(paper), ..) if sender.game.is_none() => {
            Command::PrintBoard(Board::new(Size::STANDARD), *paper)
        }
        (_, _, Some(attempt)) if let Some(action) = action.in_exercise() => {
            Command::InExercise(attempt.clone(), action)
        }
        _ if sender.answers_other_board() && action.changes_position() => {
            let games = sender
                .player_id(tx)?
                .map_or(Ok(Vec::new()), |it| tx.db.open_games_of(it))?;
            let example = Message::Example(
                action.with_number(games.first().map_or(SOME_GAME, |game| game.id)),
            );
            return Err(NotAboutGame { example }.into());
        }
        _ => return Ok(None),
    };
    Ok(Some(command))
}

/// The game with this number. Without a number, it is the game of the mail that was answered, or
/// else the only game that fits.
fn game(
    tx: &Tx,
    sender: &Correspondent,
    number: Option<GameId>,
    action: &Action,
) -> CommandResult<StoredGame> {
    if let Some(game) = number.or(sender.game) {
        return permissions::game_for(tx, sender, game, action);
    }
    let player = sender.player_id(tx)?.ok_or_else(no_game)?;
    let mut games = games_open_to(tx, player, action)?;
    if let [first, _, ..] = &games[..] {
        let example = Message::Example(action.with_number(first.id));
        return Err(Refusal::with(WhichGame { example }, FollowUp::ListOfGames).into());
    }
    games.pop().ok_or_else(no_game)
}

/// The player's games in which this action makes sense.
fn games_open_to(tx: &Tx, player: PlayerId, action: &Action) -> CommandResult<Vec<StoredGame>> {
    let last_finished = || tx.db.past_games_of(player, 1);
    let mut games = tx.db.open_games_of(player)?;
    match action {
        Action::Rematch | Action::Ask(Question::Review | Question::ReviewOf(_))
            if games.iter().any(StoredGame::is_claimed_by_bot) =>
        {
            games.retain(StoredGame::is_claimed_by_bot);
        }
        Action::Rematch => games = last_finished()?,
        _ if action.needs_finished_game() => {
            games = last_finished()?;
            require(!games.is_empty(), NoFinishedGame)?;
        }
        Action::Accept | Action::Decline => {
            games.retain(|game| {
                game.seat_of(player)
                    .is_some_and(|seat| game.awaits_consent_of(seat))
            });
            require(!games.is_empty(), NothingOffered)?;
        }
        Action::Show
        | Action::Sgf
        | Action::Study(_)
        | Action::Ask(Question::Analysis | Question::Why(_))
            if games.is_empty() =>
        {
            games = last_finished()?;
        }
        _ => {}
    }
    Ok(games)
}

/// The game that a command is about, if it is about one and we can tell which.
pub fn game_of(tx: &Tx, request: &Request, written: &Written) -> Result<Option<StoredGame>> {
    let target = catch_refusal(resolve(tx, request, &request.sender, written))?;
    Ok(target.ok().and_then(|it| it.game().cloned()))
}
