//! Entering an event.

use super::lookup;
use crate::club::Player;
use crate::event::{Event, EventStatus};
use crate::letters::{self, EventSubject};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    EnteredEvent { event: String, by_organiser: bool },
    BackInEvent { event: String },
    pub HowToWithdraw { event: String },
    AlreadyEntered { name: String, you: bool, event: String },
    EntriesClosed { event: String, is_over: bool },
    EnteredLate { round: u32, rounds: u32 },
    AskToEnterLate { event: String, round: u32 },
    AskToBeLetBack { event: String },
    StartWillBeAnnounced,
    EventIsFull { event: String, limit: usize },
}

pub fn enter(tx: &mut Tx, sender: &Correspondent, typed: &str) -> CommandResult {
    let event = lookup::to_enter(tx, typed)?;
    let player = players::enrol(tx, sender.contact)?;
    let news = take_entry(tx, &event, &player, false)?;
    let letter = tx.outbox.letter(sender.contact, EventSubject::of(&event));
    for paragraph in news {
        letter.say(paragraph);
    }
    Ok(())
}

/// Enters a player at an organiser's command, and tells them.
pub fn admit(tx: &mut Tx, event: &Event, player: &Player) -> CommandResult {
    for paragraph in take_entry(tx, event, player, true)? {
        tx.write_to(player.id, EventSubject::of(event), paragraph)?;
    }
    Ok(())
}

/// Enters a player, or lets them back into a Swiss event, and returns what to tell them. Only an
/// organiser can add someone to a Swiss event that has started.
fn take_entry(
    tx: &Tx,
    event: &Event,
    player: &Player,
    by_organiser: bool,
) -> CommandResult<Vec<Message>> {
    let name = || event.name.to_string();
    let already = AlreadyEntered {
        name: player.name.clone(),
        you: !by_organiser,
        event: name(),
    };
    let limit = event.plan.format.most_players();
    let full = EventIsFull {
        event: name(),
        limit,
    };
    if by_organiser {
        tx.db.drop_removal(event.id, player.id)?;
    }
    let may_enter = !tx.db.is_removed_from(event.id, player.id)?;
    let start = if event.takes_entries() {
        require(may_enter, AskToBeLetBack { event: name() })?;
        require(!tx.db.has_entry(event.id, player.id)?, already)?;
        require(tx.db.count_entries(event.id)? < limit, full)?;
        tx.db.add_entry(event.id, player.id)?;
        // The organiser's very next command may start it.
        match by_organiser && event.status == EventStatus::Open && event.starts_at.is_none() {
            true => Some(StartWillBeAnnounced.into()),
            false => letters::event_start(event, player.settings.zone),
        }
    } else {
        let closed = |is_over| EntriesClosed {
            event: name(),
            is_over,
        };
        require(event.is_in_play(), closed(event.status.is_over()))?;
        let season = tx.db.latest_season(event)?;
        let entrant = season.entrants.iter().find(|it| it.player == player.id);
        require(entrant.is_none_or(|it| it.has_left), already)?;
        require(season.has_round_to_come(), closed(false))?;
        require(may_enter, AskToBeLetBack { event: name() })?;
        if entrant.is_some() {
            tx.db.set_has_left(event, player.id, false)?;
            return Ok(vec![BackInEvent { event: name() }.into()]);
        }
        require(season.entrants.len() < limit, full)?;
        let (round, rounds) = (season.round() + 1, season.rounds());
        require(
            by_organiser,
            AskToEnterLate {
                event: name(),
                round,
            },
        )?;
        tx.db.add_entrant(event, player.id, 1)?;
        Some(EnteredLate { round, rounds }.into())
    };
    let entered = Message::from(EnteredEvent {
        event: name(),
        by_organiser,
    });
    Ok(vec![
        entered.then(start),
        letters::event_rules(event),
        HowToWithdraw { event: name() }.into(),
    ])
}
