//! Playing again, with the other side to open.

use super::invitations::{Invitation, invite};
use super::seated::SeatedGame;
use super::{against_bot, first_games, moves};
use crate::command::Options;
use crate::hex::{LevelChoice, Opening};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    NotOver,
}

/// Starts a rematch against the bot, or invites a person to one. If the bot has claimed the win in
/// the old game, this resigns it. A first-timer gets the next of their first games, and opens it.
pub fn rematch(tx: &mut Tx, sender: &Correspondent, mut seated: SeatedGame) -> CommandResult {
    if seated.stored.is_claimed_by_bot() {
        moves::resign(tx, sender, &mut seated)?;
    }
    let stored = &seated.stored;
    require(stored.is_over(), NotOver)?;
    let rules = stored.game.rules();
    // A handicap stays with the weaker player.
    let seat = if rules.opening == Opening::Handicap {
        seated.seat
    } else {
        seated.seat.other()
    };
    match seated.opponent().zip(stored.proposal()) {
        Some((opponent, proposal)) => {
            let challenger = tx.db.player(seated.player)?;
            let is_challenger = stored.terms.is_some_and(|it| it.challenger == seated.seat);
            let invitation = Invitation {
                seat,
                proposal,
                invited_as: stored.invited_as.clone().filter(|_| is_challenger),
            };
            invite(tx, &challenger, &tx.db.player(opponent)?, invitation)
        }
        None if first_games::stage_of(tx, seated.player)?.is_some() => {
            against_bot::play(tx, sender, &Options::default())
        }
        None => {
            let dial = tx.db.dial(seated.player)?;
            let follows_dial =
                stored.bot_terms.is_auto || dial.is_some_and(|it| it.overrules(stored.id));
            let fixed = stored.level().filter(|_| !follows_dial);
            let choice = fixed.map_or(LevelChoice::Auto, LevelChoice::Fixed);
            let player = players::enrol(tx, sender.contact)?;
            against_bot::start(tx, sender, &player, rules, choice, seat).map(drop)
        }
    }
}
