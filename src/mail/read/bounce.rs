//! Telling a bounce from other automatic mail, and reading its reason.
//!
//! A bounce is recognised by its structure and its sender, so it may be in any language. Its words
//! are only used to tell a delay from a failure, and to decide whose fault the failure is.

use std::sync::LazyLock;

use regex::{Regex, bytes};

use super::Sign;
use super::mime::{Body, Head};
use crate::mail::address::Address;
use crate::mail::rejection::{Rejection, Stage};
use crate::mail::text::pattern;

/// How many lines of a bounce's text are read. The returned mail follows them, and its words must
/// not count.
const LINES_OF_EXPLANATION: usize = 25;
/// The values of a delivery report's Action field (RFC 3464) that do not mean a failure.
const NON_FAILURE_ACTIONS: [&str; 5] =
    ["delayed", "delivered", "deliverable", "relayed", "expanded"];
/// Reports that are not bounces, although they return our headers too: read receipts and spam
/// complaints.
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
    certainty: Certainty,
}

/// Why a mail is taken for a bounce, from the strongest reason to the weakest.
#[derive(Debug, PartialEq)]
enum Certainty {
    /// It has a delivery report's fields or header.
    Declared,
    /// It comes from a mail system, or returns our mail's headers.
    Shape,
    /// It only has an empty return path, which an out-of-office reply has too. These are the
    /// addresses that it mentions.
    Names(Vec<Address>),
}

impl FailureNotice {
    /// Whether this really is a bounce of our mail to `recipient`. A mail from that very address is
    /// usually an answer instead, even if its owner is called `postmaster`.
    pub fn is_about(&self, recipient: &Address, from: Option<&Address>) -> bool {
        match &self.certainty {
            Certainty::Declared => true,
            _ if from == Some(recipient) => false,
            Certainty::Shape => true,
            Certainty::Names(named) => named.contains(recipient),
        }
    }
}

/// What has been parsed of a mail so far.
pub(super) struct ParsedMail<'a> {
    pub raw: &'a [u8],
    pub head: &'a Head,
    pub body: Option<&'a Body>,
    /// The Subject and the text.
    pub text: &'a str,
    pub signs: &'a [Sign],
    /// Whether a header or a MIME part says that it is automatic.
    pub is_declared_automatic: bool,
}

/// Reads a mail as a bounce. Returns `None` if it does not look like one, or only warns of a delay.
pub(super) fn failure_notice(mail: &ParsedMail) -> Option<FailureNotice> {
    let is_automatic =
        mail.is_declared_automatic || mail.signs.iter().any(|&sign| sign != Sign::RelayHeader);
    let labels = mail.body.map_or(&[][..], |body| &body.labels);
    if !is_automatic || labels.iter().any(|it| OTHER_REPORTS.contains(&it.as_str())) {
        return None;
    }
    let notice = |certainty, reason: &str| FailureNotice {
        rejection: Rejection::of_reply(Stage::Bounce, true, reason),
        certainty,
    };
    let status = mail.body.and_then(|body| body.delivery_status.as_deref());
    let outcomes = outcomes_in(status.unwrap_or_default());
    let prose = prose_in(mail.text);
    if !outcomes.is_empty() {
        let is_no_failure =
            |action: &str| NON_FAILURE_ACTIONS.iter().any(|it| action.starts_with(it));
        let (_, reason) = outcomes.iter().find(|(action, _)| !is_no_failure(action))?;
        return Some(notice(Certainty::Declared, reason));
    }
    // The reason starts at the line with the status code, or failing that after the Subject.
    let start = prose.iter().position(|line| PERMANENT_CODE.is_match(line));
    let reason = prose[start.unwrap_or(prose.len().min(1))..].join(" ");
    if mail.head.get("X-Failed-Recipients").is_some() {
        return Some(notice(Certainty::Declared, &reason));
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
        return Some(notice(Certainty::Shape, &reason));
    }
    let is_null = mail.signs.contains(&Sign::NullSender);
    is_null.then(|| notice(Certainty::Names(Address::find_all(&words)), &reason))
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

/// The action and the reason for each recipient in a delivery report (RFC 3464). Our mails have one
/// recipient, who is listed under another address if they forward their mail.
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
