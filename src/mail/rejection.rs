//! Deciding whose fault it is that a mail was refused or has bounced.
//!
//! The SMTP stage and the enhanced status code (RFC 3463) decide. The words of the reply only count
//! where servers are known to use one code for several things, or to give none.

use std::sync::LazyLock;

use regex::Regex;

use super::key::ReplyKey;
use super::text::{pattern, printable};

const LONGEST_REASON: usize = 400;

/// Matches a code such as `5.1.1`, but not a part of an IP address such as `5.1.1.9`.
static ENHANCED_CODE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:^|[^0-9.])(([45])\.([0-7])\.([0-9]{1,3}))(?:$|[^0-9.]|\.(?:$|[^0-9]))")
});
static BASIC_CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[ (;])([45][0-9][0-9])(?:$|[ ):-])"));
/// Addresses are removed before the words are read, because somebody may be called `spam@`.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^ ]+@[^ ]+"));

static ABOUT_US: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"relay(?:ing)? (?:access )?(?:denied|not)|not permitted to relay|unable to relay",
        r"|authenticat|(?:sending|daily|hourly|submission|rate) ?(?:quota|limit)",
        r"|limit for sending|too many (?:messages|mails|emails)|storedrv\.submission",
        r"|(?:client host|sender|sender address|helo command) (?:rejected|verify|refused)",
        r"|send ?as|b(?:lock|lack) ?list|spamhaus|reputation|your (?:account|ip|domain)|outbound",
    ))
});
static NO_MAILBOX: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"no such (?:user|mailbox|recipient|address|person|account)|no mailbox",
        r"|(?:user|recipient|mailbox|address) (?:is )?(?:unknown|not found|does ?n[o']t exist)",
        r"|(?:unknown|invalid) (?:local )?(?:user|recipient|mailbox)|unrouteable address",
        r"|host or domain name not found|does ?n[o']t have an? [a-z.]+ account",
    ))
});
static MAILBOX_CLOSED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"mailbox (?:is )?(?:full|disabled|unavailable)|over ?quota|out of storage")
});
static ABOUT_CONTENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"spam|virus|malware|content|attachment|too (?:large|big|long)|message size")
});

/// The point at which a mail was rejected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// The answer to RCPT.
    Recipient,
    /// The answer to DATA, or to the data.
    Content,
    /// A report about a mail that had been accepted.
    Bounce,
}

/// What a rejection is caused by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    /// The address does not exist, so we soon stop trying.
    NoMailbox,
    /// Their mailbox is full or closed, or their server refuses us or cannot be reached.
    Recipient,
    /// This mail's size or content.
    Mail,
    /// Our account, quota, address or reputation.
    Us,
}

/// A refusal or a bounce of one mail.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub blame: Blame,
    pub is_permanent: bool,
    /// The status code, such as `5.1.1`. It is the same for two failures of the same kind.
    pub code: String,
    /// One line for the operator, without reply keys.
    pub reason: String,
}

impl Rejection {
    /// A failure that is not a server's reply.
    pub fn new(blame: Blame, is_permanent: bool, code: &str, reason: &str) -> Rejection {
        // A server may quote the Message-ID.
        let reason = printable(&ReplyKey::hide_in(reason));
        Rejection {
            blame,
            is_permanent,
            code: code.to_owned(),
            reason: reason.chars().take(LONGEST_REASON).collect(),
        }
    }

    /// What a server's reply means at this stage.
    pub fn of_reply(stage: Stage, is_permanent: bool, reply: &str) -> Rejection {
        let words = printable(reply).to_lowercase();
        let words = ADDRESS.replace_all(&words, " ");
        // x.0.0 says nothing, and a better code often follows it.
        let enhanced = ENHANCED_CODE
            .captures_iter(&words)
            .map(|found| found.extract::<4>().1)
            .find(|[_, _, subject, _]| *subject != "0");
        let status = enhanced
            .and_then(|[_, _, subject, detail]| subject.parse().ok().zip(detail.parse().ok()));
        let code = match enhanced {
            Some([code, ..]) => Some(code),
            None => BASIC_CODE
                .captures(&words)
                .map(|found| found.extract::<1>().1[0]),
        };
        let blame = if ABOUT_US.is_match(&words) {
            Blame::Us
        } else if !is_permanent {
            Blame::Recipient
        } else {
            status
                .and_then(|status| by_status(stage, status))
                .or_else(|| by_words(stage, &words))
                .unwrap_or_else(|| by_default(stage, status))
        };
        Rejection::new(blame, is_permanent, code.unwrap_or("none"), reply)
    }
}

