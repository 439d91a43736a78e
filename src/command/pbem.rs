//! The commands of Richard's PBeM Server.

use std::fmt;

use super::line::{Line, nearest};
use super::{Action, Command, LadderCommand, Mistake, Opponent, Options, Order, moves, options};
use crate::hex::Move;

const HEX_MOVE: &str = "hex move BOARD USERID PASSWORD f6";
const SIGNUP: &str = "signup USERID PASSWORD";
const CHANGE_PASSWORD: &str = "change password USERID OLD NEW";

/// How many words such as `Re:` or `[EXTERNAL]` may stand before a command that holds a password.
const MAX_TAGS: usize = 6;

/// A password, which prints as nothing.
#[derive(Clone, PartialEq)]
pub struct Password(pub String);

impl Password {
    /// What stands for a password wherever its line is repeated or stored.
    pub const MASK: &str = "********";
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Password::MASK)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Login {
    pub name: String,
    pub password: Password,
}

/// A line in that server's style; `None` for any other. A line that may hold a password is never left to be
/// treated as prose, which could be quoted back or passed on as chat.
pub(super) fn parse(line: &str) -> Option<Line> {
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
    let order = |command, shown: String, login| Order {
        command,
        line: shown,
        login,
        public: true,
    };
    let order = match words[..] {
        ["signup", _, _] => {
            let signup = Command::Signup {
                name: typed[1].to_owned(),
                password: password(2),
            };
            Some(Order::new(
                signup,
                format!("signup {} {}", typed[1], Password::MASK),
            ))
        }
        ["change", "password", _, _, _] => Some(order(
            Command::ChangePassword(password(4)),
            "change password".to_owned(),
            login(2),
        )),
        ["hex", "challenge", ref options @ .., first, second] if !first.starts_with('-') => {
            let words: Vec<&str> = options
                .iter()
                .flat_map(|option| option.split('='))
                .collect();
            let options: Options = match options::parse(&words) {
                Ok(options) => options,
                Err(unfit) => {
                    return Some(Line::Wrong(
                        unfit.into_mistake("hex challenge -size=11 ID1 ID2"),
                    ));
                }
            };
            Some(Order::new(
                Command::Challenge(Opponent::Pair(first.to_owned(), second.to_owned()), options),
                line.to_owned(),
            ))
        }
        ["hex", ref rest @ ..] => match rest {
            [verb, board, _, _, tail @ ..] if *verb != "preview" => {
                let action = with_password(verb, tail, &typed[5..].join(" "));
                game(board).zip(action).map(|(game, action)| {
                    order(
                        Command::InGame(Some(game), action.clone()),
                        action.with_number(game),
                        login(3),
                    )
                })
            }
            _ => public(rest).map(|command| order(command, line.to_owned(), None)),
        },
        _ => None,
    };
    match order {
        Some(order) => Some(Line::Command { order, firm: true }),
        None => usage(&words).map(|usage| Line::Wrong(Mistake::Usage(usage))),
    }
}

/// Whether a line, even a mistyped, quoted or forwarded one, looks as if it holds a password.
pub fn may_hold_password(line: &str) -> bool {
    let lower = super::fold::fold(line).to_lowercase();
    let words: Vec<&str> = lower.split(' ').collect();
    (0..words.len().min(MAX_TAGS + 1)).any(|skip| usage(&words[skip..]).is_some())
}

/// Whether a line is beyond doubt a command to a Hex server with a password in it, perhaps after quote marks,
/// `Re:` or a gateway's tags.
pub fn surely_holds_password(line: &str) -> bool {
    let line = super::fold::fold(line);
    let words: Vec<&str> = line.split(' ').collect();
    let is_tag = |word: &&&str| {
        **word != "|" && (word.ends_with([':', ']', '*']) || !word.contains(char::is_lowercase))
    };
    (0..=words.iter().take(MAX_TAGS).take_while(is_tag).count()).any(|skip| {
        match parse(&words[skip..].join(" ")) {
            Some(Line::Command { order, .. }) => {
                order.login.is_some() || matches!(order.command, Command::Signup { .. })
            }
            Some(Line::Wrong(mistake)) => mistake == Mistake::Usage(HEX_MOVE),
            _ => false,
        }
    })
}

/// The form of the command with a password that these words are an attempt at.
fn usage(words: &[&str]) -> Option<&'static str> {
    let like = |at: usize, word| {
        words
            .get(at)
            .is_some_and(|typed| typed.len() < 20 && nearest(typed, [word]).is_some())
    };
    let verbs = ["move", "swap", "resign", "chat", "subscribe", "unsubscribe"];
    let numbered = |at: usize| words.get(at).is_some_and(|word| game(word).is_some());
    if (words.len() >= 4
        && words[0] == "hex"
        && (verbs.iter().any(|verb| like(1, verb)) || numbered(1)))
        || (words.len() >= 5
            && like(0, "hex")
            && numbered(2)
            && !["preview", "game"].contains(&words[1]))
        || (words.len() == 5
            && like(0, "move")
            && numbered(1)
            && Move::named(words[4].split('#').next()?).is_some())
    {
        Some(HEX_MOVE)
    } else if (words.first() == Some(&"signup") && words.len() > 1)
        || (words.len() == 3
            && like(0, "signup")
            && strsim::damerau_levenshtein(words[0], "signup") == 1)
        || (words.len() == 4 && [["sign", "up"], ["hex", "signup"]].contains(&[words[0], words[1]]))
    {
        Some(SIGNUP)
    } else {
        (words.len() > 2 && like(0, "change") && like(1, "password")).then_some(CHANGE_PASSWORD)
    }
}

fn game(word: &str) -> Option<i64> {
    word.trim_start_matches('#').parse().ok()
}

fn with_password(verb: &str, tail: &[&str], typed_tail: &str) -> Option<Action> {
    match (verb, tail) {
        ("resign", []) | ("move", ["resign"]) => Some(Action::Resign),
        ("move", ["undo"]) => Some(Action::Undo),
        ("move", ["accept"]) => Some(Action::Accept),
        ("move", ["reject"]) => Some(Action::Decline),
        ("move", [mv]) => moves::bare(mv),
        ("swap", []) => moves::bare("swap"),
        ("chat", _) => Some(Action::Say(typed_tail.to_owned())),
        ("subscribe", []) => Some(Action::Watch),
        ("unsubscribe", []) => Some(Action::Unwatch),
        _ => None,
    }
}

fn public(words: &[&str]) -> Option<Command> {
    match *words {
        ["show", board] => match board.split_once('#').filter(|(board, _)| !board.is_empty()) {
            Some((board, count)) => Some(Command::InGame(
                Some(game(board)?),
                Action::ShowAfter(count.parse().ok()?),
            )),
            None => Some(Command::InGame(Some(game(board)?), Action::Show)),
        },
        ["preview", board, ref moves @ ..] if !moves.is_empty() => {
            let moves = moves
                .iter()
                .map(|mv| Move::named(mv))
                .collect::<Option<_>>()?;
            Some(Command::InGame(Some(game(board)?), Action::Preview(moves)))
        }
        ["games"] => Some(Command::Games(None)),
        ["games", name] => Some(Command::Games(Some(name.to_owned()))),
        ["standings"] => Some(Command::Ladder(LadderCommand::Show)),
        ["ratings"] => Some(Command::Ratings),
        ["help"] => Some(Command::Help(None)),
        _ => None,
    }
}
