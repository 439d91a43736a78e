//! Commands about other people: `players`, `player NAME`, `block`, `unblock`, `report` and
//! `organiser`.

use anyhow::Result;

use super::accounts::AccountSubject;
use super::actor::{Correspondent, ReplyContext};
use super::games::invitations;
use super::players;
use super::refusal::{CommandResult, require};
use super::sending::send_to_organisers;
use super::tx::Tx;
use crate::clock::{DAY, Zone};
use crate::club::{CaseId, CaseKind, Player, PlayerId, Seek, StoredGame};
use crate::command::Note;
use crate::draw::Diagram;
use crate::ladder::LadderName;
use crate::letters::{Block, GameView, Letter, as_relayed, proposal_in_words};
use crate::store::{ChatMessage, RollingCount};
use crate::wording::{Message, Time, messages};

messages! {
    PlayersSubject,
    PlayersCount { total: usize, shown: usize, is_cut: bool },
    PlayerRating { rating: String, provisional: bool },
    PlayerRung { rung: u32 },
    PlayerFurtherRung { rung: u32, ladder: LadderName },
    PlayerAway,
    PlayerSeeks { terms: Message },
    PlayerRecord { wins: u32, losses: u32 },
    PlayerNeverMet,
    PlayerBlocked,
    PlayersHint,
    PlayerHint { name: String },

    Blocked { name: String },
    Unblocked { name: String },
    NotBlocked { name: String },
    BlockYourself,

    NoteSubject { name: String, is_report: bool },
    NoteHowToAnswer { address: String },
    NotePassedOn { with_game: bool },
    NoteChat { shown: usize, is_cut: bool },
    NoteChatLine { name: String, at: Time },
    NoteChatPassedOn,
    HowToCloseReport { case: CaseId },
    pub NoteSentSubject,
    NoteIsEmpty,
    NoOrganisers,
    TooManyNotes,
}

const MOST_LISTED: usize = 100;

/// Lists the members, starting with those who are looking for a game.
pub fn list_players(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let reader = sender.player_id(tx)?;
    let seeks = tx.db.seeks()?;
    let mut members = tx.db.public_members()?;
    members.sort_by_key(|member| seeks.iter().all(|seek| seek.player != member.id));
    let mut rows = Vec::new();
    for member in members.iter().take(MOST_LISTED) {
        let facts = facts_about(tx, member, reader, &seeks)?;
        rows.push((Message::verbatim(&member.name), facts));
    }
    let letter = tx.outbox.letter(sender.contact, PlayersSubject);
    letter.say(PlayersCount {
        total: members.len(),
        shown: rows.len(),
        is_cut: rows.len() < members.len(),
    });
    if !rows.is_empty() {
        letter.add(Block::Table(rows));
        letter.say(PlayersHint);
    }
    Ok(())
}

pub fn show_player(tx: &mut Tx, sender: &Correspondent, name: &str) -> CommandResult {
    let player = players::named(tx, name)?;
    let reader = sender.player_id(tx)?;
    let facts = facts_about(tx, &player, reader, &tx.db.seeks()?)?;
    let is_other = reader != Some(player.id);
    let has_met = results_against(tx, reader, player.id)?.is_some();
    let letter = tx.outbox.letter(sender.contact, PlayersSubject);
    letter.headline(Message::verbatim(&player.name));
    letter.say(facts.then((is_other && !has_met).then_some(PlayerNeverMet)));
    if is_other && player.is_member {
        letter.say(PlayerHint { name: player.name });
    }
    Ok(())
}

fn facts_about(
    tx: &Tx,
    player: &Player,
    reader: Option<PlayerId>,
    seeks: &[Seek],
) -> Result<Message> {
    let deviation = tx.settings.ladder.provisional_deviation;
    let rating = PlayerRating {
        rating: format!("{:.0}", player.rating.value),
        provisional: player.rating.is_provisional(deviation),
    };
    let is_blocked = reader.map_or(Ok(false), |reader| tx.db.has_blocked(reader, player.id))?;
    let mut facts = Message::from(rating);
    for ladder in tx.settings.ladders().map(|ladder| ladder.name) {
        let rung = tx.db.rung_of(ladder, player.id)?;
        facts = facts.then(rung.map(|rung| match ladder.is_main() {
            true => Message::from(PlayerRung { rung }),
            false => PlayerFurtherRung { rung, ladder }.into(),
        }));
    }
    facts = facts
        .then(player.is_away(tx.now).then_some(PlayerAway))
        .then(results_against(tx, reader, player.id)?)
        .then(is_blocked.then_some(PlayerBlocked));
    for seek in seeks.iter().filter(|seek| seek.player == player.id) {
        let terms = Message::Keywords(proposal_in_words(seek.proposal));
        facts = facts.then(Some(PlayerSeeks { terms }));
    }
    Ok(facts)
}

