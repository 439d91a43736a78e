//! A mail that a player writes.

use std::sync::atomic::{AtomicU64, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::quoting::{ATTRIBUTION, top_posted};
use super::{ADDRESS, AUTHSERV, Mail, leaks};

#[derive(Clone, Debug)]
pub struct Draft {
    headers: Vec<(String, String)>,
    body: String,
}

pub fn address_of(person: &str) -> String {
    if person.contains('@') {
        person.to_owned()
    } else {
        format!("{person}@example.org")
    }
}

/// A new mail, with nothing to show who sent it.
pub fn fresh(person: &str, text: &str) -> Draft {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    Draft {
        headers: Vec::new(),
        body: text.to_owned(),
    }
    .with("Content-Type", "text/plain; charset=utf-8")
    .with(
        "Message-ID",
        &format!("<{}@player.test>", COUNT.fetch_add(1, Ordering::Relaxed)),
    )
    .with("Subject", "Hello")
    .with("To", ADDRESS)
    .with("From", &address_of(person))
}

/// A new mail that passed DMARC at the club's mail server.
pub fn vouched(person: &str, text: &str) -> Draft {
    let address = address_of(person);
    let domain = address.split('@').next_back().unwrap();
    fresh(person, text).with(
        "Authentication-Results",
        &format!("{AUTHSERV}; dmarc=pass header.from={domain}"),
    )
}

impl Mail {
    /// A mail server's delivery report on this mail. `fields` are those of RFC 3464 that follow the
    /// recipient.
    pub fn report(&self, recipient: &str, fields: &str) -> Draft {
        let raw = self.raw.replace('\r', "");
        let headers = raw.split("\n\n").next().unwrap();
        let body = format!(
            "--b\n\nYour mail could not be delivered.\nresign\n\
             --b\nContent-Type: message/delivery-status\n\n\
             Reporting-MTA: dns; mx.example.org\n\n\
             Final-Recipient: rfc822; {recipient}\n{fields}\n\n\
             --b\nContent-Type: text/rfc822-headers\n\n{headers}\n\n--b--"
        );
        fresh("mailer-daemon@example.org", &body).with(
            "Content-Type",
            "multipart/report; report-type=delivery-status; boundary=b",
        )
    }

    pub fn bounce(&self, status: &str) -> Draft {
        self.report(&self.to, &format!("Action: failed\nStatus: {status}"))
    }

    /// What the unsubscribe button of a mail program sends.
    pub fn unsubscription(&self) -> Draft {
        let link = self
            .header("List-Unsubscribe")
            .unwrap()
            .trim_matches(['<', '>']);
        let subject = link.split_once("subject=").unwrap().1.replace("%20", " ");
        fresh(&self.to, "unsubscribe").with("Subject", &subject)
    }

    /// The mail that is written by hitting Reply and typing this above the quote.
    pub fn reply(&self, typed: &str) -> Draft {
        let sent = self.as_sent();
        fresh(&self.to, &top_posted(&sent, typed))
            .with("To", &self.reply_to)
            .with("Subject", &format!("Re: {}", sent.subject))
            .with("In-Reply-To", self.id())
            .with(
                "References",
                format!(
                    "{} {}",
                    self.header("References").unwrap_or_default(),
                    self.id()
                )
                .trim(),
            )
    }
}

impl Draft {
    /// Sets a header, at the top.
    pub fn with(self, name: &str, value: &str) -> Draft {
        let mut draft = self.without(name);
        draft.headers.insert(0, (name.to_owned(), value.to_owned()));
        draft
    }

    pub fn without(mut self, name: &str) -> Draft {
        self.headers.retain(|(found, _)| found != name);
        self
    }

    pub fn body(self, body: &str) -> Draft {
        Draft {
            body: body.to_owned(),
            ..self
        }
    }

    /// Attaches a file with no particular content type, as mail programs do with SGF.
    pub fn attach(self, name: &str, content: impl AsRef<[u8]>) -> Draft {
        leaks::allow(&String::from_utf8_lossy(content.as_ref()));
        let content = BASE64_STANDARD.encode(content);
        let earlier = match self.body.strip_suffix("--cut--") {
            Some(parts) => parts.to_owned(),
            None => format!(
                "--cut\nContent-Type: text/plain; charset=utf-8\n\n{}\n",
                self.body
            ),
        };
        let body = format!(
            "{earlier}--cut\nContent-Type: application/octet-stream\n\
             Content-Transfer-Encoding: base64\n\
             Content-Disposition: attachment; filename=\"{name}\"\n\n{content}\n--cut--"
        );
        self.with("Content-Type", "multipart/mixed; boundary=cut")
            .body(&body)
    }

    pub fn header(&self, name: &str) -> &str {
        &self
            .headers
            .iter()
            .find(|(found, _)| found == name)
            .unwrap()
            .1
    }

    pub fn bytes(&self) -> Vec<u8> {
        leaks::allow(&self.body.replace(ATTRIBUTION, ""));
        for (name, value) in &self.headers {
            if ["From", "To", "Cc", "Subject"].contains(&name.as_str()) {
                leaks::allow(value);
            }
        }
        let headers: String = self
            .headers
            .iter()
            .map(|(name, value)| format!("{name}: {value}\n"))
            .collect();
        format!("{headers}\n{}\n", self.body)
            .replace('\n', "\r\n")
            .into_bytes()
    }
}
