//! `my data` and `delete me`.

use anyhow::Result;
use serde_json::{Value, json};

use super::profile::{AccountSubject, show_settings};
use crate::clock::in_utc;
use crate::club::{
    CaseKind, GameSummary, Player, PlayerId, ReceiptChoice, RungChange, Status, StoredGame,
};
use crate::ladder::LadderName;
use crate::letters::proposal_in_words;
use crate::mail::Attached;
use crate::referee::actor::Correspondent;
use crate::referee::events::{self, Departure};
use crate::referee::games::{SeatedGame, finish, invitations, vacation};
use crate::referee::tx::Tx;
use crate::referee::{ladder, players};
use crate::store::Db;
use crate::wording::{StoredMessage, messages};

messages! {
    pub DataSubject,
    YourData,
    Deleted,
    OpponentDeleted,
    AuditErasedAnnouncement,
}

pub fn send_data(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?;
    let file = data_file(&data_of(tx, &player)?)?;
    let letter = tx.outbox.letter(sender.contact, DataSubject);
    letter.say(YourData);
    letter.attachments.push(file);
    show_settings(tx, sender)
}

pub fn data_file(data: &Value) -> Result<Attached> {
    Ok(Attached {
        name: "hexpost-data.json".to_owned(),
        media_type: "application/json",
        bytes: serde_json::to_vec_pretty(data)?,
    })
}

pub fn delete(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    erase(tx, players::enrol(tx, sender.contact)?.id)?;
    tx.outbox
        .letter(sender.contact, AccountSubject)
        .say(Deleted);
    Ok(())
}

/// Resigns a player's games and erases their account. It sends them no mail.
pub fn erase(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let contacts = tx.db.contacts_of(player)?;
    // This comes first, so that the opponents' last mails do not contain the name.
    tx.db.erase_player(player)?;
    let blank = StoredMessage::new(AuditErasedAnnouncement, &tx.settings.languages)?;
    tx.db.replace_announcements_naming(player, &blank)?;
    events::leave_all(tx, player, Departure::OwnChoice)?;
    for stored in tx.db.open_games_of(player)? {
        let Some(mut seated) = SeatedGame::of(stored, player) else {
            continue;
        };
        if seated.stored.status == Status::Invited {
            invitations::call_off_invitation(tx, &mut seated)?;
        } else {
            seated.stored.game.resign(seated.seat)?;
            for opponent in seated.stored.players().filter(|&it| it != player) {
                tx.tell(opponent, seated.stored.id, OpponentDeleted)?;
            }
            finish::conclude(tx, &mut seated.stored)?;
        }
    }
    ladder::remove(tx, player)?;
    for contact in contacts {
        tx.outbox.discard_drafts_to(contact.id);
    }
    tx.outbox.coach_jobs.retain(|job| job.player != player);
    Ok(())
}

