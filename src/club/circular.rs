//! Mail to the whole club, which a member can do without and still get their boards.

use strum::{EnumString, IntoStaticStr};

use super::player::Player;

/// A kind of mail that goes to the whole club. A member can turn each kind off and still get their
/// boards.
#[derive(
    Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Circular {
    Announcement,
    Bulletin,
}

impl Circular {
    /// The player's setting for whether they get this kind.
    pub fn switch_of(self, player: &mut Player) -> &mut bool {
        match self {
            Circular::Announcement => &mut player.announcements,
            Circular::Bulletin => &mut player.bulletins,
        }
    }
}
