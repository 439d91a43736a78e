//! A board that bounces only after its reader has lost on time. A mail server may keep trying for
//! five days before it says so, which is longer than a short clock.

use anyhow::Result;

use crate::club::GameId;
use crate::letters::Letter;
use crate::referee::organiser::rate_again;
use crate::referee::outbox::{self, Outbox};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    LateBounceSubject,
    LateBounce { name: String, game: GameId },
    HowToUndoLoss { game: GameId },
}

/// The loser of this game never had the board. Rungs and events may have built on the result, so
/// whether it stands is for the organisers to say.
pub fn unrate_loss_on_time(tx: Tx, outbox: &mut Outbox, game: GameId) -> Result<()> {
    let mut record = tx.db.game(game)?;
    let (Some(terms), Some(outcome)) = (&mut record.terms, record.game.outcome()) else {
        return Ok(());
    };
    terms.rated = false;
    tx.db.save_game(&mut record)?;
    let news = || LateBounce {
        name: record.side(outcome.winner.other()).name(),
        game,
    };
    for player in record.players() {
        outbox.tell(tx, player, game, news())?;
    }
    rate_again(tx, outbox, &record)?;
    let mut letter = Letter::default();
    letter.headline(news());
    letter.say(HowToUndoLoss { game });
    outbox::send_to_organisers(tx, LateBounceSubject, &letter, None)
}
