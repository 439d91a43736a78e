//! The wording of the letters.

mod advice;
#[cfg(test)]
mod echo;
mod game;
mod guide;
mod html;
mod lessons;
mod notice;
mod operator;
mod plain;
mod profile;
mod refusal;
mod standings;

pub use advice::{advice, openings, review};
pub use game::{Between, GameView, Stage, terms};
pub use guide::{help, rules};
pub use lessons::{exercise, exercise_subject, introduction, lesson_list, ruling};
pub use notice::Notice;
pub use operator::{Decision, alert, announcement};
pub use profile::Profile;
pub use refusal::{Obstacle, Refusal};
pub use standings::{LadderRow, ladder, rating, ratings};

use crate::clock::{DAY, HOUR};
use crate::draw::{Chart, Diagram, Drawn};
use crate::mail::{Attached, without_secrets};

const MAX_CHAT_CHARS: usize = 2_000;
/// Enough for a review. Further boards are sent as text.
const MAX_PICTURES: usize = 5;

/// What a mail says, before it is laid out as text and as HTML.
#[derive(Clone, Debug, Default)]
pub struct Letter {
    pub blocks: Vec<Block>,
    /// What follows from a game's result, to be said once the result has been.
    pub consequences: Vec<String>,
    pub attachments: Vec<Attached>,
}

#[derive(Clone, Debug)]
pub enum Block {
    /// Backticks mark what the reader can type.
    Paragraph(String),
    /// The one sentence not to be missed.
    Headline(String),
    /// Lines of small print, each short enough not to wrap.
    Details(Vec<String>),
    /// A term and what it means, a row each.
    Table(Vec<(String, String)>),
    Board(Diagram),
    Chart(Chart),
    /// What it is for, and its address.
    Link(&'static str, String),
    /// Another player's own words, in short lines.
    Chat(Vec<String>),
}

impl Letter {
    pub fn say(&mut self, text: impl ToString) {
        self.blocks.push(Block::Paragraph(text.to_string()));
    }

    /// Passes on what another player wrote, without keys or addresses.
    pub fn relay(&mut self, from: &str, text: &str) {
        let mut safe = text
            .lines()
            .map(without_secrets)
            .collect::<Vec<_>>()
            .join("\n");
        if let Some((end, _)) = safe.char_indices().nth(MAX_CHAT_CHARS) {
            safe.replace_range(end.., " [cut]");
        }
        self.say(format!("{from} says:"));
        self.blocks.push(Block::Chat(
            plain::wrap(safe.trim(), plain::WIDTH - 2)
                .lines()
                .map(str::to_owned)
                .collect(),
        ));
    }

    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter_map(|block| {
            if let Block::Paragraph(text) = block {
                Some(&text[..])
            } else {
                None
            }
        })
    }

    /// The PNGs of the letter's first boards and charts.
    pub fn pictures(&self, ready: Option<&Drawn>) -> anyhow::Result<Vec<Vec<u8>>> {
        let pictures = self.blocks.iter().filter_map(|block| match block {
            Block::Board(diagram) => {
                let ready = ready.filter(|ready| ready.diagram == *diagram);
                Some(ready.map_or_else(|| diagram.png(), |ready| Ok(ready.png.clone())))
            }
            Block::Chart(chart) => Some(chart.draw()),
            _ => None,
        });
        pictures.take(MAX_PICTURES).collect()
    }
}

/// `1 day`, `2 days`.
pub fn counted(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `6 days 23 hours`, rounded down.
fn duration(seconds: i64) -> String {
    match (seconds / DAY, seconds % DAY / HOUR) {
        (0, 0) => counted(seconds / 60, "minute"),
        (0, hours) => counted(hours, "hour"),
        (days, 0) => counted(days, "day"),
        (days, hours) => format!("{} {}", counted(days, "day"), counted(hours, "hour")),
    }
}
