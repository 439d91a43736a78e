//! Letters that are put aside, because one command has led to very many.
//!
//! Drawing a thousand boards takes seconds, and nobody could move in that time. So the command's
//! own transaction stores only their messages, and short transactions make them into mail afterwards.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::draft::{Class, Draft, Purpose};
use crate::club::{Circular, ContactId, GameId};
use crate::letters::{Block, StoredLetter};
use crate::referee::actor::ReplyContext;
use crate::referee::tx::Tx;
use crate::store::Priority;
use crate::wording::{Message, StoredMessage};

/// A draft of plain news. The names of its fields are stored.
#[derive(Deserialize, Serialize)]
struct Stored {
    subject: Option<Message>,
    #[serde(flatten)]
    letter: StoredLetter,
    priority: Priority,
    circular: Option<Circular>,
    may_wait: bool,
    context: Option<String>,
}

/// Whether the draft can be put aside, because [`Stored`] can hold all of it.
pub(super) fn is_plain_news(draft: &Draft) -> bool {
    let letter = &draft.letter;
    !draft.is_receipt()
        && draft.class != Class::Essential
        && !draft.has_extras()
        && draft.question.is_none()
        && !draft.context.as_ref().is_some_and(ReplyContext::has_board)
        && !letter.has_files()
        && !letter.blocks.iter().any(Block::is_drawn)
}

pub(super) fn put_aside(tx: &Tx, draft: Draft) -> Result<()> {
    let languages = &tx.settings.languages;
    let circular = draft.circular();
    let subject = draft.subject.map(|it| StoredMessage::new(it, languages));
    let mut letter = StoredLetter::default();
    letter.append(draft.letter, languages)?;
    let stored = serde_json::to_string(&Stored {
        circular,
        may_wait: draft.purpose == Purpose::News,
        context: draft.context.as_ref().map(ReplyContext::stored),
        subject: subject.transpose()?.map(Message::from),
        letter,
        priority: draft.priority,
    })?;
    tx.db.add_unwritten(draft.contact, draft.game, &stored)
}

/// Puts a letter that was put aside back into the outbox.
pub fn take_back(tx: &mut Tx, to: ContactId, game: Option<GameId>, stored: &str) -> Result<()> {
    let stored: Stored = serde_json::from_str(stored)?;
    let draft = tx.outbox.draft(to, game);
    draft.subject = stored.subject;
    draft.letter.begin_with(stored.letter);
    draft.priority = stored.priority;
    draft.context = stored.context.as_deref().map(ReplyContext::from_stored);
    draft.class = stored.circular.map_or(Class::Ordinary, Class::Circular);
    if stored.may_wait {
        draft.purpose = Purpose::News;
    }
    Ok(())
}
