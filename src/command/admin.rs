//! The admin commands. One definition serves the command line and mail, and the doc comments on the
//! commands and their arguments are the text of `--help`.

use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum};
use serde::{Deserialize, Serialize};

use super::admin_syntax::{clock, explain, format, number, size, start};
use crate::clock::{TimeControl, Timestamp};
use crate::club::GameId;
use crate::event::Format;
use crate::hex::Size;
use crate::wording::Message;

/// Words that people put in: "admin merge Bob into Will please".
const FILLER: [&str; 7] = ["game", "into", "to", "with", "and", "vs", "please"];

/// A player is given by an address, or by words of their name that fit nobody else.
#[derive(Clone, Debug, PartialEq, Subcommand, Deserialize, Serialize)]
pub enum AdminCommand {
    /// Make people members, and send each a welcome
    Invite {
        #[arg(required = true, value_name = "ADDRESS")]
        addresses: Vec<String>,
    },
    /// Grant a request to join
    Approve(Whom),
    /// Refuse a request to join
    Decline(Whom),
    /// End a membership, and void its games in progress; this is no ban
    Remove(Whom),
    /// Ignore all mail from a player, an address or a whole @domain, and void their games
    Ban(Whom),
    /// Lift a ban
    Unban(Whom),
    /// Change a player's name
    Rename { player: String, name: String },
    /// Move a player who has lost their mailbox to a new address
    Address {
        #[command(flatten)]
        whom: Whom,
        #[arg(required = true)]
        address: String,
    },
    /// Make one account of two, under the name of the second
    Merge { from: String, into: String },
    /// Start a game between two players, of whom the first opens
    Pair {
        first: String,
        second: String,
        /// Those of `challenge`, such as: size 13 unrated
        options: Vec<String>,
    },
    /// End a game in progress without a result
    Void { game: GameId },
    /// End a game in progress with a winner; ratings and rungs follow
    Adjudicate {
        game: GameId,
        #[command(flatten)]
        winner: Whom,
    },
    /// Give a finished game to another player, or make it `void`; ratings and rungs follow
    Correct {
        game: GameId,
        #[command(flatten)]
        winner: Whom,
    },
    /// Move a player to a rung of the ladder
    Rung {
        #[command(flatten)]
        whom: Whom,
        #[arg(required = true)]
        rung: u32,
        /// A further ladder, in place of the main one
        #[arg(long, value_name = "NAME")]
        ladder: Option<String>,
    },
    /// Stop a player's clocks, without using up their vacation
    Vacation {
        #[command(flatten)]
        whom: Whom,
        /// From now; 0 starts the clocks again
        #[arg(required = true, value_parser = number(0..=365_u16))]
        days: u16,
    },
    /// Stop everyone's clocks, without using up their vacation
    Pause {
        /// From now; 0 starts the clocks again
        #[arg(value_parser = number(0..=365_u16))]
        days: u16,
    },
    /// Create, change, start or cancel a tournament or a league
    #[command(subcommand)]
    Event(EventAdminCommand),
    /// Mail all players, or those on the ladder
    Announce {
        /// The text, or `-` for standard input
        #[arg(required = true)]
        text: Vec<String>,
        #[arg(long, value_name = "TEXT")]
        subject: Option<String>,
        #[arg(long, value_enum, default_value = "everyone")]
        to: Audience,
    },
}

/// A name may come as several words, so that it needs no quotes.
#[derive(Clone, Debug, PartialEq, clap::Args, Deserialize, Serialize)]
pub struct Whom {
    /// A name, part of one, or an address
    #[arg(required = true, value_name = "PLAYER")]
    words: Vec<String>,
}

impl Whom {
    pub fn named(name: &str) -> Whom {
        Whom {
            words: vec![name.to_owned()],
        }
    }

    pub fn typed(&self) -> String {
        self.words.join(" ")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Deserialize, Serialize)]
pub enum Audience {
    Everyone,
    Ladder,
}

/// An admin command as it is typed in a mail.
#[derive(Clone, Debug, Parser, Deserialize, Serialize)]
#[command(
    name = "admin",
    disable_help_flag = true,
    disable_help_subcommand = true
)]
pub struct MailedAdminCommand {
    #[command(subcommand)]
    pub admin_command: AdminCommand,
    #[arg(long, global = true, value_name = "TEXT")]
    pub reason: Option<String>,
}

impl MailedAdminCommand {
    /// Parses the text that follows `admin`. Any lines after the first are one more argument.
    pub fn read(text: &str) -> Result<MailedAdminCommand, Message> {
        let (line, below) = text.split_once('\n').unwrap_or((text, ""));
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let verb = verb.to_ascii_lowercase();
        let mut arguments = arguments_of(rest);
        if !below.trim().is_empty() {
            arguments.extend(["--".to_owned(), format!("\n{below}")]);
        }
        if verb != "announce" {
            arguments.retain(|word| !FILLER.contains(&word.as_str()));
        }
        if ["vacation", "pause"].contains(&verb.as_str()) {
            arguments.retain(|word| !["for", "day", "days"].contains(&word.as_str()));
        }
        arguments.splice(0..0, ["admin".to_owned(), verb]);
        let parsed = MailedAdminCommand::try_parse_from(&arguments);
        parsed.map_err(|error| explain(&error, MailedAdminCommand::command(), &arguments[1..]))
    }

    pub(super) fn has_verb(word: &str) -> bool {
        let verbs = MailedAdminCommand::command();
        verbs.find_subcommand(word.to_ascii_lowercase()).is_some()
    }
}

