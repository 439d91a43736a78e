//! One mail from start to end: whether it is answered at all, its commands, and the answers.

use std::sync::Arc;

use anyhow::Result;

use super::authenticate::{self, Request};
use super::auto_replies::{self, Suspicion, Writer};
use super::explain::{point_to_admin_help, refuse};
use super::respond::respond;
use super::{bounces, habits, import, language, outsiders, scene, throttle, welcome};
use crate::club::{AddressState, Contact, MailId, tidy_name};
use crate::command::{MailCommand, Written};
use crate::mail::{FileKind, Incoming, MailKind, Sign, Typed, Unreadable};
use crate::reader::{self, Evidence, Reading, Scene, Subject};
use crate::record::{self, BadRecord};
use crate::referee::accounts;
use crate::referee::actor::{ReplyContext, Role};
use crate::referee::games::view::GamesSubject;
use crate::referee::membership::{self, TURNED_AWAY};
use crate::referee::outbox::{Cause, Class};
use crate::referee::refusal::Refusal;
use crate::referee::sending::send_drafts;
use crate::referee::tx::Tx;
use crate::wording::{Language, messages};

messages! {
    Resumed,
    WritingOnceMore,
}

/// A mail in the inbox table.
pub struct Arrived<'a> {
    pub id: MailId,
    pub mail: &'a Incoming,
    /// The operator has forced a retry of this mail, which was ignored. Bans and proof still count.
    pub forced: bool,
}

/// What a person's mail holds.
struct Content {
    unreadable: Option<Unreadable>,
    /// What was typed, still with the sender's usual signature and banner.
    typed: Typed,
    reading: Reading,
    first_line: Option<String>,
    /// The language that it plainly shows, if its sender's is not settled.
    language: Option<Arc<Language>>,
}

/// Acts on a mail, queues the answers, and says for the log what became of it.
pub fn receive(tx: &Tx, arrived: &Arrived) -> Result<String> {
    let mail = arrived.mail;
    if let Some(notice) = mail.failure.as_ref().filter(|_| !arrived.forced)
        && let Some(note) = bounces::receive(tx, mail, notice)?
    {
        return Ok(note.to_owned());
    }
    let signs = match &mail.kind {
        MailKind::Unsubscribe(key) => return Ok(accounts::unsubscribe(tx, key)?.to_owned()),
        _ if arrived.forced => &[][..],
        MailKind::Machine(sign) => return Ok(format!("ignored: automatic, going by {sign}")),
        MailKind::Person(signs) => signs,
    };
    let keys = authenticate::known_keys(tx, mail)?;
    // Where From cannot be read, a key tells whom to ask. It proves nothing then.
    let key_holder = keys
        .first()
        .map(|(_, key)| tx.db.contact(key.contact))
        .transpose()?;
    let Some(from) = mail
        .from
        .as_ref()
        .or(key_holder.as_ref().map(|it| &it.address))
    else {
        return Ok("ignored: no single, plain From address".to_owned());
    };
    let is_banned = tx.is_banned(from)?;
    if is_banned && !tx.db.knows_address(from)? {
        return Ok("ignored: banned".to_owned());
    }
    let request = &mut Request::of(tx, &tx.db.find_or_add_contact(from)?, mail, &keys)?;
    let ours = authenticate::quoted_mails(tx, &keys)?;
    let typed = mail
        .text
        .as_ref()
        .map_err(|why| *why)
        .and_then(|text| text.typed(&ours));
    let mut content = read(tx, request, mail, signs, typed)?;
    // An erasure could not find a name in these files, so only their question keeps them.
    if !request.files.is_empty() && request.sender.is_proven() {
        tx.db.erase_mail(arrived.id, false)?;
    }
    let proposals = &content.reading.proposals;
    if !proposals
        .iter()
        .all(|it| it.evidence == [Evidence::Exact, Evidence::Alone])
        || proposals.is_empty()
    {
        tx.db
            .save_reading(arrived.id, &content.reading.explanation())?;
    }
    let writer = auto_replies::writer(signs, request, &content.reading);
    if writer == Writer::Machine {
        return Ok(format!(
            "ignored: automatic, going by {}",
            auto_replies::describe(signs)
        ));
    }
    let answers_despite_stop =
        outsiders::takes_request(tx, request, &mut content.reading, is_banned)?;
    if is_banned && !answers_despite_stop {
        return Ok("ignored: banned".to_owned());
    }
    if request.sender.is_proven() {
        habits::remember(tx, request.sender.contact, &content.typed, &content.reading)?;
    }
    // Any mail that a player has written shows that they are there, with or without a command.
    if request.sender.is_proven()
        && writer == Writer::Person
        && let Some(player) = request.sender.player_id(tx)?
    {
        tx.db
            .update_player(player, |player| player.active_at = tx.now)?;
    }
    Ok(answer(tx, arrived, request, content, writer, answers_despite_stop)?.to_owned())
}

