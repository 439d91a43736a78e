//! Telling a failure notice from other automatic mail, and reading its reason.
//!
//! A notice is known by its shape and its sender, so it may be in any language. Its words only tell
//! a warning of delay from a failure, and say whose fault the failure is.

use std::sync::LazyLock;

use regex::{Regex, bytes};

use super::incoming::Sign;
use super::mime::{Body, Head};
use crate::mail::address::Address;
use crate::mail::rejection::{Rejection, Stage};
use crate::mail::text::pattern;

/// Of a notice in prose. The returned mail follows, and its words must not count.
const LINES_OF_EXPLANATION: usize = 25;
/// The actions of RFC 3464 that are no failure.
const HARMLESS_ACTIONS: [&str; 5] = ["delayed", "delivered", "deliverable", "relayed", "expanded"];
/// A read receipt and a complaint of spam return our headers too.
const OTHER_REPORTS: [&str; 2] = [
    "message/disposition-notification",
    "message/feedback-report",
];

static MAIL_SYSTEM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^<?(?:mail(?:er)?.?daemon|post.?master)"));
static OUR_HEADER: LazyLock<bytes::Regex> = LazyLock::new(|| {
    bytes::Regex::new(r"(?im-u)^[>|\t ]*message-id:\s*<?hx[a-z2-7]{26}@").expect("a valid pattern")
});
static PERMANENT_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b55\d[ :,-]|[ #(]5\.\d\.\d{1,3}[ )]"));
static RETURNED_MAIL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:-{2,}.*(?:copy|original|returned)|return-path:|received:)"));
static STILL_TRYING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\bdelay|will (?:retry|keep|continue|be retried)|\bwarning|not yet been|still being",
        r"|verzöger|weiter(?:hin)? versuch|retard|retras|ritard|atras|vertra(?:ag|g)|opóźn|fördröj",
        r"|forsink|задерж|遅延|延迟|지연",
    ))
});
static GIVEN_UP: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)permanent|given up|gave up|giving up|\bexpired|will not"));

/// A mail that may say that one of ours did not arrive.
#[derive(Debug, PartialEq)]
pub struct FailureNotice {
    pub rejection: Rejection,
    evidence: Evidence,
}

#[derive(Debug, PartialEq)]
enum Evidence {
    /// It has a delivery report's fields or header.
    Declared,
    /// It comes from a mail system, or returns our mail's headers.
    Shape,
    /// It only has an empty return path, as an away note has too. These addresses stand in it.
    Names(Vec<Address>),
}

impl FailureNotice {
    /// Whether it is one, given who sent it and whom the mail that it quotes was for. What comes from
    /// that very address is an answer, even if its owner is called `postmaster`.
    pub fn is_about(&self, recipient: &Address, from: Option<&Address>) -> bool {
        match &self.evidence {
            Evidence::Declared => true,
            _ if from == Some(recipient) => false,
            Evidence::Shape => true,
            Evidence::Names(named) => named.contains(recipient),
        }
    }
}

/// What has been read of a mail so far.
pub(super) struct Parts<'a> {
    pub raw: &'a [u8],
    pub head: &'a Head,
    pub body: Option<&'a Body>,
    /// The Subject and the text.
    pub text: &'a str,
    pub signs: &'a [Sign],
    /// A header or a part says that it is automatic.
    pub is_declared_automatic: bool,
}

/// `None` for a warning of delay, as for any mail that has no sign of being a notice.
pub(super) fn failure_notice(mail: &Parts) -> Option<FailureNotice> {
    let is_automatic =
        mail.is_declared_automatic || mail.signs.iter().any(|&sign| sign != Sign::RelayHeader);
    let labels = mail.body.map_or(&[][..], |body| &body.labels);
    if !is_automatic || labels.iter().any(|it| OTHER_REPORTS.contains(&it.as_str())) {
        return None;
    }
    let notice = |evidence, reason: &str| FailureNotice {
        rejection: Rejection::of_reply(Stage::Bounce, true, reason),
        evidence,
    };
    let status = mail.body.and_then(|body| body.delivery_status.as_deref());
    let outcomes = outcomes_in(status.unwrap_or_default());
    let prose = prose_in(mail.text);
    if !outcomes.is_empty() {
        let is_harmless = |action: &str| HARMLESS_ACTIONS.iter().any(|it| action.starts_with(it));
        let (_, reason) = outcomes.iter().find(|(action, _)| !is_harmless(action))?;
        return Some(notice(Evidence::Declared, reason));
    }
    // The line with the status code says most, and the Subject least.
    let start = prose.iter().position(|line| PERMANENT_CODE.is_match(line));
    let reason = prose[start.unwrap_or(prose.len().min(1))..].join(" ");
    if mail.head.get("X-Failed-Recipients").is_some() {
        return Some(notice(Evidence::Declared, &reason));
    }
    let words = prose.join(" ");
    if STILL_TRYING.is_match(&words) && start.is_none() && !GIVEN_UP.is_match(&words) {
        return None;
    }
    let sender = mail.head.sender.as_deref().unwrap_or("mailer-daemon");
    let below_head = mail.raw.get(mail.head.length..).unwrap_or_default();
    let is_mail_system =
        MAIL_SYSTEM.is_match(sender) || MAIL_SYSTEM.is_match(&mail.head.sender_name);
    if status.is_some() || is_mail_system || OUR_HEADER.is_match(below_head) {
        return Some(notice(Evidence::Shape, &reason));
    }
    let is_null = mail.signs.contains(&Sign::NullSender);
    is_null.then(|| notice(Evidence::Names(Address::find_all(&words)), &reason))
}

/// The Subject, and the lines above any copy of our mail.
fn prose_in(text: &str) -> Vec<&str> {
    text.lines()
        .map(str::trim)
        .enumerate()
        .filter(|&(at, line)| at == 0 || !(line.is_empty() || line.starts_with('>')))
        .map(|(_, line)| line)
        .take_while(|line| !RETURNED_MAIL.is_match(line))
        .take(LINES_OF_EXPLANATION)
        .collect()
}

/// The action and the reason for each recipient in a report of RFC 3464. Our mail has only one, who
/// appears under another address if they forward their mail.
fn outcomes_in(status: &str) -> Vec<(String, String)> {
    let unfolded = status
        .replace('\r', "")
        .replace("\n ", " ")
        .replace("\n\t", " ");
    let mut outcomes = Vec::new();
    for paragraph in unfolded.split("\n\n") {
        let field = |wanted: &str| {
            let mut fields = paragraph.lines().filter_map(|line| line.split_once(':'));
            let found = fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted));
            found.map_or("", |(_, value)| value.trim())
        };
        if !field("Action").is_empty() {
            let reason = ["Status", "Diagnostic-Code"].map(field).join(" ");
            outcomes.push((field("Action").to_lowercase(), reason.trim().to_owned()));
        }
    }
    outcomes
}