/// Splits a line into arguments. Only double quotes group words, because names have apostrophes.
/// The text of `--reason` or `--subject` needs no quotes: it runs to the next option.
fn arguments_of(line: &str) -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    let mut is_running_on = false;
    for (index, piece) in line.split('"').enumerate() {
        if index % 2 == 1 {
            arguments.push(piece.to_owned());
            is_running_on = false;
            continue;
        }
        for word in piece.split_whitespace() {
            let wants_text = arguments
                .last()
                .is_some_and(|last| last == "--reason" || last == "--subject");
            if let Some(option) = option_named(word) {
                arguments.push(format!("--{option}"));
                is_running_on = false;
            } else if let Some(last) = arguments.last_mut().filter(|_| is_running_on) {
                last.extend([" ", word]);
            } else {
                arguments.push(word.to_owned());
                is_running_on = wants_text;
            }
        }
    }
    arguments
}

/// The name in `--reason`. One dash is enough, since a phone turns two into one.
fn option_named(word: &str) -> Option<&str> {
    let name = word.strip_prefix('-')?.trim_start_matches('-');
    name.starts_with(char::is_alphabetic).then_some(name)
}

#[derive(Clone, Debug, PartialEq, Subcommand, Deserialize, Serialize)]
pub enum EventAdminCommand {
    /// Open an event for entries
    Create(NewEvent),
    /// Enter players in an event; a Swiss event that has started takes them from its next round
    Add {
        name: String,
        /// Names or addresses
        #[arg(required = true)]
        players: Vec<String>,
    },
    /// Take a player out of an event; they lose their games in progress there, unrated
    Remove {
        name: String,
        #[command(flatten)]
        whom: Whom,
    },
    /// Change when an event starts, or a league's next season
    Set {
        #[arg(required = true)]
        name: Vec<String>,
        /// Such as 2027-03-01, at 00:00 UTC
        #[arg(long, value_name = "DATE", value_parser = start)]
        starts: Timestamp,
    },
    /// Start an event now, or a league's next season
    Start {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Call an event off, and void its games in progress; a league keeps its last table
    Cancel {
        #[arg(required = true)]
        name: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Args, Deserialize, Serialize)]
pub struct NewEvent {
    /// Up to four words, such as: Spring Open
    #[arg(required = true)]
    pub name: Vec<String>,
    /// round-robin, double-round-robin, swiss, knockout or league
    #[arg(long, value_parser = format)]
    pub format: Format,
    /// Of the board [default: 11]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
    /// A Swiss event's rounds [default: enough for one winner], or a league's seasons [default: no
    /// end]
    #[arg(long, value_name = "N", value_parser = number(1..=30_u32))]
    pub rounds: Option<u32>,
    /// Such as 2027-03-01, at 00:00 UTC [default: on `admin event start`]
    #[arg(long, value_name = "DATE", value_parser = start)]
    pub starts: Option<Timestamp>,
    /// Days, and days added for each move, such as 3+1 [default: the club's]
    #[arg(long, value_name = "DAYS+BONUS", value_parser = clock)]
    pub clock: Option<TimeControl>,
    /// The most time that a player has for a game [default: no limit but the clock]
    #[arg(long, value_name = "N", value_parser = number(1..=999_u16))]
    pub total_days: Option<u16>,
    /// The most vacation that stops a player's clock in a game [default: no limit]
    #[arg(long, value_name = "N", value_parser = number(0..=365_u16))]
    pub vacation_days: Option<u16>,
    /// Players in a league's division [default: 6]
    #[arg(long, value_name = "N", value_parser = number(3..=16_u8))]
    pub division: Option<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::MessageError;

    #[test]
    fn a_mailed_admin_command_needs_few_quotes() {
        let read = MailedAdminCommand::read("Ban Pat O'Neil -reason He was rude.").unwrap();
        assert!(
            matches!(read.admin_command, AdminCommand::Ban(whom) if whom.typed() == "Pat O'Neil")
        );
        assert_eq!(read.reason.unwrap(), "He was rude.");

        let read = MailedAdminCommand::read("rung Ann Smith 3").unwrap();
        assert!(matches!(
            read.admin_command,
            AdminCommand::Rung { rung: 3, .. }
        ));

        let read = MailedAdminCommand::read("announce --subject Club night --to ladder\n- Friday");
        let expected = AdminCommand::Announce {
            text: vec!["\n- Friday".to_owned()],
            subject: Some("Club night".to_owned()),
            to: Audience::Ladder,
        };
        assert_eq!(read.unwrap().admin_command, expected);

        assert!(MailedAdminCommand::read("rename \"Ann Smith\" Annie").is_ok());
        assert!(MailedAdminCommand::read("void game 2 please").is_ok());
    }

    #[test]
    fn each_kind_of_mistake_is_explained_by_a_message() {
        for (line, explanation) in [
            ("rename Ann Smith Annie", "`admin rename <PLAYER> <NAME>`"),
            ("event start", "its form is `admin event start <NAME>...`"),
            ("void two", "`two` will not do there: give a whole number"),
            ("ban Ann --becuase x", "it has no option `--becuase`"),
            (
                "announce Hi --to all",
                "give one of `everyone` and `ladder`",
            ),
            ("event create Cup --format", "`--format` needs a value"),
            (
                "event create Cup --format round robin",
                "are `round-robin`,",
            ),
            ("event create Cup --format swiss --rounds 0", "from 1 to 30"),
        ] {
            let error = MessageError(MailedAdminCommand::read(line).unwrap_err()).to_string();
            assert!(error.contains(explanation), "{line}: {error}");
        }
    }
}
