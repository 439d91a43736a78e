//! `admin correct`: changing the result of a finished game, and then the ratings and rungs that
//! followed from it.

use anyhow::Result;

use super::lookup;
use super::ratings::rate_again;
use crate::club::{CaseKind, GameId, PlayerId, Status, StoredGame, VoidCause};
use crate::hex::{Ending, Outcome, Seat};
use crate::ladder::{LadderName, promote};
use crate::letters::full_name;
use crate::referee::events;
use crate::referee::games::finish;
use crate::referee::ladder::{CHALLENGER, rung_news};
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::store::RungEffect;
use crate::wording::{Message, messages};

messages! {
    CorrectedByOrganiser,
    PairingsStand,
    AuditCorrected { game: GameId, winner: Message, loser: Message },
    AuditCorrectedInEvent { event: String, is_redrawn: bool },
    AuditAnnulled { game: GameId, first: Message, second: Message },
    OrganiserGameIsOn { game: GameId },
    OrganiserNeverBegan { game: GameId },
    OrganiserSameResult { game: GameId },

    AuditRungCorrected { ladder: LadderName, name: String, from: u32, to: u32, climbs: bool },
    RungsAwaitOrganiser,
    RungsLeftToDecide { challenger: String, defender: String, wins_rung: bool },
}

/// Changes a game's result. `verdict` names the winner, or is `void`. Returns a description for the
/// audit log.
pub fn correct(tx: &mut Tx, game: GameId, verdict: &str) -> CommandResult<Message> {
    let mut stored = lookup::game(tx, game)?;
    require(stored.is_over(), OrganiserGameIsOn { game })?;
    let winner = match verdict.eq_ignore_ascii_case("void") {
        true => None,
        false => Some(lookup::seat(tx, &stored, verdict)?),
    };
    let old_winner = stored.game.outcome().map(|outcome| outcome.winner);
    require(winner != old_winner, OrganiserSameResult { game })?;
    // A void game without moves or stakes may be only an invitation that was declined.
    let has_begun = old_winner.is_some()
        || !stored.game.moves().is_empty()
        || stored.has_stakes()
        || stored.is_played_elsewhere();
    require(has_begun, OrganiserNeverBegan { game })?;

    let outcome = winner.map(|winner| outcome_for(&stored, winner));
    stored.game.overrule(outcome);
    stored.status = outcome.map_or(Status::Void, |_| Status::Finished);
    stored.void_cause = outcome.is_none().then_some(VoidCause::Organiser);
    finish::save_result(tx, &mut stored)?;
    for player in stored.players() {
        tx.tell(player, game, CorrectedByOrganiser)?;
    }
    if stored.terms.is_some_and(|terms| terms.rated) {
        rate_again(tx, &stored)?;
    }
    for kind in [CaseKind::LateBounce, CaseKind::Rungs] {
        tx.db.close_cases_about(kind, game)?;
    }
    let about_rungs = rework_rungs(tx, &stored, old_winner)?;
    let is_redrawn = events::redraw_bracket(tx, &stored)?;
    if let Some(event) = stored.event().filter(|_| !is_redrawn)
        && tx.db.event(event)?.plan.format.has_rounds()
    {
        for player in stored.players() {
            tx.tell(player, game, PairingsStand)?;
        }
    }
    let in_event = stored
        .event_name
        .clone()
        .map(|event| AuditCorrectedInEvent { event, is_redrawn });
    Ok(description(&stored, winner)
        .then(about_rungs)
        .then(in_event))
}

fn outcome_for(stored: &StoredGame, winner: Seat) -> Outcome {
    let has_chain = stored.game.board().winner() == Some(stored.game.color_of(winner));
    let ending = match has_chain {
        true => Ending::Connection,
        false => Ending::Adjudication,
    };
    Outcome { winner, ending }
}

fn description(stored: &StoredGame, winner: Option<Seat>) -> Message {
    let game = stored.id;
    let name = |seat| full_name(stored.side(seat));
    match winner {
        Some(seat) => AuditCorrected {
            game,
            winner: name(seat),
            loser: name(seat.other()),
        }
        .into(),
        None => AuditAnnulled {
            game,
            first: name(Seat::First),
            second: name(Seat::Second),
        }
        .into(),
    }
}

