//! `hexpost play`: a small mail client in the terminal, and the server behind it.

use std::io::{BufRead, IsTerminal, Write, stdin, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};

use crate::clock;
use crate::config::{Config, Inbox, Outbox, Quota};
use crate::daemon::Server;
use crate::mail::{self, OwnMail};
use crate::transport::Maildir;

pub(super) const SERVER: &str = "hex@hexpost.test";
const PLAYER: &str = "player@hexpost.test";

struct TerminalClient {
    server: Server,
    address: String,
    /// The name in the Authentication-Results header that this client adds to its own mail, as a
    /// mail provider would.
    authserv_id: String,
    to_server: Maildir,
    from_server: Maildir,
    /// The latest board, which is what a typed line replies to.
    board: Option<OwnMail>,
}

pub(super) fn play(config: Config, options: &str) -> Result<()> {
    let mut client = TerminalClient::new(config)?;
    writeln!(
        stdout(),
        "Each line that you type is mailed as a reply. Type quit, or Ctrl-D, to leave."
    )?;
    client.exchange(format!("play {options}").trim())?;
    let interactive = stdin().is_terminal();
    let mut lines = stdin().lock().split(b'\n');
    loop {
        if interactive {
            write!(stdout(), "\nreply> ")?;
            stdout().flush()?;
        }
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        match String::from_utf8_lossy(&line).trim() {
            "" => {}
            "quit" | "exit" => return Ok(()),
            line => {
                if !interactive {
                    writeln!(stdout(), "\nreply> {line}")?;
                }
                client.exchange(line)?;
            }
        }
    }
}

impl TerminalClient {
    fn new(mut config: Config) -> Result<TerminalClient> {
        let (inbox, outbox): (PathBuf, PathBuf) = match (&config.inbox, &config.outbox) {
            (Inbox::Maildir { path, .. }, Outbox::Maildir(outbox)) => {
                (path.clone(), outbox.clone())
            }
            _ => {
                // The database of a real mail account has other people's mail queued in it, so a
                // separate one is used.
                let folder = config.path.with_file_name("local-play");
                config.database = folder.join("hexpost.db");
                (folder.join("inbox"), folder.join("outbox"))
            }
        };
        let to_server = Maildir::new(&inbox);
        let from_server = Maildir::new(&outbox);
        to_server.create()?;
        config.inbox = Inbox::Maildir {
            path: inbox,
            poll: Duration::ZERO,
        };
        config.outbox = Outbox::Maildir(outbox);
        config.quota = Quota::default();
        config.settings.operator = None;
        config.settings.limits.mails_per_sender_per_hour = u32::MAX;
        config.settings.limits.games_per_player = u32::MAX;
        config.settings.coach.questions_per_day = u32::MAX;
        let authserv_id = config
            .settings
            .authserv_id
            .get_or_insert_with(|| format!("{:x}.test", rand::random::<u128>()))
            .clone();
        let address = config.settings.sender.address.to_string();
        Ok(TerminalClient {
            server: Server::new(config)?,
            address,
            authserv_id,
            to_server,
            from_server,
            board: None,
        })
    }

    fn exchange(&mut self, line: &str) -> Result<()> {
        let name = format!("{}.R{:016x}.play", clock::now(), rand::random::<u64>());
        self.to_server.write(&name, &self.compose(line, &name)?)?;
        self.server.run_once(&clock::now)?;

        let mut answered = false;
        for path in self.from_server.unread()? {
            let (raw, _) = self.from_server.read(&path, mail::HEAD_BYTES)?;
            let Some(mail) = OwnMail::new(&raw).filter(|mail| mail.to == PLAYER) else {
                continue;
            };
            let text = mail.text.replace('\r', "");
            let shown: Vec<&str> = text
                .split("\n\n")
                .filter(|it| mail::find_closing_mark(it).is_none())
                .collect();
            writeln!(
                stdout(),
                "\nFrom: {}\nSubject: {}\n\n{}",
                self.address,
                mail.subject,
                shown.join("\n\n").trim()
            )?;
            self.from_server.mark_read(&path)?;
            answered = true;
            if mail.has_board {
                self.board = Some(mail);
            }
        }
        if !answered {
            writeln!(
                stdout(),
                "(No answer came. The server stays quiet until it gets a new, valid command.)"
            )?;
        }
        Ok(())
    }

    fn compose(&self, line: &str, name: &str) -> Result<Vec<u8>> {
        let verdict = format!("{}; dmarc=pass header.from=hexpost.test", self.authserv_id);
        let builder = Message::builder()
            .raw_header(HeaderValue::new(
                HeaderName::new_from_ascii_str("Authentication-Results"),
                verdict,
            ))
            .from(PLAYER.parse()?)
            .message_id(Some(format!("<{name}@hexpost.test>")))
            .header(ContentType::TEXT_PLAIN);
        let message = match &self.board {
            None => builder
                .to(self.address.parse()?)
                .subject("Hex")
                .body(line.to_owned()),
            Some(board) => builder
                .to(board.reply_to.parse()?)
                .subject(format!("Re: {}", board.subject))
                .in_reply_to(board.message_id.clone())
                .body(format!("{line}\n\n{}", textwrap::indent(&board.text, "> "))),
        };
        Ok(message?.formatted())
    }
}
