//! Finding where a signature starts when no `--` marks it.

use std::sync::LazyLock;

use regex::Regex;

use crate::mail::text::pattern;

/// Matches a sign-off: "Best wishes,", "- Ann" or a common farewell such as "MailKind regards".
static SIGN_OFF: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?:[\p{L}\p{M}']+ ?){1,4}[,，、]|[-–—~]{1,2} ?\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)?",
        r"|(?i:(?:\w+ ){0,2}(?:regards|wishes|sincerely|gr[üu](?:ß|ss)en?|cordialement|saludos",
        r"|saluti|hilsen|groet(?:en)?)))$",
    ))
});
/// A greeting such as "Hi Bob," has the shape of a sign-off. It is not always the first line,
/// because a gateway may put a banner above it.
static GREETING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)^(?:hi|hello|hey|dear|hallo|hej|hei|hola|bonjour|salut|ciao|olá|привет)\b")
});

/// Matches what signatures contain: a phone number, a web or mail address, titles separated by `|`,
/// a make of phone or a legal notice.
static SIGNATURE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\+?\d(?:[ ().-]{0,2}\d){8}|www\.|https?://|\w@\w+\.\w| [|·•] ",
        r"|\b(?:iphone|ipad|android|galaxy|huawei|xperia|blackberry|outlook|yahoo mail",
        r"|proton ?mail)\b",
        r"|\b(?:confidential|intended recipient)",
    ))
});

/// Matches "Sent from my phone", which a mail program may put above the typed text or below it.
static ADVERTISEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)^(?:sent (?:from|with|via|using)|get outlook|von meinem|gesendet (?:von|mit)",
        r"|envoyé (?:de|depuis|à partir)",
        r"|enviado (?:desde|do|de)|inviato da|verzonden (?:vanaf|met)|verstuurd vanaf",
        r"|skickat från|sendt fra|lähetetty \w+sta",
        r"|wysłane z|отправлено (?:с|из))\b|^(?:发自|來自|从我的)|から送信$|에서 보냄$",
    ))
});

static STARTS_WITH_CELL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\d+: ?)?\p{L}[ -]?\d"));

pub(super) fn is_advertisement(line: &str) -> bool {
    line.len() <= 160 && ADVERTISEMENT.is_match(line)
}

/// The index of the signature's first line, or the number of lines if there is no signature. The
/// first line of text is never part of it.
pub(super) fn start(lines: &[&str], sender_name: &str) -> usize {
    let Some(first) = lines.iter().position(|line| !line.is_empty()) else {
        return lines.len();
    };
    let name = sender_name.to_lowercase();
    let is_name = |line: &str| {
        let line = line.to_lowercase();
        !line.is_empty() && (line == name || name.split([' ', ',']).any(|part| part == line))
    };
    // In the first paragraph, a whole sentence with an address or a link in it is still part of the
    // message.
    let gap = lines
        .iter()
        .skip(first)
        .position(|line| line.is_empty())
        .map_or(lines.len(), |gap| first + gap);
    let starts_contact_details = |at: usize| {
        lines[at - 1].is_empty()
            && !STARTS_WITH_CELL.is_match(lines[at])
            && !GREETING.is_match(lines[at])
            && lines
                .get(at..at + 2)
                .is_some_and(|pair| pair.iter().all(|line| is_label(line)))
    };
    let sign = |&at: &usize| {
        let line = lines[at];
        (SIGN_OFF.is_match(line) && !GREETING.is_match(line))
            || is_name(line)
            || starts_contact_details(at)
            || ((at > gap || is_label(line)) && SIGNATURE.is_match(line))
    };
    // A HexWorld link is the point of the mail, and not a web address in a signature.
    (first + 1..lines.len())
        .filter(|&at| !lines[at].contains("hexworld.org"))
        .find(sign)
        .unwrap_or(lines.len())
}

/// Whether a line looks like a name, a job title or part of an address, rather than a sentence or a
/// command.
fn is_label(line: &str) -> bool {
    !line.is_empty()
        && line.split(' ').count() <= 6
        && !line.contains(['!', '?'])
        && !line.ends_with('.')
        && (!line.starts_with(char::is_lowercase)
            || line.contains(['@', '/'])
            || line.starts_with("www."))
}
