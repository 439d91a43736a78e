//! Starting a game against the bot: `play` from an empty board or from a position, and `retry` from
//! the middle of a finished game.

use super::new_game::{NewGame, check_limit};
use super::view::NoSuchMove;
use super::{dial, first_games};
use crate::club::{Dial, GameId, Player, Side, StoredGame};
use crate::coach::Study;
use crate::command::Options;
use crate::hex::{Color, DialStep, Game, Level, LevelChoice, Rules, Seat, Size};
use crate::letters::full_name;
use crate::referee::actor::Correspondent;
use crate::referee::coach::fair_play;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

/// The least level at which the bot takes over a position, unless the player names one. A weaker one
/// would not show whether the position can be held.
const GOOD_DEFENDER: Level = Level::EXPERT;

messages! {
    DialIntroduction { steps: u8 },
    NoSuchLevel { level: Message, steps: u8 },
    ExtraLevels { levels: Message },
    TooLargeForLevel { level: Level, largest: Size, side: usize },

    TooEarlyToRetry,
    pub NoMoveZero,
    Retrying { game: GameId, number: usize, opponent: Message },
    PlayingFromPosition { opponent: Message },
    PositionIsWon,
    PositionUnreachable,
    PositionHasOtherRules,
}

pub fn play(tx: &mut Tx, sender: &Correspondent, options: &Options) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?;
    let choice = match options.level {
        Some(typed) => level_meant(tx, typed),
        None => dial::usual_level(tx, player.id)?,
    };
    let seat = options.seat.unwrap_or(Seat::First);
    let (rules, what_is_new) = first_games::choose_rules(tx, player.id, options)?;
    let game = start(tx, sender, &player, rules, choice, seat)?;
    if let Some(line) = what_is_new {
        tx.outbox.receipt(sender.contact, Some(game)).say(line);
    }
    Ok(())
}

/// If the operator has a level called `auto` or `easy`, the word means that level.
fn level_meant(tx: &Tx, typed: LevelChoice) -> LevelChoice {
    let extra_named = |name: &str| {
        let mut extras = tx.settings.extra_levels.iter().map(|&(extra, _)| extra);
        extras.find(|extra| extra.name() == name)
    };
    let meant = match typed {
        LevelChoice::Auto => extra_named(LevelChoice::AUTO),
        LevelChoice::Fixed(Level::Extra(name)) => extra_named(&name).or(Level::everyday(&name)),
        LevelChoice::Fixed(_) => None,
    };
    meant.map_or(typed, LevelChoice::Fixed)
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
pub fn retry(
    tx: &mut Tx,
    sender: &Correspondent,
    original: &StoredGame,
    number: usize,
    options: &Options,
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
    let stored = take_over(tx, sender, game, Some(original), options)?;
    let news = Retrying {
        game: original.id,
        number,
        opponent: bots_name(&stored),
    };
    tx.outbox.receipt(sender.contact, Some(stored.id)).say(news);
    Ok(())
}

/// The same for a record that was sent in.
pub fn retry_record(
    tx: &mut Tx,
    sender: &Correspondent,
    mut study: Study,
    number: usize,
    options: &Options,
) -> CommandResult {
    let kept = number.checked_sub(1).ok_or(NoMoveZero)?;
    let last = study.record.moves().count();
    require(kept <= last, NoSuchMove { last })?;
    study.line = study.record.after(kept);
    play_from(tx, sender, &study, options)
}

/// Starts a game against the bot from the position of a study.
pub fn play_from(
    tx: &mut Tx,
    sender: &Correspondent,
    study: &Study,
    options: &Options,
) -> CommandResult {
    require(study.position().board.winner().is_none(), PositionIsWon)?;
    let opening = study.opening.or(options.opening);
    let game = study.line.as_game(opening.or(study.record.swap_rule()));
    let game = game.ok_or(PositionUnreachable)?;
    let original = study.game.map(|game| tx.db.game(game)).transpose()?;
    let stored = take_over(tx, sender, game, original.as_ref(), options)?;
    let opponent = bots_name(&stored);
    tx.outbox
        .receipt(sender.contact, Some(stored.id))
        .say(PlayingFromPosition { opponent });
    Ok(())
}

/// Adds a game against the bot that goes on from `game`. Unless the player names a side, they keep
/// the one that they had in the `original`, or else take the one that is to move.
fn take_over(
    tx: &Tx,
    sender: &Correspondent,
    game: Game,
    original: Option<&StoredGame>,
    options: &Options,
) -> CommandResult<StoredGame> {
    let rules = game.rules();
    require(
        options.size.is_none_or(|it| it == rules.size)
            && options.opening.is_none_or(|it| it == rules.opening),
        PositionHasOtherRules,
    )?;
    let player = players::enrol(tx, sender.contact)?;
    fair_play::check_positions(tx, player.id, &[game.board().clone()])?;

    let own_seat = original.and_then(|it| it.seat_of(player.id));
    let own_level = own_seat.and(original).and_then(StoredGame::level);
    let usual = own_level.filter(|it| it.step() > GOOD_DEFENDER.step());
    let choice = match options.level {
        Some(typed) => level_meant(tx, typed),
        None => LevelChoice::Fixed(usual.unwrap_or(GOOD_DEFENDER)),
    };
    let kept = game.moves().len();
    let seat = match options.seat {
        // Here `first` means Black, even after a swap of sides.
        Some(seat) if game.color_of(Seat::First) == Color::White => seat.other(),
        seat => seat.or(own_seat).unwrap_or(Seat::of_move(kept)),
    };
    let mut stored = add_game(tx, &player, rules, choice, seat)?;
    stored.bot_terms.retried_from = u16::try_from(kept).ok();
    stored.game = game;
    tx.db.save_game(&mut stored)?;
    Ok(stored)
}

fn bots_name(stored: &StoredGame) -> Message {
    let is_first = stored.side(Seat::First).level().is_some();
    full_name(stored.side(if is_first { Seat::First } else { Seat::Second }))
}
