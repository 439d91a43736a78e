//! Mail to the whole club, which a member can do without and still get their boards.

use super::player::Player;

/// A kind of mail that goes to the whole club. A member can turn each kind off and still get their
/// boards.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, serde::Serialize)]
pub enum Circular {
    Announcement,
    Bulletin,
}

impl Circular {
    pub fn name(self) -> &'static str {
        match self {
            Circular::Announcement => "announcement",
            Circular::Bulletin => "bulletin",
        }
    }

    pub fn named(name: &str) -> Option<Circular> {
        [Circular::Announcement, Circular::Bulletin]
            .into_iter()
            .find(|it| it.name() == name)
    }

    /// The player's setting for whether they get this kind.
    pub fn switch_of(self, player: &mut Player) -> &mut bool {
        match self {
            Circular::Announcement => &mut player.announcements,
            Circular::Bulletin => &mut player.bulletins,
        }
    }
}
