//! Mailing the operator about problems with the server, once for each problem.

use anyhow::Result;

use crate::clock::Zone;
use crate::club::Concern;
use crate::referee::outbox::Class;
use crate::referee::tx::Tx;
use crate::store::{ActiveConcern, Priority};
use crate::wording::{Message, Time, messages, quoted_line};

messages! {
    AlertSubject,
    AlertIntroduction,
    Alert { since: Time, kind: &'static str, detail: Message },
    LogSays { line: Message },
}

pub fn alert(tx: &mut Tx) -> Result<()> {
    let Some(operator) = &tx.settings.operator else {
        return Ok(());
    };
    let mut news = tx.db.concerns()?;
    // Boards that wait for the quota raise both concerns. A second alert would use up a mail that a
    // board needs.
    if news.iter().any(|raised| raised.concern == Concern::Quota) {
        news.retain(|raised| raised.concern != Concern::Delivery);
    }
    news.retain(|raised| !raised.told && has_lasted(tx, raised));
    if news.is_empty() {
        return Ok(());
    }
    let draft = tx
        .outbox
        .draft(tx.db.find_or_add_contact(operator)?.id, None);
    draft.subject = Some(AlertSubject.into());
    draft.priority = Priority::Alert;
    draft.class = Class::Essential;
    draft.say(AlertIntroduction);
    for raised in news {
        tx.db.mark_told(raised.concern)?;
        draft.letter.headline(describe(raised));
    }
    Ok(())
}

/// The problems that have lasted long enough to be worth an alert, for `admin status`.
pub(super) fn standing(tx: &Tx) -> Result<Vec<Message>> {
    let concerns = tx.db.concerns()?.into_iter();
    Ok(concerns
        .filter(|it| has_lasted(tx, it))
        .map(describe)
        .collect())
}

fn has_lasted(tx: &Tx, raised: &ActiveConcern) -> bool {
    tx.now - raised.since >= raised.concern.grace_period()
}

fn describe(
    ActiveConcern {
        concern,
        since,
        detail,
        ..
    }: ActiveConcern,
) -> Message {
    let detail = match concern {
        Concern::Fetching | Concern::Sending => LogSays {
            line: quoted_line(&detail.english),
        }
        .into(),
        _ => detail.into(),
    };
    Message::from(Alert {
        since: Time(since, Zone::UTC),
        kind: concern.into(),
        detail,
    })
}
