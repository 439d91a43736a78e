//! The commands of Richard's PBeM Server, a long-running server for games by mail, such as `hex
//! move 12 ann secret f6`.

use super::action::Action;
use super::arguments::game_and_move;
use super::line::parse_move;
use super::mail_command::{LadderCommand, MailCommand, Opponent};
use super::mistake::Mistake;
use super::options;
use super::spelling::{fold, nearest};
use super::written::{Login, Password, Written};
use crate::club::GameId;
use crate::hex::Move;

const HEX_MOVE: &str = "hex move BOARD USERID PASSWORD f6";
const SIGNUP: &str = "signup USERID PASSWORD";
const CHANGE_PASSWORD: &str = "change password USERID OLD NEW";

/// How many words such as `Re:` or `[EXTERNAL]` may stand before a command with a password.
const MAX_TAGS: usize = 6;

/// Parses a line in that server's style, and returns `None` for any other. A line that may hold a
/// password is a command or a mistake, and never prose, which could be quoted back or passed on as
/// chat.
pub fn parse(line: &str) -> Option<Result<Written, Mistake>> {
    let typed: Vec<&str> = line.split(' ').collect();
    let lower = line.to_lowercase();
    let words: Vec<&str> = lower.split(' ').collect();
    let password = |at: usize| Password(typed[at].to_owned());
    let login = |at: usize| {
        Some(Login {
            name: typed[at].to_owned(),
            password: password(at + 1),
        })
    };
    let in_style = |command, line: &str, login| Written {
        command,
        line: line.to_owned(),
        login,
        pbem_style: true,
    };
    let written = match words[..] {
        ["signup", _, _] => {
            let name = typed[1].to_owned();
            let masked = format!("signup {name} {}", Password::MASK);
            Some(Written::new(
                MailCommand::Signup {
                    name,
                    password: password(2),
                },
                &masked,
            ))
        }
        ["change", "password", _, _, _] => {
            let command = MailCommand::ChangePassword(password(4));
            Some(in_style(command, "change password", login(2)))
        }
        ["hex", "challenge", ref options @ .., first, second] if !first.starts_with('-') => {
            let command = challenge(options, first, second);
            return Some(command.map(|command| Written::new(command, line)));
        }
        ["hex", verb, board, _, _, ref tail @ ..] if verb != "preview" => {
            let action = with_password(verb, tail, &typed[5..].join(" "));
            game(board).zip(action).map(|(game, action)| {
                let line = action.with_number(game);
                in_style(MailCommand::InGame(Some(game), action), &line, login(3))
            })
        }
        ["hex", ref rest @ ..] => public(rest).map(|command| in_style(command, line, None)),
        _ => None,
    };
    written
        .map(Ok)
        .or_else(|| Some(Err(Mistake::usage(usage(&words)?))))
}

/// Whether a line, even a mistyped, quoted or forwarded one, looks as if it holds a password.
pub fn may_hold_password(line: &str) -> bool {
    let lower = fold(line).to_lowercase();
    let words: Vec<&str> = lower.split(' ').collect();
    (0..words.len().min(MAX_TAGS + 1)).any(|skip| usage(&words[skip..]).is_some())
}

/// Whether a line is certainly a command with a password in it, perhaps after quote marks, `Re:` or
/// a mail gateway's tags.
pub fn surely_holds_password(line: &str) -> bool {
    let line = fold(line);
    let words: Vec<&str> = line.split(' ').collect();
    let is_tag = |word: &str| {
        word != "|" && (word.ends_with([':', ']', '*']) || !word.contains(char::is_lowercase))
    };
    let tags = words
        .iter()
        .take(MAX_TAGS)
        .take_while(|word| is_tag(word))
        .count();
    (0..=tags).any(|skip| match parse(&words[skip..].join(" ")) {
        Some(Ok(written)) => {
            written.has_password() || matches!(written.command, MailCommand::Signup { .. })
        }
        Some(Err(mistake)) => mistake == Mistake::usage(HEX_MOVE),
        None => false,
    })
}

