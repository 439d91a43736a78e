//! A player's own bot level, which is a step on the dial: moving it after a result or on request,
//! and showing it.

use anyhow::Result;

use super::first_games;
use crate::club::{Dial, PlayerId, StoredGame};
use crate::hex::{Level, LevelChoice};
use crate::letters::{self, Button};
use crate::referee::actor::Correspondent;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::messages;

messages! {
    DialSubject,
    StatsSubject,
    NotAgainstBot,
    DialFollowed { up: bool, level: u8 },
    DialTurned { up: bool, level: u8 },
    DialAtEnd { up: bool, level: u8 },
    HandicapButton { gives: bool },
    NewGameButton,
}

/// The level for `play` without options. A player who has said `easier` or `harder` gets their own
/// step, whatever the club's default is.
pub fn usual_level(tx: &Tx, player: PlayerId) -> Result<LevelChoice> {
    let dial = tx.db.dial(player)?;
    Ok(match dial.and_then(|dial| dial.set_after_game) {
        Some(_) => LevelChoice::Auto,
        None => tx.settings.default_level,
    })
}

/// Moves the player's step by the result of a game that has just ended.
pub(super) fn follow_result(tx: &mut Tx, stored: &StoredGame) -> Result<()> {
    let (Some(level), Some(outcome), Some(player)) = (
        stored.level(),
        stored.game.outcome(),
        stored.players().next(),
    ) else {
        return Ok(());
    };
    let counts = |dial: &Dial| {
        stored.bot_terms.is_auto && stored.has_got_going() && !dial.overrules(stored.id)
    };
    let Some(before) = tx.db.dial(player)?.filter(counts) else {
        return Ok(());
    };
    let up = stored.seat_of(player) == Some(outcome.winner);
    let after = before.after_game(level.step(), up);
    tx.db.save_dial(player, after)?;
    if after.step != before.step {
        let level = after.step.number();
        tx.tell_consequence(player, stored.id, DialFollowed { up, level })?;
    }
    Ok(())
}

/// `easier` and `harder`. Games in progress keep their opponent.
pub fn turn(tx: &mut Tx, sender: &Correspondent, steps: i8) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let answered = sender.game.map(|game| tx.db.game(game)).transpose()?;
    // In a game against a person, the word is more likely meant for the opponent.
    require(
        answered
            .as_ref()
            .is_none_or(|it| it.terms.is_none() || it.is_over()),
        NotAgainstBot,
    )?;
    let before = starting_step(tx, player, answered)?;
    let after = Dial {
        step: before.step.moved(steps),
        set_after_game: Some(tx.db.newest_game()?),
        ..before
    };
    tx.db.save_dial(player, after)?;
    let (up, level) = (steps > 0, after.step.number());
    let is_first_timer = first_games::stage_of(tx, player)?.is_some();
    let letter = tx.outbox.letter(sender.contact, DialSubject);
    if after.step != before.step {
        letter.say(DialTurned { up, level });
        letter.offer([Button::labelled(NewGameButton, "play")]);
        return Ok(());
    }
    letter.say(DialAtEnd { up, level });
    let handicap = |command| Button::labelled(HandicapButton { gives: up }, command);
    letter.offer([match (up, is_first_timer) {
        (true, _) => handicap("play handicap second"),
        (false, false) => handicap("play handicap"),
        (false, true) => letters::first_lesson(),
    }]);
    Ok(())
}

/// The step that `easier` or `harder` starts from. It is the level of the game that the player
/// answers, or else of their newest game, if that level was fixed. Otherwise it is their own step.
fn starting_step(tx: &Tx, player: PlayerId, answered: Option<StoredGame>) -> Result<Dial> {
    let own = tx.db.dial(player)?;
    let settled_at = |level: Level| Dial {
        step: level.step(),
        is_settled: true,
        set_after_game: None,
    };
    let game = match answered.filter(|it| it.level().is_some() && it.seat_of(player).is_some()) {
        Some(stored) => Some(stored),
        None => tx.db.newest_bot_game_of(player)?,
    };
    if let Some(stored) = game
        && let Some(level) = stored.level()
        && !stored.bot_terms.is_auto
        && !own.is_some_and(|dial| dial.overrules(stored.id))
    {
        return Ok(settled_at(level));
    }
    Ok(own.unwrap_or(match tx.settings.default_level {
        LevelChoice::Auto => Dial::NEW,
        LevelChoice::Fixed(level) => settled_at(level),
    }))
}

pub fn send_stats(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let player = players::enrol(tx, sender.contact)?.id;
    let step = tx.db.dial(player)?.map(|dial| dial.step);
    let results = tx.db.past_results_of(player)?;
    letters::stats(
        tx.outbox.letter(sender.contact, StatsSubject),
        step,
        &results,
    );
    Ok(())
}
