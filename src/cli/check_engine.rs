//! The part of `hexpost check` that tries the external engines, on positions with a known answer.

use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::check::Report;
use crate::config::Config;
use crate::engine::Position;
use crate::gtp_client::{EngineSettings, ExternalEngine};
use crate::hex::{Board, Cell, Color, Size};

/// Enough for an engine to try every free cell of the test position.
const VISITS: u64 = 500;
/// An engine that sees the win rates it higher than this.
const SURE_WIN: f32 = 0.9;

pub fn check_engines(config: &Config, report: &mut Report) -> Result<()> {
    for settings in config.bot.extra_levels.values() {
        let level = settings.level;
        let what = format!("level {level}");
        match missed_win(settings) {
            Err(error) => report.add(&what, Err(error.context(format!("{level} cannot play"))))?,
            Ok(missed) => {
                report.add(&what, largest_size(settings))?;
                // A level may be weak on purpose.
                if let Some(missed) = missed {
                    report.note(&what, &missed)?;
                }
            }
        }
    }
    if let Some(settings) = &config.coach_engine {
        let outcome = analysis(settings);
        let failure = || format!("{} cannot judge positions", settings.level);
        report.add("coach", outcome.with_context(failure))?;
    }
    Ok(())
}

/// A position in which the side to move wins at once on the returned cell, and loses otherwise.
/// No mirror image or turn of the board leaves that cell in place.
///
/// ```text
/// . V . . .
///  . V . . .
///   . V . . .
///    H * H H H
///     . V . . .
/// ```
fn win_in_one(to_move: Color) -> Result<(Position, Cell)> {
    let mut board = Board::new(Size::new(5)?);
    // With White to move, Black has played one more stone.
    let black = match to_move {
        Color::Black => "b1 b2 b3 b5",
        Color::White => "b1 b2 b3 b5 e1",
    };
    for (color, cells) in [(Color::Black, black), (Color::White, "a4 c4 d4 e4")] {
        for cell in cells.split(' ') {
            board.set(cell.parse()?, Some(color));
        }
    }
    let position = Position {
        board,
        to_move,
        last: None,
        swap: false,
    };
    Ok((position, "b4".parse()?))
}

/// Asks for a move of each colour. Returns a warning if one of them does not win.
fn missed_win(settings: &EngineSettings) -> Result<Option<String>> {
    let engine = ExternalEngine::new(settings.clone());
    for color in [Color::Black, Color::White] {
        let (position, win) = win_in_one(color)?;
        if engine.choose(&position)? != Some(win) {
            return Ok(Some(missed(color, win)));
        }
    }
    Ok(None)
}

fn missed(color: Color, win: Cell) -> String {
    format!(
        "it missed {color:?}'s win at {win} in a test; it must read a1 as the top left cell, \
         and have Black link top and bottom"
    )
}

fn largest_size(settings: &EngineSettings) -> Result<String> {
    let (level, size) = (settings.level, settings.largest_size);
    let engine = ExternalEngine::new(settings.clone());
    engine.try_size(size).with_context(|| {
        format!("{level} cannot play on {size}; set `largest_size` to the largest that it can")
    })?;
    Ok(format!("it makes legal moves, and accepts {size}"))
}

fn analysis(settings: &EngineSettings) -> Result<String> {
    let engine = ExternalEngine::new(settings.clone());
    for color in [Color::Black, Color::White] {
        let (position, win) = win_in_one(color)?;
        let moves = engine.analyse(&position, VISITS, Instant::now() + settings.timeout)?;
        let best = moves.first().filter(|best| best.cell == win);
        let chance = best.with_context(|| missed(color, win))?.chance;
        ensure!(
            chance > SURE_WIN,
            "it gives {color:?} {:.0}% for a winning move; it must report the chance of the side to \
             move, for which KataHex has `reportAnalysisWinratesAs = SIDETOMOVE`",
            100.0 * chance
        );
    }
    Ok(format!(
        "{} finds a win for each colour, and rates it as won",
        settings.level
    ))
}