/// Answers a person's mail, within the limits, and returns a note for the log. With
/// `answers_despite_stop`, the sender is answered although their address is banned or stopped.
fn answer(
    tx: &Tx,
    arrived: &Arrived,
    request: &mut Request,
    content: Content,
    writer: Writer,
    answers_despite_stop: bool,
) -> Result<&'static str> {
    let Content {
        unreadable,
        typed,
        mut reading,
        first_line,
        language,
    } = content;
    let tx = &mut tx.with_own_outbox();
    let contact = &tx.db.contact(request.sender.contact)?;
    let is_proven = request.sender.is_proven();
    let is_command = is_proven && reading.is_clear();
    let is_stop = is_proven && reading.commands().any(|it| it.command == MailCommand::Stop);
    let suspicion = Suspicion::of(tx, request, &typed, &reading, writer)?;

    // Otherwise two automatic responders could talk to each other through us.
    if writer != Writer::Person || suspicion.is_repeat {
        (reading.is_talk, reading.may_be_talk) = (false, false);
    }
    let is_doubted = !reading.decision.ask.is_empty();

    if !answers_despite_stop && !open_address(tx, contact, is_proven, is_command && !is_stop)? {
        return Ok("ignored: the address has asked for no more mail");
    }
    let gets_welcome = welcome::is_due(tx, request, &reading)?;
    if reading.is_only_thanks && !gets_welcome && request.held.is_none() && !arrived.forced {
        send_drafts(tx, None)?;
        return Ok("ignored: it only says thank you");
    }
    if suspicion.calls_for_silence() && !arrived.forced {
        return Ok("ignored: too many mails in a row without a new command");
    }
    let mut allowance = throttle::allowance(tx, request, suspicion.has_no_new_command)?;
    if arrived.forced {
        allowance = usize::MAX;
    }
    if allowance == 0 && !reading.commands().any(Written::has_password) {
        return Ok("ignored: too many mails without proof");
    }
    let is_turned_away = outsiders::is_turned_away(request, &reading);
    if is_turned_away && !tx.spend(TURNED_AWAY, &contact.address.mailbox(), 1)? && !arrived.forced {
        return Ok("ignored: not a member, and has been told so");
    }
    let is_within_limit =
        is_stop || arrived.forced || throttle::count_mail(tx, request, allowance > 0)?;
    if is_within_limit {
        if is_command && !answers_despite_stop {
            mark_sender_active(tx, contact, request.sender.role)?;
        }
        if writer == Writer::Person {
            language::learn(tx, request, contact, language.as_deref())?;
        }
        note_name(tx, contact, &arrived.mail.from_name)?;
        let is_unclear = !reading.is_clear() && request.held.is_none();
        match unreadable {
            _ if is_turned_away => {
                let words = outsiders::words_of(arrived.mail, &typed);
                membership::turn_away(tx, &request.sender, &words)?
            }
            Some(why) => refuse(tx, request, request.sender.game, Refusal::new(why))?,
            None if gets_welcome => welcome::send(tx, request)?,
            None => respond(tx, request, reading, first_line.as_ref(), allowance)?,
        }
        if is_unclear {
            point_to_admin_help(tx, request);
        }
    }
    suspicion.update(tx, request)?;
    if !(is_proven || request.logged_in || suspicion.has_no_new_command) {
        throttle::charge_unproven(tx, request)?;
    }
    if answers_despite_stop && tx.outbox.has_draft(contact.id, None) {
        tx.outbox.draft(contact.id, None).class = Class::Essential;
    }
    queue_answers(tx, request, arrived, &suspicion)?;
    Ok(match (is_within_limit, is_proven) {
        (false, _) => "ignored: over the hourly limit",
        (true, _) if is_doubted => "asked: the meaning was in doubt",
        (true, true) => "applied",
        (true, false) => "applied, without proof",
    })
}