/// The reader's wins and losses, if the two have played.
fn results_against(
    tx: &Tx,
    reader: Option<PlayerId>,
    other: PlayerId,
) -> Result<Option<PlayerRecord>> {
    let Some(reader) = reader else {
        return Ok(None);
    };
    let wins = tx.db.wins_against(reader, other)?;
    let losses = tx.db.wins_against(other, reader)?;
    Ok((wins + losses > 0).then_some(PlayerRecord { wins, losses }))
}

pub fn block(tx: &mut Tx, sender: &Correspondent, name: &str) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let other = players::named(tx, name)?;
    require(other.id != player.id, BlockYourself)?;
    tx.db.block(player.id, other.id)?;
    if let Some(mut invitation) =
        invitations::invitation_between(tx, player.id, other.id, &other.name)?
    {
        invitations::call_off_invitation(tx, &mut invitation)?;
    }
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(Blocked { name: other.name });
    Ok(())
}

pub fn unblock(tx: &mut Tx, sender: &Correspondent, name: &str) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let other = players::named(tx, name)?;
    let name = other.name;
    if !tx.db.unblock(player.id, other.id)? {
        return Err(NotBlocked { name }.into());
    }
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(Unblocked { name });
    Ok(())
}

const NOTES_TO_ORGANISERS: RollingCount = RollingCount {
    kind: "notes to organisers",
    seconds: DAY,
};
const MAX_MAILS_TO_ORGANISERS: u32 = 10;
/// How many messages of a game's chat a report comes with.
const MOST_CHAT_MESSAGES: usize = 40;

/// Passes a player's message on to the organisers. If it replies to a game's mail, that game is
/// included. A report also has its chat, and stays open until an organiser closes it.
pub fn write_to_organisers(tx: &mut Tx, sender: &Correspondent, note: &Note) -> CommandResult {
    let organisers = &tx.settings.club.organisers;
    require(!organisers.is_empty(), NoOrganisers)?;
    require(!note.text.trim().is_empty(), NoteIsEmpty)?;
    let author = players::enrol(tx, sender.contact)?;
    require(
        tx.spend(
            NOTES_TO_ORGANISERS,
            &author.id.to_string(),
            MAX_MAILS_TO_ORGANISERS,
        )?,
        TooManyNotes,
    )?;
    let address = tx.db.contact(sender.contact)?.address;
    let game = sender.game.map(|game| tx.db.game(game)).transpose()?;

    let mut letter = Letter::default();
    letter.relay_whole(&author.name, &note.text);
    if let Some(stored) = &game {
        show_game(tx, &mut letter, stored);
    }
    // Someone who only watches a game has not seen its chat, and has no say over it.
    let own_game = game.as_ref().filter(|it| it.seat_of(author.id).is_some());
    let chat = match own_game.filter(|_| note.is_report) {
        Some(stored) => tx.db.chat_in(stored.id)?,
        None => Vec::new(),
    };
    show_chat(&mut letter, &chat);
    letter.say(NoteHowToAnswer {
        address: address.to_string(),
    });
    if note.is_report {
        let text = as_relayed(&note.text);
        let case = tx
            .db
            .open_case(CaseKind::Report, author.id, sender.game, &text, tx.now)?;
        letter.say(HowToCloseReport { case });
    }
    let subject = NoteSubject {
        name: author.name,
        is_report: note.is_report,
    };
    send_to_organisers(
        tx,
        subject,
        &letter,
        None,
        Some(ReplyContext::Note(author.id)),
    )?;
    let receipt = Message::from(NotePassedOn {
        with_game: game.is_some(),
    });
    tx.outbox
        .letter(sender.contact, NoteSentSubject)
        .say(receipt.then((!chat.is_empty()).then_some(NoteChatPassedOn)));
    Ok(())
}

fn show_chat(letter: &mut Letter, chat: &[ChatMessage]) {
    let shown = &chat[chat.len().saturating_sub(MOST_CHAT_MESSAGES)..];
    if !shown.is_empty() {
        letter.headline(NoteChat {
            shown: shown.len(),
            is_cut: shown.len() < chat.len(),
        });
    }
    for message in shown {
        letter.say(NoteChatLine {
            name: message.author.clone(),
            at: Time(message.at, Zone::UTC),
        });
        letter.add(Block::Chat(message.text.clone()));
    }
}

fn show_game(tx: &Tx, letter: &mut Letter, stored: &StoredGame) {
    let summary = GameView::new(stored, None, tx.now).row();
    letter.add(Block::Table(vec![summary]));
    if !stored.is_played_elsewhere() {
        letter.add(Block::Board(Diagram::of(&stored.game)));
        letter.attachments.push(stored.sgf_file());
    }
}
