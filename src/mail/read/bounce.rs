//! Reading whom a delivery report says that mail cannot reach.

use std::sync::LazyLock;

use regex::Regex;

use super::mime::{Body, Head};
use crate::mail::address::Address;
use crate::mail::text::pattern;

static PERMANENT_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b55\d[ :-]|[ #(]5\.\d\.\d{1,2}[ )]"));

/// The addresses that have failed for good. A warning of delay names none.
pub(super) fn failed_recipients(head: &Head, body: Option<&Body>, text: &str) -> Vec<Address> {
    if let Some(status) = body.and_then(|body| body.delivery_status.as_deref()) {
        return failed_in_report(status);
    }
    if let Some(listed) = head.get("X-Failed-Recipients") {
        return Address::find_all(listed);
    }
    // qmail and others write prose.
    let sender = head
        .sender
        .as_deref()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let from_server = sender.starts_with("mailer-daemon") || sender.starts_with("postmaster");
    if from_server && PERMANENT_CODE.is_match(text) {
        Address::find_all(text)
    } else {
        Vec::new()
    }
}

/// RFC 3464: a paragraph of fields for each recipient.
fn failed_in_report(status: &str) -> Vec<Address> {
    let status = status.to_lowercase().replace('\r', "");
    let fields = |paragraph| str::lines(paragraph).filter_map(|line| line.split_once(':'));
    (status.split("\n\n"))
        .filter(|paragraph| {
            fields(paragraph)
                .any(|(name, value)| name == "action" && value.trim().starts_with("failed"))
        })
        .flat_map(fields)
        .filter(|(name, _)| matches!(*name, "final-recipient" | "original-recipient"))
        .flat_map(|(_, value)| Address::find_all(value))
        .collect()
}
