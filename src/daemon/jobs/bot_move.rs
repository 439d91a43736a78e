//! Finding the bot's move in one game, with our own engine or with one that the operator has added.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::club::{PlayerSettings, StoredGame};
use crate::config::{Bot, ExtraLevel};
use crate::draw::{Diagram, Drawn, Orientation, View};
use crate::engine::{self, Evaluator, Links, MoveOptions, Position};
use crate::gtp_client::{Client, KillSwitch};
use crate::hex::{Cell, Color, DialStep, Game, Level, Move, Seat};
use crate::referee::BotMove;
use crate::wording::Language;

/// All that is needed to find the bot's move in one game.
pub struct MoveJob {
    stored: StoredGame,
    position: Position,
    level: Level,
    move_time: Duration,
    extra: Option<ExtraLevel>,
    /// The settings and the language of the bot's opponent, for whom the board is drawn.
    settings: PlayerSettings,
    language: Arc<Language>,
}

impl MoveJob {
    /// `None` once the game is over.
    pub fn of(
        stored: StoredGame,
        level: Level,
        bot: &Bot,
        settings: PlayerSettings,
        language: Arc<Language>,
    ) -> Option<MoveJob> {
        Some(MoveJob {
            position: Position::of(&stored.game)?,
            stored,
            level,
            move_time: bot.move_time,
            extra: bot.extra_levels.get(&level).cloned(),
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
        let draws = engine::is_quick(self.level.step()) && self.settings.pictures;
        let drawn = draws.then(|| draw_ahead(game, mv, self.settings, &self.language));
        BotMove {
            game: id,
            revision,
            mv,
            is_proved_win,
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

    fn ask_extra_level(&self, engines: &KillSwitch) -> Option<Move> {
        // Our own engine makes the opening move and decides on the swap, because engines disagree
        // on how to swap.
        if !matches!(self.level, Level::Extra(_))
            || engine::opening_move(&self.position, self.seed()).is_some()
        {
            return None;
        }
        let extra = self.extra.as_ref().context("it is no longer in the config");
        match extra.and_then(|extra| ask_engine(extra, &self.position, engines)) {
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

/// Asks an extra level's engine for a move. The program is started for this one move, so it holds
/// no memory while people think, and has no state that could go stale.
fn ask_engine(level: &ExtraLevel, position: &Position, engines: &KillSwitch) -> Result<Cell> {
    let deadline = Instant::now() + level.timeout;
    let mut client = Client::start_under(engines, &level.program, deadline)?;
    client.new_game(position.board.size(), deadline)?;
    for (color, cell) in in_playing_order(position) {
        client.play(color, cell, deadline)?;
    }
    client
        .generate(&position.board, position.to_move, deadline)?
        .context("it resigned")
}

/// The stones in alternating colours with the newest last, because some engines insist on that
/// order.
fn in_playing_order(position: &Position) -> Vec<(Color, Cell)> {
    let mut stones = Vec::new();
    for (turn, color) in [(0, position.to_move.other()), (1, position.to_move)] {
        let mut cells: Vec<Cell> = position.board.stones_of(color).collect();
        cells.sort_by_key(|&cell| Some(cell) != position.last);
        for (age, cell) in cells.into_iter().enumerate() {
            stones.push((2 * age + turn, color, cell));
        }
    }
    stones.sort_by_key(|&(age, ..)| age);
    stones
        .into_iter()
        .rev()
        .map(|(_, color, cell)| (color, cell))
        .collect()
}
