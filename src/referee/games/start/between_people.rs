//! What challenges, seeks and ladder games have in common.

use anyhow::Result;

use crate::clock::Clock;
use crate::club::{GameRecord, Player, PlayerId, Proposal, Side, Terms};
use crate::command::Options;
use crate::hex::{Opening, Seat};
use crate::referee::refusal::{CommandResult, FollowUp, Refusal, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    pub NewGame { opponent: String },
    TooManyGames { limit: u32 },
}

pub fn proposal_from(tx: Tx, options: &Options) -> Proposal {
    let rules = options.rules();
    Proposal {
        rules,
        control: options.clock.unwrap_or(tx.settings.games.time_control()),
        rated: !options.unrated && rules.opening != Opening::Handicap,
    }
}

/// An active game whose first turn is yet to be started. `seat` is the challenger's.
pub fn new_game(
    tx: Tx,
    challenger: &Player,
    other: &Player,
    seat: Seat,
    proposal: Proposal,
) -> Result<GameRecord> {
    let mut sides = [Side::of(challenger), Side::of(other)];
    sides.rotate_left(seat as usize);
    let mut record = tx.db.add_game(proposal.rules, sides, tx.now)?;
    let clock = Clock::new(proposal.control, tx.now);
    let expires_at = tx.now + tx.settings.games.invitation_seconds();
    record.terms = Some(Terms {
        rated: proposal.rated,
        ..Terms::friendly(seat, clock, expires_at)
    });
    Ok(record)
}

/// Refuses if the player has all the games with people that they may. Ladders and events have limits
/// of their own, and invitations from others cannot use up the room.
pub fn check_room(tx: Tx, player: PlayerId) -> CommandResult {
    let counts = |record: &&GameRecord| {
        let is_invited = record
            .inviter()
            .is_some_and(|seat| record.seat_of(player) != Some(seat));
        record.terms.is_some() && !record.has_stakes() && !is_invited
    };
    check_limit(
        tx,
        tx.db.open_games_of(player)?.iter().filter(counts).count(),
    )
}

pub fn check_limit(tx: Tx, games: usize) -> CommandResult {
    let limit = tx.settings.limits.games_per_player;
    require(
        games < limit as usize,
        Refusal::with(TooManyGames { limit }, FollowUp::ListOfGames),
    )
}
