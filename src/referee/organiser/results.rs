//! `admin result`: recording a game that was played elsewhere, such as at a club night. It is stored
//! as a finished game without moves, so it is listed, rated and corrected like any other.

use super::lookup;
use super::rulings::OrganiserNotTwoPlayers;
use super::rungs::OrganiserNotOnLadder;
use crate::clock::HOUR;
use crate::club::{GameId, GameProposal, Player};
use crate::command::{NewResult, Tense};
use crate::hex::{Ending, Rules, Seat, Size};
use crate::ladder::LadderName;
use crate::referee::games::{finish, new_game};
use crate::referee::ladder::{self, CHALLENGER};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Date, Message, messages};

/// A day starts this much earlier in the easternmost time zone than in UTC.
const EARLIEST_ZONE: i64 = 14 * HOUR;

messages! {
    HowToDisputeResult,
    AuditResult { winner: String, loser: String, day: Date, size: Size, is_rated: bool },
    AuditResultOnLadder { ladder: LadderName, winner: String, from: u32, to: u32, climbs: bool },
    AuditResultAgain,
    ResultOffLadder,
    ResultMayBeKnown { game: GameId },
    ResultHasNumber { game: GameId },
    OrganiserDateIsAhead { day: Date },
}

/// Returns a description for the audit log.
pub fn record(tx: &mut Tx, new: &NewResult) -> CommandResult<Message> {
    let names = Vec::from_iter([&new.winner, &new.loser].into_iter().chain(&new.more));
    let [winner, loser] = lookup::two_players(tx, &names, lookup::member)?;
    require(winner.id != loser.id, OrganiserNotTwoPlayers)?;
    let played_at = new
        .date
        .map_or(Ok(tx.now), |it| it.moment(tx.now, Tense::Past))?;
    let day = || Date(played_at);
    require(
        played_at <= tx.now + EARLIEST_ZONE,
        OrganiserDateIsAhead { day: day() },
    )?;
    let on = ladder::named(tx, new.ladder.as_deref())?;
    let ladder = new.ladder.is_some().then_some(on.name);
    let rungs = ladder
        .map(|it| rungs_of(tx, it, [&winner, &loser]))
        .transpose()?;
    let size = new.size.map_or_else(|| Size::new(on.rules.size.into()), Ok);
    let size = size.map_err(anyhow::Error::from)?;
    let same_result = tx.db.win_on_day(winner.id, loser.id, played_at)?;

    // On a ladder, the lower of the two counts as the challenger.
    let winners_seat = match rungs {
        Some([own, other]) if own < other => CHALLENGER.other(),
        _ => Seat::First,
    };
    let proposal = GameProposal {
        rules: Rules::standard(size),
        control: tx.settings.games.time_control(),
        rated: !new.unrated,
    };
    let mut stored = new_game::new_game(tx, &winner, &loser, winners_seat, proposal)?;
    if let Some(terms) = &mut stored.terms {
        terms.challenger = CHALLENGER;
        terms.ladder = ladder;
        terms.is_played_elsewhere = true;
    }
    let ended = stored
        .game
        .forfeit(winners_seat.other(), Ending::Adjudication);
    ended.map_err(anyhow::Error::from)?;
    finish::conclude(tx, &mut stored)?;
    (stored.created_at, stored.moved_at) = (played_at, played_at);
    tx.db.save_game(&mut stored)?;
    for player in stored.players() {
        tx.tell_consequence(player, stored.id, HowToDisputeResult)?;
        // Someone who plays only at the club is not idle.
        let played_at = played_at.min(tx.now);
        tx.db
            .update_player(player, |it| it.active_at = it.active_at.max(played_at))?;
    }

    let remarks = &mut tx.enclosure.remarks;
    if tx.is_rehearsal {
        remarks.extend(same_result.map(|game| ResultMayBeKnown { game }.into()));
        remarks.extend(ladder.is_none().then(|| ResultOffLadder.into()));
    } else {
        remarks.push(ResultHasNumber { game: stored.id }.into());
    }
    let on_ladder = ladder
        .zip(rungs)
        .map(|(ladder, [from, to])| AuditResultOnLadder {
            ladder,
            winner: winner.name.clone(),
            from,
            to,
            climbs: to < from,
        });
    let description = AuditResult {
        winner: winner.name,
        loser: loser.name,
        day: day(),
        size,
        is_rated: !new.unrated,
    };
    // As part of the description, this makes a late `yes` ask again if the game has been entered since.
    let again = same_result.map(|_| AuditResultAgain);
    Ok(Message::from(description).then(again).then(on_ladder))
}

fn rungs_of(tx: &Tx, ladder: LadderName, [one, other]: [&Player; 2]) -> CommandResult<[u32; 2]> {
    let rung_of = |player: &Player| -> CommandResult<u32> {
        let name = player.name.clone();
        Ok(tx
            .db
            .rung_of(ladder, player.id)?
            .ok_or(OrganiserNotOnLadder { ladder, name })?)
    };
    Ok([rung_of(one)?, rung_of(other)?])
}
