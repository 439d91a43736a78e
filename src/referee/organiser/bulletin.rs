//! The weekly bulletin of the club's news. None is sent in a week without news.

use anyhow::Result;
use chrono::{DateTime, Datelike, Weekday};

use super::status::what_waits;
use crate::clock::{DAY, HOUR, Timestamp};
use crate::club::{Circular, ContactId};
use crate::letters::{Block, GameView, Letter};
use crate::referee::outbox::Class;
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::store::Priority;
use crate::wording::{Message, messages};

/// The bulletin is due this long after midnight UTC.
const TIME_OF_DAY: i64 = 6 * HOUR;
/// A bulletin covers at most this much time, even if it is late or was turned off for a while.
const LONGEST_PERIOD: i64 = 14 * DAY;
/// The organisers' copy lists the members who have been silent for this many days.
const QUIET_DAYS: i64 = 30;
/// The most rows in one section.
const MOST_ROWS: usize = 30;

messages! {
    BulletinSubject { club: String },
    BulletinResults,
    BulletinLadder,
    BulletinClimbed { from: u32, to: u32 },
    BulletinNewMembers,
    BulletinHowToStop,
    BulletinQuiet,
    BulletinSilentFor { days: i64 },
    BulletinMore { count: usize },
}

pub fn send_bulletin(tx: &mut Tx) -> Result<()> {
    let Some(day) = tx.settings.club.bulletin_day else {
        return Ok(());
    };
    let last = tx.db.last_bulletin()?;
    if last.is_some_and(|last| last >= last_due(day, tx.now)) {
        return Ok(());
    }
    tx.db.save_last_bulletin(tx.now)?;
    let Some(last) = last else {
        return Ok(());
    };

    let news = news_since(tx, last.max(tx.now - LONGEST_PERIOD))?;
    let mut organisers_copy = news.clone();
    add_organisers_part(tx, &mut organisers_copy)?;
    let mut organisers = Vec::new();
    for address in &tx.settings.club.organisers {
        let contact = tx.db.find_or_add_contact(address)?;
        let player = contact.player.map(|id| tx.db.player(id)).transpose()?;
        if player.is_none_or(|player| player.settings.bulletins) {
            send(tx, contact.id, &organisers_copy)?;
        }
        organisers.extend(contact.player);
    }
    for member in tx.db.reachable_members()? {
        let wants_it = member.settings.bulletins && !organisers.contains(&member.id);
        if let Some(contact) = member.contact.filter(|_| wants_it) {
            send(tx, contact, &news)?;
        }
    }
    Ok(())
}

/// The last time that a bulletin was due.
fn last_due(day: Weekday, now: Timestamp) -> Timestamp {
    let shifted = now - TIME_OF_DAY;
    let today = DateTime::from_timestamp(shifted, 0).unwrap_or_default();
    let days_ago = i64::from(today.weekday().days_since(day));
    shifted - shifted % DAY - days_ago * DAY + TIME_OF_DAY
}

fn news_since(tx: &Tx, since: Timestamp) -> Result<Letter> {
    let mut letter = Letter::default();
    let mut results = Vec::new();
    for game in tx.db.games_won_since(since)? {
        results.push(GameView::new(&tx.db.game(game)?, None, tx.now).row());
    }
    section(&mut letter, BulletinResults, results);

    let mut climbers = Vec::new();
    for (player, from, to) in tx.db.climbers_since(since)? {
        let name = Message::Verbatim(tx.db.player(player)?.name);
        climbers.push((name, BulletinClimbed { from, to }.into()));
    }
    section(&mut letter, BulletinLadder, climbers);

    let newcomers = tx.db.names_joined_since(since)?.into_iter();
    let newcomers = newcomers.map(|name| (Message::Verbatim(name), Message::verbatim("")));
    section(&mut letter, BulletinNewMembers, newcomers.collect());
    Ok(letter)
}

fn add_organisers_part(tx: &Tx, letter: &mut Letter) -> Result<()> {
    letter.blocks.extend(what_waits(tx)?.blocks);

    let mut quiet = tx.db.reachable_members()?;
    quiet.retain(|it| tx.now - it.active_at >= QUIET_DAYS * DAY && !it.is_away(tx.now));
    quiet.sort_by_key(|member| -member.active_at);
    let quiet = quiet.into_iter().map(|member| {
        let days = (tx.now - member.active_at) / DAY;
        (
            Message::Verbatim(member.name),
            BulletinSilentFor { days }.into(),
        )
    });
    section(letter, BulletinQuiet, quiet.collect());
    Ok(())
}

fn section(letter: &mut Letter, title: impl Into<Message>, mut rows: Vec<(Message, Message)>) {
    if rows.is_empty() {
        return;
    }
    let count = rows.len().saturating_sub(MOST_ROWS);
    rows.truncate(MOST_ROWS);
    letter.headline(title);
    letter.add(Block::Table(rows));
    if count > 0 {
        letter.say(BulletinMore { count });
    }
}

fn send(tx: &mut Tx, reader: ContactId, bulletin: &Letter) -> Result<()> {
    if bulletin.blocks.is_empty() {
        return Ok(());
    }
    let club = tx.settings.sender.name.clone();
    let draft = tx.outbox.draft(reader, None);
    draft.subject = Some(BulletinSubject { club }.into());
    draft.priority = Priority::Receipt;
    draft.class = Class::Circular(Circular::Bulletin);
    draft.letter = bulletin.clone();
    draft.say(BulletinHowToStop);
    send_drafts(tx, None)
}
