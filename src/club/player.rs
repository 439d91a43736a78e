//! Players.

use chrono_tz::Tz;

use super::ids::{ContactId, PlayerId};
use crate::clock::Timestamp;
use crate::ladder::Rating;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    /// The address that mail goes to; `None` once the account is deleted.
    pub contact: Option<ContactId>,
    pub receipts: bool,
    pub pictures: bool,
    pub zone: Tz,
    pub password_hash: Option<String>,
    /// False for a password from before each had to be confirmed from the player's own mailbox.
    pub is_password_confirmed: bool,
    pub rating: Rating,
    pub rated_games: u32,
    /// Losses on time since the last move against a person.
    pub timeouts: u32,
    pub active_at: Timestamp,
    pub vacation: Vacation,
    /// False once the organiser has removed them, and for a guest in imported games.
    pub is_member: bool,
    /// False while the name is the front of an address whose owner has never replied.
    pub is_public: bool,
    /// They have asked for their name to stay off the web pages.
    pub hides_name: bool,
    /// They have yet to be welcomed.
    pub is_new: bool,
    /// They have neither chosen a name nor been offered one.
    pub is_unnamed: bool,
    pub bulletins: bool,
    pub announcements: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vacation {
    pub until: Timestamp,
    /// It started by itself, and ends when the player moves.
    pub automatic: bool,
    /// The year that `used` counts for.
    pub year: i32,
    /// Seconds, with all of the current vacation.
    pub used: i64,
}

impl Player {
    pub fn is_away(&self, now: Timestamp) -> bool {
        self.vacation.until > now
    }

    /// Takes over what counts of another account of the same person. Every field is named, so that a
    /// new one cannot be forgotten here.
    pub fn absorb(&mut self, other: &Player) {
        let Player {
            // This account's own stay.
            id: _,
            name: _,
            receipts: _,
            pictures: _,
            is_public: _,
            is_new: _,
            is_unnamed: _,
            // These depend on more than the two accounts, and are settled by the merge itself.
            contact: _,
            rating: _,
            rated_games: _,
            zone,
            password_hash,
            is_password_confirmed,
            timeouts,
            active_at,
            vacation,
            is_member,
            hides_name,
            bulletins,
            announcements,
        } = other;
        if self.zone == Tz::UTC {
            self.zone = *zone;
        }
        if self.password_hash.is_none() {
            self.password_hash.clone_from(password_hash);
            self.is_password_confirmed = *is_password_confirmed;
        }
        self.timeouts = self.timeouts.min(*timeouts);
        self.active_at = self.active_at.max(*active_at);
        self.vacation = self.vacation.joined_with(*vacation);
        self.is_member |= is_member;
        self.hides_name |= hides_name;
        self.bulletins &= bulletins;
        self.announcements &= announcements;
    }

    /// The end of the latest vacation, if they asked for it.
    pub fn planned_return(&self) -> Option<Timestamp> {
        (!self.vacation.automatic).then_some(self.vacation.until)
    }
}

impl Vacation {
    /// The one that ends later, with as much of the allowance used as either has.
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

    /// Seconds of that year's allowance.
    pub fn used_in(&self, year: i32) -> i64 {
        if self.year == year { self.used } else { 0 }
    }
}
