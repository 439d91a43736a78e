//! An IMAP server on loopback, with the folders and the habits of a hosted provider.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Draft;
use super::scripted::{Mailbox, Script, serve};

pub const JUNK: &str = "Unwanted";
const ARCHIVE: &str = "All";
const TRASH: &str = "Bin";
/// The folder name "Züge" in IMAP's modified UTF-7.
pub const MOVES: &str = "Z&APw-ge";
const USES: [(&str, &str); 5] = [
    ("INBOX", ""),
    (MOVES, ""),
    (JUNK, "\\Junk"),
    (ARCHIVE, "\\All"),
    (TRASH, "\\Trash"),
];

pub struct Imap {
    pub port: u16,
    pub script: Script,
    /// The inbox. In each folder, the mail at index 0 has UID 1, and one that is gone is empty.
    pub mailbox: Mailbox,
    folders: BTreeMap<&'static str, Mailbox>,
}

#[derive(Clone)]
struct Session {
    folders: BTreeMap<&'static str, Mailbox>,
    capabilities: &'static str,
    odd_listing: &'static str,
    open: Mailbox,
}

impl Imap {
    pub fn start() -> Imap {
        Imap::offering("")
    }

    pub fn offering(capabilities: &'static str) -> Imap {
        Imap::with(capabilities, "")
    }

    /// A server whose answer to LIST starts with these lines.
    pub fn listing(lines: &'static str) -> Imap {
        Imap::with("", lines)
    }

    fn with(capabilities: &'static str, odd_listing: &'static str) -> Imap {
        let script = Script::default();
        let folders = BTreeMap::from(USES.map(|(name, _)| (name, Mailbox::default())));
        let scripted = script.clone();
        let mut session = Session {
            folders: folders.clone(),
            capabilities,
            odd_listing,
            open: Mailbox::default(),
        };
        let port = serve("* OK ready\r\n", move |line| {
            let words: Vec<&str> = line.split(' ').map(|it| it.trim_matches('"')).collect();
            let tag = format!("{} ", words[0]);
            let usual = || format!("{}{tag}OK done\r\n", session.obey(&words[1..]));
            scripted.reply(line, &tag, usual)
        });
        Imap {
            port,
            script,
            mailbox: Arc::clone(&folders["INBOX"]),
            folders,
        }
    }

    pub fn tables(&self) -> String {
        imap_tables(self.port)
    }

    pub fn add(&self, folder: &str, draft: &Draft) {
        self.folders[folder].lock().unwrap().push(draft.bytes());
    }

    /// How many mails all the folders hold.
    pub fn count(&self) -> usize {
        let count = |folder: &Mailbox| mails_in(folder, "1:*").len();
        self.folders.values().map(count).sum()
    }
}

impl Session {
    /// Returns what the server says before its OK.
    fn obey(&mut self, command: &[&str]) -> String {
        match *command {
            ["CAPABILITY"] => format!("* CAPABILITY IMAP4rev1{}\r\n", self.capabilities),
            ["LIST", ..] => {
                let listed = |(name, usage): (&str, &str)| match name {
                    // A server may send any name as a literal.
                    JUNK => format!("* LIST ({usage}) \"/\" {{{}}}\r\n{name}\r\n", name.len()),
                    _ => format!("* LIST ({usage}) \"/\" \"{name}\"\r\n"),
                };
                self.odd_listing.to_owned() + &USES.map(listed).concat()
            }
            ["SELECT", name] => {
                self.open = Arc::clone(&self.folders[name]);
                let count = mails_in(&self.open, "1:*").len();
                format!("* {count} EXISTS\r\n* OK [UIDVALIDITY 7] ok\r\n")
            }
            ["UID", "SEARCH", "UID", range] => {
                let mails = mails_in(&self.open, range);
                let uids: String = mails.iter().map(|(uid, _)| format!(" {uid}")).collect();
                format!("* SEARCH{uids}\r\n")
            }
            ["UID", "FETCH", range, ..] => {
                let fetched = |(uid, text): &(usize, String)| {
                    let length = text.len();
                    format!("* {uid} FETCH (UID {uid} BODY[] {{{length}}}\r\n{text})\r\n")
                };
                mails_in(&self.open, range).iter().map(fetched).collect()
            }
            ["UID", "MOVE", uid, folder] => {
                let new_uid = self.take_out(uid, Some(folder));
                format!("* OK [COPYUID 7 {uid} {new_uid}] moved\r\n")
            }
            ["UID", "EXPUNGE", uid] => {
                let is_trash = Arc::ptr_eq(&self.open, &self.folders[TRASH]);
                let only_archives = self.capabilities.contains("X-GM-EXT-1") && !is_trash;
                self.take_out(uid, only_archives.then_some(ARCHIVE));
                String::new()
            }
            _ => String::new(),
        }
    }

    /// Returns the mail's UID in the folder that it goes to, if any.
    fn take_out(&self, uid: &str, to: Option<&str>) -> usize {
        let index = uid.parse::<usize>().unwrap() - 1;
        let raw = std::mem::take(&mut self.open.lock().unwrap()[index]);
        to.map_or(0, |name| {
            let mut folder = self.folders[name].lock().unwrap();
            folder.push(raw);
            folder.len()
        })
    }
}

/// The mails in a range of UIDs such as `1:*`, each with its UID.
fn mails_in(folder: &Mailbox, range: &str) -> Vec<(usize, String)> {
    let (first, last) = range.split_once(':').unwrap_or((range, range));
    let range = first.parse().unwrap()..=last.parse().unwrap_or(usize::MAX);
    let mails = folder.lock().unwrap();
    (1..)
        .zip(mails.iter())
        .filter(|(uid, raw)| range.contains(uid) && !raw.is_empty())
        .map(|(uid, raw)| (uid, String::from_utf8_lossy(raw).into_owned()))
        .collect()
}

pub fn imap_tables(port: u16) -> String {
    let login = "username = 'hex'\npassword = 'hunter2'\ntimeout_seconds = 2";
    format!(
        "[inbox]\nkind = 'imap'\nhost = '127.0.0.1'\nport = {port}\nsecurity = 'none'\n{login}\n\
         [outbox]\nkind = 'maildir'\npath = 'outbox'\n"
    )
}
