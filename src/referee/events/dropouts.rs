//! Keeping the organisers informed of who has dropped out of an event that has started.

use std::collections::HashSet;

use anyhow::Result;

use crate::clock::DAY;
use crate::event::{Event, EventStatus};
use crate::letters::{EventSubject, Letter};
use crate::referee::sending::send_to_organisers;
use crate::referee::tx::Tx;
use crate::store::RollingCount;
use crate::wording::{Message, listed, messages};

/// Counts the mails about each event's dropouts. A large event can lose dozens of absent players in
/// one hour.
const NOTICES: RollingCount = RollingCount {
    kind: "dropout notices",
    seconds: DAY,
};
const MOST_NAMES: usize = 30;

messages! {
    pub PlayerWithdrew { name: String, event: String },
    pub PlayerDroppedAsAbsent { name: String, event: String },
    DropoutsAreInStatus,
    DropoutsOfEvent { event: String, count: usize, names: Message },
}

/// Mails the organisers this news of a dropout, unless they have had any about this event in the
/// last day.
pub(super) fn tell_organisers(tx: &Tx, event: &Event, news: impl Into<Message>) -> Result<()> {
    if event.status != EventStatus::Running || !tx.spend(NOTICES, &event.id.0.to_string(), 1)? {
        return Ok(());
    }
    let mut letter = Letter::default();
    letter.say(news);
    letter.say(DropoutsAreInStatus);
    send_to_organisers(tx, EventSubject::of(event), &letter, None, None)
}

/// For `admin status`: a line for each running event that has lost players of its latest season.
pub fn dropouts(tx: &Tx) -> Result<Vec<Message>> {
    let mut lines = Vec::new();
    for event in tx.db.events()? {
        if event.status != EventStatus::Running {
            continue;
        }
        let entered: HashSet<_> = tx.db.entries(event.id)?.iter().map(|it| it.id).collect();
        let mut gone = tx.db.latest_season(&event)?.entrants;
        gone.retain(|it| match event.takes_entries() {
            true => !entered.contains(&it.player),
            false => it.has_left || it.is_annulled,
        });
        let count = gone.len();
        let names = gone.into_iter().take(MOST_NAMES).map(|it| it.name);
        if count > 0 {
            lines.push(Message::from(DropoutsOfEvent {
                event: event.name.to_string(),
                count,
                names: listed(names.chain((count > MOST_NAMES).then(|| "…".to_owned()))),
            }));
        }
    }
    Ok(lines)
}
