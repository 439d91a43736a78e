//! Finding the bot's move in one game.

use std::panic::catch_unwind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;

use super::extra_level;
use crate::club::StoredGame;
use crate::config::{Bot, ExtraLevel};
use crate::draw::{Diagram, Drawn, View};
use crate::engine::{self, Evaluator, Limits, Links, Position};
use crate::gtp_client::KillSwitch;
use crate::hex::{DialStep, Game, Level, Move, Seat};
use crate::referee::BotMove;

pub struct Turn {
    stored: StoredGame,
    position: Position,
    level: Level,
    move_time: Duration,
    extra: Option<ExtraLevel>,
}

impl Turn {
    /// `None` once the game is over.
    pub fn of(stored: StoredGame, level: Level, bot: &Bot) -> Option<Turn> {
        Some(Turn {
            position: Position::of(&stored.game)?,
            stored,
            level,
            move_time: bot.move_time,
            extra: bot.extra_levels.get(&level).cloned(),
        })
    }

    /// If the operator's engine uses up its time and fails, ours still needs its own.
    pub fn time_limit(&self) -> Duration {
        self.move_time
            + self
                .extra
                .as_ref()
                .map_or(Duration::ZERO, |extra| extra.timeout)
    }

    pub fn play(self, deadline: Instant, engines: &KillSwitch) -> BotMove {
        let mv = self
            .ask_extra_level(engines)
            .unwrap_or_else(|| self.search(deadline));
        let is_proved_win = self.is_proved_win(mv);
        let StoredGame {
            id, revision, game, ..
        } = self.stored;
        let drawn = engine::is_quick(self.level.step()).then(|| draw_ahead(game, mv));
        BotMove {
            game: id,
            revision,
            mv,
            is_proved_win,
            drawn: drawn.flatten().map(Arc::new),
        }
    }

    /// The steps below `club` do not see such a connection, and might yet throw it away.
    fn is_proved_win(&self, mv: Move) -> bool {
        let Move::Place(cell) = mv else {
            return false;
        };
        let Position {
            board,
            to_move,
            swap,
            ..
        } = &self.position;
        let is_connected = || {
            Links::of(&board.with_stone(cell, *to_move), *to_move)
                .connection
                .is_some()
        };
        self.level.step() >= DialStep::CLUB
            && !swap
            && self.stored.bot_terms.claim.is_none()
            && catch_unwind(is_connected).unwrap_or(false)
    }

    /// The same position in the same game gets the same seed, so a restart does not change the
    /// move.
    fn seed(&self) -> u64 {
        let StoredGame {
            id,
            moved_at,
            revision,
            ..
        } = self.stored;
        (id.0 as u64) << 32 ^ (moved_at as u64) << 10 ^ revision as u64
    }

    fn ask_extra_level(&self, engines: &KillSwitch) -> Option<Move> {
        // Engines disagree on how to swap, so that stays with ours.
        if !matches!(self.level, Level::Extra(_))
            || engine::opening_move(&self.position, self.seed()).is_some()
        {
            return None;
        }
        let extra = self.extra.as_ref().context("it is no longer in the config");
        match extra.and_then(|extra| extra_level::ask(extra, &self.position, engines)) {
            Ok(cell) => Some(Move::Place(cell)),
            Err(_) if engines.is_pulled() => None,
            Err(error) => {
                tracing::warn!(
                    "master moves for the {} level, because {error:#}",
                    self.level
                );
                None
            }
        }
    }

    /// A fault in the search costs the bot a good move, never the player their game.
    fn search(&self, deadline: Instant) -> Move {
        let level = self.level;
        let limits = Limits {
            step: level.step(),
            move_time: self
                .move_time
                .min(deadline.saturating_duration_since(Instant::now())),
            threads: 1,
            seed: self.seed(),
            evaluator: Evaluator::default(),
        };
        if let Ok(Some(mv)) = catch_unwind(|| engine::choose(&self.position, limits)) {
            return mv;
        }
        tracing::error!("the {level} level failed to find a move, and plays the first free cell");
        self.position
            .board
            .free_cells()
            .next()
            .map_or(Move::Swap, Move::Place)
    }
}

/// The picture costs more than a quick move, and the referee has only one thread. After a fault
/// here, the referee draws the picture itself.
fn draw_ahead(mut game: Game, mv: Move) -> Option<Drawn> {
    game.play(mv).ok()?;
    let view = View {
        own: Some(game.color_of(Seat::of_move(game.moves().len()))),
        ..View::default()
    };
    catch_unwind(|| Diagram::of(&game).drawn(view)).ok()?.ok()
}
