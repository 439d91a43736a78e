//! Servers on loopback that misbehave to order, as no real one can be made to.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use super::{Mail, Mails};

/// Starts a server and returns its port. `answer` gives the text to send for each line that
/// arrives, or `None` to close the connection.
fn serve(
    greeting: &'static str,
    answer: impl FnMut(&str) -> Option<String> + Clone + Send + 'static,
) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let mut answer = answer.clone();
            std::thread::spawn(move || {
                let _ = socket.write_all(greeting.as_bytes());
                for line in BufReader::new(socket.try_clone().unwrap())
                    .lines()
                    .map_while(Result::ok)
                {
                    let Some(text) = answer(&line) else { return };
                    let _ = socket.write_all(text.as_bytes());
                }
            });
        }
    });
    port
}

/// The port of a server that accepts a connection and never says a word.
pub fn silent() -> u16 {
    serve("", |_| Some(String::new()))
}

/// As an answer in a [`Script`]: say nothing.
pub const HANG: &str = "";
/// As an answer in a [`Script`]: close the connection.
pub const HANG_UP: &str = "hang up";

/// What to answer to the first command that contains some text, in place of success.
#[derive(Clone, Default)]
pub struct Script(Arc<Mutex<Option<(&'static str, &'static str)>>>);

impl Script {
    pub fn answer(&self, command: &'static str, with: &'static str) {
        *self.0.lock().unwrap() = Some((command, with));
    }

    pub fn behave(&self) {
        *self.0.lock().unwrap() = None;
    }

    /// The scripted answer to this line if there is one, and otherwise the usual one.
    fn reply(&self, line: &str, tag: &str, usual: String) -> Option<String> {
        match self
            .0
            .lock()
            .unwrap()
            .filter(|(command, _)| line.contains(command))
        {
            Some((_, HANG)) => Some(String::new()),
            Some((_, HANG_UP)) => None,
            Some((_, answer)) => Some(format!("{tag}{answer}\r\n")),
            None => Some(usual),
        }
    }
}

/// Raw mails, in the order of their arrival.
type Mailbox = Arc<Mutex<Vec<Vec<u8>>>>;

pub struct Smtp {
    pub port: u16,
    pub script: Script,
    received: Mailbox,
}

impl Smtp {
    /// The command that the end of the data counts as.
    pub const END_OF_DATA: &str = "end of data";

    pub fn start() -> Smtp {
        Smtp::storing_in(Mailbox::default())
    }

    /// A server that puts each mail in this IMAP mailbox, whoever it is for.
    pub fn delivering_to(imap: &Imap) -> Smtp {
        Smtp::storing_in(Arc::clone(&imap.mailbox))
    }

    fn storing_in(received: Mailbox) -> Smtp {
        let script = Script::default();
        let scripted = script.clone();
        let store = Arc::clone(&received);
        let mut data: Option<String> = None;
        let port = serve("220 ready\r\n", move |line| match (&mut data, line) {
            (Some(text), ".") => {
                store.lock().unwrap().push(text.as_bytes().to_vec());
                data = None;
                scripted.reply(Smtp::END_OF_DATA, "", "250 ok\r\n".into())
            }
            (Some(text), _) => {
                *text += &format!("{}\r\n", line.strip_prefix('.').unwrap_or(line));
                Some(String::new())
            }
            (None, "DATA") => {
                data = Some(String::new());
                Some("354 go on\r\n".into())
            }
            (None, _) => scripted.reply(line, "", "250 ok\r\n".into()),
        });
        Smtp {
            port,
            script,
            received,
        }
    }

    pub fn tables(&self) -> String {
        smtp_tables(self.port)
    }

    /// Takes every mail whose data has arrived, whatever was answered.
    pub fn received(&self) -> Mails {
        let raw = std::mem::take(&mut *self.received.lock().unwrap());
        Mails(raw.iter().map(|raw| Mail::parse(raw)).collect())
    }
}

pub fn smtp_tables(port: u16) -> String {
    let inbox = "[inbox]\nkind = 'maildir'\npath = 'inbox'";
    format!(
        "{inbox}\n[outbox]\nkind = 'smtp'\nhost = '127.0.0.1'\nport = {port}\n\
         security = 'none'\ntimeout_seconds = 2\n"
    )
}

pub struct Imap {
    pub port: u16,
    pub script: Script,
    /// The mail at index 0 has UID 1.
    pub mailbox: Mailbox,
}

impl Imap {
    pub fn start() -> Imap {
        let script = Script::default();
        let mailbox = Mailbox::default();
        let scripted = script.clone();
        let mails = Arc::clone(&mailbox);
        let port = serve("* OK ready\r\n", move |line| {
            let words: Vec<&str> = line.split(' ').collect();
            let tag = format!("{} ", words[0]);
            let data = untagged_response(&words[1..], &mails.lock().unwrap());
            scripted.reply(line, &tag, format!("{data}{tag}OK done\r\n"))
        });
        Imap {
            port,
            script,
            mailbox,
        }
    }

    pub fn tables(&self) -> String {
        imap_tables(self.port)
    }
}

/// What an IMAP server says before its OK. Any search or fetch gets the whole mailbox.
fn untagged_response(command: &[&str], mails: &[Vec<u8>]) -> String {
    match command {
        ["SELECT", _] => "* OK [UIDVALIDITY 7] ok\r\n".to_owned(),
        ["UID", "SEARCH", ..] => {
            let uids: String = (1..=mails.len()).map(|uid| format!(" {uid}")).collect();
            format!("* SEARCH{uids}\r\n")
        }
        ["UID", "FETCH", ..] => {
            let mut response = String::new();
            for (uid, raw) in (1..).zip(mails) {
                let length = raw.len();
                let text = String::from_utf8_lossy(raw);
                response += &format!("* {uid} FETCH (UID {uid} BODY[] {{{length}}}\r\n{text})\r\n");
            }
            response
        }
        _ => String::new(),
    }
}

pub fn imap_tables(port: u16) -> String {
    let login = "username = 'hex'\npassword = 'hunter2'\ntimeout_seconds = 2";
    format!(
        "[inbox]\nkind = 'imap'\nhost = '127.0.0.1'\nport = {port}\nsecurity = 'none'\n{login}\n\
         [outbox]\nkind = 'maildir'\npath = 'outbox'\n"
    )
}
