//! A game as the database holds it, with its players and its state.

use strum::{Display, EnumString, IntoStaticStr};

use super::ids::{EventId, GameId, PlayerId};
use super::player::Player;
use super::terms::{BotTerms, GameProposal, Offer, Terms, WinClaim};
use crate::clock::Timestamp;
use crate::hex::{Ending, Game, Level, Seat, Size};
use crate::ladder::LadderName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Invited,
    Active,
    Finished,
    /// Over without a result.
    Void,
}

/// Why a game has no result.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum VoidCause {
    /// The invitation was declined, withdrawn or ignored.
    NotAccepted,
    Aborted,
    /// Time ran out before the second move.
    NeverGotGoing,
    /// In an event, the opener never moved and the other player had vanished too.
    DoubleNoShow,
    /// The player abandoned a game against the bot.
    Lapsed,
    /// An organiser made it void.
    Organiser,
    EventCancelled,
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq)]
pub enum Side {
    Person { id: PlayerId, name: String },
    Bot(Level),
}

impl Side {
    pub fn of(player: &Player) -> Side {
        Side::Person {
            id: player.id,
            name: player.name.clone(),
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Side::Person { id, .. } => Some(*id),
            Side::Bot(_) => None,
        }
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Side::Person { .. } => None,
            Side::Bot(level) => Some(*level),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Side::Person { name, .. } => name.clone(),
            Side::Bot(level) => format!("bot:{level}"),
        }
    }
}

/// How a finished game went for one of its players.
#[derive(Clone, Copy, Debug)]
pub struct PastResult {
    pub size: Size,
    /// The bot's level, or `None` against a person.
    pub level: Option<Level>,
    pub won: bool,
}

/// A game's row in the database: the moves, who plays, and on what terms.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub id: GameId,
    pub sides: [Side; 2],
    pub game: Game,
    pub status: Status,
    pub void_cause: Option<VoidCause>,
    /// Rises with every change, so that a bot's move for an earlier position can be recognised and
    /// dropped.
    pub revision: i64,
    /// When the game started or, until it is accepted, when the invitation was made.
    pub created_at: Timestamp,
    /// When the last move was made, or when the game ended.
    pub moved_at: Timestamp,
    /// Only a game between people has terms. A game against the bot has `bot_terms`.
    pub terms: Option<Terms>,
    pub bot_terms: BotTerms,
    pub event_name: Option<String>,
    /// For an open invitation to an address, the part of that address before the `@`. `sides` shows
    /// it in place of the invited player's name, so that a challenge does not reveal whose address
    /// it is.
    pub invited_as: Option<String>,
}

