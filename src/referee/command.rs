//! Everything that can be asked of the club.

use super::coach::StartedCoachJob;
use super::games::BotMove;
use super::organiser::Import;
use crate::club::{ContactId, EventId, GameId, PlayerId, Seek};
use crate::coach::{Attempt, Report, Study};
use crate::command::{Action, AdminCommand, ExerciseAction, MailCommand, Options};
use crate::hex::{Board, Paper};
use crate::store::CarriedOver;

pub enum Command<'a> {
    /// A player's command, with the number of its game filled in.
    Mail(&'a MailCommand),
    InExercise(Attempt, ExerciseAction),
    /// An action on the position of one of the coach's mails, or of a record that was sent in.
    InStudy(Box<Study>, Action),
    PlayFrom(Box<Study>, Options),
    PrintBoard(Board, Paper),
    /// The sender's address joins this player's account.
    AdoptAddress(PlayerId),
    /// This address joins the sender's account.
    AddOwnAddress(ContactId),
    ChatBesideMove {
        game: GameId,
        author: PlayerId,
        lines: &'a [String],
    },
    /// The actor has no more to do in this game, so the opponent's conditional moves may answer.
    PlayConditionalMoves(GameId),

    Admin {
        admin_command: &'a AdminCommand,
        reason: Option<&'a str>,
    },
    /// The database has been restored from the backup of this name. The second field is what is
    /// kept from the database that it replaces, if that could be read.
    Restore(&'a str, Option<&'a CarriedOver>),
    Import(Import<'a>),
    Timer(Timer),
    BotMove(&'a BotMove),
    /// The coach has finished a job. The report is `None` if the job failed.
    CoachReport(&'a StartedCoachJob, Option<&'a Report>),
}

/// Something that has come due.
#[derive(Clone, Copy)]
pub enum Timer {
    /// The server is alive, and promises another heartbeat within `promise` seconds.
    Heartbeat {
        working: bool,
        promise: i64,
    },
    IdleBotGame(GameId),
    /// The start of a vacation that was booked ahead.
    Booking(PlayerId),
    /// A reminder, the end of a player's time, or the end of an invitation.
    Game(GameId),
    /// Time to check on the members whom our mail does not reach.
    Unreachable,
    /// The board of a game that was lost on time has bounced since.
    LateBounce(GameId),
    Digest(PlayerId),
    Seek(Seek),
    /// The start of an event, or of its next season.
    Event(EventId),
    Ladder,
    Bulletin,
    Alerts,
}
