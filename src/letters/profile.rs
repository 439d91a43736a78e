//! A player's own settings.

use super::letter::{Block, Letter};
use crate::clock::{DAY, Timestamp};
use crate::club::{Contact, Player};
use crate::wording::{Message, Time, listed, messages};

messages! {
    ProfileName,
    ProfileAddress,
    ProfileRating,
    ProfileReceipts,
    ProfilePictures,
    ProfileTimeZone,
    ProfileVacation,
    ProfileBulletin,
    ProfileBlocked,
    Switch { on: bool },
    VacationDaysLeft { days: i64 },
    VacationUntil { until: Time, left: Message },
}

pub struct Profile<'a> {
    pub player: &'a Player,
    pub contacts: &'a [Contact],
    pub rating: String,
    /// Seconds.
    pub vacation_left: i64,
    pub club_has_bulletin: bool,
    pub blocked: Vec<String>,
    pub now: Timestamp,
}

impl Profile<'_> {
    /// Replaces any earlier copy, since one mail may change several settings.
    pub fn write(self, letter: &mut Letter) {
        let player = self.player;
        let addresses: Vec<&str> = self.contacts.iter().map(|it| it.address.as_str()).collect();
        let mut vacation = VacationDaysLeft {
            days: self.vacation_left / DAY,
        }
        .into();
        if player.is_away(self.now) {
            let until = Time(player.vacation.until, player.zone);
            vacation = VacationUntil {
                until,
                left: vacation,
            }
            .into();
        }
        letter.blocks.retain(|block| !is_profile(block));
        let mut rows = vec![
            (ProfileName.into(), Message::verbatim(&player.name)),
            (
                ProfileAddress.into(),
                Message::Verbatim(addresses.join(", ")),
            ),
            (ProfileRating.into(), Message::Verbatim(self.rating)),
            (
                ProfileReceipts.into(),
                Switch {
                    on: player.receipts,
                }
                .into(),
            ),
            (
                ProfilePictures.into(),
                Switch {
                    on: player.pictures,
                }
                .into(),
            ),
            (
                ProfileTimeZone.into(),
                Message::verbatim(player.zone.name()),
            ),
            (ProfileVacation.into(), vacation),
        ];
        if self.club_has_bulletin {
            let on = player.bulletins;
            rows.push((ProfileBulletin.into(), Switch { on }.into()));
        }
        if !self.blocked.is_empty() {
            rows.push((ProfileBlocked.into(), listed(self.blocked)));
        }
        letter.add(Block::Table(rows));
    }
}

fn is_profile(block: &Block) -> bool {
    let Block::Table(rows) = block else {
        return false;
    };
    rows.first()
        .is_some_and(|(term, _)| *term == ProfileName.into())
}
