//! Starting a game against the bot.

use super::between_people::{NewGame, check_limit};
use crate::club::Side;
use crate::command::Options;
use crate::hex::{Level, Rules, Seat, Size};
use crate::referee::actor::Correspondent;
use crate::referee::outbox::Outbox;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

messages! {
    NoSuchLevel { level: Level, levels: Message },
    TooLargeForLevel { level: Level, largest: Size, side: usize },
}

pub fn play(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    options: &Options,
) -> CommandResult {
    let level = options.level.unwrap_or(Level::Club);
    let seat = options.seat.unwrap_or(Seat::First);
    start(tx, outbox, sender, options.rules(), level, seat)
}

/// `seat` is the person's.
pub(super) fn start(
    tx: Tx,
    outbox: &mut Outbox,
    sender: &Correspondent,
    rules: Rules,
    level: Level,
    seat: Seat,
) -> CommandResult {
    check_level(tx, level, rules.size)?;
    let player = players::enrol(tx, sender.contact)?;
    let games = tx.db.open_games_of(player.id)?;
    check_limit(
        tx,
        games.iter().filter(|game| game.level().is_some()).count(),
    )?;

    let bot = Side::Bot(level);
    let opponent = bot.name();
    let mut sides = [Side::of(&player), bot];
    sides.rotate_left(seat as usize);
    let record = tx.db.add_game(rules, sides, tx.now)?;
    outbox
        .receipt(sender.contact, Some(record.id))
        .say(NewGame { opponent });
    Ok(())
}

fn check_level(tx: Tx, level: Level, size: Size) -> CommandResult {
    let extras = &tx.settings.extra_levels;
    if let Some(&(_, largest)) = extras.iter().find(|(extra, _)| *extra == level) {
        let side = largest.side();
        return require(
            size.side() <= side,
            TooLargeForLevel {
                level,
                largest,
                side,
            },
        );
    }
    let levels = Level::BUILT_IN
        .into_iter()
        .chain(extras.iter().map(|(extra, _)| *extra));
    require(
        Level::BUILT_IN.contains(&level),
        NoSuchLevel {
            level,
            levels: listed(levels),
        },
    )
}
