//! The table of a player's own settings.

use super::letter::{Block, Letter};
use crate::clock::{DAY, Timestamp};
use crate::club::{Contact, Player, Preferences, Receipts};
use crate::wording::{Message, Time, listed, messages};

messages! {
    ProfileName,
    ProfileAddress,
    ProfileRating,
    ProfileReceipts,
    ProfilePictures,
    ProfileBoard,
    ProfileDigest,
    ReceiptsAuto,
    BoardPosture { slanted: bool },
    DigestHour { hour: u8 },
    ProfileTimeZone,
    ProfileVacation,
    ProfileBulletin,
    ProfileAnnouncements,
    ProfilePublic,
    NameOnPages { is_shown: bool },
    ProfileBlocked,
    Switch { on: bool },
    VacationDaysLeft { days: i64 },
    VacationUntil { until: Time, left: Message },
}

pub struct Profile<'a> {
    pub player: &'a Player,
    pub preferences: Preferences,
    /// The club's rule, unless the player has chosen one.
    pub receipts: Receipts,
    pub contacts: &'a [Contact],
    pub rating: String,
    /// The vacation that is left this year, in seconds.
    pub vacation_left: i64,
    pub club_has_bulletin: bool,
    pub blocked: Vec<String>,
    pub now: Timestamp,
}

impl Profile<'_> {
    /// Adds the table. It replaces any earlier one, since one mail may change several settings.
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
        let receipts = match self.receipts {
            Receipts::Auto if player.receipts => ReceiptsAuto.into(),
            _ => Switch {
                on: player.receipts,
            }
            .into(),
        };
        let digest = match self.preferences.digest {
            Some(digest) => DigestHour { hour: digest.hour }.into(),
            None => Switch { on: false }.into(),
        };
        let slanted = self.preferences.is_slanted;
        letter.blocks.retain(|block| !is_profile(block));
        let mut rows = vec![
            (ProfileName.into(), Message::verbatim(&player.name)),
            (
                ProfileAddress.into(),
                Message::Verbatim(addresses.join(", ")),
            ),
            (ProfileRating.into(), Message::Verbatim(self.rating)),
            (ProfileReceipts.into(), receipts),
            (ProfileDigest.into(), digest),
            (ProfileBoard.into(), BoardPosture { slanted }.into()),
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
        let is_shown = !player.hides_name;
        rows.push((ProfilePublic.into(), NameOnPages { is_shown }.into()));
        let on = player.announcements;
        rows.push((ProfileAnnouncements.into(), Switch { on }.into()));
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