/// The blame for the last two parts of an enhanced code, or `None` if servers use that code for
/// more than one thing.
fn by_status(stage: Stage, status: (u8, u16)) -> Option<Blame> {
    Some(match status {
        (1, 1 | 2 | 3 | 6 | 10 | 351) => Blame::NoMailbox,
        (1, 7..) | (2, 200..) | (4, 5) | (7, 8..) => Blame::Us,
        (2, 3) | (3, 4) | (6, _) => Blame::Mail,
        // The recipient has been accepted by this stage, so the full mailbox is our own, in which
        // the provider keeps a copy of each sent mail.
        (2, _) if stage == Stage::Content => Blame::Us,
        (2, 1 | 2) => Blame::Recipient,
        _ => return None,
    })
}

fn by_words(stage: Stage, words: &str) -> Option<Blame> {
    if stage != Stage::Content && NO_MAILBOX.is_match(words) {
        Some(Blame::NoMailbox)
    } else if stage != Stage::Content && MAILBOX_CLOSED.is_match(words) {
        Some(Blame::Recipient)
    } else if stage != Stage::Recipient && ABOUT_CONTENT.is_match(words) {
        Some(Blame::Mail)
    } else {
        None
    }
}

/// The blame when neither the code nor the words decide. An unclear refusal by our own server is
/// blamed on us, because the mail is then kept and tried again.
fn by_default(stage: Stage, status: Option<(u8, u16)>) -> Blame {
    match (stage, status) {
        (Stage::Bounce, _) | (Stage::Recipient, Some((1 | 2 | 4, _))) => Blame::Recipient,
        _ => Blame::Us,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The stage, the blame and the reply.
    const REPLIES: &str = "\
        rcpt nobody 550 5.1.1 <quota@example.org>: Recipient address rejected: User unknown
        rcpt nobody 550 No such user here
        rcpt nobody 550 5.7.1 <ann@example.org>: no such user
        rcpt theirs 552 5.2.2 The account is over its storage
        rcpt theirs 550 5.2.1 This account is disabled
        rcpt theirs 550 5.4.1 Recipient address rejected: Access denied
        rcpt theirs 450 4.7.1 Greylisted, come back later
        rcpt us 554 5.7.1 <ann@example.org>: Recipient address rejected: Access denied
        rcpt us 550 5.1.1 <hex@club.test>: Sender address rejected: User unknown
        rcpt us 504 5.5.2 <club>: need fully-qualified hostname
        rcpt us 550 Zugriff verweigert
        rcpt us 554 Host 5.1.1.9 is listed
        rcpt us 451 4.7.0 Rate limit exceeded
        data us 554 5.2.2 mailbox full
        data us 554 5.2.252 Denied
        data us 550 5.7.60 Client does not have permissions
        data us 550 5.4.5 Limite atteinte
        data us 554 5.7.1 Outbound spam detected
        data us 554 Transaction failed
        data mail 552 5.3.4 Too much
        data mail 554 5.6.0 Bare line feeds
        data mail 554 5.7.1 Looks like spam
        bounce nobody 5.1.10 RESOLVER.ADR.RecipientNotFound
        bounce nobody 5.1.351 Remote server returned unknown recipient
        bounce nobody 5.0.0 smtp; 550 5.1.1 gone
        bounce theirs 5.2.2 smtp; 554 mailbox full; STOREDRV.Deliver.Exception
        bounce theirs 4.4.7 Message expired
        bounce theirs 5.0.0 It did not work
        bounce us 5.7.708 Service unavailable
        bounce us 5.7.705 Tenant has exceeded threshold
        bounce us 5.1.8 Access denied
        bounce us 5.7.26 Policy
        bounce theirs 5.7.1 Not wanted";

    #[test]
    fn each_reply_is_blamed_on_the_right_party() {
        for line in REPLIES.lines() {
            let [stage, blame, reply] = line.trim().splitn(3, ' ').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            let stage = match stage {
                "rcpt" => Stage::Recipient,
                "data" => Stage::Content,
                _ => Stage::Bounce,
            };
            let blame = match blame {
                "nobody" => Blame::NoMailbox,
                "theirs" => Blame::Recipient,
                "mail" => Blame::Mail,
                _ => Blame::Us,
            };
            let is_permanent = stage == Stage::Bounce || reply.starts_with('5');
            let found = Rejection::of_reply(stage, is_permanent, reply);
            assert_eq!(found.blame, blame, "{line}");
        }
    }

    #[test]
    fn the_code_leaves_out_what_differs_between_recipients() {
        let code = |reply| Rejection::of_reply(Stage::Recipient, true, reply).code;
        assert_eq!(code("550 5.1.1 <ann@example.org> id 77"), "5.1.1");
        assert_eq!(code("permanent error (550): bob is not here"), "550");
    }
}
