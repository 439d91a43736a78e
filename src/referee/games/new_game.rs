//! Starting a game between two people. Games of an event, of the ladder and of `admin pair` start
//! here at once. Invitations and seeks wait for the other player's consent.

use anyhow::Result;

use super::turn::start_turn;
use crate::clock::{Clock, Reserve};
use crate::club::{GameId, GameProposal, Player, PlayerId, Side, StoredGame, Terms};
use crate::command::Options;
use crate::event::Event;
use crate::hex::{Opening, Rules, Seat, Size};
use crate::ladder::{Ladder, LadderName};
use crate::referee::actor::Correspondent;
use crate::referee::refusal::{CommandResult, FollowUp, Refusal, require};
use crate::referee::tx::Tx;
use crate::referee::{ladder, players};
use crate::wording::{Message, messages};

messages! {
    pub NewGame { opponent: Message },
    TooManyGames { limit: u32 },

    PairedByOrganiser { opponent: String },

    LadderGame { challenger: String, rung: u32 },
    Unchallengeable { name: String, why: Message },
    ObstacleNotOnLadder { ladder: LadderName },
}

pub fn proposal_from(tx: &Tx, options: &Options) -> GameProposal {
    let rules = options.rules();
    GameProposal {
        rules,
        control: options.clock.unwrap_or(tx.settings.games.time_control()),
        rated: !options.unrated && rules.opening != Opening::Handicap,
    }
}

/// An active game whose first turn is yet to be started. `seat` is the challenger's.
pub fn new_game(
    tx: &Tx,
    challenger: &Player,
    other: &Player,
    seat: Seat,
    proposal: GameProposal,
) -> Result<StoredGame> {
    let mut sides = [Side::of(challenger), Side::of(other)];
    sides.rotate_left(seat as usize);
    let mut stored = tx.db.add_game(proposal.rules, sides, tx.now)?;
    let clock = Clock::new(proposal.control, tx.now);
    let expires_at = tx.now + tx.settings.games.invitation_seconds();
    stored.terms = Some(Terms {
        rated: proposal.rated,
        ..Terms::friendly(seat, clock, expires_at)
    });
    Ok(stored)
}

/// Refuses if the player has reached the limit on games against people. Ladder and event games have
/// limits of their own, and invitations from others do not count.
pub fn check_game_limit(tx: &Tx, player: PlayerId) -> CommandResult {
    let counts = |stored: &&StoredGame| {
        let is_invited = stored
            .inviter()
            .is_some_and(|seat| stored.seat_of(player) != Some(seat));
        stored.terms.is_some() && !stored.has_stakes() && !is_invited
    };
    check_limit(
        tx,
        tx.db.open_games_of(player)?.iter().filter(counts).count(),
    )
}

pub fn check_limit(tx: &Tx, games: usize) -> CommandResult {
    let limit = tx.settings.limits.games_per_player;
    require(
        games < limit as usize,
        Refusal::with(TooManyGames { limit }, FollowUp::ListOfGames),
    )
}

/// Starts a game of an event. The caller tells the players.
pub fn event_game(tx: &Tx, event: &Event, first: PlayerId, second: PlayerId) -> Result<GameId> {
    let proposal = GameProposal {
        rules: Rules::standard(event.size),
        control: event.pace.control,
        rated: true,
    };
    let first = tx.db.player(first)?;
    let second = tx.db.player(second)?;
    let mut stored = new_game(tx, &first, &second, Seat::First, proposal)?;
    if let Some(terms) = &mut stored.terms {
        terms.event = Some(event.id);
        terms.clock.reserves = [&first, &second].map(|player| reserve_of(tx, event, player));
    }
    start_turn(tx, &mut stored)?;
    Ok(stored.id)
}

/// The bonus time and vacation that a player may use in an event's game. A vacation that was
/// confirmed before the game began is covered to its end, whatever the event's limit.
fn reserve_of(tx: &Tx, event: &Event, player: &Player) -> Reserve {
    let mut reserve = event.pace.reserve();
    let begun = player
        .planned_return()
        .map_or(0, |until| (until - tx.now).max(0));
    let booked = player
        .booking
        .map_or(0, |it| (it.until - it.from.max(tx.now)).max(0));
    reserve.vacation = reserve.vacation.map(|it| it.max(begun + booked));
    reserve
}

/// Starts a game for `admin pair`. The options apply as if `one` had challenged `other`.
pub fn pair(tx: &mut Tx, [one, other]: [&Player; 2], options: &Options) -> Result<StoredGame> {
    let seat = options.seat.unwrap_or(Seat::First);
    let mut stored = new_game(tx, one, other, seat, proposal_from(tx, options))?;
    start_turn(tx, &mut stored)?;
    for (player, opponent) in [(one, other), (other, one)] {
        let opponent = opponent.name.clone();
        tx.tell(player.id, stored.id, PairedByOrganiser { opponent })?;
    }
    Ok(stored)
}

pub fn challenge_for_rung(
    tx: &mut Tx,
    sender: &Correspondent,
    on: Ladder,
    name: &str,
) -> CommandResult {
    let (challenger, own_rung) = ladder::sender_and_rung(tx, sender, on.name)?;
    let defender = players::named(tx, name)?;
    let refusal = |why| Unchallengeable {
        name: defender.name.clone(),
        why,
    };
    let rung = tx
        .db
        .rung_of(on.name, defender.id)?
        .ok_or_else(|| refusal(ObstacleNotOnLadder { ladder: on.name }.into()))?;
    if let Some(why) = ladder::obstacle(tx, on, (&challenger, own_rung), (&defender, rung))? {
        return Err(refusal(why).into());
    }

    let size = Size::new(on.rules.size.into()).map_err(anyhow::Error::from)?;
    let control = tx.settings.games.time_control();
    let proposal = GameProposal {
        rules: Rules::standard(size),
        control,
        rated: true,
    };
    let mut stored = new_game(tx, &challenger, &defender, Seat::First, proposal)?;
    if let Some(terms) = &mut stored.terms {
        terms.ladder = Some(on.name);
    }
    start_turn(tx, &mut stored)?;
    for player in stored.players() {
        tx.tell(
            player,
            stored.id,
            LadderGame {
                challenger: challenger.name.clone(),
                rung,
            },
        )?;
    }
    Ok(())
}
