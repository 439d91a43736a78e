//! The commands that wait for their sender to confirm them.

use anyhow::Result;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use super::keys::ShownPosition;
use crate::clock::{DAY, Timestamp};
use crate::club::{ContactId, HeldId, PlayerId};
use crate::command::{ImportOptions, MailedAdminCommand, Vocabulary, Written, fold};
use crate::mail::{FileKind, NamedFile};
use crate::reader::command_on;
use crate::store::{Db, single};

/// What a `yes` to one of our questions will do.
#[derive(Debug)]
pub enum Held {
    /// Carry out a player's commands.
    Commands(HeldCommands),
    /// Add the address that answers to the account of this player, who has asked for that.
    JoinAccount(PlayerId),
    /// Add this address to the account that answers, and carry out the move that came from it.
    AddAddress(ContactId, HeldCommands),
    /// Carry out an organiser's commands.
    Admin(Vec<HeldAdminCommand>),
    /// Import the files that an organiser has sent, which [`Db::held_files`] has.
    Import(HeldImport),
}

#[derive(Debug, Deserialize, Serialize)]
pub struct HeldImport {
    pub options: ImportOptions,
    /// A hash of the dry run's report, or `None` if that found nothing to do.
    pub promise: Option<i64>,
}

/// How many imports can wait for one organiser. A further one displaces the oldest.
const MOST_HELD_IMPORTS: u32 = 3;

/// A player's commands, with what is needed to carry them out later.
#[derive(Debug, Default)]
pub struct HeldCommands {
    pub commands: Vec<Written>,
    /// What was typed beside them for the opponent.
    pub talk: Vec<String>,
    /// The player's games as they stood. A command is refused if its game has changed since.
    pub positions: Vec<ShownPosition>,
    /// The hash of the password of a `signup` among the commands.
    pub password_hash: Option<String>,
    /// The game record that came with the commands.
    pub record: Option<Vec<u8>>,
}

impl Held {
    /// How long a question stays open.
    pub const SECONDS: i64 = 7 * DAY;

    /// The player's commands that wait, if there are any.
    pub fn commands(&self) -> &[Written] {
        match self {
            Held::Commands(held) | Held::AddAddress(_, held) => &held.commands,
            Held::JoinAccount(_) | Held::Admin(_) | Held::Import(_) => &[],
        }
    }
}

/// An admin command that waits for an organiser's `yes` or `no`.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct HeldAdminCommand {
    pub admin_command: MailedAdminCommand,
    /// The command as it was typed after `admin`, for messages about it.
    pub text: String,
    /// It is carried out on `yes` if this is true, and on `no` otherwise.
    pub answer: bool,
    /// A hash of the effect that the question described. If the effect has changed by the time of
    /// the answer, the organiser is asked again.
    pub promise: Option<i64>,
}

impl HeldAdminCommand {
    pub fn new(text: &str, admin_command: MailedAdminCommand, answer: bool) -> HeldAdminCommand {
        HeldAdminCommand {
            admin_command,
            text: text.to_owned(),
            answer,
            promise: None,
        }
    }
}

