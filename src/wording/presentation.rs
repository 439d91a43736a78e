//! What a reader has in front of them, so that words can be true of it.
//!
//! Any Fluent message can choose by three variables, which the code does not have to pass:
//!
//! | Variable | Values |
//! |---|---|
//! | `$part` | `text` or `html`. Only the HTML part has anything to tap. |
//! | `$board` | `text`, `upright` or `slanted`. HTML without pictures shows the text board. |
//! | `$scheme` | `black` or `red`, which is the colour of the side that moves first. |

use strum::IntoStaticStr;

use crate::club::ColorScheme;

/// How a message is presented. The default is plain text, with black and white stones.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presentation {
    pub is_html: bool,
    pub board: BoardForm,
    pub colors: ColorScheme,
}

/// The form in which the reader sees a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardForm {
    /// Letters and dots in level rows.
    #[default]
    Text,
    /// A picture of a diamond, with a1 at the top.
    Upright,
    /// A picture with level rows.
    Slanted,
}

impl Presentation {
    /// The variables that can differ between the two parts of one mail.
    pub(super) const BY_PART: [&str; 2] = ["part", "board"];
    /// The variables that every message is given.
    pub(super) const VARIABLES: [&str; 3] = ["part", "board", "scheme"];

    /// The value of one of [`Presentation::VARIABLES`].
    pub(super) fn value_of(self, variable: &str) -> Option<&'static str> {
        match variable {
            "part" => Some(if self.is_html { "html" } else { "text" }),
            "board" => Some(self.board.into()),
            "scheme" => Some(self.colors.into()),
            _ => None,
        }
    }

    /// The presentation of the same mail's text part.
    pub fn as_text(self) -> Presentation {
        Presentation {
            colors: self.colors,
            ..Presentation::default()
        }
    }
}
