//! `admin correct`.

use super::ratings::rework_ratings;
use super::rungs::rework_rungs;
use crate::club::{GameId, GameRecord, Status, VoidCause};
use crate::hex::{Ending, Outcome, Seat};
use crate::referee::events;
use crate::referee::organiser::lookup;
use crate::referee::outbox::Outbox;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    CorrectedByOrganiser,
    PairingsStand,
    RatingReworked { old: String, new: String },
    DeedCorrected { game: GameId, winner: String, loser: String },
    DeedCorrectedInEvent { event: String, is_redrawn: bool },
    DeedAnnulled { game: GameId, first: String, second: String },
    OrganiserGameIsOn { game: GameId },
    OrganiserNeverBegan { game: GameId },
    OrganiserSameResult { game: GameId },
}

/// `verdict` is a player of the game, or `void`. Returns what it did, for the audit log.
pub fn correct(tx: Tx, outbox: &mut Outbox, game: GameId, verdict: &str) -> CommandResult<Message> {
    let mut record = lookup::game(tx, game)?;
    require(record.is_over(), OrganiserGameIsOn { game })?;
    let winner = match verdict.eq_ignore_ascii_case("void") {
        true => None,
        false => Some(lookup::seat(tx, &record, verdict)?),
    };
    let old_winner = record.game.outcome().map(|outcome| outcome.winner);
    require(winner != old_winner, OrganiserSameResult { game })?;
    // Otherwise it may be an invitation that was declined.
    let has_begun = old_winner.is_some() || !record.game.moves().is_empty() || record.has_stakes();
    require(has_begun, OrganiserNeverBegan { game })?;

    let outcome = winner.map(|winner| outcome_for(&record, winner));
    record.game.overrule(outcome);
    record.status = outcome.map_or(Status::Void, |_| Status::Finished);
    record.void_cause = outcome.is_none().then_some(VoidCause::Organiser);
    tx.db.save_game(&mut record)?;
    for player in record.players() {
        outbox.tell(tx, player, game, CorrectedByOrganiser)?;
    }
    if record.terms.is_some_and(|terms| terms.rated) {
        rate_again(tx, outbox, &record)?;
    }
    let left_to_decide = rework_rungs(tx, outbox, &record, old_winner)?;
    let is_redrawn = events::redraw_bracket(tx, outbox, &record)?;
    if let Some(event) = record.event().filter(|_| !is_redrawn)
        && tx.db.event(event)?.plan.format.has_rounds()
    {
        for player in record.players() {
            outbox.tell(tx, player, game, PairingsStand)?;
        }
    }
    let in_event = record
        .event_name
        .clone()
        .map(|event| DeedCorrectedInEvent { event, is_redrawn });
    Ok(deed(&record, winner).then(left_to_decide).then(in_event))
}

fn outcome_for(record: &GameRecord, winner: Seat) -> Outcome {
    let has_chain = record.game.board().winner() == Some(record.game.color_of(winner));
    let ending = match has_chain {
        true => Ending::Connection,
        false => Ending::Adjudication,
    };
    Outcome { winner, ending }
}

/// Works the ratings out again from this game on, and tells its players of theirs.
pub fn rate_again(tx: Tx, outbox: &mut Outbox, record: &GameRecord) -> anyhow::Result<()> {
    let players: Vec<_> = record.players().collect();
    let mut before = Vec::new();
    for &player in &players {
        before.push(tx.db.player(player)?);
        tx.db.drop_rating(player, record.id)?;
    }
    rework_ratings(tx, &players, Some(record.id))?;
    for player in before {
        let news = RatingReworked {
            old: format!("{:.0}", player.rating.value),
            new: format!("{:.0}", tx.db.player(player.id)?.rating.value),
        };
        outbox.tell_consequence(tx, player.id, record.id, news)?;
    }
    Ok(())
}

fn deed(record: &GameRecord, winner: Option<Seat>) -> Message {
    let game = record.id;
    let name = |seat| record.side(seat).name();
    match winner {
        Some(seat) => DeedCorrected {
            game,
            winner: name(seat),
            loser: name(seat.other()),
        }
        .into(),
        None => DeedAnnulled {
            game,
            first: name(Seat::First),
            second: name(Seat::Second),
        }
        .into(),
    }
}