impl Db<'_> {
    pub fn hold(self, contact: ContactId, held: &Held, now: Timestamp) -> Result<HeldId> {
        let none = &HeldCommands::default();
        let (held, adopter, newcomer, admin_commands) = match held {
            Held::Commands(held) => (held, None, None, &[][..]),
            Held::JoinAccount(player) => (none, Some(player), None, &[][..]),
            Held::AddAddress(address, held) => (held, None, Some(address), &[][..]),
            Held::Admin(commands) => (none, None, None, &commands[..]),
            Held::Import(import) => return self.hold_import(contact, import, now),
        };
        self.insert(
            "INSERT INTO held (address_id, lines, commands, talk, positions, created_at,
                 password_hash, adopter_id, record, newcomer_id, admin_commands)
             VALUES (?, '', ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                contact,
                serde_json::to_string(&held.commands)?,
                held.talk.join("\n"),
                serde_json::to_string(&held.positions)?,
                now,
                held.password_hash,
                adopter,
                held.record,
                newcomer,
                serde_json::to_string(admin_commands)?
            ],
        )
    }

    fn hold_import(
        self,
        contact: ContactId,
        import: &HeldImport,
        now: Timestamp,
    ) -> Result<HeldId> {
        let sql = "DELETE FROM held WHERE id IN (
                       SELECT id FROM held WHERE address_id = ? AND import IS NOT NULL
                       ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.run(sql, (contact, MOST_HELD_IMPORTS - 1))?;
        let sql = "INSERT INTO held (address_id, lines, positions, created_at, import)
                   VALUES (?, '', '[]', ?, ?)";
        self.insert(sql, (contact, now, serde_json::to_string(import)?))
    }

    /// The import that is held for an address: `preferred` if that is one, and otherwise the latest.
    pub fn held_import(
        self,
        contact: ContactId,
        preferred: Option<HeldId>,
        since: Timestamp,
    ) -> Result<Option<HeldId>> {
        let sql = "SELECT id FROM held WHERE address_id = ? AND import NOT NULL AND created_at >= ?
                   ORDER BY id IS ? DESC, id DESC LIMIT 1";
        self.find(sql, (contact, since, preferred), single)
    }

    /// Keeps the files of an import for as long as its question.
    pub fn hold_files(self, id: HeldId, files: &[NamedFile]) -> Result<()> {
        for file in files {
            let sql = "INSERT INTO held_file (held_id, name, is_spreadsheet, bytes)
                       VALUES (?, ?, ?, ?)";
            let is_spreadsheet = file.kind == FileKind::Spreadsheet;
            self.run(sql, (id, &file.name, is_spreadsheet, &file.bytes))?;
        }
        Ok(())
    }

    pub fn held_files(self, id: HeldId) -> Result<Vec<NamedFile>> {
        let sql = "SELECT * FROM held_file WHERE held_id = ? ORDER BY rowid";
        self.list(sql, [id], |row| {
            Ok(NamedFile {
                name: row.get("name")?,
                kind: match row.get("is_spreadsheet")? {
                    true => FileKind::Spreadsheet,
                    false => FileKind::GameRecord,
                },
                bytes: row.get("bytes")?,
            })
        })
    }

    /// Reads what is held for an address. Returns `None` if it is older than `since`, or has a
    /// command that this version does not know.
    pub fn find_held(
        self,
        id: HeldId,
        contact: ContactId,
        since: Timestamp,
    ) -> Result<Option<Held>> {
        let sql = "SELECT * FROM held WHERE id = ? AND address_id = ? AND created_at >= ?";
        let found = self.find(sql, (id, contact, since), |row| {
            let text = |column| row.get::<_, Option<String>>(column);
            if let Some(import) = text("import")? {
                return Ok(serde_json::from_str(&import).ok().map(Held::Import));
            }
            let admin_commands = text("admin_commands")?.unwrap_or_else(|| "[]".to_owned());
            let stored: Option<(_, Vec<HeldAdminCommand>)> = match text("commands")? {
                Some(commands) => serde_json::from_str(&commands)
                    .ok()
                    .zip(serde_json::from_str(&admin_commands).ok()),
                None => from_text(&row.get::<_, String>("lines")?, &admin_commands),
            };
            let positions = serde_json::from_str(&row.get::<_, String>("positions")?).ok();
            let Some(((commands, admin_commands), positions)) = stored.zip(positions) else {
                return Ok(None);
            };
            let held = HeldCommands {
                commands,
                talk: row
                    .get::<_, String>("talk")?
                    .lines()
                    .map(str::to_owned)
                    .collect(),
                positions,
                password_hash: row.get("password_hash")?,
                record: row.get("record")?,
            };
            Ok(Some(
                match (row.get("adopter_id")?, row.get("newcomer_id")?) {
                    (Some(player), _) => Held::JoinAccount(player),
                    (_, Some(address)) => Held::AddAddress(address, held),
                    _ if admin_commands.is_empty() => Held::Commands(held),
                    _ => Held::Admin(admin_commands),
                },
            ))
        })?;
        Ok(found.flatten())
    }

    pub fn drop_held(self, id: HeldId) -> Result<()> {
        self.run("DELETE FROM held WHERE id = ?", [id])
    }

    pub fn drop_held_before(self, before: Timestamp) -> Result<()> {
        self.run("DELETE FROM held WHERE created_at < ?", [before])
    }
}

/// Reads a row from format 13 or earlier, which has the commands as text and each promise as a
/// sentence. No hash matches such a promise, so its organiser is asked again.
fn from_text(lines: &str, admin_commands: &str) -> Option<(Vec<Written>, Vec<HeldAdminCommand>)> {
    #[derive(Deserialize)]
    struct Typed {
        text: String,
        answer: bool,
        #[serde(rename = "deed")]
        promised: Option<String>,
    }
    let admin_commands: Vec<Typed> = serde_json::from_str(admin_commands).ok()?;
    let admin_commands = admin_commands.into_iter().map(|it| {
        Some(HeldAdminCommand {
            promise: it.promised.map(|_| 0),
            ..HeldAdminCommand::new(
                &it.text,
                MailedAdminCommand::read(&it.text).ok()?,
                it.answer,
            )
        })
    });
    let commands = lines
        .lines()
        .map(|line| command_on(&fold(line), &Vocabulary::default()));
    Some((
        commands.collect::<Option<_>>()?,
        admin_commands.collect::<Option<_>>()?,
    ))
}