/// Reads the mail's commands, and puts any game record that they are about into the request.
fn read(
    tx: &Tx,
    request: &mut Request,
    mail: &Incoming,
    signs: &[Sign],
    typed: Result<Typed, Unreadable>,
) -> Result<Content> {
    let unreadable = typed.as_ref().err().copied();
    let typed = typed.unwrap_or_default();
    let new_words = habits::strip(tx, request.sender.contact, &typed)?;
    let subject = match &mail.tapped {
        _ if unreadable.is_some() => Subject::None,
        Some(command) => Subject::Tapped(command),
        None if mail.is_fresh => Subject::Typed(&mail.subject),
        None => Subject::Reply(&mail.subject),
    };
    let sender = tx.db.contact(request.sender.contact)?;
    let language = language::shown(tx, &sender, subject, &new_words);
    let scene = scene::of(tx, request)?;
    // Where there is an opponent to talk to, a name has to be right for its line to be a command.
    let takes_talk = scene.takes_talk();
    let lacks_name = |command: &MailCommand| {
        scene::lacks_name(tx, command) && (takes_talk || !scene::has_near_name(tx, command))
    };
    let scene = Scene {
        vocabulary: scene::vocabulary(tx, request, &sender, language, mail.tapped.is_some()),
        // Relays add their headers to people's mail all the time.
        looks_automatic: signs.contains(&Sign::Subject) || signs.len() > 1,
        lacks_name: Some(&lacks_name),
        ..scene
    };
    let mut reading = reader::read(subject, &new_words, &scene);
    if import::is_implied(request, &mail.files, &reading) {
        reading = reader::read(Subject::Typed(import::COMMAND), &Typed::default(), &scene);
    }
    if reading
        .commands()
        .any(|it| import::options_in(it).is_some())
    {
        request.files.clone_from(&mail.files);
    }
    if reading.commands().any(Written::takes_record) {
        // A friend who answers a forwarded board with `play` wants a game of their own.
        let is_play = |it: &Written| matches!(it.command, MailCommand::Play(_));
        let is_reply = request.key.is_some() || reading.commands().any(is_play);
        request.record = record_in(mail, &typed, is_reply);
    }
    let first_line = new_words.lines().chain(typed.lines()).next().cloned();
    Ok(Content {
        unreadable,
        typed,
        reading,
        first_line,
        language: language.cloned(),
    })
}

/// The game record that is attached or pasted. In a reply to one of our mails, the quoted board
/// does not count.
fn record_in(mail: &Incoming, typed: &Typed, is_reply: bool) -> Option<Vec<u8>> {
    let pasted = || {
        let text = if is_reply {
            format!("{}\n{}", mail.subject, typed.body.join("\n"))
        } else {
            mail.whole_text.clone()
        };
        // The text was decoded with the mail, so a byte order mark is added to override any charset
        // in the SGF's `CA` property.
        let text = format!("\u{feff}{text}");
        let is_record = record::read(text.as_bytes()) != Err(BadRecord::RecordInUnknownFormat);
        is_record.then(|| text.into_bytes())
    };
    let attached = mail.files.iter().find(|it| it.kind == FileKind::GameRecord);
    let mut bytes = attached.map(|it| it.bytes.clone()).or_else(pasted)?;
    // One byte too many is enough to be refused for it.
    bytes.truncate(record::MAX_BYTES + 1);
    Some(bytes)
}