impl StoredGame {
    pub fn side(&self, seat: Seat) -> &Side {
        &self.sides[seat as usize]
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.side(seat).player() == Some(player))
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.sides
            .each_ref()
            .map(Side::player)
            .into_iter()
            .flatten()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.status, Status::Finished | Status::Void)
    }

    pub fn ladder(&self) -> Option<LadderName> {
        self.terms?.ladder
    }

    pub fn is_for_ladder(&self) -> bool {
        self.ladder().is_some()
    }

    pub fn event(&self) -> Option<EventId> {
        self.terms?.event
    }

    /// Whether it is for a rung or for an event, and so cannot be called off.
    pub fn has_stakes(&self) -> bool {
        self.is_for_ladder() || self.event().is_some()
    }

    /// Whether an organiser has entered its result, decided it or made it void.
    pub fn is_settled_by_organiser(&self) -> bool {
        let ending = self.game.outcome().map(|outcome| outcome.ending);
        ending == Some(Ending::Adjudication) || self.void_cause == Some(VoidCause::Organiser)
    }

    pub fn is_played_elsewhere(&self) -> bool {
        self.terms.is_some_and(|terms| terms.is_played_elsewhere)
    }

    /// Whether both players have moved.
    pub fn has_got_going(&self) -> bool {
        self.game.moves().len() >= 2
    }

    /// Whether it is an event's game that was won unrated before both players had moved, because the
    /// loser did not turn up or had left.
    pub fn is_forfeit(&self) -> bool {
        let is_won = self.game.outcome().is_some();
        is_won && self.event().is_some() && !self.is_rated() && !self.has_got_going()
    }

    /// Whether it is a ladder game in which the challenger has not made the first move. A defender
    /// can be in only a few ladder games at once, so a vacation does not stop this game's clock.
    pub fn is_unopened_challenge(&self) -> bool {
        self.is_for_ladder() && self.game.moves().is_empty()
    }

    pub fn is_rated(&self) -> bool {
        self.status != Status::Void && self.terms.is_some_and(|terms| terms.rated)
    }

    /// When the game started, or `None` for an invitation that has not been accepted.
    pub fn started_at(&self) -> Option<Timestamp> {
        let is_mere_invitation = match (self.status, self.void_cause) {
            (Status::Invited, _) | (_, Some(VoidCause::NotAccepted)) => true,
            // Games that were made void before database format 9 have no cause.
            (Status::Void, None) => self.game.moves().is_empty(),
            _ => false,
        };
        (!is_mere_invitation).then_some(self.created_at)
    }

    pub fn ended_at(&self) -> Option<Timestamp> {
        self.is_over().then_some(self.moved_at)
    }

    /// The seat that has invited the other, while the invitation is open.
    pub fn inviter(&self) -> Option<Seat> {
        let terms = self.terms.filter(|_| self.status == Status::Invited)?;
        Some(terms.challenger)
    }

    /// The size, time control and rating of this game, as needed for a rematch. It is `None`
    /// against the bot.
    pub fn proposal(&self) -> Option<GameProposal> {
        let terms = self.terms?;
        Some(GameProposal {
            rules: self.game.rules(),
            control: terms.clock.control,
            rated: terms.rated,
        })
    }

    /// Whether this seat has an invitation or an offer to answer.
    pub fn awaits_consent_of(&self, seat: Seat) -> bool {
        self.terms.is_some_and(|terms| match self.status {
            Status::Invited => terms.challenger != seat,
            _ => terms.offer.is_some_and(|(by, _)| by != seat),
        })
    }

    /// The undo or abort that awaits consent.
    pub fn offer(&self) -> Option<Offer> {
        self.terms?.offer.map(|(_, offer)| offer)
    }

    /// The player's deadline for a move or an answer, or `None` if the game is not waiting for
    /// them. Against the bot it is `Timestamp::MAX`.
    pub fn due_for(&self, player: PlayerId) -> Option<Timestamp> {
        let waits = self.waits_for(player) || self.awaits_consent_of(self.seat_of(player)?);
        waits.then(|| match self.terms {
            Some(terms) if self.status == Status::Invited => terms.expires_at,
            Some(terms) => terms.clock.deadline(),
            None => Timestamp::MAX,
        })
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.game
            .to_move()
            .filter(|_| self.status == Status::Active)
    }

    /// The seat and the player whose move it is, unless it is the bot's or nobody's.
    pub fn person_to_move(&self) -> Option<(Seat, PlayerId)> {
        let seat = self.to_move()?;
        Some((seat, self.side(seat).player()?))
    }

    pub fn waits_for(&self, player: PlayerId) -> bool {
        self.person_to_move()
            .is_some_and(|(_, mover)| mover == player)
    }

    /// The bot's level, if it plays in this game.
    pub fn level(&self) -> Option<Level> {
        self.sides.iter().find_map(Side::level)
    }

    /// Whether the game goes on, although the bot has said that its win is proved.
    pub fn is_claimed_by_bot(&self) -> bool {
        !self.is_over() && self.bot_terms.claim == Some(WinClaim::Standing)
    }

    /// Whether the bot should move now. See [`BotTerms::waits_for`] for why it may not, although it
    /// is its turn.
    pub fn awaits_bot(&self) -> bool {
        self.is_bots_turn() && self.bot_terms.waits_for.is_none()
    }

    pub fn is_bots_turn(&self) -> bool {
        self.to_move()
            .is_some_and(|seat| self.side(seat).level().is_some())
    }
}
