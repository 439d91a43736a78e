//! The paper sizes that a board can be printed on.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Deserialize,
    Serialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Paper {
    #[default]
    #[strum(serialize = "A4")]
    A4,
    Letter,
    Legal,
}

impl Paper {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn named(name: &str) -> Option<Paper> {
        name.parse().ok()
    }
}
