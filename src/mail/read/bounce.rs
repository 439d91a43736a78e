//! Reading whom a delivery report says that mail cannot reach, and why.

use std::sync::LazyLock;

use regex::Regex;

use super::mime::{Body, Head};
use crate::mail::address::Address;
use crate::mail::rejection::{Rejection, Stage};
use crate::mail::text::pattern;

/// Of a report in prose. The returned mail follows, and its words must not count.
const LINES_OF_EXPLANATION: usize = 25;

static PERMANENT_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b55\d[ :-]|[ #(]5\.\d\.\d{1,3}[ )]"));
static RETURNED_MAIL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:-{2,}.*(?:copy|original|returned)|return-path:|received:)"));
static STILL_TRYING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\bdelay|will (?:retry|keep|continue|be retried)|warning|temporar")
});

#[derive(Debug, PartialEq)]
pub struct Bounced {
    /// `None` in a report about our account that names nobody.
    pub recipient: Option<Address>,
    pub rejection: Rejection,
}

/// What has failed for good. A warning of delay names nothing.
pub(super) fn failed_recipients(head: &Head, body: Option<&Body>, text: &str) -> Vec<Bounced> {
    if let Some(status) = body.and_then(|body| body.delivery_status.as_deref()) {
        return failed_in_report(status);
    }
    let explanation = explanation_in(text);
    if let Some(listed) = head.get("X-Failed-Recipients") {
        return bounced(Address::find_all(listed), &explanation);
    }
    // qmail and others write prose.
    let sender = head.sender.as_deref().unwrap_or_default().to_lowercase();
    if !sender.starts_with("mailer-daemon") && !sender.starts_with("postmaster") {
        Vec::new()
    } else if PERMANENT_CODE.is_match(text) {
        bounced(Address::find_all(text), &explanation)
    } else if Rejection::is_about_us(&explanation) && !STILL_TRYING.is_match(&explanation) {
        vec![Bounced {
            recipient: None,
            rejection: Rejection::of_reply(Stage::Bounce, true, &explanation),
        }]
    } else {
        Vec::new()
    }
}

fn bounced(recipients: Vec<Address>, reason: &str) -> Vec<Bounced> {
    let rejection = Rejection::of_reply(Stage::Bounce, true, reason);
    let bounce = |recipient| Bounced {
        recipient: Some(recipient),
        rejection: rejection.clone(),
    };
    recipients.into_iter().map(bounce).collect()
}

/// From the line with the status code on, where there is one.
fn explanation_in(text: &str) -> String {
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .take_while(|line| !RETURNED_MAIL.is_match(line))
        .take(LINES_OF_EXPLANATION)
        .collect();
    let start = lines.iter().position(|line| PERMANENT_CODE.is_match(line));
    lines[start.unwrap_or(0)..].join(" ")
}

/// RFC 3464: a paragraph of fields for each recipient.
fn failed_in_report(status: &str) -> Vec<Bounced> {
    let unfolded = status
        .replace('\r', "")
        .replace("\n ", " ")
        .replace("\n\t", " ");
    let mut failed = Vec::new();
    for paragraph in unfolded.split("\n\n") {
        let field = |wanted: &str| {
            let mut fields = paragraph.lines().filter_map(|line| line.split_once(':'));
            let found = fields.find(|(name, _)| name.eq_ignore_ascii_case(wanted));
            found.map_or("", |(_, value)| value.trim())
        };
        if field("Action").to_lowercase().starts_with("failed") {
            let recipients = ["Final-Recipient", "Original-Recipient"].map(field);
            let reason = ["Status", "Diagnostic-Code"].map(field).join(" ");
            failed.extend(bounced(
                Address::find_all(&recipients.join(" ")),
                reason.trim(),
            ));
        }
    }
    failed
}
