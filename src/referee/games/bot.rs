//! The bot's moves, its resignations and claims of a win, and the end of games against it that have
//! been abandoned.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::vacation;
use super::{conditional, finish, moves};
use crate::club::{GameId, StoredGame, VoidCause, WinClaim};
use crate::coach::PlainConnection;
use crate::draw::Drawn;
use crate::hex::{DialStep, Game, Level, Move, Seat};
use crate::letters::{Block, Button};
use crate::referee::coach::fair_play;
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    Lapsed { days: u32 },
    BotResigns { template_row: usize, game: GameId, next_move: usize },
    BotClaimsWin,
    BotStoodIn { engine: Level, level: u32 },
    BotWaits { game: GameId },
}

/// A move for a game as it stood when the bot began to think.
#[derive(Debug)]
pub struct BotMove {
    pub game: GameId,
    pub revision: i64,
    pub mv: Move,
    /// The move leaves the bot connected, whatever the player does.
    pub is_proved_win: bool,
    /// The extra level whose engine gave no move, so that ours chose this one.
    pub stands_in_for: Option<Level>,
    /// The board after the move.
    pub drawn: Option<Arc<Drawn>>,
}

/// Plays the move by the same rules as a person's, unless its game has changed in the meantime.
pub fn take_move(tx: &mut Tx, bot_move: &BotMove) -> Result<()> {
    let mut stored = tx.db.game(bot_move.game)?;
    if stored.revision != bot_move.revision {
        return Ok(());
    }
    if let Some(original) = fair_play::game_copied_by(tx, &stored)? {
        return wait_for(tx, &mut stored, original);
    }
    if let Some(seat) = stored.to_move()
        && let Some(connection) = reason_to_resign(&stored, seat)
    {
        return resign(tx, &mut stored, seat, &connection);
    }
    tx.outbox.drawn.clone_from(&bot_move.drawn);
    moves::advance(tx, &mut stored, bot_move.mv)
        .with_context(|| format!("the bot chose {} in game {}", bot_move.mv, bot_move.game))?;
    if let Some(engine) = bot_move.stands_in_for {
        let level = engine.step().number().into();
        for player in stored.players() {
            tx.tell_consequence(player, stored.id, BotStoodIn { engine, level })?;
        }
    }
    if bot_move.is_proved_win && !stored.is_over() {
        claim_win(tx, &mut stored)?;
    }
    conditional::play_answers(tx, bot_move.game)
}

/// Pauses a bot game that copies the player's game against a person. Otherwise the bot would be
/// choosing their moves in that game.
fn wait_for(tx: &mut Tx, stored: &mut StoredGame, original: GameId) -> Result<()> {
    stored.bot_terms.waits_for = Some(original);
    tx.db.save_game(stored)?;
    for player in stored.players() {
        tx.tell(player, stored.id, BotWaits { game: original })?;
    }
    Ok(())
}

/// The player's winning connection, if someone who plays at this level could see it.
fn reason_to_resign(stored: &StoredGame, bot: Seat) -> Option<PlainConnection> {
    let largest_row = match stored.level()?.step() {
        step if step <= DialStep::CASUAL => 2,
        step if step < DialStep::EXPERT => 3,
        _ => 4,
    };
    let color = stored.game.color_of(bot.other());
    let find = |game: &Game| PlainConnection::find(game.board(), color, largest_row);
    // With one gap left, let the player finish the chain. That is as quick as a resignation.
    let connection = find(&stored.game).filter(|it| it.gaps > 1 && stored.has_got_going())?;
    // A player who retries a position that was already won wants to practise playing it out.
    let was_plain = |moves: u16| find(&stored.game.after(moves.into())).is_some();
    let wants_practice = stored.bot_terms.retried_from.is_some_and(was_plain);
    (!wants_practice).then_some(connection)
}

fn resign(
    tx: &mut Tx,
    stored: &mut StoredGame,
    bot: Seat,
    connection: &PlainConnection,
) -> Result<()> {
    stored.game.resign(bot)?;
    for player in stored.players() {
        let why = BotResigns {
            template_row: connection.largest_row,
            game: stored.id,
            next_move: stored.game.moves().len() + 1,
        };
        tx.tell_consequence(player, stored.id, why)?;
    }
    finish::conclude(tx, stored)
}

fn claim_win(tx: &mut Tx, stored: &mut StoredGame) -> Result<()> {
    stored.bot_terms.claim = Some(WinClaim::Standing);
    tx.db.save_game(stored)?;
    for player in stored.players() {
        if let Some(letter) = tx.board_for(player, stored.id)? {
            letter.consequences.push(BotClaimsWin.into());
            let commands = ["review", "rematch"].map(Button::from);
            letter.asides.push(Block::Buttons(commands.into()));
        }
    }
    Ok(())
}

/// Ends a game against the bot in which the player has not moved for a long time.
pub fn lapse(tx: &mut Tx, game: GameId) -> Result<()> {
    let mut stored = tx.db.game(game)?;
    if let Some(player) = stored.players().next()
        && vacation::wait_for(tx, &tx.db.player(player)?)?.is_some()
    {
        return Ok(());
    }
    let has_moved = stored
        .to_move()
        .is_some_and(|seat| stored.game.last_choice_of(seat).is_some());
    if has_moved {
        let days = tx.settings.limits.bot_game_idle_days.into();
        finish::void(tx, &mut stored, VoidCause::Lapsed, Lapsed { days })
    } else {
        // Somebody who never moved may never have asked for the game.
        finish::void_silently(tx, &mut stored, VoidCause::Lapsed)
    }
}
