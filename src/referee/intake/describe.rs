//! A command as a question, which names the game, the opponent and what will happen.

use crate::club::{GameId, PlayerId, StoredGame};
use crate::command::{Action, EventCommand, LadderCommand, MailCommand, Written};
use crate::hex::Move;
use crate::letters::full_name;
use crate::mail::{Address, without_secrets};
use crate::wording::{Message, messages};

const LONGEST_QUOTE: usize = 60;

messages! {
    AskMove { mv: Move, opponent: Message, game: GameId },
    AskResign { opponent: Message, game: GameId },
    AskAbort { opponent: Message, game: GameId },
    AskUndo { opponent: Message, game: GameId },
    AskConsent { accepts: bool, what: &'static str, opponent: Message, game: GameId },
    AskInGame { line: Message, opponent: Message, game: GameId },
    AskPlay { line: Message },
    AskLeaveLadder,
    AskLeaveFurtherLadder { name: String },
    AskWithdraw { line: Message },
    AskDelete,
    AskSignup { name: String },
    AskAddAddress { address: String },
    AskStop,
    AskOrganisers,
    AskOther { line: Message },
}

/// The question for a command. `game` is the game that it is about, with the player who is asked.
pub fn question(written: &Written, game: Option<(&StoredGame, PlayerId)>) -> Message {
    let line = quote_command(written);
    let seated = game.and_then(|(stored, reader)| Some((stored, stored.seat_of(reader)?)));
    match (&written.command, seated) {
        (MailCommand::InGame(_, action), Some((stored, seat))) => {
            in_game(action, line, stored, full_name(stored.side(seat.other())))
        }
        (MailCommand::Play(_), _) => AskPlay { line }.into(),
        (MailCommand::Ladder(None, LadderCommand::Leave), _) => AskLeaveLadder.into(),
        (MailCommand::Ladder(Some(name), LadderCommand::Leave), _) => AskLeaveFurtherLadder {
            name: without_secrets(name),
        }
        .into(),
        (MailCommand::Event(EventCommand::Withdraw, _), _) => AskWithdraw { line }.into(),
        (MailCommand::DeleteMe, _) => AskDelete.into(),
        (MailCommand::Signup { name, .. }, _) => AskSignup {
            name: without_secrets(name),
        }
        .into(),
        (MailCommand::AddAddress(typed), _) if let Ok(address) = typed.parse::<Address>() => {
            AskAddAddress {
                address: address.to_string(),
            }
            .into()
        }
        (MailCommand::Stop, _) => AskStop.into(),
        (MailCommand::ToOrganisers(_), _) => AskOrganisers.into(),
        _ => AskOther { line }.into(),
    }
}

fn in_game(action: &Action, line: Message, stored: &StoredGame, opponent: Message) -> Message {
    let game = stored.id;
    let is_invitation = stored.inviter().is_some();
    let offer = stored.terms.and_then(|terms| terms.offer);
    let what = offer.map_or("invitation", |(_, offer)| offer.into());
    match action {
        Action::Move(typed) => AskMove {
            mv: typed.mv,
            opponent,
            game,
        }
        .into(),
        Action::Accept | Action::Decline if is_invitation || offer.is_some() => AskConsent {
            accepts: *action == Action::Accept,
            what,
            opponent,
            game,
        }
        .into(),
        Action::Resign | Action::Abort if is_invitation => AskAbort { opponent, game }.into(),
        Action::Abort if !stored.has_stakes() => AskAbort { opponent, game }.into(),
        Action::Resign | Action::Abort => AskResign { opponent, game }.into(),
        Action::Undo => AskUndo { opponent, game }.into(),
        _ => AskInGame {
            line,
            opponent,
            game,
        }
        .into(),
    }
}

/// A command in the reader's words, made safe like any other quote.
pub fn quote_command(written: &Written) -> Message {
    Message::Command(quote(&written.line))
}

/// A typed line, made safe to quote to someone who may not have written it.
pub fn quote(line: &str) -> String {
    quote_whole(&without_secrets(line))
}

/// A typed line to quote to an organiser, with any addresses left in.
pub fn quote_whole(line: &str) -> String {
    let line = line.replace('`', "'");
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("`{}...`", &line[..end]),
        None => format!("`{line}`"),
    }
}
