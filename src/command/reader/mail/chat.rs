//! Which prose may be shown to an opponent.

use std::sync::LazyLock;

use regex::Regex;

use crate::command::reader::line::words::cells_in;
use crate::command::reader::line::{guess, pbem};
use crate::command::spelling::pattern;

/// `Warning: ...`, `[...]` or `*** ...`, as a gateway starts its banner.
static LABELLED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:[\[*#=!⚠]|[^ :]+(?: [^ :]+)? ?: )"));
/// What mail systems say about a mail.
static ABOUT_THE_MAIL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?-u:\b)(?:extern|phish|virus|viren|confidential|intended recipient|unsubscribe",
        r"|attachments|outside (?:of )?(?:the|your|our) (?:org|comp)|often get email|the sender",
        r"|before printing|registered (?:in|office)|scanned|with links|absender|afzender|expéditeur",
        r"|(?:this|diese|ce|cet|este|questo|dit|deze) (?:e-?mail|mail|message|nachricht|courriel",
        r"|correo|mensaje|messaggio|bericht))",
    ))
});

/// "Dear organisers" or "please report him", and not "the report is due".
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?:dear|hi|hello|(?:to|for|tell) the) organi[sz]ers?(?-u:\b)",
        r"|(?:^|(?:to|please|must) )report ",
    ))
});

pub(super) fn may_be_complaint(line: &str) -> bool {
    COMPLAINT.is_match(line) && !ABOUT_THE_MAIL.is_match(line)
}

/// Whether a line starts a banner or a footer. A sender's usual ones are gone by now, so this is
/// for the first mail that has them.
pub(super) fn starts_notice(line: &str, is_above_commands: bool) -> bool {
    (is_above_commands && LABELLED.is_match(line)) || ABOUT_THE_MAIL.is_match(line)
}

/// Whether a line is surely a mail system's own.
pub(super) fn is_banner(line: &str) -> bool {
    line.starts_with(char::is_uppercase) && ABOUT_THE_MAIL.is_match(line)
}

/// A mistyped `preview` or password is not for the opponent.
pub(super) fn is_private(line: &str) -> bool {
    pbem::may_hold_password(line)
        || (cells_in(line).next().is_some() && guess::mistyped(line).is_some())
}
