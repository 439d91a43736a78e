//! One mail in place of several drafts to one address, bound to the position of each game.

use anyhow::Result;

use super::drafts::Draft;
use super::envelope::Envelope;
use super::game_mail::{GamePost, count_receipt};
use crate::clock::Timestamp;
use crate::club::{PlayerId, position_of};
use crate::letters::{self, Form, GameView, Letter, Section};
use crate::referee::tx::Tx;
use crate::store::{Priority, Shown};

/// Stands for a position that the reader has not been shown, so that no move fits it.
const UNSEEN: i64 = 0;

/// `letter` has what is about no one game.
pub(super) fn send(
    tx: Tx,
    mut letter: Letter,
    drafts: Vec<Draft>,
    mut envelope: Envelope,
) -> Result<()> {
    let mut posts = Vec::new();
    for draft in drafts {
        if let Some(game) = draft.game {
            let post = GamePost::open(tx, game, draft, &envelope)?;
            posts.extend(unless_held_back(tx, post, &envelope)?);
        }
    }
    if posts.is_empty() && letter.blocks.is_empty() {
        return Ok(());
    }
    address(tx, &posts, &mut envelope);

    let mut parts = Vec::new();
    let mut has_fading_receipt = false;
    for mut post in posts {
        let said = if post.draft.is_receipt {
            has_fading_receipt |= post.is_fading_receipt(tx, &envelope);
            std::mem::take(&mut post.draft.letter)
        } else {
            post.take_letter(tx, &envelope)?
        };
        post.save_thread(tx, &envelope)?;
        parts.push((post, said));
    }
    let reader = envelope.to.player;
    parts.sort_by_key(|(post, _)| urgency(post, reader));
    let (posts, words): (Vec<GamePost>, Vec<Letter>) = parts.into_iter().unzip();
    let sections = posts.iter().zip(words).map(|(post, said)| Section {
        view: GameView::new(&post.record, envelope.reader.as_ref(), tx.now),
        said,
        form: form_of(&post.draft),
    });
    letters::overview(&mut letter, sections.collect());
    if has_fading_receipt {
        count_receipt(tx, &envelope, &mut letter)?;
    }
    if let Some(reader) = reader {
        envelope.key.positions = positions(tx, reader, &posts)?;
    }
    envelope.send(tx, letter).map(drop)
}

/// A receipt that is not wanted is left out, and one that the bot is to answer waits for that.
fn unless_held_back(tx: Tx, mut post: GamePost, envelope: &Envelope) -> Result<Option<GamePost>> {
    let game = &post.record.game;
    let has_moved = post
        .seat
        .is_some_and(|it| game.last_choice_of(it).is_some());
    if post.awaits_bot() && has_moved && envelope.preferences.digest.is_some() {
        // Otherwise one reply to a digest would bring a mail for each game against the bot.
        post.thread.is_deferred = true;
    } else if post.awaits_bot() {
        post.hold_back(envelope)?;
        post.save_thread(tx, envelope)?;
        return Ok(None);
    } else if !post.is_mere_receipt() {
        post.draft.is_receipt = false;
    }
    if post.draft.is_receipt && !post.is_wanted_as_receipt(tx, envelope) {
        post.save_thread(tx, envelope)?;
        return Ok(None);
    }
    Ok(Some(post))
}

/// Fills in what the queue and a reply need to know.
fn address(tx: Tx, posts: &[GamePost], envelope: &mut Envelope) {
    let turns = posts.iter().filter(|post| post.tells_turn(tx, envelope));
    envelope.turns = turns.map(|post| post.record.id).collect();
    envelope.postage.turn_in = envelope.turns.first().copied();
    if !envelope.turns.is_empty() {
        envelope.postage.priority = Priority::Board;
    }
    let asked = posts.iter().find_map(|post| post.draft.held);
    envelope.key.held = envelope.key.held.or(asked);
    // With one game in it, a reply needs no number.
    if let [only] = posts {
        envelope.key.shown = Some((only.record.id, position_of(&only.record.game)));
        envelope.key.offer = only.record.offer();
    }
}

fn form_of(draft: &Draft) -> Form {
    match (draft.is_receipt, draft.is_question) {
        (true, _) => Form::Receipt,
        (false, true) => Form::Question,
        (false, false) => Form::Board,
    }
}

/// A question comes first, and then the games that wait, by their deadlines.
fn urgency(post: &GamePost, reader: Option<PlayerId>) -> impl Ord + use<> {
    let due: Option<Timestamp> = reader.and_then(|reader| post.record.due_for(reader));
    (!post.draft.is_question, due.is_none(), due, post.record.id)
}

/// All of the reader's games, since a line of the reply may name any of them.
fn positions(tx: Tx, reader: PlayerId, posts: &[GamePost]) -> Result<Vec<Shown>> {
    let unseen = tx.db.games_deferred_for(reader)?;
    let open = tx.db.open_games_of(reader)?;
    let ended = posts.iter().map(|it| &it.record).filter(|it| it.is_over());
    let mut positions = Vec::new();
    for record in open.iter().chain(ended) {
        if unseen.contains(&record.id) {
            positions.push((record.id, UNSEEN));
        } else {
            positions.push((record.id, position_of(&record.game)));
        }
    }
    Ok(positions)
}
