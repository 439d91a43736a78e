//! Finding where a signature starts when no `--` marks it.

use std::sync::LazyLock;

use regex::Regex;

use super::text::pattern;

/// A few words and a comma, as in `Kind regards,`, or a dash and a name.
static SIGN_OFF: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(?:[\p{L}\p{M}']+ ?){1,4}[,，、]|[-–—~]{1,2} ?\p{Lu}[\p{L}.]*(?: \p{Lu}[\p{L}.]*)?)$")
});

/// A phone number, a web or mail address, a row of titles, a mail program's advertisement or a legal notice.
static SIGNATURE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\+?\d(?:[ ().-]{0,2}\d){8}|www\.|https?://|\w@\w+\.\w| [|·•] |^sent (?:from|with|via|using) ",
        r"|\b(?:iphone|ipad|android|galaxy|huawei|xperia|blackberry|outlook|yahoo mail|proton ?mail)\b",
        r"|\b(?:confidential|intended recipient)",
    ))
});

/// The index of the first line of the signature, or the number of lines. The first line is never part of it.
pub(super) fn start(lines: &[&str], sender_name: &str) -> usize {
    let Some(first) = lines.iter().position(|line| !line.is_empty()) else { return lines.len() };
    let name = sender_name.to_lowercase();
    let is_name = |line: &str| {
        let line = line.to_lowercase();
        !line.is_empty() && (line == name || name.split([' ', ',']).any(|part| part == line))
    };
    let is_brief = |line: &&str| !line.ends_with(['.', '!', '?']) && line.split(' ').count() <= 5;
    // In the first paragraph, a whole sentence with an address or a link in it is still part of the message.
    let gap =
        lines.iter().skip(first).position(|line| line.is_empty()).map_or(lines.len(), |gap| first + gap);
    let set_apart =
        |at: usize| at > gap || (lines[at].split(' ').count() <= 6 && !lines[at].contains(['!', '?']));
    let sign = |&at: &usize| {
        SIGN_OFF.is_match(lines[at]) || is_name(lines[at]) || set_apart(at) && SIGNATURE.is_match(lines[at])
    };
    let Some(found) = (first + 1..lines.len()).find(sign) else { return lines.len() };
    // Brief lines above it in a paragraph of its own are the name and the job title.
    let paragraph =
        lines[first..found].iter().rposition(|line| line.is_empty()).map(|blank| first + blank + 1);
    paragraph
        .filter(|&top| !SIGN_OFF.is_match(lines[found]) && lines[top..found].iter().all(is_brief))
        .unwrap_or(found)
}
