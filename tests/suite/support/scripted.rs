//! Servers on loopback that misbehave to order, as no real one can be made to.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

use super::{Mail, Mails};

/// Answers a line with text, or closes the connection with `None`.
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

/// An answer that is never given.
pub const HANG: &str = "";
/// An answer that is a closed connection.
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

    fn or(&self, line: &str, tag: &str, usual: String) -> Option<String> {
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

pub struct Smtp {
    port: u16,
    pub script: Script,
    received: Arc<Mutex<Vec<Mail>>>,
}

impl Smtp {
    /// The command that the end of the data counts as.
    pub const END_OF_DATA: &str = "end of data";

    pub fn start() -> Smtp {
        let (script, received) = (Script::default(), Arc::new(Mutex::new(Vec::new())));
        let (orders, store, mut data) = (script.clone(), Arc::clone(&received), None::<String>);
        let port = serve("220 ready\r\n", move |line| match (&mut data, line) {
            (Some(text), ".") => {
                store.lock().unwrap().push(Mail::parse(text.as_bytes()));
                data = None;
                orders.or(Smtp::END_OF_DATA, "", "250 ok\r\n".into())
            }
            (Some(text), _) => {
                *text += &format!("{}\r\n", line.strip_prefix('.').unwrap_or(line));
                Some(String::new())
            }
            (None, "DATA") => {
                data = Some(String::new());
                Some("354 go on\r\n".into())
            }
            (None, _) => orders.or(line, "", "250 ok\r\n".into()),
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
        Mails(std::mem::take(&mut self.received.lock().unwrap()))
    }
}

pub fn smtp_tables(port: u16) -> String {
    let inbox = "[inbox]\nkind = 'maildir'\npath = 'inbox'";
    format!(
        "{inbox}\n[outbox]\nkind = 'smtp'\nhost = '127.0.0.1'\nport = {port}\nsecurity = 'none'\ntimeout_seconds = 2\n"
    )
}

pub struct Imap {
    port: u16,
    pub script: Script,
    /// The mail at index 0 has UID 1.
    pub mailbox: Arc<Mutex<Vec<Vec<u8>>>>,
}

impl Imap {
    pub fn start() -> Imap {
        let (script, mailbox) = (
            Script::default(),
            Arc::new(Mutex::new(Vec::<Vec<u8>>::new())),
        );
        let (orders, mails) = (script.clone(), Arc::clone(&mailbox));
        let port = serve("* OK ready\r\n", move |line| {
            let (words, mails) = (line.split(' ').collect::<Vec<_>>(), mails.lock().unwrap());
            let data = match words[1..] {
                ["SELECT", _] => "* OK [UIDVALIDITY 7] ok\r\n".to_owned(),
                ["UID", "SEARCH", ..] => format!(
                    "* SEARCH{}\r\n",
                    (1..=mails.len())
                        .map(|uid| format!(" {uid}"))
                        .collect::<String>()
                ),
                ["UID", "FETCH", ..] => (1..)
                    .zip(mails.iter())
                    .map(|(uid, raw)| {
                        format!(
                            "* {uid} FETCH (UID {uid} BODY[] {{{}}}\r\n{})\r\n",
                            raw.len(),
                            String::from_utf8_lossy(raw)
                        )
                    })
                    .collect(),
                _ => String::new(),
            };
            orders.or(
                line,
                &format!("{} ", words[0]),
                format!("{data}{} OK done\r\n", words[0]),
            )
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

pub fn imap_tables(port: u16) -> String {
    let login = "username = 'hex'\npassword = 'hunter2'\ntimeout_seconds = 2";
    format!(
        "[inbox]\nkind = 'imap'\nhost = '127.0.0.1'\nport = {port}\nsecurity = 'none'\n{login}\n[outbox]\nkind = 'maildir'\npath = 'outbox'\n"
    )
}
