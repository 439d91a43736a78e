//! Importing past games. They are unrated, and nobody is mailed about them. A record that cannot be
//! imported is named and skipped.

use std::collections::HashSet;

use anyhow::Result;
use chrono::NaiveTime;
use encoding_rs::Encoding;

use super::names::{Names, Person};
use super::{ImportReport, Lines, name_of};
use crate::clock::{Clock, DAY, HOUR, Timestamp};
use crate::club::{Side, Terms, likeness};
use crate::command::{GameImportOptions, Tense};
use crate::hex::{Color, Game, Seat};
use crate::mail::NamedFile;
use crate::record::{Collection, Record, RecordDate};
use crate::referee::tx::Tx;
use crate::store::game_identity;
use crate::wording::{Message, messages};

messages! {
    AuditImportedGames { new: usize, known: usize },
    ImportSkipped { file: String, number: usize, why: Message },
    ImportSkippedInAll { count: usize },
    ImportNoGame,
    ImportPartlyDated { count: usize },
    ImportUndated { count: usize },
    RecordWithoutPlayer { option: &'static str },
    RecordAgainstSelf,
    RecordBadDate { text: String },
    RecordInFuture,
}

/// Where a record is. Only this is kept of each, so that a large file needs little memory.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    file: usize,
    index: usize,
}

struct PastGame {
    game: Game,
    /// The first and the second player.
    names: [String; 2],
    played_at: Option<Timestamp>,
    is_partly_dated: bool,
}

pub fn import(
    tx: &Tx,
    files: &[&NamedFile],
    encoding: &'static Encoding,
    options: &GameImportOptions,
) -> Result<ImportReport> {
    let date = match options
        .date
        .map(|it| it.moment(tx.now, Tense::Past))
        .transpose()
    {
        Ok(date) => date,
        Err(why) => return Ok(ImportReport::refusal(vec![why])),
    };
    let collections = Vec::from_iter(files.iter().map(|it| Collection::of(&it.bytes, encoding)));
    let count = |file: usize| collections[file].as_ref().map_or(1, Collection::count);
    let read = |Place { file, index }| {
        let collection = collections[file].as_ref().map_err(Clone::clone)?;
        past_game(&collection.record(index)?, options, date, tx.now)
    };
    let mut skipped = Lines::default();
    let mut skip = |Place { file, index }, why| {
        // A file with one record is named alone.
        let number = if count(file) > 1 { index + 1 } else { 0 };
        let file = name_of(files[file]);
        skipped.push(ImportSkipped { file, number, why });
    };
    let mut oldest_first = Vec::new();
    for file in 0..files.len() {
        for place in (0..count(file)).map(|index| Place { file, index }) {
            match read(place) {
                Ok(past) => oldest_first.push((past.played_at, place)),
                Err(why) => skip(place, why),
            }
        }
    }
    oldest_first.sort_unstable();

    let mut importer = Importer::new(tx, options)?;
    for (_, place) in oldest_first {
        let taken = match read(place) {
            Ok(past) => importer.take(tx, past)?,
            Err(why) => Err(why),
        };
        taken.unwrap_or_else(|why| skip(place, why));
    }
    Ok(importer.report(skipped))
}

fn past_game(
    record: &Record,
    options: &GameImportOptions,
    given_date: Option<Timestamp>,
    now: Timestamp,
) -> Result<PastGame, Message> {
    let game = record.finished_game()?;
    let name = |seat| {
        let (given, option, at) = match game.color_of(seat) {
            Color::Black => (&options.black, "--black", 0),
            Color::White => (&options.white, "--white", 1),
        };
        let name = given.as_ref().or(record.names[at].as_ref());
        let name = name.map(|it| it.trim()).filter(|it| !it.is_empty());
        name.map(str::to_owned)
            .ok_or(RecordWithoutPlayer { option })
    };
    let midnight = match &record.date {
        RecordDate::Day(day) | RecordDate::Partial(day) => {
            Some(day.and_time(NaiveTime::MIN).and_utc().timestamp())
        }
        RecordDate::Unreadable(text) if given_date.is_none() => {
            return Err(RecordBadDate { text: text.clone() }.into());
        }
        RecordDate::Unreadable(_) | RecordDate::Missing => {
            given_date.map(|at| at - at.rem_euclid(DAY))
        }
    };
    // It may be tomorrow already where the game was played.
    if midnight.is_some_and(|it| it > now + DAY) {
        return Err(RecordInFuture.into());
    }
    Ok(PastGame {
        names: [name(Seat::First)?, name(Seat::Second)?],
        played_at: midnight.map(|it| it + 12 * HOUR),
        is_partly_dated: matches!(record.date, RecordDate::Partial(_)),
        game,
    })
}

