//! Starting a game against the bot: `play` from an empty board, and `retry` from the middle of a
//! finished game.

use super::new_game::{NewGame, check_limit};
use super::view::NoSuchMove;
use super::{dial, first_games};
use crate::club::{Dial, GameId, Player, Side, StoredGame};
use crate::command::Options;
use crate::hex::{DialStep, Level, LevelChoice, Rules, Seat, Size};
use crate::letters::full_name;
use crate::referee::actor::Correspondent;
use crate::referee::coach::fair_play;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

messages! {
    DialIntroduction { steps: u8 },
    NoSuchLevel { level: Message, steps: u8 },
    ExtraLevels { levels: Message },
    TooLargeForLevel { level: Level, largest: Size, side: usize },

    TooEarlyToRetry,
    NoMoveZero,
    Retrying { game: GameId, number: usize, opponent: Message },
}

pub fn play(tx: &mut Tx, sender: &Correspondent, options: &Options) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let choice = options
        .level
        .map_or_else(|| dial::usual_level(tx, player.id), Ok)?;
    // If the operator has a level called `auto` or `easy`, the word means that level.
    let extra_named = |name: &str| {
        let mut extras = tx.settings.extra_levels.iter().map(|&(extra, _)| extra);
        extras.find(|extra| extra.name() == name)
    };
    let meant = match options.level {
        Some(LevelChoice::Auto) => extra_named(LevelChoice::AUTO),
        Some(LevelChoice::Fixed(Level::Extra(name))) => {
            extra_named(&name).or(Level::everyday(&name))
        }
        _ => None,
    };
    let choice = meant.map_or(choice, LevelChoice::Fixed);
    let seat = options.seat.unwrap_or(Seat::First);
    let (rules, what_is_new) = first_games::choose_rules(tx, player.id, options)?;
    let game = start(tx, sender, &player, rules, choice, seat)?;
    if let Some(line) = what_is_new {
        tx.outbox.receipt(sender.contact, Some(game)).say(line);
    }
    Ok(())
}

/// Starts a game against the bot, with the player in `seat`.
pub(super) fn start(
    tx: &mut Tx,
    sender: &Correspondent,
    player: &Player,
    rules: Rules,
    choice: LevelChoice,
    seat: Seat,
) -> CommandResult<GameId> {
    let mut stored = add_game(tx, player, rules, choice, seat)?;
    let opponent = full_name(stored.side(seat.other()));
    let mut news = Message::from(NewGame { opponent });
    if choice == LevelChoice::Auto {
        stored.bot_terms.is_auto = true;
        tx.db.save_game(&mut stored)?;
        if tx.db.dial(player.id)?.is_none() {
            tx.db.save_dial(player.id, Dial::NEW)?;
            let steps = DialStep::MASTER.number();
            news = news.then(Some(DialIntroduction { steps }));
        }
    }
    tx.outbox.receipt(sender.contact, Some(stored.id)).say(news);
    Ok(stored.id)
}

pub(super) fn add_game(
    tx: &Tx,
    player: &Player,
    rules: Rules,
    choice: LevelChoice,
    seat: Seat,
) -> CommandResult<StoredGame> {
    let level = match choice {
        LevelChoice::Fixed(level) => level,
        LevelChoice::Auto => Level::Step(tx.db.dial(player.id)?.unwrap_or(Dial::NEW).step),
    };
    check_level(tx, level, rules.size)?;
    let games = tx.db.open_games_of(player.id)?;
    check_limit(
        tx,
        games.iter().filter(|game| game.level().is_some()).count(),
    )?;
    let mut sides = [Side::of(player), Side::Bot(level)];
    sides.rotate_left(seat as usize);
    Ok(tx.db.add_game(rules, sides, tx.now)?)
}

fn check_level(tx: &Tx, level: Level, size: Size) -> CommandResult {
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
    let steps = DialStep::MASTER.number();
    let levels = listed(extras.iter().map(|(extra, _)| *extra));
    let others = (!extras.is_empty()).then_some(ExtraLevels { levels });
    require(
        matches!(level, Level::Step(_)),
        Message::from(NoSuchLevel {
            level: Message::keywords(level),
            steps,
        })
        .then(others),
    )
}

/// Starts a game against the bot from a finished game, with move `number` to be played next.
/// Someone who did not play in the original takes the side that is to move.
pub fn retry(
    tx: &mut Tx,
    sender: &Correspondent,
    original: &StoredGame,
    number: usize,
) -> CommandResult {
    require(
        original.is_over() || original.is_claimed_by_bot(),
        TooEarlyToRetry,
    )?;
    let kept = number.checked_sub(1).ok_or(NoMoveZero)?;
    let mut game = original.game.after(kept);
    game.overrule(None);
    let last = original.game.moves().len();
    require(
        kept <= last && game.board().winner().is_none(),
        NoSuchMove { last },
    )?;
    let player = players::enrol(tx, sender.contact)?;
    fair_play::check_positions(tx, player.id, &[game.board().clone()])?;

    let own_seat = original.seat_of(player.id);
    let choice = match original.level().filter(|_| own_seat.is_some()) {
        Some(level) => LevelChoice::Fixed(level),
        None => dial::usual_level(tx, player.id)?,
    };
    let seat = own_seat.unwrap_or(Seat::of_move(kept));
    let mut stored = add_game(tx, &player, game.rules(), choice, seat)?;
    stored.bot_terms.retried_from = u16::try_from(kept).ok();
    stored.game = game;
    tx.db.save_game(&mut stored)?;
    let news = Retrying {
        game: original.id,
        number,
        opponent: full_name(stored.side(seat.other())),
    };
    tx.outbox.receipt(sender.contact, Some(stored.id)).say(news);
    Ok(())
}