/// If the words look like an attempt at a command with a password, the correct form of that
/// command.
fn usage(words: &[&str]) -> Option<&'static str> {
    match words {
        _ if resembles_move(words) => Some(HEX_MOVE),
        ["signup", _, ..] | ["sign", "up", _, _] | ["hex", "signup", _, _] => Some(SIGNUP),
        [typed, _, _]
            if is_like(typed, "signup") && strsim::damerau_levenshtein(typed, "signup") == 1 =>
        {
            Some(SIGNUP)
        }
        [first, second, _, ..] if is_like(first, "change") && is_like(second, "password") => {
            Some(CHANGE_PASSWORD)
        }
        _ => None,
    }
}

fn resembles_move(words: &[&str]) -> bool {
    let verbs = ["move", "swap", "resign", "chat", "subscribe", "unsubscribe"];
    let is_verb = |typed: &str| verbs.iter().any(|verb| is_like(typed, verb));
    let is_game = |typed: &str| game(typed).is_some();
    let is_move = |typed: &str| typed.split('#').next().and_then(Move::named).is_some();
    match *words {
        ["hex", second, _, _, ..] if is_verb(second) || is_game(second) => true,
        [first, board, _, _, mv] if is_like(first, "move") && is_game(board) && is_move(mv) => true,
        [_, "preview" | "game", ..] => false,
        [first, _, board, _, _, ..] => is_like(first, "hex") && is_game(board),
        _ => false,
    }
}

fn is_like(typed: &str, word: &str) -> bool {
    nearest(typed, [word]).is_some()
}

fn game(word: &str) -> Option<GameId> {
    word.trim_start_matches('#').parse().ok()
}

fn challenge(options: &[&str], first: &str, second: &str) -> Result<MailCommand, Mistake> {
    let words: Vec<&str> = options
        .iter()
        .flat_map(|option| option.split('='))
        .collect();
    let options = options::parse(&words);
    let options =
        options.map_err(|mismatch| mismatch.into_mistake("hex challenge -size=11 ID1 ID2"))?;
    Ok(MailCommand::Challenge(
        Opponent::Pair(first.to_owned(), second.to_owned()),
        options,
    ))
}

fn with_password(verb: &str, tail: &[&str], typed_tail: &str) -> Option<Action> {
    match (verb, tail) {
        ("resign", []) | ("move", ["resign"]) => Some(Action::Resign),
        ("move", ["undo"]) => Some(Action::Undo),
        ("move", ["accept"]) => Some(Action::Accept),
        ("move", ["reject"]) => Some(Action::Decline),
        ("move", [mv]) => parse_move(mv)?.action().cloned(),
        ("swap", []) => parse_move("swap")?.action().cloned(),
        ("chat", _) => Some(Action::Say(typed_tail.to_owned())),
        ("subscribe", []) => Some(Action::Watch),
        ("unsubscribe", []) => Some(Action::Unwatch),
        _ => None,
    }
}

fn public(words: &[&str]) -> Option<MailCommand> {
    match *words {
        ["show", board] => Some(match game_and_move(&[board]) {
            Some((game, moves)) => MailCommand::InGame(Some(game), Action::ShowAfter(moves)),
            None => MailCommand::InGame(Some(game(board)?), Action::Show),
        }),
        ["preview", board, ref moves @ ..] if !moves.is_empty() => {
            let moves = moves
                .iter()
                .map(|mv| Move::named(mv))
                .collect::<Option<_>>()?;
            Some(MailCommand::InGame(
                Some(game(board)?),
                Action::Preview(moves),
            ))
        }
        ["games"] => Some(MailCommand::Games(None)),
        ["games", name] => Some(MailCommand::Games(Some(name.to_owned()))),
        ["standings"] => Some(MailCommand::Ladder(None, LadderCommand::Show)),
        ["ratings"] => Some(MailCommand::Ratings),
        ["help"] => Some(MailCommand::HelpAll),
        _ => None,
    }
}
