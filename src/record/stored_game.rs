//! The record of one of the club's own games.

use super::{Record, Victory, sgf_file};
use crate::clock;
use crate::club::{Status, StoredGame};
use crate::mail::Attached;

impl StoredGame {
    pub fn record(&self) -> Record {
        let names = self.sides.each_ref().map(|side| Some(side.name()));
        let mut record = Record::of(&self.game, names);
        if self.is_played_elsewhere() {
            // We know who won, and not how.
            record.result = record.result.map(|(winner, _)| (winner, Victory::Plain));
        }
        record
    }

    pub fn sgf(&self) -> String {
        let name = format!("#{}", self.id);
        let date = clock::date(self.moved_at);
        let mut properties = vec![("GN", name.as_str()), ("DT", date.as_str())];
        if self.status == Status::Void {
            properties.push(("RE", "Void"));
        }
        if self.is_played_elsewhere() {
            properties.push(("GC", "Played elsewhere. Moves and colours are not known."));
        }
        self.record().sgf(&properties)
    }

    pub fn sgf_file(&self) -> Attached {
        sgf_file(format!("hex-game-{}.sgf", self.id), self.sgf())
    }
}
