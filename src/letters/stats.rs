//! The answer to `stats`: a player's step on the bot's dial, their results and their progress.

use std::collections::BTreeMap;

use super::letter::{Block, Letter};
use super::names::full_name;
use crate::club::{PastResult, Side};
use crate::draw::{Chart, Progress};
use crate::hex::{DialStep, Level, Size};
use crate::wording::{Message, messages};

/// The chart shows this many games, which fit across a plain-text mail.
const GAMES_IN_CHART: usize = 40;

messages! {
    StatsStep { level: u8, highest: u8 },
    StatsNoStep,
    StatsNoGames,
    StatsOpponent { size: Size, opponent: Message },
    StatsPeople,
    StatsScore { won: usize, lost: usize },
    StatsLegend,
}

/// Writes the answer. `results` are sorted oldest first.
pub fn stats(letter: &mut Letter, step: Option<DialStep>, results: &[PastResult]) {
    match step {
        Some(step) => letter.headline(StatsStep {
            level: step.number(),
            highest: DialStep::MASTER.number(),
        }),
        None => letter.headline(StatsNoStep),
    }
    if results.is_empty() {
        letter.say(StatsNoGames);
        return;
    }
    letter.add(Block::Table(record_by_size_and_level(results)));
    let on_dial = |result: &PastResult| match result.level? {
        Level::Step(step) => Some((step.number(), result.won)),
        Level::Extra(_) => None,
    };
    let mut games: Vec<_> = results.iter().filter_map(on_dial).collect();
    games.drain(..games.len().saturating_sub(GAMES_IN_CHART));
    if !games.is_empty() {
        letter.add(Block::Chart(Chart::of_progress(Progress { games })));
        letter.say(StatsLegend);
    }
}

fn record_by_size_and_level(results: &[PastResult]) -> Vec<(Message, Message)> {
    let mut groups: BTreeMap<_, Vec<&PastResult>> = BTreeMap::new();
    for result in results {
        let group = groups.entry((result.size.side(), result.level));
        group.or_default().push(result);
    }
    let row = |games: Vec<&PastResult>| {
        let PastResult { size, level, .. } = *games[0];
        let opponent = level.map_or(StatsPeople.into(), |level| full_name(&Side::Bot(level)));
        let won = games.iter().filter(|game| game.won).count();
        let lost = games.len() - won;
        (
            StatsOpponent { size, opponent }.into(),
            StatsScore { won, lost }.into(),
        )
    };
    groups.into_values().map(row).collect()
}
