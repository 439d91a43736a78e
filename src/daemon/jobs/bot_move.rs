//! Finding the bot's move in one game, with our own engine or with one that the operator has added.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::club::{PlayerSettings, StoredGame};
use crate::draw::{Diagram, Drawn, Orientation, View};
use crate::engine::{self, Evaluator, Links, MoveOptions, Position};
use crate::gtp_client::ExternalEngine;
use crate::hex::{Cell, DialStep, Game, Level, Move, Seat};
use crate::referee::BotMove;
use crate::wording::Language;

/// All that is needed to find the bot's move in one game.
pub struct MoveJob {
    stored: StoredGame,
    position: Position,
    level: Level,
    move_time: Duration,
    extra: Option<Arc<ExternalEngine>>,
    /// The settings and the language of the bot's opponent, for whom the board is drawn.
    settings: PlayerSettings,
    language: Arc<Language>,
}

impl MoveJob {
    /// `None` once the game is over.
    pub fn of(
        stored: StoredGame,
        level: Level,
        move_time: Duration,
        extra: Option<Arc<ExternalEngine>>,
        settings: PlayerSettings,
        language: Arc<Language>,
    ) -> Option<MoveJob> {
        Some(MoveJob {
            position: Position::of(&stored.game)?,
            stored,
            level,
            move_time,
            extra,
            settings,
            language,
        })
    }

    /// The time for an extra level's engine, plus the time that ours needs if that one fails.
    pub fn time_limit(&self) -> Duration {
        self.move_time
            + self
                .extra
                .as_ref()
                .map_or(Duration::ZERO, |extra| extra.longest_wait())
    }

    pub fn play(self, deadline: Instant) -> BotMove {
        let answer = self.ask_extra_level();
        if let Some(Err(error)) = &answer
            && !self.extra.as_ref().is_some_and(|it| it.is_shut_down())
        {
            let level = self.level;
            tracing::warn!("master moves for the {level} level, because {error:#}");
        }
        let mv = match answer {
            Some(Ok(cell)) => Move::Place(cell),
            _ => self.search(deadline),
        };
        let is_proved_win = self.is_proved_win(mv);
        let StoredGame {
            id, revision, game, ..
        } = self.stored;
        let draws = engine::is_quick(self.level.step()) && self.settings.pictures;
        let drawn = draws.then(|| draw_ahead(game, mv, self.settings, &self.language));
        BotMove {
            game: id,
            revision,
            mv,
            is_proved_win,
            stands_in_for: matches!(answer, Some(Err(_))).then_some(self.level),
            drawn: drawn.flatten().map(Arc::new),
        }
    }

    /// Whether this move gives the bot a connection that cannot be broken, so that it may claim the
    /// win. Steps below `club` never claim, because they do not see such a connection and might
    /// still lose it.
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

    /// The move of an extra level's engine. `None` if the move is our own engine's to make: at its
    /// own levels, and for the opening move and the swap, because engines disagree on how to swap.
    fn ask_extra_level(&self) -> Option<Result<Cell>> {
        let is_asked = matches!(self.level, Level::Extra(_))
            && engine::opening_move(&self.position, self.seed()).is_none();
        is_asked.then(|| {
            let extra = self.extra.as_ref().context("it is no longer in the config");
            extra?.choose(&self.position)?.context("it resigned")
        })
    }

    /// Searches with our own engine. If that panics, the bot plays any free cell, so that the game
    /// can go on.
    fn search(&self, deadline: Instant) -> Move {
        let level = self.level;
        let options = MoveOptions {
            step: level.step(),
            move_time: self
                .move_time
                .min(deadline.saturating_duration_since(Instant::now())),
            threads: 1,
            seed: self.seed(),
            evaluator: Evaluator::default(),
        };
        let position = &self.position;
        if let Ok(Some(mv)) = catch_unwind(|| engine::choose(position, options)) {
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

/// Draws the board after this move. Drawing costs more than a quick move, so it is done here and
/// not on the referee's only thread. If it fails, the referee draws the board itself.
fn draw_ahead(
    mut game: Game,
    mv: Move,
    settings: PlayerSettings,
    language: &Language,
) -> Option<Drawn> {
    game.play(mv).ok()?;
    let view = View {
        orientation: Orientation::of(settings),
        colors: settings.colors,
        own: Some(game.color_of(Seat::of_move(game.moves().len()))),
    };
    let draw = || Drawn::new(Diagram::of(&game), view, language);
    catch_unwind(AssertUnwindSafe(draw)).ok()?.ok()
}
