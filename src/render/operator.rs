//! What the operator is told, and what players are told of the operator's decisions.

use std::fmt;

use super::{Block, Letter};
use crate::clock::{self, Timestamp};

pub enum Decision<'a> {
    Banned,
    Unbanned,
    Renamed(&'a str),
    Voided,
    Moved { rung: u32 },
    Reason(&'a str),
}

impl fmt::Display for Decision<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Decision::Banned => write!(
                f,
                "The organiser has banned you. Your games in progress are void, and I will no longer answer your mail."
            ),
            Decision::Unbanned => {
                write!(
                    f,
                    "The organiser has lifted your ban. Reply `help` to start again."
                )
            }
            Decision::Renamed(name) => write!(f, "The organiser has changed your name to {name}."),
            Decision::Voided => write!(f, "The organiser has ended this game without a result."),
            Decision::Moved { rung } => {
                write!(
                    f,
                    "The organiser has moved you to rung {rung} of the ladder."
                )
            }
            Decision::Reason(reason) => write!(f, "The organiser's reason: {reason}"),
        }
    }
}

/// Blank lines in `text` part its paragraphs, and each item of a list starts a new one.
pub fn announcement(letter: &mut Letter, text: &str) {
    letter.blocks.push(Block::Headline(
        "A message from the organiser, to all players:".to_owned(),
    ));
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let is_item = |line: &str| {
        ["- ", "* ", ". ", ") "]
            .iter()
            .any(|mark| line.trim_start_matches(char::is_numeric).starts_with(mark))
    };
    let paragraphs = lines
        .split(|line| line.is_empty())
        .flat_map(|lines| lines.chunk_by(|_, next| !is_item(next)));
    paragraphs.for_each(|lines| letter.say(lines.join(" ")));
}

pub fn alert(letter: &mut Letter, kind: &str, detail: &str, since: Timestamp) {
    if letter.blocks.is_empty() {
        letter.say(
            "Your hexpost server needs a look. This is the only mail about it, unless it is mended and comes back. \
             `hexpost check` shows how things stand.",
        );
    }
    letter.blocks.push(Block::Headline(format!(
        "Since {} ({kind}): {detail}.",
        clock::in_utc(since)
    )));
}
