//! A first-timer's games against the bot. They start small and without the swap rule, and each win
//! adds one thing, until the game is the usual one.

use anyhow::Result;

use crate::club::{PlayerId, StoredGame};
use crate::command::Options;
use crate::hex::{DialStep, LevelChoice, Opening, Rules, Size};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    FirstGameWithSwap,
    FirstLargerBoard { size: Size },
    FirstUsualBoard { size: Size },
}

/// How many of their first games a player has won.
#[derive(Clone, Copy)]
pub struct Stage(u8);

impl Stage {
    fn rules(self) -> Result<Rules> {
        Ok(match self.0 {
            0 => Rules::new(Size::new(7)?, Opening::NoSwap),
            1 => Rules::standard(Size::new(7)?),
            2 => Rules::standard(Size::new(9)?),
            _ => Rules::standard(Size::STANDARD),
        })
    }

    /// Explains what this stage adds to the one before.
    fn news(self) -> Result<Option<Message>> {
        let size = self.rules()?.size;
        Ok(match self.0 {
            0 => None,
            1 => Some(FirstGameWithSwap.into()),
            2 => Some(FirstLargerBoard { size }.into()),
            _ => Some(FirstUsualBoard { size }.into()),
        })
    }
}

/// The player's stage, or `None` if they get the usual game.
pub fn stage_of(tx: &Tx, player: PlayerId) -> Result<Option<Stage>> {
    if !tx.settings.small_first_games || tx.db.has_played_people(player)? {
        return Ok(None);
    }
    Ok(tx.db.player(player)?.first_wins.map(Stage))
}

/// The rules of the game that `play` starts with these options, and a line about anything that is
/// new to the player. Whoever asks for a size, a rule or a strong bot knows Hex, and gets the usual
/// game from then on.
pub fn choose_rules(
    tx: &Tx,
    player: PlayerId,
    options: &Options,
) -> Result<(Rules, Option<Message>)> {
    let wants_strong_bot = matches!(
        options.level,
        Some(LevelChoice::Fixed(level)) if level.step() > DialStep::BEGINNER
    );
    if options.size.is_some() || options.opening.is_some() || wants_strong_bot {
        end_for(tx, player)?;
    }
    let Some(stage) = stage_of(tx, player)? else {
        return Ok((options.rules(), None));
    };
    let rules = stage.rules()?;
    if rules.size == Size::STANDARD {
        end_for(tx, player)?;
    }
    Ok((rules, stage.news()?))
}

fn end_for(tx: &Tx, player: PlayerId) -> Result<()> {
    tx.db.update_player(player, |it| it.first_wins = None)?;
    Ok(())
}

/// Moves a player on who has just won a whole game of their stage.
pub(super) fn follow_result(tx: &Tx, stored: &StoredGame) -> Result<()> {
    let outcome = stored.game.outcome();
    if let Some(winner) = outcome.and_then(|it| stored.side(it.winner).player())
        && let Some(stage) = stage_of(tx, winner)?
        && stage.rules()? == stored.game.rules()
        && stored.bot_terms.retried_from.is_none()
    {
        tx.db
            .update_player(winner, |it| it.first_wins = Some(stage.0 + 1))?;
    }
    Ok(())
}
