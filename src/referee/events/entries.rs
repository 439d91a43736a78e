//! Entering an event.

use super::lookup;
use crate::club::Player;
use crate::event::{Event, Format};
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

/// Enters a player, or lets them back into a Swiss event, and returns what to tell them.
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
    if !event.takes_entries() {
        let season = tx.db.latest_season(event)?;
        let entrant = season.entrants.iter().find(|it| it.player == player.id);
        let has_round_to_come =
            event.plan.format == Format::Swiss && season.round() < season.rounds();
        return match entrant.filter(|_| event.is_in_play()) {
            Some(entrant) if !entrant.has_left => Err(already.into()),
            Some(_) if has_round_to_come => {
                tx.db.set_has_left(event, player.id, false)?;
                Ok(vec![BackInEvent { event: name() }.into()])
            }
            _ => Err(EntriesClosed {
                event: name(),
                is_over: event.status.is_over(),
            }
            .into()),
        };
    }
    require(!tx.db.has_entry(event.id, player.id)?, already)?;
    let limit = event.plan.format.most_players();
    require(
        tx.db.count_entries(event.id)? < limit,
        EventIsFull {
            event: name(),
            limit,
        },
    )?;
    tx.db.add_entry(event.id, player.id)?;
    let entered = Message::from(EnteredEvent {
        event: name(),
        by_organiser,
    });
    Ok(vec![
        entered.then(letters::event_start(event, player.settings.zone)),
        letters::event_rules(event),
        HowToWithdraw { event: name() }.into(),
    ])
}
