//! The record of one of the club's own games.

use super::Record;
use crate::clock;
use crate::club::{Status, StoredGame};
use crate::mail::Attached;

impl StoredGame {
    pub fn record(&self) -> Record {
        Record::of(
            &self.game,
            self.sides.each_ref().map(|side| Some(side.name())),
        )
    }

    pub fn sgf(&self) -> String {
        let name = format!("#{}", self.id);
        let date = clock::date(self.moved_at);
        let mut properties = vec![("GN", name.as_str()), ("DT", date.as_str())];
        if self.status == Status::Void {
            properties.push(("RE", "Void"));
        }
        self.record().sgf(&properties)
    }

    pub fn sgf_file(&self) -> Attached {
        Attached {
            name: format!("hex-game-{}.sgf", self.id),
            media_type: "application/x-go-sgf",
            bytes: (self.sgf() + "\n").into_bytes(),
        }
    }
}