/// Adjusts the rungs after `stored` has been given a new result. It returns what has changed, or,
/// if other changes to the ladder make that unsafe, what the organiser has to decide.
pub fn rework_rungs(
    tx: &mut Tx,
    stored: &StoredGame,
    old_winner: Option<Seat>,
) -> Result<Option<Message>> {
    let players: Vec<PlayerId> = stored.players().collect();
    let (Some(ladder), &[challenger, defender]) = (stored.ladder(), &players[..]) else {
        return Ok(None);
    };
    let effects = tx.db.rung_effects(stored.id)?;
    let wins_rung = stored.game.outcome().map(|it| it.winner) == Some(CHALLENGER);
    let rungs_before = [
        tx.db.rung_of(ladder, challenger)?,
        tx.db.rung_of(ladder, defender)?,
    ];
    let is_settled = match (wins_rung, effects.is_empty()) {
        (true, true) => give_rung(tx, ladder, stored, challenger, rungs_before)?,
        (false, false) => take_rung_back(tx, ladder, stored, &effects)?,
        // The organiser may have given the rung by hand.
        (false, true) => old_winner != Some(CHALLENGER) || !any_rung_changed(tx, stored, &players)?,
        (true, false) => true,
    };
    for (player, from) in players.into_iter().zip(rungs_before) {
        if !is_settled {
            tx.tell_consequence(player, stored.id, RungsAwaitOrganiser)?;
        } else if let Some((from, to)) = from.zip(tx.db.rung_of(ladder, player)?) {
            tx.tell_consequence(player, stored.id, rung_news(ladder, from, to))?;
            tx.db.mark_rung_told(ladder, player, None)?;
        }
    }
    if is_settled {
        let name = stored.side(CHALLENGER).name();
        let rungs = rungs_before[0].zip(tx.db.rung_of(ladder, challenger)?);
        let change = |(from, to)| {
            AuditRungCorrected {
                ladder,
                name,
                from,
                to,
                climbs: to < from,
            }
            .into()
        };
        return Ok(rungs.filter(|(from, to)| from != to).map(change));
    }
    tx.db
        .open_case(CaseKind::Rungs, challenger, Some(stored.id), "", tx.now)?;
    let [challenger, defender] = Seat::BOTH.map(|seat| stored.side(seat).name());
    let left = RungsLeftToDecide {
        challenger,
        defender,
        wins_rung,
    };
    Ok(Some(left.into()))
}

/// Gives the challenger the defender's rung, unless anyone involved has changed rung since. `rungs`
/// are the challenger's and the defender's. Returns whether that settles it.
fn give_rung(
    tx: &Tx,
    ladder: LadderName,
    stored: &StoredGame,
    challenger: PlayerId,
    rungs: [Option<u32>; 2],
) -> Result<bool> {
    let [Some(from), Some(to)] = rungs else {
        return Ok(false);
    };
    if from < to {
        return Ok(true);
    }
    let passed = tx.db.part_of_ladder(ladder, to - 1, from - to + 1)?;
    let passed: Vec<PlayerId> = passed.iter().map(|rung| rung.player.id).collect();
    if any_rung_changed(tx, stored, &passed)? {
        return Ok(false);
    }
    tx.db
        .reorder_ladder(ladder, Some(stored.id), tx.now, |order| {
            promote(order, challenger, to)
        })?;
    Ok(true)
}

/// Undoes the game's changes to the ladder, unless anyone involved has changed rung since. Returns
/// whether it did.
fn take_rung_back(
    tx: &Tx,
    ladder: LadderName,
    stored: &StoredGame,
    effects: &[RungEffect],
) -> Result<bool> {
    for effect in effects {
        let has_stayed = tx.db.rung_of(ladder, effect.player)? == Some(effect.to);
        if !has_stayed || any_rung_changed(tx, stored, &[effect.player])? {
            return Ok(false);
        }
    }
    tx.db
        .reorder_ladder(ladder, Some(stored.id), tx.now, |order| {
            // The game only exchanged rungs among these players, so putting each back leaves no
            // gap.
            for effect in effects {
                order[effect.from as usize - 1] = effect.player;
            }
        })?;
    Ok(true)
}

/// Whether any of these players has changed rung since the game ended.
fn any_rung_changed(tx: &Tx, since: &StoredGame, players: &[PlayerId]) -> Result<bool> {
    for &player in players {
        if tx.db.rung_has_changed_since(player, since)? {
            return Ok(true);
        }
    }
    Ok(false)
}
