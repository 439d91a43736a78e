//! The receiving server's verdict on a sender: Authentication-Results (RFC 8601).

use super::mime::Head;
use crate::mail::address::Address;
use crate::mail::text::printable;

/// Whether the topmost header is the trusted server's, and has `dmarc=pass` for the sender's
/// domain.
pub(super) fn passes(head: &Head, authserv_id: &str, from: &Address) -> bool {
    let header = without_free_text(head.get("Authentication-Results").unwrap_or_default())
        .to_ascii_lowercase();
    let mut clauses = header
        .split(';')
        .map(|clause| clause.split_whitespace().collect::<Vec<_>>());
    let trusted = clauses.next().is_some_and(|words| {
        words
            .first()
            .is_some_and(|id| id.eq_ignore_ascii_case(authserv_id))
    });
    let verdicts: Vec<_> = clauses
        .filter(|words| words.first().is_some_and(|it| it.starts_with("dmarc=")))
        .collect();
    let domain = format!("header.from={}", from.domain());
    let address = format!("header.from={from}");
    let passed = |words: &Vec<&str>| {
        words[0] == "dmarc=pass" && words.iter().any(|&it| it == domain || it == address)
    };
    trusted && !verdicts.is_empty() && verdicts.iter().all(passed)
}

/// Who wrote the topmost header, and whether it has a DMARC verdict. Microsoft's header names no
/// author.
pub fn author(head: &Head) -> Option<(String, bool)> {
    let header =
        printable(&without_free_text(head.get("Authentication-Results")?)).to_ascii_lowercase();
    let id = header
        .split(';')
        .next()?
        .split_whitespace()
        .next()
        .filter(|id| !id.contains('='))?;
    Some((id.to_owned(), header.contains("dmarc=")))
}

/// Comments and quoted strings repeat what the sender wrote, so nothing in them may look like a
/// verdict.
fn without_free_text(header: &str) -> String {
    let mut kept = String::new();
    let mut comment_depth = 0u32;
    let mut quoted = false;
    let mut chars = header.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '"' if comment_depth == 0 => quoted = !quoted,
            ';' | '=' | ' ' if quoted => kept.push('_'),
            '(' if !quoted => comment_depth += 1,
            ')' if !quoted => {
                comment_depth = comment_depth.saturating_sub(1);
                kept.push(' ');
            }
            _ if comment_depth > 0 => {}
            c => kept.push(c),
        }
    }
    kept
}
