//! The games that an organiser's decision ends and the events that it changes. They are found by
//! comparing the club before and after, so that no rule has to report them.

use std::collections::HashSet;

use anyhow::Result;

use crate::club::{GameId, GameRecord, PlayerId};
use crate::event::Event;
use crate::hex::Seat;
use crate::referee::tx::Tx;
use crate::wording::{Message, listed, messages};

const MOST_GAMES_NAMED: usize = 30;

messages! {
    DeedEndsGames { count: usize, games: Message },
    EndedWithWinner { game: GameId, winner: String, loser: String },
    EndedVoid { game: GameId, first: String, second: String },
    EndedOthers { count: usize },
    DeedChangesEvents { count: usize, events: Message },
}

pub(super) struct Snapshot {
    /// With the names that a merge may be about to change.
    open_games: Vec<(GameId, [Option<String>; 2])>,
    events: Vec<(Event, Field)>,
}

/// Who is entered for an event's next start, and who is still playing in it.
type Field = [Vec<PlayerId>; 2];

impl Snapshot {
    pub fn take(tx: Tx) -> Result<Snapshot> {
        let mut events = Vec::new();
        for event in tx
            .db
            .events()?
            .into_iter()
            .filter(|it| !it.status.is_over())
        {
            let field = field_of(tx, &event)?;
            events.push((event, field));
        }
        Ok(Snapshot {
            open_games: tx.db.open_games_with_names()?,
            events,
        })
    }

    /// Adds to the words for a decision what has changed since the snapshot.
    pub fn add_changes_to(self, tx: Tx, deed: Message) -> Result<Message> {
        let still_open: HashSet<GameId> = tx.db.open_games()?.into_iter().collect();
        let mut ended = self.open_games;
        ended.retain(|(game, _)| !still_open.contains(game));
        let count = ended.len();
        let mut games = Vec::new();
        for (game, names) in ended.iter().take(MOST_GAMES_NAMED) {
            games.push(ending_of(&tx.db.game(*game)?, names));
        }
        if count > MOST_GAMES_NAMED {
            games.push(
                EndedOthers {
                    count: count - MOST_GAMES_NAMED,
                }
                .into(),
            );
        }

        let mut events = Vec::new();
        for (before, field) in self.events {
            let now = tx.db.event(before.id)?;
            // The decision's own words name an event that it has cancelled.
            if !now.status.is_over() && field_of(tx, &now)? != field {
                events.push(now.name.to_string());
            }
        }
        let games = (count > 0).then(|| DeedEndsGames {
            count,
            games: listed(games),
        });
        let count = events.len();
        let events = (count > 0).then(|| DeedChangesEvents {
            count,
            events: listed(events),
        });
        Ok(deed.then(games).then(events))
    }
}

fn field_of(tx: Tx, event: &Event) -> Result<Field> {
    let mut entered: Vec<PlayerId> = tx.db.entries(event.id)?.iter().map(|it| it.id).collect();
    entered.sort();
    let mut entrants = tx.db.latest_season(event)?.entrants;
    entrants.retain(|it| !it.has_left);
    Ok([entered, entrants.iter().map(|it| it.player).collect()])
}

fn ending_of(record: &GameRecord, names: &[Option<String>; 2]) -> Message {
    let game = record.id;
    let name = |seat: Seat| {
        names[seat as usize]
            .clone()
            .unwrap_or_else(|| record.side(seat).name())
    };
    match record.game.outcome() {
        Some(outcome) => EndedWithWinner {
            game,
            winner: name(outcome.winner),
            loser: name(outcome.winner.other()),
        }
        .into(),
        None => EndedVoid {
            game,
            first: name(Seat::First),
            second: name(Seat::Second),
        }
        .into(),
    }
}
