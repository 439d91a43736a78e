//! An import by mail. An organiser attaches a spreadsheet or game records, gets the dry run as a
//! question, and answers `yes`.

use anyhow::Result;

use super::admin::{AdminDropped, AdminOutdated, AdminSubject, HowToConfirmAdmin, organiser_of};
use super::authenticate::Request;
use crate::club::short_hash;
use crate::command::{
    AdminCommand, ImportOptions, LadderCommand, MailCommand, MailedAdminCommand, Written,
};
use crate::letters::{Block, Letter};
use crate::mail::{FileKind, NamedFile};
use crate::reader::{Evidence, Proposal, Reading};
use crate::referee::actor::{Actor, Role};
use crate::referee::organiser::{Import, ImportMoreLines, ImportReport};
use crate::referee::outbox::Question;
use crate::referee::transactions::try_import;
use crate::referee::tx::Tx;
use crate::store::{Held, HeldImport};
use crate::wording::{Message, messages};

messages! {
    AskToImport,
    ImportDone,
    ImportChangesNothing,
    ImportNeedsProof,
    ImportNeedsFiles,
    pub HowToMendImport,
    HowToTryEncoding,
    HowToAnalyseInstead,
    ImportLine { line: Message },
}

/// What a mail says when [`is_implied`].
pub const COMMAND: &str = "admin import";
const MOST_MEMBERS_SHOWN: usize = 300;

/// Whether a mail asks for an import by its attachments alone. An organiser is a player too, so a
/// record that is sent for analysis or in a game's thread does not.
pub fn is_implied(request: &Request, files: &[NamedFile], reading: &Reading) -> bool {
    // A Subject such as "Members" or "Ladder" says what is attached, and "yes" may agree to send it.
    let is_about_something_else = |proposal: &Proposal| {
        use MailCommand as C;
        let describes_files = matches!(
            proposal.written.command,
            C::Members | C::Players | C::Ratings | C::Games(_) | C::Ladder(_, LadderCommand::Show)
        );
        let is_small_talk = matches!(proposal.written.command, C::Answer(_) | C::Thanks);
        proposal.has(Evidence::Exact) && !describes_files && !is_small_talk
    };
    let has_spreadsheet = files.iter().any(|it| it.kind == FileKind::Spreadsheet);
    request.sender.role == Role::Organiser
        && !files.is_empty()
        && request.sender.game.is_none()
        && request.games.is_empty()
        && (has_spreadsheet || !reading.commands().any(Written::takes_record))
        && !reading.proposals.iter().any(is_about_something_else)
}

/// The options of a command, if it is `admin import`.
pub fn options_in(written: &Written) -> Option<ImportOptions> {
    let MailCommand::Admin(text) = &written.command else {
        return None;
    };
    match MailedAdminCommand::read(text).ok()?.admin_command {
        AdminCommand::Import(options) => Some(options),
        _ => None,
    }
}

/// Takes `admin import` out of the reading, and asks about it. Says whether it was there.
pub fn propose(tx: &mut Tx, request: &mut Request, reading: &mut Reading) -> Result<bool> {
    let is_admin = |it: &&Written| matches!(it.command, MailCommand::Admin(_));
    let admin_commands = Vec::from_iter(reading.commands().filter(is_admin).map(options_in));
    // One `yes` cannot answer two questions, so beside other admin commands it is refused with them.
    let Some(options) = Option::<Vec<_>>::from_iter(admin_commands).and_then(|mut it| it.pop())
    else {
        return Ok(false);
    };
    reading.retain(|it| options_in(it).is_none());
    let mut files = std::mem::take(&mut request.files);
    // Trying one mended file after another is no sign of an automatic responder.
    request.progressed |= request.sender.is_proven() && !files.is_empty();
    let Some(organiser) = organiser_of(tx, request)? else {
        return Ok(true);
    };
    let contact = request.sender.contact;
    // A forger must not get files read and stored, or a list of theirs put before the organiser.
    if !request.sender.is_proven() {
        let letter = tx.outbox.letter(contact, AdminSubject);
        letter.say(ImportNeedsProof);
        return Ok(true);
    }
    // The files that were sent before can be tried with other options.
    if files.is_empty()
        && let Some(id) = tx
            .db
            .held_import(contact, request.held, tx.now - Held::SECONDS)?
    {
        files = tx.db.held_files(id)?;
    }
    ask(tx, request, organiser, &files, options)?;
    Ok(true)
}

