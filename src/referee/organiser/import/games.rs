//! `import games`: past games as history. They are unrated, and nobody is mailed.

use std::collections::HashMap;

use super::summary::Summary;
use crate::clock::{Clock, Timestamp};
use crate::club::{DELETED, Side, Terms, tidy_name};
use crate::hex::{Game, Level, Seat};
use crate::referee::organiser::lookup;
use crate::referee::players;
use crate::referee::refusal::{CommandResult, catch_refusal, require};
use crate::referee::tx::Tx;
use crate::wording::{Message, messages};

messages! {
    DeedImportedGames { new: usize, known: usize },
    ImportGuest { name: String },
    ImportUnknownPlayer { source: String, why: Message, may_be_guest: bool },
    ImportAgainstSelf { source: String },
}

pub struct PastGame {
    /// Where it comes from, for an error.
    pub source: String,
    pub game: Game,
    /// By seat.
    pub names: [String; 2],
    pub played_at: Option<Timestamp>,
}

pub fn import(tx: Tx, games: &[PastGame], with_guests: bool) -> CommandResult<Summary> {
    let mut people = People {
        with_guests,
        ..People::default()
    };
    let mut new = 0;
    for past in games {
        let sides = [
            people.side(tx, past, Seat::First)?,
            people.side(tx, past, Seat::Second)?,
        ];
        let seats = sides.each_ref().map(Side::player);
        let source = past.source.clone();
        require(seats[0] != seats[1], ImportAgainstSelf { source })?;
        if !tx.db.has_game(seats, &past.game, past.played_at)? {
            add(tx, past, sides)?;
            new += 1;
        }
    }
    let known = games.len() - new;
    Ok(Summary {
        deed: DeedImportedGames { new, known }.into(),
        has_changed: new > 0,
        remarks: people.remarks,
    })
}

#[derive(Default)]
struct People {
    with_guests: bool,
    found: HashMap<String, Side>,
    remarks: Vec<Message>,
}

impl People {
    fn side(&mut self, tx: Tx, past: &PastGame, seat: Seat) -> CommandResult<Side> {
        let name = &past.names[seat as usize];
        if let Some(side) = self.found.get(name) {
            return Ok(side.clone());
        }
        let side = match name.strip_prefix("bot:").and_then(Level::named) {
            Some(level) => Side::Bot(level),
            None => self.person(tx, &name.replace(DELETED, "former-"), &past.source)?,
        };
        self.found.insert(name.clone(), side.clone());
        Ok(side)
    }

    fn person(&mut self, tx: Tx, name: &str, source: &str) -> CommandResult<Side> {
        let why = match catch_refusal(lookup::player(tx, name))? {
            Ok(player) => return Ok(Side::of(&player)),
            Err(refusal) => refusal.reason,
        };
        let mut guest = tidy_name(name);
        if let Some(name) = &guest
            && !players::is_free(tx, name, None)?
        {
            guest = None;
        }
        match guest {
            Some(name) if self.with_guests => {
                let guest = tx.db.add_guest(&name, tx.now)?;
                self.remarks.push(ImportGuest { name }.into());
                Ok(Side::of(&guest))
            }
            _ => Err(ImportUnknownPlayer {
                source: source.to_owned(),
                why,
                may_be_guest: guest.is_some(),
            }
            .into()),
        }
    }
}

fn add(tx: Tx, past: &PastGame, sides: [Side; 2]) -> anyhow::Result<()> {
    let at = past.played_at.unwrap_or(tx.now);
    let mut record = tx.db.add_game(past.game.rules(), sides, at)?;
    record.game = past.game.clone();
    if record.level().is_none() {
        let clock = Clock::new(tx.settings.games.time_control(), at);
        record.terms = Some(Terms::friendly(Seat::First, clock, at));
    }
    tx.db.save_game(&mut record)
}
