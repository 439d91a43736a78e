//! One mail about several games, such as a digest. Its reply key records the position of each game.

use anyhow::Result;

use super::draft::{Draft, Purpose};
use super::envelope::Envelope;
use super::game_mail::{GameMail, count_receipt};
use crate::clock::Timestamp;
use crate::club::{PlayerId, position_hash};
use crate::letters::{self, GameView, Letter, Section, SectionForm};
use crate::referee::tx::Tx;
use crate::store::{Priority, ShownPosition};

/// Stands for a position that the reader has not been shown, so that no move fits it.
const UNSEEN: i64 = 0;

/// The drafts about games that are to be part of the mail.
pub(super) fn parts(tx: &Tx, drafts: Vec<Draft>, envelope: &Envelope) -> Result<Vec<GameMail>> {
    let mut mails = Vec::new();
    for draft in drafts {
        if let Some(game) = draft.game {
            let mail = GameMail::open(tx, game, draft, envelope)?;
            mails.extend(unless_held_back(tx, mail, envelope)?);
        }
    }
    Ok(mails)
}

/// Queues one mail with a section for each game. `letter` has whatever is not about one game.
pub(super) fn send(
    tx: &Tx,
    mut letter: Letter,
    mails: Vec<GameMail>,
    mut envelope: Envelope,
) -> Result<()> {
    if mails.is_empty() && letter.blocks.is_empty() {
        return Ok(());
    }
    record_turns_and_key(tx, &mails, &mut envelope);

    let mut parts = Vec::new();
    let mut counts_as_first_receipt = false;
    for mut mail in mails {
        let said = if mail.draft.is_receipt() {
            counts_as_first_receipt |= mail.is_limited_by_auto(tx, &envelope);
            std::mem::take(&mut mail.draft.letter)
        } else {
            mail.take_letter(tx, &envelope)?
        };
        mail.save_thread(tx, &envelope)?;
        parts.push((mail, said));
    }
    let reader = envelope.to.player;
    parts.sort_by_key(|(mail, _)| urgency(mail, reader));
    let (mails, words): (Vec<GameMail>, Vec<Letter>) = parts.into_iter().unzip();
    let sections = mails.iter().zip(words).map(|(mail, said)| Section {
        view: GameView::new(&mail.stored, envelope.reader.as_ref(), tx.now),
        said,
        form: form_of(&mail.draft),
    });
    letters::overview(&mut letter, sections.collect());
    if counts_as_first_receipt {
        count_receipt(tx, &envelope, &mut letter)?;
    }
    if let Some(reader) = reader {
        envelope.key.positions = positions(tx, reader, &mails)?;
    }
    envelope.send(tx, letter).map(drop)
}

/// A receipt that is not wanted is left out, and one that the bot is to answer waits for that.
fn unless_held_back(tx: &Tx, mut mail: GameMail, envelope: &Envelope) -> Result<Option<GameMail>> {
    let game = &mail.stored.game;
    let has_moved = mail
        .seat
        .is_some_and(|it| game.last_choice_of(it).is_some());
    if mail.awaits_bot() && has_moved && envelope.settings().digest.is_some() {
        // Otherwise one reply to a digest would bring a mail for each game against the bot.
        mail.thread.is_deferred = true;
    } else if mail.awaits_bot() {
        mail.hold_back(tx)?;
        mail.save_thread(tx, envelope)?;
        return Ok(None);
    } else if !mail.is_mere_receipt() {
        mail.draft.purpose = Purpose::Answer;
    }
    if mail.draft.is_receipt() && !mail.is_wanted_as_receipt(tx, envelope) {
        mail.save_thread(tx, envelope)?;
        return Ok(None);
    }
    Ok(Some(mail))
}

/// Records in the envelope which turns the mail announces, and what a reply to it will be about.
fn record_turns_and_key(tx: &Tx, mails: &[GameMail], envelope: &mut Envelope) {
    let turns = mails.iter().filter(|mail| mail.tells_turn(tx, envelope));
    envelope.turns = turns.map(|mail| mail.stored.id).collect();
    envelope.postage.turn_in = envelope.turns.first().copied();
    if !envelope.turns.is_empty() {
        envelope.postage.priority = Priority::Board;
    }
    let asked = mails.iter().find_map(|mail| mail.draft.held());
    envelope.key.held = envelope.key.held.or(asked);
    // With one game in it, a reply needs no number.
    if let [only] = mails {
        envelope.key.shown = Some((only.stored.id, position_hash(&only.stored.game)));
        envelope.key.offer = only.stored.offer();
    }
}

fn form_of(draft: &Draft) -> SectionForm {
    match (draft.is_receipt(), draft.is_question()) {
        (true, _) => SectionForm::Receipt,
        (false, true) => SectionForm::Question,
        (false, false) => SectionForm::Board,
    }
}

/// A question comes first, and then the games that wait, by their deadlines.
fn urgency(mail: &GameMail, reader: Option<PlayerId>) -> impl Ord + use<> {
    let due: Option<Timestamp> = reader.and_then(|reader| mail.stored.due_for(reader));
    (
        !mail.draft.is_question(),
        due.is_none(),
        due,
        mail.stored.id,
    )
}

/// The positions of all of the reader's games, since a line of the reply may name any of them.
fn positions(tx: &Tx, reader: PlayerId, mails: &[GameMail]) -> Result<Vec<ShownPosition>> {
    let unseen = tx.db.games_deferred_for(reader)?;
    let open = tx.db.open_games_of(reader)?;
    let ended = mails.iter().map(|it| &it.stored).filter(|it| it.is_over());
    let mut positions = Vec::new();
    for stored in open.iter().chain(ended) {
        if unseen.contains(&stored.id) {
            positions.push((stored.id, UNSEEN));
        } else {
            positions.push((stored.id, position_hash(&stored.game)));
        }
    }
    Ok(positions)
}
