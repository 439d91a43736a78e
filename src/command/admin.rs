//! The admin commands. One definition serves the command line and mail, and the doc comments on the
//! commands and their arguments are the text of `--help`.

use std::sync::LazyLock;

use clap::{Args, CommandFactory, Parser, Subcommand};
use serde::{Deserialize, Serialize};

use super::admin_line;
use super::admin_syntax::{
    audience, clock, explain, format, length, number, rating, rung, size, when,
};
use super::dates::{Length, When};
use super::import::ImportOptions;
use super::spelling::nearest;
use crate::clock::TimeControl;
use crate::club::{CaseId, GameId};
use crate::event::Format;
use crate::hex::Size;
use crate::wording::Message;

/// A player is given by an address, or by a part of their name that fits nobody else.
#[derive(Clone, Debug, PartialEq, Subcommand, Deserialize, Serialize)]
pub enum AdminCommand {
    /// Take a report or another case off `admin status`
    Close {
        #[arg(value_name = "N")]
        case: CaseId,
    },
    /// Make people members, and send each a welcome
    Invite {
        #[arg(required = true, value_name = "ADDRESS")]
        addresses: Vec<String>,
    },
    /// Import the attached files. The command line has `hexpost import` for that.
    #[command(hide = true)]
    Import(ImportOptions),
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
    Merge {
        from: String,
        into: String,
        /// The further words of names that have spaces and no quotes.
        #[arg(hide = true)]
        #[serde(default)]
        more: Vec<String>,
    },
    /// Mail a player all that is kept about them, and hand you a copy
    Data(Whom),
    /// Erase a player's account for good, as `delete me` does
    Delete(Whom),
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
    /// Record a game that was played elsewhere; ratings follow
    Result(NewResult),
    /// Set a rating, from which later games go on
    Rating {
        #[command(flatten)]
        whom: Whom,
        #[arg(required = true, value_name = "N", value_parser = rating)]
        rating: u32,
    },
    /// Put a member on a rung of the ladder, or take them `off` it
    Rung {
        #[command(flatten)]
        whom: Whom,
        #[arg(required = true, value_name = "N|off", value_parser = rung)]
        rung: NewRung,
        /// A further ladder, in place of the main one
        #[arg(long, value_name = "NAME")]
        ladder: Option<String>,
    },
    /// Stop a player's clocks, without using up their vacation
    Vacation {
        #[command(flatten)]
        whom: Whom,
        /// From now, such as 14, "2 weeks" or "until 10 Jan"; 0 starts the clocks again
        #[arg(required = true, value_parser = length)]
        days: Length,
    },
    /// Stop everyone's clocks, without using up their vacation
    Pause {
        /// From now, such as 14, "2 weeks" or "until 10 Jan"; 0 starts the clocks again
        #[arg(value_parser = length)]
        days: Length,
    },
    /// Create, change, start or cancel a tournament or a league
    #[command(subcommand)]
    Event(EventAdminCommand),
    /// Mail all players, or those on the ladder or in an event
    Announce {
        /// The text, or `-` for standard input
        #[arg(required = true)]
        text: Vec<String>,
        #[arg(long, value_name = "TEXT")]
        subject: Option<String>,
        /// `everyone`, `ladder` or the name of an event
        #[arg(long, value_name = "ladder|EVENT", value_parser = audience, default_value = "everyone")]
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

/// The rung to put a player on. `None` takes them off the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct NewRung(pub Option<u32>);

#[derive(Clone, Debug, PartialEq, Args, Deserialize, Serialize)]
pub struct NewResult {
    pub winner: String,
    pub loser: String,
    /// The further words of names that have spaces and no quotes.
    #[arg(hide = true)]
    pub more: Vec<String>,
    /// Count it for this ladder, or without a name for the main one [default: no rung changes]
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "main")]
    pub ladder: Option<String>,
    /// When it was played, such as 2027-03-01 or yesterday [default: today]
    #[arg(long, value_name = "DATE", value_parser = when)]
    pub date: Option<When>,
    /// Leave the ratings alone
    #[arg(long)]
    pub unrated: bool,
    /// Of the board [default: the ladder's]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Audience {
    Everyone,
    Ladder,
    /// The players in the event of this name.
    Event(String),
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
    /// Parses the text that follows `admin`.
    pub fn read(text: &str) -> Result<MailedAdminCommand, Message> {
        let arguments = admin_line::arguments(text);
        let parsed =
            MailedAdminCommand::try_parse_from(["admin".to_owned()].iter().chain(&arguments));
        parsed.map_err(|error| explain(&error, MailedAdminCommand::command(), &arguments))
    }

    /// The verb that the text after `admin` starts with, or that its first word is a typo for.
    pub fn verb_in(text: &str) -> Option<&'static str> {
        // This must be fast, because it is asked for each line of an announcement.
        static VERBS: LazyLock<Vec<String>> = LazyLock::new(|| {
            let admin = MailedAdminCommand::command();
            let verbs = admin.get_subcommands().map(|it| it.get_name());
            verbs.chain(["log", "status"]).map(str::to_owned).collect()
        });
        let typed = admin_line::first_word(text);
        // Too many words are one letter away from a short verb, as "can" is from `ban`.
        let verbs = VERBS.iter().map(String::as_str);
        nearest(&typed, verbs.filter(|it| it.len() > 3 || *it == typed))
    }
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
        #[arg(long, value_name = "DATE", value_parser = when)]
        starts: When,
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
    #[arg(long, value_name = "DATE", value_parser = when)]
    pub starts: Option<When>,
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
            AdminCommand::Rung {
                rung: NewRung(Some(3)),
                ..
            }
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
    fn a_command_that_an_earlier_version_has_held_still_loads() {
        for (stored, line) in [
            (
                r#"{"Rung":{"whom":{"words":["Ann"]},"rung":3,"ladder":null}}"#,
                "rung Ann 3",
            ),
            (r#"{"Merge":{"from":"Ann","into":"Bob"}}"#, "merge Ann Bob"),
            (
                r#"{"Event":{"Create":{"name":["Cup"],"format":"Swiss","starts":1803859200}}}"#,
                "event create Cup --format swiss --starts 2027-03-01",
            ),
        ] {
            let loaded: AdminCommand = serde_json::from_str(stored).unwrap();
            assert_eq!(
                loaded,
                MailedAdminCommand::read(line).unwrap().admin_command
            );
        }
    }

    #[test]
    fn each_kind_of_mistake_is_explained_by_a_message() {
        for (line, explanation) in [
            ("rename Ann Smith Annie", "`admin rename PLAYER NAME`"),
            ("event start", "is `admin event start NAME`"),
            ("event strat Cup", "Did you mean `admin event start NAME`?"),
            ("event", "`create`, `add`"),
            (
                "rnug Ann 3",
                "Did you mean `admin rung PLAYER N|off [--ladder NAME]`?",
            ),
            (
                "rung Ann Smith",
                "`Smith` will not do there: give the number of a rung, or `off`",
            ),
            (
                "rating Ann 18000",
                "from 100 to 4000. The form is `admin rating PLAYER N`",
            ),
            (
                "result Ann",
                "`admin result WINNER LOSER [--ladder NAME] [--date DATE] [--unrated]",
            ),
            ("pause Bob 14", "use `admin vacation PLAYER DAYS`"),
            ("vacation Bob 3 Jan to 9 Jan", "a pause starts at once"),
            ("correct 1 Bob --ladder", "enter it again"),
            ("void 3 4", "`admin void GAME`"),
            ("void two", "`two` will not do there: give a whole number"),
            ("ban Ann --becuase x", "it has no option `--becuase`"),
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
