//! The commands that a player can mail, as data, and the risk of each.
//!
//! A command that waits for confirmation is stored with serde, so variants and fields keep their
//! names.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::action::Action;
use super::dates::Dates;
use super::options::Options;
use super::written::Password;
use crate::clock::Zone;
use crate::club::{Circular, ColorScheme, GameId, Receipts};
use crate::coach::{Grade, Lesson};
use crate::hex::{Paper, Size};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum MailCommand {
    /// Something to do in one game, which may be named by its number.
    InGame(Option<GameId>, Action),
    Play(Options),
    /// Moves the bot's strength up the dial by this many steps: -1 for `easier`, 1 for `harder`.
    TurnDial(i8),
    Stats,
    Challenge(Opponent, Options),
    /// Asks whom to invite. With an address, `invite` is a `Challenge`.
    Invite,
    Seek(Options),
    SeekOff,
    /// The name is that of a ladder other than the main one.
    Ladder(Option<String>, LadderCommand),
    Ratings,
    Events,
    /// The text is the event's name as it was typed.
    Event(EventCommand, String),
    /// Lists the sender's games, or those of the named player.
    Games(Option<String>),
    /// Sends the board of the game that is most urgent.
    Next,
    ShowAll,
    Puzzle(WhichPuzzle),
    /// Sends a lesson, or with `None` the list of lessons.
    Learn(Option<&'static Lesson>),
    Openings(Option<Size>),
    /// Sends an empty board to print.
    Print(Size, Paper),
    /// Sends one page of help, or with `None` the short overview.
    Help(Option<Topic>),
    HelpAll,
    Rules,
    Explain(RulePoint),
    /// Answers our question with yes or no.
    Answer(bool),
    Thanks,
    Stop,
    Name(String),
    /// Starts a vacation of this many days. With 0, it ends the vacation.
    Vacation(u16),
    VacationDates(Dates),
    /// Cancels the booked vacation. With dates, it does so only if they are the booked ones.
    CancelBooking(Option<Dates>),
    Settings,
    Set(Setting),
    /// Chooses a language by its tag or its name, as typed. With `None`, it lists the languages.
    Language(Option<String>),
    AddAddress(String),
    RemoveAddress(String),
    MyData,
    DeleteMe,
    Signup {
        name: String,
        password: Password,
    },
    ChangePassword(Password),
    Players,
    Player(String),
    Block(String),
    Unblock(String),
    ToOrganisers(Note),
    Members,
    AuditLog,
    AdminStatus,
    /// An admin command, as the text that was typed after `admin`.
    Admin(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum LadderCommand {
    Show,
    Join,
    Leave,
    Challenge(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum EventCommand {
    Enter,
    Withdraw,
    Standings,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub enum Opponent {
    /// The opponent's name or address.
    One(String),
    /// The names of the first and the second player, one of which is the sender's.
    Pair(String, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum WhichPuzzle {
    Next(Option<Grade>),
    Numbered(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Setting {
    /// `None` turns receipts off.
    Receipts(Option<Receipts>),
    Slanted(bool),
    Colors(ColorScheme),
    Digest(DigestChoice),
    Pictures(bool),
    /// Whether the web pages show the name.
    Public(bool),
    Circular(Circular, bool),
    TimeZone(Zone),
}

/// A player's message to the organisers.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Note {
    pub text: String,
    /// The message is a complaint, sent with `report`.
    pub is_report: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum DigestChoice {
    Off,
    On,
    At(u8),
}

/// A part of the rules that people ask about.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum RulePoint {
    Swap,
    Edges,
}

/// A page of `help`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Moves,
    Several,
    Starting,
    People,
    Clocks,
    Ladder,
    Events,
    Coach,
    Records,
    Club,
    Account,
    Pbem,
    #[strum(serialize = "admin")]
    Organising,
}

/// What it costs a player if we carry out a command that they did not mean.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Risk {
    /// At worst they get a mail that they did not want, which is no worse than a question.
    Harmless,
    /// They can put it right by themselves, as with a setting or a move against the bot.
    Reversible,
    /// It affects another person, so the player cannot take it back alone.
    Binding,
    /// It ends a game, a place on a ladder or in an event, an account or all mail.
    Final,
}

impl MailCommand {
    pub fn is_about_vacation(&self) -> bool {
        use MailCommand::{CancelBooking, Vacation, VacationDates};
        matches!(self, Vacation(_) | VacationDates(_) | CancelBooking(_))
    }

    pub fn asks_for_vacation(&self) -> bool {
        matches!(
            self,
            MailCommand::Vacation(1..) | MailCommand::VacationDates(_)
        )
    }

    /// The name of a player, ladder, event or language in the command. Only the club can tell
    /// whether it is a real name or just the rest of a sentence, as in "block the road".
    pub fn name_in_club(&self) -> Option<&str> {
        use MailCommand::{Block, Challenge, Event, Ladder, Language, Player, Unblock};
        match self {
            Challenge(Opponent::One(name), _) if !name.contains('@') => Some(name),
            Ladder(Some(name), _) | Event(_, name) | Language(Some(name)) => Some(name),
            Player(name) | Block(name) | Unblock(name) => Some(name),
            _ => None,
        }
    }

    /// The command's risk. The match has no wildcard, so that a new command cannot be harmless by
    /// default.
    pub fn risk(&self, against_bot: bool) -> Risk {
        use Action as A;
        use MailCommand as C;
        match self {
            C::InGame(_, action) => match action {
                A::Resign | A::Abort => Risk::Final,
                A::Move(_) | A::Undo | A::Rematch if against_bot => Risk::Reversible,
                A::Move(_) | A::Undo | A::Rematch | A::Accept | A::Decline => Risk::Binding,
                A::Plan(_) | A::Watch | A::Unwatch => Risk::Reversible,
                A::Retry(_) | A::RetryWith(..) => Risk::Reversible,
                A::Say(_) | A::Note(_) | A::Show | A::ShowAfter(_) | A::Preview(_) => {
                    Risk::Harmless
                }
                A::Ask(_) | A::Study(_) | A::Sgf | A::Print(_) => Risk::Harmless,
            },
            C::Ladder(_, LadderCommand::Leave) | C::Event(EventCommand::Withdraw, _) => Risk::Final,
            C::Stop | C::DeleteMe => Risk::Final,

            C::Ladder(_, LadderCommand::Join | LadderCommand::Challenge(_)) => Risk::Binding,
            C::Event(EventCommand::Enter, _) | C::Challenge(..) | C::Seek(_) => Risk::Binding,
            C::Answer(_) | C::Name(_) | C::Block(_) | C::Unblock(_) => Risk::Binding,
            C::AddAddress(_) | C::RemoveAddress(_) | C::ToOrganisers(_) => Risk::Binding,

            C::Play(_) | C::TurnDial(_) | C::SeekOff | C::Set(_) => Risk::Reversible,
            C::Vacation(_) | C::VacationDates(_) | C::CancelBooking(_) => Risk::Reversible,
            C::MyData | C::Signup { .. } | C::ChangePassword(_) => Risk::Reversible,
            C::Language(Some(_)) => Risk::Reversible,

            C::Ladder(_, LadderCommand::Show) | C::Event(EventCommand::Standings, _) => {
                Risk::Harmless
            }
            C::Stats | C::Ratings | C::Events | C::Games(_) | C::Next | C::ShowAll => {
                Risk::Harmless
            }
            C::Puzzle(_) | C::Learn(_) | C::Openings(_) | C::Print(..) => Risk::Harmless,
            C::Help(_) | C::HelpAll | C::Rules | C::Explain(_) => Risk::Harmless,
            C::Invite | C::Thanks | C::Settings | C::Language(None) => Risk::Harmless,
            C::Players | C::Player(_) | C::Members | C::AuditLog | C::AdminStatus => Risk::Harmless,
            // An admin command is always described to the organiser, who must confirm it.
            C::Admin(_) => Risk::Harmless,
        }
    }
}
