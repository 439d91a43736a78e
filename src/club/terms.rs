//! The terms of a game, which are everything about it except the board, and open offers of a game.

use strum::{Display, EnumString, IntoStaticStr};

use super::ids::{EventId, GameId, PlayerId, SeekId};
use crate::clock::{Clock, TimeControl, Timestamp};
use crate::hex::{Rules, Seat};
use crate::ladder::LadderName;

/// What two people agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameProposal {
    pub rules: Rules,
    pub control: TimeControl,
    pub rated: bool,
}

/// An open offer of a game, which any member may take up.
#[derive(Clone, Copy, Debug)]
pub struct Seek {
    pub id: SeekId,
    pub player: PlayerId,
    pub proposal: GameProposal,
    /// The seat that the player wants, or `None` if either will do.
    pub seat: Option<Seat>,
    pub expires_at: Timestamp,
}

/// A request during a game that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Offer {
    Undo,
    Abort,
}

/// The terms and the clock of a game between two people.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub challenger: Seat,
    pub rated: bool,
    pub ladder: Option<LadderName>,
    /// If the defender left the ladder during the game, the rung that they held. A challenger who
    /// wins still gets it.
    pub vacated_rung: Option<u32>,
    pub event: Option<EventId>,
    /// An organiser has entered only its result, so it has no moves.
    pub is_played_elsewhere: bool,
    /// The open request for an undo or an abort, and who made it.
    pub offer: Option<(Seat, Offer)>,
    /// Until this time, whoever made the last move may take it back without consent.
    pub retractable_until: Timestamp,
    /// When the invitation runs out.
    pub expires_at: Timestamp,
    pub clock: Clock,
}

impl Terms {
    /// The terms of an unrated game that is not for a ladder or an event.
    pub fn friendly(challenger: Seat, clock: Clock, expires_at: Timestamp) -> Terms {
        Terms {
            challenger,
            rated: false,
            ladder: None,
            vacated_rung: None,
            event: None,
            is_played_elsewhere: false,
            offer: None,
            retractable_until: 0,
            expires_at,
            clock,
        }
    }
}

/// What a game against the bot has in place of [`Terms`].
#[derive(Clone, Copy, Debug, Default)]
pub struct BotTerms {
    /// The game is at `level auto`, so its result moves the player's dial.
    pub is_auto: bool,
    /// For a game that began in the middle, as a `retry` does, how many moves it was given.
    pub retried_from: Option<u16>,
    pub claim: Option<WinClaim>,
    /// A game between people whose position the player has copied into this one. The bot does not
    /// move until that game ends, so that it cannot be used to cheat.
    pub waits_for: Option<GameId>,
}

/// The state of the bot's announcement that it has a proved win. It announces that only once in a
/// game.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WinClaim {
    Standing,
    /// Moves have been taken back since.
    Withdrawn,
}
