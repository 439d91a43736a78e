//! Commands that look at games and change none: `show`, `preview`, `sgf`, `print`, `watch`,
//! `games`, `next` and `show all`.

use anyhow::Result;

use super::legality::play_through;
use super::seated::GameOver;
use crate::club::{PlayerId, Status, StoredGame};
use crate::draw::{self, Diagram};
use crate::hex::{Board, Game, Move, Paper, Size};
use crate::letters::{Block, EarlierBoard, GameView, Letter};
use crate::mail::Attached;
use crate::referee::actor::{Correspondent, ReplyContext};
use crate::referee::outbox::Extra;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages, move_list};

messages! {
    Previewing { moves: Message },
    RealBoard,
    pub NoSuchMove { last: usize },
    RecordAttached,
    PrintSubject,
    Printed { size: Size, paper: &'static str, millimetres: u32 },

    Watching,
    UnwatchSubject,
    NoLongerWatching,
    NotWatching,
    OwnGame,
    WatchingTooMany { limit: u32 },

    pub GamesSubject,
    pub NoGames,
    GamesHint,

    NextGame { waiting: usize },
    NoGameWaits,
}

const RECENT_GAMES: u32 = 5;

pub fn show(tx: &mut Tx, sender: &Correspondent, stored: &StoredGame) {
    tx.outbox
        .draft(sender.contact, Some(stored.id))
        .include(Extra::Details);
}

pub fn show_after(
    tx: &mut Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    moves: usize,
) -> CommandResult {
    let last = stored.game.moves().len();
    require(moves <= last, NoSuchMove { last })?;
    let letter = &mut tx.outbox.draft(sender.contact, Some(stored.id)).letter;
    add_other_position(letter, EarlierBoard { moves }, &stored.game.after(moves));
    Ok(())
}

pub fn preview(
    tx: &mut Tx,
    sender: &Correspondent,
    stored: &StoredGame,
    moves: &[Move],
) -> CommandResult {
    let game = play_through(&stored.game, moves)?;
    let letter = &mut tx.outbox.draft(sender.contact, Some(stored.id)).letter;
    add_other_position(
        letter,
        Previewing {
            moves: move_list(moves),
        },
        &game,
    );
    Ok(())
}

fn add_other_position(letter: &mut Letter, caption: impl Into<Message>, game: &Game) {
    letter.say(caption);
    letter.add(Block::Board(Diagram::of(game)));
    letter.say(RealBoard);
}

pub fn send_record(tx: &mut Tx, sender: &Correspondent, stored: &StoredGame) {
    let draft = tx.outbox.draft(sender.contact, Some(stored.id));
    draft.say(RecordAttached);
    draft.include(Extra::Record);
}

/// Sends a board to print. The mail is outside the game's thread, so that a reply such as "A3,
/// please" is not taken for a move.
pub fn print_board(tx: &mut Tx, sender: &Correspondent, board: &Board, paper: Paper) -> Result<()> {
    let settings = sender.player(tx)?.map(|it| it.settings).unwrap_or_default();
    // The same mail may have just set the language.
    let language = tx.language_of(&tx.db.contact(sender.contact)?);
    tx.outbox
        .draft(sender.contact, None)
        .context
        .get_or_insert(ReplyContext::OtherBoard);
    let letter = tx.outbox.letter(sender.contact, PrintSubject);
    let size = board.size();
    let millimetres = draw::cell_millimetres(size, paper) as u32;
    letter.say(Printed {
        size,
        paper: paper.name(),
        millimetres,
    });
    letter.attachments.push(Attached {
        name: format!("hex-{size}-{}.pdf", paper.name().to_lowercase()),
        media_type: "application/pdf",
        bytes: draw::printable_board(board, paper, settings.colors, language)?,
    });
    Ok(())
}

pub fn watch(tx: &mut Tx, sender: &Correspondent, stored: &StoredGame) -> CommandResult {
    let player = players::enrol(tx, sender.contact)?.id;
    let limit = tx.settings.limits.games_per_player;
    require(stored.status == Status::Active, GameOver)?;
    require(stored.seat_of(player).is_none(), OwnGame)?;
    require(
        tx.db.watched_by(player)?.len() < limit as usize,
        WatchingTooMany { limit },
    )?;
    tx.db.add_watcher(stored.id, player)?;
    tx.outbox
        .draft(sender.contact, Some(stored.id))
        .say(Watching);
    Ok(())
}

pub fn unwatch(tx: &mut Tx, sender: &Correspondent, stored: &StoredGame) -> CommandResult {
    let player = sender.player_id(tx)?.ok_or(NotWatching)?;
    require(tx.db.drop_watcher(stored.id, player)?, NotWatching)?;
    tx.outbox
        .letter(sender.contact, UnwatchSubject)
        .say(NoLongerWatching);
    Ok(())
}

/// The games of the player with this name, or the sender's own.
pub fn list_games(tx: &mut Tx, sender: &Correspondent, whose: Option<&str>) -> CommandResult {
    let reader = sender.player(tx)?;
    let reader_id = reader.as_ref().map(|reader| reader.id);
    let player = match whose {
        Some(name) => Some(players::named(tx, name)?.id),
        None => reader_id,
    };
    let mut games = player.map_or(Ok(Vec::new()), |player| recent_games(tx, player))?;
    if player != reader_id {
        games.retain(|stored| stored.started_at().is_some());
    }
    let letter = tx.outbox.letter(sender.contact, GamesSubject);
    if games.is_empty() {
        letter.say(NoGames);
    } else {
        let row = |stored| GameView::new(stored, reader.as_ref(), tx.now).row();
        letter.add(Block::Table(games.iter().map(row).collect()));
        letter.say(GamesHint);
    }
    Ok(())
}

fn recent_games(tx: &Tx, player: PlayerId) -> Result<Vec<StoredGame>> {
    let mut games = tx.db.open_games_of(player)?;
    games.extend(tx.db.past_games_of(player, RECENT_GAMES)?);
    Ok(games)
}

/// The games in which the player has to move or to answer, the most urgent first.
pub(super) fn waiting_games(tx: &Tx, player: PlayerId) -> Result<Vec<StoredGame>> {
    let mut games = tx.db.open_games_of(player)?;
    games.retain(|stored| stored.due_for(player).is_some());
    games.sort_by_key(|stored| (stored.due_for(player), stored.id));
    Ok(games)
}

/// The most urgent game, or the one after that which the sender answers.
pub fn show_next(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let player = sender.player_id(tx)?;
    let games = player.map_or(Ok(Vec::new()), |player| waiting_games(tx, player))?;
    let answered = games.iter().position(|it| Some(it.id) == sender.game);
    let after = answered.and_then(|at| games.get(at + 1));
    match after.or(games.first()) {
        Some(stored) => tx
            .outbox
            .draft(sender.contact, Some(stored.id))
            .say(NextGame {
                waiting: games.len(),
            }),
        None => tx
            .outbox
            .letter(sender.contact, GamesSubject)
            .say(NoGameWaits),
    }
    Ok(())
}

/// Sends in one mail the boards that wait for a player, and any news that waits for their digest.
pub fn send_all(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let mut games = tx.db.games_deferred_for(player)?;
    games.extend(waiting_games(tx, player)?.iter().map(|it| it.id));
    if let Some(contact) = tx.db.player(player)?.contact.filter(|_| !games.is_empty()) {
        tx.outbox.gather_games(contact, games);
    }
    Ok(())
}

pub fn show_all(tx: &mut Tx, sender: &Correspondent) -> Result<()> {
    let player = sender.player_id(tx)?;
    let games = player.map_or(Ok(Vec::new()), |player| tx.db.open_games_of(player))?;
    let letter = tx.outbox.letter(sender.contact, GamesSubject);
    if games.is_empty() {
        letter.say(NoGames);
    } else {
        tx.outbox
            .gather_games(sender.contact, games.iter().map(|stored| stored.id));
    }
    Ok(())
}