fn queue_answers(
    tx: &mut Tx,
    request: &Request,
    arrived: &Arrived,
    suspicion: &Suspicion,
) -> Result<()> {
    let sender = &request.sender;
    // An answer in the middle of an exercise or a study is still about that.
    if tx.outbox.has_draft(sender.contact, None) {
        let draft = tx.outbox.receipt(sender.contact, None);
        let has_own_topic = draft.subject.is_some() && !draft.is_question();
        let answered = match sender.coach_mail() {
            Some(mail) if mail.takes_moves => None,
            // In reply to `help`, say, `play` starts a new game as it says there.
            Some(_) if has_own_topic => sender.game.is_none().then_some(ReplyContext::OtherBoard),
            _ => sender.context.clone().filter(ReplyContext::has_board),
        };
        draft.context = draft.context.take().or(answered);
    }
    if wants_one_answer(tx, request)? {
        tx.outbox.letter(sender.contact, GamesSubject);
        tx.outbox.gather(sender.contact);
    }
    let cause = Cause {
        mail: Some(arrived.id),
        contact: sender.contact,
        game: sender.game,
        coach_thread: sender.context.as_ref().and_then(ReplyContext::thread),
        is_fresh: arrived.mail.is_fresh,
        message_id: arrived.mail.message_id.clone(),
        commands: suspicion.commands.filter(|_| !request.progressed),
    };
    send_drafts(tx, Some(&cause))
}

/// Whoever answers a mail about several games, or has a digest, gets one answer for all of them.
fn wants_one_answer(tx: &Tx, request: &Request) -> Result<bool> {
    let drafts = || tx.outbox.drafts_to(request.sender.contact);
    // A reply to an exercise is a move in it, and so cannot be about games too.
    if drafts().count() < 2
        || drafts().any(|it| it.context.is_some() || it.class == Class::Essential)
    {
        return Ok(false);
    }
    let player = request.sender.player(tx)?;
    let has_digest = player.is_some_and(|it| it.settings.digest.is_some());
    let games = drafts().filter(|draft| draft.game.is_some()).count();
    Ok(!request.games.is_empty() || (has_digest && games > 1))
}

/// Records that the owner of this address has written. Our mail goes to the address that a player
/// last wrote from. In an open club, this also brings back a player who was removed.
fn mark_sender_active(tx: &Tx, contact: &Contact, role: Role) -> Result<()> {
    tx.db.mark_proven(contact.id)?;
    if let Some(player) = contact.player {
        tx.db.update_player(player, |player| {
            player.contact = Some(contact.id);
            player.active_at = tx.now;
            player.is_public = true;
            player.is_member |= role != Role::Outsider;
        })?;
    }
    Ok(())
}

/// Keeps the name in a newcomer's From header, to offer it to them.
fn note_name(tx: &Tx, contact: &Contact, in_header: &str) -> Result<()> {
    let Some(name) = tidy_name(in_header) else {
        return Ok(());
    };
    let player = contact.player.map(|id| tx.db.player(id)).transpose()?;
    if player.is_none_or(|player| player.is_unnamed) {
        tx.db.save_name_in_header(contact.id, &name)?;
    }
    Ok(())
}

/// Whether mail may go to the sender. Any mail lifts a suspension, but only a command from the
/// address's owner lifts a `stop`.
fn open_address(tx: &mut Tx, contact: &Contact, is_proven: bool, lifts_stop: bool) -> Result<bool> {
    match contact.state {
        AddressState::Stopped if !lifts_stop => return Ok(false),
        _ if !is_proven && tx.db.mailbox_is_stopped(&contact.address)? => return Ok(false),
        AddressState::Open if !is_proven => return Ok(true),
        AddressState::Open => {}
        AddressState::Stopped => tx.outbox.draft(contact.id, None).say(Resumed),
        AddressState::Suspended if is_proven => {
            tx.outbox.draft(contact.id, None).say(WritingOnceMore)
        }
        AddressState::Suspended => {}
    }
    tx.db.mark_answered(contact.id, tx.now)?;
    tx.db.set_address_state(contact.id, AddressState::Open)?;
    Ok(true)
}
