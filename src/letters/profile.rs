//! The table of a player's own settings.

use chrono::NaiveDate;

use super::letter::{Block, Letter};
use crate::clock::{DAY, Timestamp};
use crate::club::{Contact, Player, Receipts};
use crate::wording::{Language, Message, Time, listed, messages};

messages! {
    ProfileName,
    ProfileAddress,
    ProfileRating,
    ProfileLanguage,
    ProfileReceipts,
    ProfilePictures,
    ProfileBoard,
    ProfileColors,
    BothColors,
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
    ProfileBooking,
    BookedDays { first: NaiveDate, last: NaiveDate },
    ProfilePause,
    PausedUntil { until: Time },
}

pub struct Profile<'a> {
    pub player: &'a Player,
    /// The receipts that the player gets, by their own choice or the club's default.
    pub receipts: Option<Receipts>,
    pub contacts: &'a [Contact],
    pub rating: String,
    pub language: &'a Language,
    /// The vacation that is left this year, in seconds.
    pub vacation_left: i64,
    /// Until when an organiser has stopped the player's clocks.
    pub paused_until: Timestamp,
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
        if player.vacation.until > self.now {
            let until = Time(player.vacation.until, player.settings.zone);
            vacation = VacationUntil {
                until,
                left: vacation,
            }
            .into();
        }
        let receipts = match self.receipts {
            Some(Receipts::Auto) => ReceiptsAuto.into(),
            _ => Switch {
                on: self.receipts.is_some(),
            }
            .into(),
        };
        let digest = match player.settings.digest {
            Some(digest) => DigestHour { hour: digest.hour }.into(),
            None => Switch { on: false }.into(),
        };
        let slanted = player.settings.is_slanted;
        letter.blocks.retain(|block| !is_profile(block));
        let mut rows = vec![
            (ProfileName.into(), Message::verbatim(&player.name)),
            (
                ProfileAddress.into(),
                Message::Verbatim(addresses.join(", ")),
            ),
            (ProfileRating.into(), Message::Verbatim(self.rating)),
            (
                ProfileLanguage.into(),
                Message::verbatim(self.language.own_name()),
            ),
            (ProfileReceipts.into(), receipts),
            (ProfileDigest.into(), digest),
            (ProfileBoard.into(), BoardPosture { slanted }.into()),
            (ProfileColors.into(), BothColors.into()),
            (
                ProfilePictures.into(),
                Switch {
                    on: player.settings.pictures,
                }
                .into(),
            ),
            (
                ProfileTimeZone.into(),
                Message::verbatim(player.settings.zone),
            ),
            (ProfileVacation.into(), vacation),
        ];
        if let Some(booking) = player.booking.filter(|it| it.until > self.now) {
            let (first, last) = booking.days(player.settings.zone);
            rows.push((ProfileBooking.into(), BookedDays { first, last }.into()));
        }
        if self.paused_until > self.now {
            let until = Time(self.paused_until, player.settings.zone);
            rows.push((ProfilePause.into(), PausedUntil { until }.into()));
        }
        let is_shown = !player.settings.hides_name;
        rows.push((ProfilePublic.into(), NameOnPages { is_shown }.into()));
        let on = player.settings.announcements;
        rows.push((ProfileAnnouncements.into(), Switch { on }.into()));
        if self.club_has_bulletin {
            let on = player.settings.bulletins;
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
