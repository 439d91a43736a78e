//! Servers on loopback that misbehave to order, as no real one can be made to.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

pub use super::scripted_imap::{Imap, JUNK, MOVES, imap_tables};
use super::{Mail, Mails};

/// Starts a server and returns its port. `answer` gives the text to send for each line that
/// arrives, or `None` to close the connection.
pub(super) fn serve(
    greeting: &'static str,
    answer: impl FnMut(&str) -> Option<String> + Clone + Send + 'static,
) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let mut answer = answer.clone();
            socket.set_nodelay(true).unwrap();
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

/// What to answer to each command that contains some text, in place of success.
#[derive(Clone, Default)]
pub struct Script {
    answer: Arc<Mutex<Option<(String, String)>>>,
    commands: Arc<Mutex<Vec<String>>>,
}

impl Script {
    pub fn answer(&self, command: &str, with: &str) {
        *self.answer.lock().unwrap() = Some((command.to_owned(), with.to_owned()));
    }

    pub fn behave(&self) {
        *self.answer.lock().unwrap() = None;
    }

    /// How many commands have contained this text.
    #[must_use]
    pub fn heard(&self, text: &str) -> usize {
        let commands = self.commands.lock().unwrap();
        commands.iter().filter(|line| line.contains(text)).count()
    }

    /// The scripted answer to this line if there is one, and otherwise the usual one.
    pub(super) fn reply(
        &self,
        line: &str,
        tag: &str,
        usual: impl FnOnce() -> String,
    ) -> Option<String> {
        self.commands.lock().unwrap().push(line.to_owned());
        let scripted = self.answer.lock().unwrap().clone();
        let scripted = scripted.filter(|(command, _)| line.contains(command));
        match scripted.as_ref().map(|(_, answer)| answer.as_str()) {
            Some(HANG) => Some(String::new()),
            Some(HANG_UP) => None,
            Some(answer) => Some(format!("{tag}{answer}\r\n")),
            None => Some(usual()),
        }
    }
}

/// Raw mails, in the order of their arrival.
pub(super) type Mailbox = Arc<Mutex<Vec<Vec<u8>>>>;

pub struct Smtp {
    pub port: u16,
    pub script: Script,
    received: Mailbox,
}

impl Smtp {
    /// The name by which a [`Script`] refers to the dot that ends a mail's data.
    pub const END_OF_DATA: &str = "end of data";

    pub fn start() -> Smtp {
        Smtp::storing_in(Mailbox::default(), "250 ok\r\n")
    }

    /// A server that takes any login, and puts each mail in this IMAP mailbox, whoever it is for.
    pub fn delivering_to(imap: &Imap) -> Smtp {
        Smtp::storing_in(Arc::clone(&imap.mailbox), "250-ok\r\n250 AUTH PLAIN\r\n")
    }

    fn storing_in(received: Mailbox, extensions: &'static str) -> Smtp {
        let script = Script::default();
        let scripted = script.clone();
        let store = Arc::clone(&received);
        let mut data: Option<String> = None;
        let port = serve("220 ready\r\n", move |line| match (&mut data, line) {
            (Some(text), ".") => {
                store.lock().unwrap().push(text.as_bytes().to_vec());
                data = None;
                scripted.reply(Smtp::END_OF_DATA, "", || "250 ok\r\n".into())
            }
            (Some(text), _) => {
                *text += &format!("{}\r\n", line.strip_prefix('.').unwrap_or(line));
                Some(String::new())
            }
            (None, "DATA") => {
                data = Some(String::new());
                Some("354 go on\r\n".into())
            }
            (None, _) if line.starts_with("EHLO") => scripted.reply(line, "", || extensions.into()),
            (None, _) => scripted.reply(line, "", || "250 ok\r\n".into()),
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
