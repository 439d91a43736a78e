//! A player's own settings.

use chrono_tz::Tz;

use super::{Block, Letter, counted};
use crate::clock::DAY;

pub struct Profile {
    pub name: String,
    pub addresses: Vec<String>,
    pub rating: String,
    pub receipts: bool,
    pub pictures: bool,
    pub zone: Tz,
    pub vacation_until: Option<String>,
    /// Seconds.
    pub vacation_left: i64,
}

impl Profile {
    /// Replaces any earlier copy, since one mail may change several settings.
    pub fn write(self, letter: &mut Letter) {
        let switch = |on| if on { "on" } else { "off" }.to_owned();
        let away = self
            .vacation_until
            .map(|until| format!("until {until}; "))
            .unwrap_or_default();
        let rows = [
            ("Name", self.name),
            ("Address", self.addresses.join(", ")),
            ("Rating", self.rating),
            ("Receipts", switch(self.receipts)),
            ("Pictures", switch(self.pictures)),
            ("Time zone", self.zone.name().to_owned()),
            (
                "Vacation",
                format!(
                    "{away}{} left this year",
                    counted(self.vacation_left / DAY, "day")
                ),
            ),
        ];
        letter.blocks.retain(|block| !matches!(block, Block::Table(old) if old.first().is_some_and(|(term, _)| term == rows[0].0)));
        letter.blocks.push(Block::Table(
            rows.map(|(term, value)| (term.to_owned(), value)).into(),
        ));
    }
}
