//! The paper sizes that a board can be printed on.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
    Legal,
}

impl Paper {
    pub(crate) const ALL: [Paper; 3] = [Paper::A4, Paper::Letter, Paper::Legal];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Paper::A4 => "A4",
            Paper::Letter => "letter",
            Paper::Legal => "legal",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Paper> {
        Paper::ALL
            .into_iter()
            .find(|paper| paper.name().eq_ignore_ascii_case(name))
    }
}
