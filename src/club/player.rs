//! A player's account.

use chrono::{Datelike, NaiveDate};

use super::ids::{ContactId, PlayerId};
use super::settings::PlayerSettings;
use crate::clock::{Timestamp, Zone};
use crate::ladder::Rating;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// The address that mail goes to; `None` once the account is deleted.
    pub contact: Option<ContactId>,
    pub settings: PlayerSettings,
    /// The hash of the password for commands in the style of Richard's PBeM Server.
    pub password_hash: Option<String>,
    /// The password is known to have been set by the owner of the address. This is false for
    /// passwords from before database format 13.
    pub is_password_confirmed: bool,
    pub rating: Rating,
    pub rated_games: u32,
    /// How many games they have lost on time since their last move against a person.
    pub timeouts: u32,
    /// When they last sent a command that was proved to be theirs.
    pub active_at: Timestamp,
    pub vacation: Vacation,
    pub booking: Option<Booking>,
    /// An organiser has stopped their clocks until then, with `admin vacation`.
    pub paused_until: Timestamp,
    /// False once the organiser has removed them, and for a guest in imported games.
    pub is_member: bool,
    /// Others may see the name. This is false while the name is only taken from an address whose
    /// owner has never replied.
    pub is_public: bool,
    /// They have yet to be welcomed.
    pub is_new: bool,
    /// They have neither chosen a name nor been offered one.
    pub is_unnamed: bool,
    /// How many of their small first games against the bot they have won. It is `None` once they
    /// get the usual board.
    pub first_wins: Option<u8>,
    /// How many moves they have made, counted only as far as `MOVES_WITH_INSTRUCTIONS`.
    pub moves_made: u32,
    /// How many of the `FIRST_RECEIPTS` they have had.
    pub receipts_had: u32,
}

/// A player's latest vacation, and how much of their yearly allowance they have used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vacation {
    pub until: Timestamp,
    /// The server started it when the player's time ran out. It ends when they move.
    pub automatic: bool,
    /// The year that `used` counts for.
    pub year: i32,
    /// The seconds used, including the whole of the current vacation.
    pub used: i64,
}

/// A vacation that has not started yet. It runs from midnight to midnight in the player's time zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Booking {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Booking {
    /// The booking from the first of these days to the last.
    pub fn of((first, last): (NaiveDate, NaiveDate), zone: Zone) -> Booking {
        Booking {
            from: zone.start_of(first),
            until: zone.start_of(last.succ_opt().unwrap_or(last)),
        }
    }

    /// Its first and its last day.
    pub fn days(self, zone: Zone) -> (NaiveDate, NaiveDate) {
        (
            zone.local(self.from).date(),
            zone.local(self.until - 1).date(),
        )
    }

    /// The year whose allowance pays for it.
    pub fn year(self, zone: Zone) -> i32 {
        zone.local(self.from).year()
    }
}

impl Player {
    /// Whether they are on vacation, of their own or by an organiser's decision.
    pub fn is_away(&self, now: Timestamp) -> bool {
        let is_booked = self
            .booking
            .is_some_and(|it| (it.from..it.until).contains(&now));
        self.vacation.until.max(self.paused_until) > now || is_booked
    }

    /// Merges in another account of the same person. The pattern names every field, so that the
    /// compiler asks what to do with a new one.
    pub fn merge_from(&mut self, other: &Player) {
        let Player {
            // This account keeps its own values.
            id: _,
            name: _,
            is_public: _,
            is_new: _,
            is_unnamed: _,
            // These depend on other rows, so `admin merge` works them out.
            contact: _,
            rating: _,
            rated_games: _,
            settings,
            password_hash,
            is_password_confirmed,
            timeouts,
            active_at,
            vacation,
            booking,
            paused_until,
            is_member,
            first_wins,
            moves_made,
            receipts_had,
        } = other;
        self.settings.merge_from(*settings, self.moves_made > 0);
        if self.moves_made == 0 {
            (self.moves_made, self.receipts_had) = (*moves_made, *receipts_had);
        }
        if self.password_hash.is_none() {
            self.password_hash.clone_from(password_hash);
            self.is_password_confirmed = *is_password_confirmed;
        }
        self.first_wins = self.first_wins.zip(*first_wins).map(|(a, b)| a.max(b));
        self.timeouts = self.timeouts.min(*timeouts);
        self.active_at = self.active_at.max(*active_at);
        self.vacation = self.vacation.joined_with(*vacation);
        self.booking = self
            .booking
            .into_iter()
            .chain(*booking)
            .min_by_key(|it| it.from);
        self.paused_until = self.paused_until.max(*paused_until);
        self.is_member |= is_member;
    }

    /// When the latest vacation ends, unless it is an automatic one.
    pub fn planned_return(&self) -> Option<Timestamp> {
        (!self.vacation.automatic).then_some(self.vacation.until)
    }
}

impl Vacation {
    /// For a merge: keeps the vacation that ends later, and the larger amount used.
    fn joined_with(self, other: Vacation) -> Vacation {
        let later = if other.until > self.until {
            other
        } else {
            self
        };
        Vacation {
            used: self.used_in(later.year).max(other.used_in(later.year)),
            ..later
        }
    }

    /// How many seconds of this year's allowance have been used.
    pub fn used_in(&self, year: i32) -> i64 {
        if self.year == year { self.used } else { 0 }
    }
}
