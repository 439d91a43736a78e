//! Reading the DMARC result that our mail provider writes in an Authentication-Results header (RFC
//! 8601).

use super::mime::Head;
use crate::mail::address::Address;
use crate::mail::text::printable;

const NAME: &str = "Authentication-Results";

/// One Authentication-Results header, in lower case and without comments.
struct AuthResults(String);

impl AuthResults {
    fn of(header: &str) -> AuthResults {
        AuthResults(printable(&without_free_text(header)).to_ascii_lowercase())
    }

    /// The name of the server that wrote the header. Microsoft's header has none.
    fn author(&self) -> Option<&str> {
        let first_word = self.0.split(';').next()?.split_whitespace().next();
        first_word.filter(|id| !id.contains('='))
    }

    fn dmarc_verdicts(&self) -> Vec<Vec<&str>> {
        let clauses = self.0.split(';').skip(1);
        clauses
            .map(|clause| clause.split_whitespace().collect::<Vec<_>>())
            .filter(|words| words.first().is_some_and(|it| it.starts_with("dmarc=")))
            .collect()
    }
}

/// Whether the trusted server says `dmarc=pass` for the sender's domain.
pub(super) fn passes(head: &Head, authserv_id: &str, from: &Address) -> bool {
    let Some(results) = trusted_results(head, authserv_id) else {
        return false;
    };
    let domain = format!("header.from={}", from.domain());
    let address = format!("header.from={from}");
    let passed = |words: &Vec<&str>| {
        words[0] == "dmarc=pass" && words.iter().any(|&it| it == domain || it == address)
    };
    results.dmarc_verdicts().iter().all(passed)
}

/// The trusted server's header with a DMARC result.
///
/// With a plain `authserv_id`, only the topmost header is believed. A wildcard is for a provider
/// that writes several headers, one of which always has a DMARC result. A header that the sender
/// has forged can only come below that one, so the first result counts.
fn trusted_results(head: &Head, authserv_id: &str) -> Option<AuthResults> {
    let is_trusted = |author: &str| authserv_id_matches(authserv_id, author);
    topmost_block(head)
        .take(if authserv_id.starts_with("*.") {
            usize::MAX
        } else {
            1
        })
        .take_while(|results| results.author().is_some_and(is_trusted))
        .find(|results| !results.dmarc_verdicts().is_empty())
}

/// Whether the config's `authserv_id` covers a server's name, which is in lower case.
/// `*.example.org` covers `mx3.example.org`.
pub fn authserv_id_matches(authserv_id: &str, name: &str) -> bool {
    let trusted = authserv_id.to_ascii_lowercase();
    let domain = trusted.strip_prefix('*').filter(|it| it.starts_with('.'));
    domain.map_or(name == trusted, |domain| name.ends_with(domain))
}

/// The topmost Authentication-Results header, and those that follow it up to the next `Received` or
/// `From` header. Any below that were written before the mail reached our provider.
fn topmost_block(head: &Head) -> impl Iterator<Item = AuthResults> {
    let is_results = |name: &str| name.eq_ignore_ascii_case(NAME);
    let is_earlier = |name: &str| {
        ["Received", "From"]
            .iter()
            .any(|it| name.eq_ignore_ascii_case(it))
    };
    head.fields()
        .skip_while(move |(name, _)| !is_results(name))
        .take_while(move |(name, _)| !is_earlier(name))
        .filter(move |(name, _)| is_results(name))
        .map(|(_, value)| AuthResults::of(value))
}

/// The `authserv_id` that would match this mail's headers, and whether it gives a DMARC result.
pub fn suggested_authserv_id(head: &Head) -> Option<(String, bool)> {
    let topmost = topmost_block(head).next()?;
    let id = topmost.author()?;
    let family = id.split_once('.').map(|(_, domain)| format!("*.{domain}"));
    let fitting = [Some(id.to_owned()), family]
        .into_iter()
        .flatten()
        .find(|id| trusted_results(head, id).is_some());
    Some(fitting.map_or((id.to_owned(), false), |id| (id, true)))
}

/// Removes a header's comments, and disarms its quoted strings. Both may repeat what the sender
/// wrote, such as a forged `; dmarc=pass`.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Builds headers. Each line is `Received`, or the start of an Authentication-Results header.
    fn head(lines: &[&str]) -> Head {
        let header = |line: &&str| match *line {
            "Received" => "Received: from elsewhere\n".to_owned(),
            results => format!("{NAME}: {results} header.from=example.org\n"),
        };
        let headers: String = lines.iter().map(header).collect();
        Head::parse(format!("{headers}From: ann@example.org\n\n").as_bytes())
    }

    fn is_believed(authserv_id: &str, lines: &[&str]) -> bool {
        let from = "ann@example.org".parse().unwrap();
        passes(&head(lines), authserv_id, &from)
    }

    const BIMI: &str = "bimi.host.test; bimi=none";
    const PASS: &str = "mx3.host.test; dmarc=pass";

    #[test]
    fn a_provider_may_write_several_headers_under_varying_names() {
        let lines = ["Received", BIMI, BIMI, BIMI, PASS, "Received"];
        assert!(is_believed("*.host.test", &lines));
        assert_eq!(
            suggested_authserv_id(&head(&lines)),
            Some(("*.host.test".into(), true))
        );
    }

    #[test]
    fn a_verdict_that_the_sender_may_have_written_is_not_believed() {
        for lines in [
            &[BIMI, "mx3.host.test; dmarc=none", PASS][..],
            &[BIMI, "Received", PASS],
            &["other.test; spf=pass", PASS],
            &["spf=pass; dmarc=pass"],
            &["mx.ghost.test; dmarc=pass"],
        ] {
            assert!(!is_believed("*.host.test", lines), "{lines:?}");
        }
        let without_verdict = "mx3.host.test; dkim=none";
        assert!(!is_believed("mx3.host.test", &[without_verdict, PASS]));
    }
}
