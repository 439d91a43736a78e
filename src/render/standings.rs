//! The ladder and the rating list.

use super::{Block, Letter, Obstacle, counted};
use crate::ladder::Rating;

/// A long list shows its top, and the rows around the reader.
const TOP: usize = 100;
const AROUND: usize = 50;
const PROVISIONAL: &str = "A question mark is a provisional rating, from few games.";

pub struct LadderRow {
    pub name: String,
    pub rating: String,
    pub is_reader: bool,
    /// Within the reader's reach: whether a challenge is open, or what is in its way.
    pub challenge: Option<Result<(), Obstacle>>,
}

/// Such as `1662?`.
pub fn rating(rating: Rating, provisional_deviation: u16) -> String {
    format!(
        "{:.0}{}",
        rating.value,
        if rating.is_provisional(provisional_deviation) {
            "?"
        } else {
            ""
        }
    )
}

/// `history` has the reader's latest changes, each as a time and the rungs before and after.
pub fn ladder(
    letter: &mut Letter,
    rows: &[LadderRow],
    history: &[(String, Option<u32>, Option<u32>)],
) {
    let reader = rows.iter().position(|row| row.is_reader);
    let cells = rows.iter().map(|row| {
        let remark = match &row.challenge {
            _ if row.is_reader => " (you)".to_owned(),
            Some(Ok(())) => " (you may challenge)".to_owned(),
            Some(Err(why)) => format!(" (not now: {why})"),
            None => String::new(),
        };
        format!("{} {}{remark}", row.name, row.rating)
    });
    ranked(letter, cells, reader, "Nobody is on the ladder yet.");
    let target = rows.iter().find(|row| row.challenge == Some(Ok(())));
    letter.say(match (reader, target) {
        (None, _) => "Reply `ladder join` to enter at the bottom.".to_owned(),
        (_, Some(row)) => {
            format!(
                "To start a game for a rung, reply for example `ladder challenge {}`.",
                row.name
            )
        }
        _ => "There is nobody for you to challenge just now.".to_owned(),
    });
    let change = |(when, from, to): &(String, Option<u32>, Option<u32>)| match (from, to) {
        (Some(from), Some(to)) => format!("{when}: from rung {from} to {to}"),
        (None, Some(to)) => format!("{when}: joined on rung {to}"),
        _ => format!("{when}: left"),
    };
    if !history.is_empty() {
        letter.blocks.push(Block::Details(
            ["Your latest changes".to_owned()]
                .into_iter()
                .chain(history.iter().map(change))
                .collect(),
        ));
    }
}

/// Each row has a name, a rating and a number of games.
pub fn ratings(letter: &mut Letter, rows: &[(String, String, u32)], reader: Option<usize>) {
    let cells = rows
        .iter()
        .map(|(name, rating, games)| format!("{name} {rating}, {}", counted(*games, "game")));
    ranked(letter, cells, reader, "Nobody has played a rated game yet.");
}

fn ranked(
    letter: &mut Letter,
    cells: impl ExactSizeIterator<Item = String>,
    reader: Option<usize>,
    if_empty: &str,
) {
    let total = cells.len();
    let shown = |at: &usize| {
        *at < TOP
            || reader.is_some_and(|reader| {
                (reader.saturating_sub(AROUND)..reader + AROUND / 5).contains(at)
            })
    };
    let rows: Vec<_> = cells
        .enumerate()
        .filter(|(at, _)| shown(at))
        .map(|(at, cell)| ((at + 1).to_string(), cell))
        .collect();
    if rows.is_empty() {
        return letter.say(if_empty);
    }
    let cut = if rows.len() < total {
        format!("These are {} of {total} players. ", rows.len())
    } else {
        String::new()
    };
    letter.blocks.push(Block::Table(rows));
    letter.say(format!("{cut}{PROVISIONAL}"));
}
