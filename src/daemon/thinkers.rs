//! The threads on which the bot thinks.

use std::collections::HashMap;
use std::panic::catch_unwind;
use std::sync::{Arc, mpsc};

use anyhow::{Context, Result};

use super::extra_level;
use crate::config::{Bot, ExtraLevel};
use crate::draw::{Diagram, Drawn};
use crate::engine::{self, Guide, Limits, Position};
use crate::hex::{Game, Level, Move};
use crate::referee::BotMove;
use crate::store::{self, Store};

/// How many games the quick levels' thread is given ahead, so that it never waits for the referee.
const QUICK_QUEUE: usize = 512;

type Work = Box<dyn FnOnce() + Send>;

pub(super) struct Thinkers {
    bot: Bot,
    deliver: Arc<dyn Fn(BotMove) + Send + Sync>,
    /// The quick levels have a thread to themselves, so that a beginner never waits behind a master.
    quick_lane: Option<mpsc::Sender<Work>>,
    /// The games that are being thought about, each with whether its level is a quick one.
    busy: HashMap<i64, bool>,
    /// Games whose record cannot be read, which have been reported once.
    damaged: Vec<i64>,
}

impl Thinkers {
    pub fn new(bot: Bot, deliver: impl Fn(BotMove) + Send + Sync + 'static) -> Thinkers {
        Thinkers {
            bot,
            deliver: Arc::new(deliver),
            quick_lane: None,
            busy: HashMap::new(),
            damaged: Vec::new(),
        }
    }

    /// Gives each free thread the games that have waited longest, and says whether any thread is at work.
    pub fn assign(&mut self, store: &Store) -> Result<bool> {
        for (quick, places) in [(true, QUICK_QUEUE), (false, self.bot.threads)] {
            let room = places - self.busy.values().filter(|&&other| other == quick).count();
            let wanted = |game, level| {
                engine::is_quick(level) == quick
                    && !self.busy.contains_key(&game)
                    && !self.damaged.contains(&game)
            };
            for (game, level) in store.read().games_for_bot(wanted, room)? {
                let Some(work) = self.work_on(store, game, level)? else {
                    continue;
                };
                if quick {
                    self.queue(work)?;
                } else {
                    std::thread::Builder::new().spawn(work)?;
                }
                self.busy.insert(game, quick);
            }
        }
        Ok(!self.busy.is_empty())
    }

    fn work_on(&mut self, store: &Store, game: i64, level: Level) -> Result<Option<Work>> {
        let record = match store.read().game(game) {
            Err(error) if store::cure_for(&error).is_none() => {
                tracing::error!("the bot cannot play: {error:#}");
                self.damaged.push(game);
                return Ok(None);
            }
            record => record?,
        };
        let Some(position) = Position::of(&record.game) else {
            return Ok(None);
        };
        let revision = record.revision;
        // The same position in the same game gets the same seed, so a restart does not change the bot's mind.
        let seed = (game as u64) << 32 ^ (record.moved_at as u64) << 10 ^ revision as u64;
        let limits = Limits {
            level,
            move_time: self.bot.move_time,
            threads: 1,
            seed,
            guide: Guide::default(),
        };
        let (deliver, extra) = (
            Arc::clone(&self.deliver),
            self.bot.extra_levels.get(&level).cloned(),
        );
        Ok(Some(Box::new(move || {
            let mv = think(&position, limits, extra.as_ref());
            let drawn = engine::is_quick(level)
                .then(|| draw_ahead(record.game, mv))
                .flatten();
            deliver(BotMove {
                game,
                revision,
                mv,
                drawn,
            })
        })))
    }

    fn queue(&mut self, work: Work) -> Result<()> {
        let lane = match &mut self.quick_lane {
            Some(lane) => lane,
            none => {
                let (lane, queue) = mpsc::channel::<Work>();
                std::thread::Builder::new()
                    .spawn(move || queue.into_iter().for_each(|work| work()))?;
                none.insert(lane)
            }
        };
        lane.send(work)
            .ok()
            .context("the bot's thread has crashed; nothing is lost, so start hexpost again")
    }

    pub fn release(&mut self, moves: &[BotMove]) {
        for mv in moves {
            self.busy.remove(&mv.game);
        }
    }
}

/// The picture costs more than a quick move, and the referee has only one thread. After a fault here, it draws its own.
fn draw_ahead(mut game: Game, mv: Move) -> Option<Drawn> {
    game.play(mv).ok()?;
    catch_unwind(|| Diagram::of(&game).drawn()).ok()?.ok()
}

/// A fault in the search costs the bot a good move, never the player their game.
fn think(position: &Position, limits: Limits, extra: Option<&ExtraLevel>) -> Move {
    // Engines disagree on how to swap, so that stays with ours.
    if matches!(limits.level, Level::Extra(_))
        && engine::opening_move(position, limits.seed).is_none()
    {
        match extra
            .context("it is no longer in the config")
            .and_then(|extra| extra_level::ask(extra, position))
        {
            Ok(cell) => return Move::Place(cell),
            Err(error) => tracing::warn!(
                "master moves for the {} level, because {error:#}",
                limits.level
            ),
        }
    }
    catch_unwind(|| engine::choose(position, limits))
        .ok()
        .flatten()
        .unwrap_or_else(|| {
            tracing::error!(
                "the {} level failed to find a move, and plays the first free cell",
                limits.level
            );
            position
                .board
                .free_cells()
                .next()
                .map_or(Move::Swap, Move::Place)
        })
}
