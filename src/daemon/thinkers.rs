//! The threads on which the bot thinks.

use std::collections::HashMap;
use std::panic::catch_unwind;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::extra_level;
use crate::config::{Bot, ExtraLevel};
use crate::engine::{self, Guide, Limits, Position};
use crate::hex::{Level, Move};
use crate::referee::BotTurn;
use crate::store::{self, Store};

pub(super) struct Thought {
    pub turn: BotTurn,
    pub mv: Move,
}

pub(super) struct Thinkers {
    bot: Bot,
    deliver: Arc<dyn Fn(Thought) + Send + Sync>,
    /// The games that are being thought about, each with whether its level is a quick one.
    busy: HashMap<i64, bool>,
    /// Games whose record cannot be read, which have been reported once.
    damaged: Vec<i64>,
}

impl Thinkers {
    pub fn new(bot: Bot, deliver: impl Fn(Thought) + Send + Sync + 'static) -> Thinkers {
        Thinkers { bot, deliver: Arc::new(deliver), busy: HashMap::new(), damaged: Vec::new() }
    }

    /// Gives each free thread the game that has waited longest, and says whether any thread is at work.
    ///
    /// The quick levels have a thread to themselves, so that a beginner never waits behind a master.
    pub fn assign(&mut self, store: &Store) -> Result<bool> {
        for (game, level) in store.read().games_for_bot()? {
            let quick = engine::is_quick(level);
            let threads = if quick { 1 } else { self.bot.threads };
            let full = self.busy.values().filter(|&&other| other == quick).count() >= threads;
            if full || self.busy.contains_key(&game) || self.damaged.contains(&game) {
                continue;
            }
            let record = match store.read().game(game) {
                Err(error) if store::cure_for(&error).is_none() => {
                    tracing::error!("the bot cannot play: {error:#}");
                    self.damaged.push(game);
                    continue;
                }
                record => record?,
            };
            let Some(position) = Position::of(&record.game) else { continue };
            let turn = BotTurn { game, revision: record.revision };
            // The same position in the same game gets the same seed, so a restart does not change the bot's mind.
            let seed = (game as u64) << 32 ^ (record.moved_at as u64) << 10 ^ record.revision as u64;
            let limits =
                Limits { level, move_time: self.bot.move_time, threads: 1, seed, guide: Guide::default() };
            let (deliver, extra) = (Arc::clone(&self.deliver), self.bot.extra_levels.get(&level).cloned());
            std::thread::Builder::new()
                .spawn(move || deliver(Thought { turn, mv: think(&position, limits, extra.as_ref()) }))?;
            self.busy.insert(game, quick);
        }
        Ok(!self.busy.is_empty())
    }

    pub fn release(&mut self, thought: &Thought) {
        self.busy.remove(&thought.turn.game);
    }
}

/// A fault in the search costs the bot a good move, never the player their game.
fn think(position: &Position, limits: Limits, extra: Option<&ExtraLevel>) -> Move {
    // Engines disagree on how to swap, so that stays with ours.
    if matches!(limits.level, Level::Extra(_)) && engine::opening_move(position, limits.seed).is_none() {
        match extra
            .context("it is no longer in the config")
            .and_then(|extra| extra_level::ask(extra, position))
        {
            Ok(cell) => return Move::Place(cell),
            Err(error) => tracing::warn!("master moves for the {} level, because {error:#}", limits.level),
        }
    }
    catch_unwind(|| engine::choose(position, limits)).ok().flatten().unwrap_or_else(|| {
        tracing::error!("the {} level failed to find a move, and plays the first free cell", limits.level);
        position.board.free_cells().next().map_or(Move::Swap, Move::Place)
    })
}
