//! What a game has beyond the board, and offers of a game between people.

use super::ids::{EventId, GameId, PlayerId, SeekId};
use crate::clock::{Clock, TimeControl, Timestamp};
use crate::hex::{Rules, Seat};
use crate::ladder::LadderName;

/// What two people agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proposal {
    pub rules: Rules,
    pub control: TimeControl,
    pub rated: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Seek {
    pub id: SeekId,
    pub player: PlayerId,
    pub proposal: Proposal,
    /// `None` if either will do.
    pub seat: Option<Seat>,
    pub expires_at: Timestamp,
}

/// Something that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    Undo,
    Abort,
}

impl Offer {
    pub fn name(self) -> &'static str {
        match self {
            Offer::Undo => "undo",
            Offer::Abort => "abort",
        }
    }

    pub fn named(name: &str) -> Option<Offer> {
        [Offer::Undo, Offer::Abort]
            .into_iter()
            .find(|offer| offer.name() == name)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub challenger: Seat,
    pub rated: bool,
    pub ladder: Option<LadderName>,
    /// The rung that the defender held on leaving the ladder in mid-game.
    pub vacated_rung: Option<u32>,
    pub event: Option<EventId>,
    pub offer: Option<(Seat, Offer)>,
    /// Until then, whoever made the last move may take it back without consent.
    pub retractable_until: Timestamp,
    /// When the invitation runs out.
    pub expires_at: Timestamp,
    pub clock: Clock,
}

impl Terms {
    /// For an unrated game off the ladder.
    pub fn friendly(challenger: Seat, clock: Clock, expires_at: Timestamp) -> Terms {
        Terms {
            challenger,
            rated: false,
            ladder: None,
            vacated_rung: None,
            event: None,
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
    /// Its result moves the player's step on the dial.
    pub is_auto: bool,
    /// How many moves it took over from a finished game.
    pub retried_from: Option<u16>,
    pub claim: Option<Claim>,
    /// The player's game against a person that this one copies. The bot waits for its end.
    pub waits_for: Option<GameId>,
}

/// The bot has said that its win is proved, which it does once in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Standing,
    /// Moves have been taken back since.
    Withdrawn,
}

impl Claim {
    pub fn name(self) -> &'static str {
        match self {
            Claim::Standing => "standing",
            Claim::Withdrawn => "withdrawn",
        }
    }

    pub fn named(name: &str) -> Option<Claim> {
        [Claim::Standing, Claim::Withdrawn]
            .into_iter()
            .find(|claim| claim.name() == name)
    }
}