/// Carries out an import on `yes`, if it still does what the question said.
pub fn answer(
    tx: &mut Tx,
    request: &Request,
    held: HeldImport,
    files: &[NamedFile],
    yes: bool,
) -> Result<()> {
    let Some(organiser) = organiser_of(tx, request)? else {
        return Ok(());
    };
    let contact = request.sender.contact;
    if !yes {
        tx.outbox.letter(contact, AdminSubject).say(AdminDropped);
        return Ok(());
    }
    let options = &held.options;
    let is_as_promised = |report: &ImportReport| held.promise == Some(hash_of(report));
    let report = try_import(tx, organiser, Import { files, options }, is_as_promised)?;
    let letter = tx.outbox.letter(contact, AdminSubject);
    if is_as_promised(&report) {
        letter.headline(ImportDone);
        say_lines(letter, report.totals);
        return Ok(());
    }
    if held.promise.is_some() {
        letter.say(AdminOutdated);
    }
    ask(tx, request, organiser, files, held.options)
}

fn ask(
    tx: &mut Tx,
    request: &Request,
    organiser: Actor,
    files: &[NamedFile],
    options: ImportOptions,
) -> Result<()> {
    let contact = request.sender.contact;
    if files.is_empty() {
        let letter = tx.outbox.letter(contact, AdminSubject);
        letter.say(ImportNeedsFiles);
        return Ok(());
    }
    let rehearsal = &Tx {
        is_rehearsal: true,
        ..tx.with_own_outbox()
    };
    let import = Import {
        files,
        options: &options,
    };
    let report = try_import(rehearsal, organiser, import, |_| false)?;
    let promise = report.has_changed.then(|| hash_of(&report));
    let letter = tx.outbox.letter(contact, AdminSubject);
    letter.headline(match promise {
        Some(_) => Message::from(AskToImport),
        None => ImportChangesNothing.into(),
    });
    describe(letter, report);
    letter.say(HowToMendImport);
    let is_lone_record = matches!(files, [only] if only.kind == FileKind::GameRecord);
    if is_lone_record && options == ImportOptions::default() {
        letter.say(HowToAnalyseInstead);
    }
    if promise.is_some() {
        letter.say(HowToConfirmAdmin);
        letter.offer(["yes", "no"]);
    }
    let held = Held::Import(HeldImport { options, promise });
    let id = tx.db.hold(contact, &held, tx.now)?;
    tx.db.hold_files(id, files)?;
    tx.outbox.draft(contact, None).question = Some(Question::Main(id));
    Ok(())
}

fn hash_of(report: &ImportReport) -> i64 {
    short_hash(format!("{report:?}").as_bytes())
}

fn describe(letter: &mut Letter, report: ImportReport) {
    say_lines(letter, report.totals);
    say_lines(letter, report.remarks);
    if report.needs_encoding {
        letter.say(HowToTryEncoding);
    }
    let count = report.changes.len().saturating_sub(MOST_MEMBERS_SHOWN);
    let shown = report.changes.into_iter().take(MOST_MEMBERS_SHOWN);
    let rows = Vec::from_iter(shown.map(|(name, change)| (Message::Verbatim(name), change)));
    if !rows.is_empty() {
        letter.add(Block::Table(rows));
    }
    if count > 0 {
        letter.say(ImportMoreLines { count });
    }
}

fn say_lines(letter: &mut Letter, lines: Vec<Message>) {
    for line in lines {
        letter.say(ImportLine { line });
    }
}