/// Everything that the club stores about a player, as JSON.
pub fn data_of(tx: &Tx, player: &Player) -> Result<Value> {
    let db = tx.db;
    let mut games = db.open_games_of(player.id)?;
    games.extend(db.past_games_of(player.id, u32::MAX)?);
    games.sort_by_key(|stored| stored.id);
    let contacts = db.contacts_of(player.id)?;
    let language = contacts.first().and_then(|it| it.language.as_ref());
    let addresses = contacts.iter().map(
        |contact| json!({"address": contact.address.as_str(), "mail": <&str>::from(contact.state)}),
    );
    let ratings = db.rating_history(player.id)?.into_iter();
    let ratings = ratings.map(|(game, rating)| json!({"game": game, "rating": rating}));
    let mut further_ladders = serde_json::Map::new();
    for ladder in db
        .ladders_ever_of(player.id)?
        .into_iter()
        .filter(|it| !it.is_main())
    {
        let data = json!({
            "rung": db.rung_of(ladder, player.id)?,
            "rung_history": rung_history(db, ladder, player.id)?,
        });
        further_ladders.insert(ladder.to_string(), data);
    }
    let seeks = db
        .seeks()?
        .into_iter()
        .filter(|seek| seek.player == player.id);
    let mails = db.stored_mail_of(player.id)?.into_iter().map(in_utc);
    let settings = player.settings;
    let notes = db.notes_of(player.id)?.into_iter();
    let notes = notes.map(|(game, text)| json!({"game": game, "text": text}));
    let chat = db.chat_by(player.id)?.into_iter();
    let chat = chat.map(|it| json!({"game": it.game, "at": in_utc(it.at), "text": it.text}));
    let mut reports = db.cases()?;
    reports.retain(|it| it.player == player.id && it.kind == CaseKind::Report);
    let reports = reports
        .iter()
        .map(|it| json!({"game": it.game, "at": in_utc(it.at), "text": it.text}));
    let set_ratings = db.set_ratings_of(player.id)?.into_iter();
    let set_ratings = set_ratings.map(|it| json!({"at": in_utc(it.at), "rating": it.rating.value}));
    let reasons = db.reasons_given_to(player.id)?.into_iter();
    let reasons = reasons.map(|(at, text)| json!({"at": in_utc(at), "text": text}));
    let studies = db.studies_of(player.id)?.into_iter().map(|(at, it)| {
        let [record, line] = [&it.record, &it.line].map(|it| it.sgf(&[]));
        let question = it.question.name();
        json!({"at": in_utc(at), "game": it.game, "question": question, "record": record, "line": line})
    });
    Ok(json!({
        "name": player.name,
        "former_names_and_addresses": db.former_names(player.id)?,
        "addresses": Vec::from_iter(addresses),
        "settings": {
            "language": language,
            "receipts": settings.receipts != ReceiptChoice::Off,
            "receipts_rule": settings.receipts.is_on().then_some(<&str>::from(settings.receipts)),
            "digest_hour": settings.digest.map(|digest| digest.hour),
            "slanted_board": settings.is_slanted,
            "colors": <&str>::from(settings.colors),
            "pictures": settings.pictures,
            "bulletin": settings.bulletins,
            "announcements": settings.announcements,
            "public": !settings.hides_name,
            "time_zone": settings.zone.to_string(),
        },
        "has_password": player.password_hash.is_some(),
        "last_active": in_utc(player.active_at),
        "timeouts_in_a_row": player.timeouts,
        "vacation": {
            "until": (player.vacation.until > tx.now).then(|| in_utc(player.vacation.until)),
            "booked": player.booking.map(|it| {
                json!({"from": in_utc(it.from), "until": in_utc(it.until)})
            }),
            "paused_until": (player.paused_until > 0).then(|| in_utc(player.paused_until)),
            "seconds_left": vacation::seconds_left(tx, player),
        },
        "rating": {
            "value": player.rating.value,
            "deviation": player.rating.deviation,
            "volatility": player.rating.volatility,
        },
        "rating_history": Vec::from_iter(ratings),
        "ratings_set_by_organiser": Vec::from_iter(set_ratings),
        "rung": db.rung_of(LadderName::main(), player.id)?,
        "rung_history": rung_history(db, LadderName::main(), player.id)?,
        "further_ladders": further_ladders,
        "events": events::data_of(tx, player.id)?,
        "games": Vec::from_iter(games.iter().map(GameSummary::of)),
        "conditional_moves": conditional_moves(db, player.id, &games)?,
        "notes": Vec::from_iter(notes),
        "chat": Vec::from_iter(chat),
        "open_reports": Vec::from_iter(reports),
        "reasons_from_organisers": Vec::from_iter(reasons),
        "bot_step": db.dial(player.id)?.map(|dial| dial.step.number()),
        "solved_exercises": db.solved_by(player.id)?,
        "studies": Vec::from_iter(studies),
        "blocked": db.names_blocked_by(player.id)?,
        "watching": db.watched_by(player.id)?,
        "open_offers": Vec::from_iter(seeks.map(|seek| proposal_in_words(seek.proposal))),
        "stored_mails_received_at": Vec::from_iter(mails),
    }))
}

/// The player's changes of rung, oldest first.
fn rung_history(db: Db, ladder: LadderName, player: PlayerId) -> Result<Vec<Value>> {
    let changes = db.rung_history(ladder, player, u32::MAX)?.into_iter().rev();
    let row = |RungChange { at, from, to, game }| {
        let at = in_utc(at);
        json!({"at": at, "from": from, "to": to, "game": game})
    };
    Ok(changes.map(row).collect())
}

fn conditional_moves(db: Db, player: PlayerId, games: &[StoredGame]) -> Result<Vec<Value>> {
    let mut lines = Vec::new();
    for stored in games.iter().filter(|stored| !stored.is_over()) {
        let plan = db.plan(stored.id, player)?.to_string();
        lines.extend(
            plan.lines()
                .map(|line| json!({"game": stored.id, "line": line})),
        );
    }
    Ok(lines)
}