struct Importer {
    names: Names,
    /// The [`game_identity`] of each stored game, both with its day and without.
    stored: HashSet<i64>,
    new: usize,
    known: usize,
    undated: usize,
    partly_dated: usize,
}

impl Importer {
    fn new(tx: &Tx, options: &GameImportOptions) -> Result<Importer> {
        Ok(Importer {
            names: Names::new(tx, options.guests)?,
            stored: tx.db.game_identities()?.into_iter().flatten().collect(),
            new: 0,
            known: 0,
            undated: 0,
            partly_dated: 0,
        })
    }

    /// Adds a game unless it is stored already, or says why it cannot be added.
    fn take(&mut self, tx: &Tx, past: PastGame) -> Result<Result<(), Message>> {
        let [first, second] = &past.names;
        let people = [
            self.names.person(tx, first)?,
            self.names.person(tx, second)?,
        ];
        let (first, second) = match people {
            [Ok(first), Ok(second)] => (first, second),
            [Err(why), _] | [_, Err(why)] => return Ok(Err(why)),
        };
        if is_same(&first, &second) {
            return Ok(Err(RecordAgainstSelf.into()));
        }
        let sides = [self.names.side(tx, first)?, self.names.side(tx, second)?];
        let seats = sides.each_ref().map(Side::player);
        let moves = past.game.notation().join(" ");
        let identity = |at| game_identity(seats, past.game.rules().size, &moves, at);
        if self.stored.contains(&identity(past.played_at)) {
            self.known += 1;
            return Ok(Ok(()));
        }
        let at = past.played_at.unwrap_or(tx.now);
        self.stored.extend([Some(at), None].map(identity));
        self.new += 1;
        self.undated += usize::from(past.played_at.is_none());
        self.partly_dated += usize::from(past.is_partly_dated);
        add(tx, past.game, sides, at).map(Ok)
    }

    fn report(self, skipped: Lines) -> ImportReport {
        let Importer { new, known, .. } = self;
        let count = skipped.count;
        let mut remarks = skipped.into_messages();
        if new + known == 0 {
            remarks.insert(0, ImportNoGame.into());
            return ImportReport::refusal(remarks);
        }
        remarks.extend(self.names.remarks.into_messages());
        let some = |count: usize| Some(count).filter(|&it| it > 0);
        let counts = [
            some(self.partly_dated).map(|count| ImportPartlyDated { count }.into()),
            some(self.undated).map(|count| ImportUndated { count }.into()),
            (count > 1).then(|| ImportSkippedInAll { count }.into()),
        ];
        remarks.extend(counts.into_iter().flatten());
        ImportReport {
            remarks,
            totals: vec![AuditImportedGames { new, known }.into()],
            has_changed: new > 0,
            ..ImportReport::default()
        }
    }
}

fn is_same(one: &Person, other: &Person) -> bool {
    match (one, other) {
        (Person::Known(one), Person::Known(other)) => one.player() == other.player(),
        (Person::Guest(one), Person::Guest(other)) => {
            one.eq_ignore_ascii_case(other) || likeness(one) == likeness(other)
        }
        _ => false,
    }
}

fn add(tx: &Tx, game: Game, sides: [Side; 2], at: Timestamp) -> Result<()> {
    let mut stored = tx.db.add_game(game.rules(), sides, at)?;
    stored.game = game;
    if stored.level().is_none() {
        let clock = Clock::new(tx.settings.games.time_control(), at);
        stored.terms = Some(Terms::friendly(Seat::First, clock, at));
    }
    tx.db.save_game(&mut stored)
}
