//! Cases: what has been put to the organisers, and stays in `admin status` until they close it.

use strum::{EnumString, IntoStaticStr};

use super::ids::{CaseId, GameId, PlayerId};
use crate::clock::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum CaseKind {
    /// The player has sent `report`.
    Report,
    /// A report whose author has been erased since, together with its text.
    ErasedReport,
    /// A ladder game has been corrected after the ladder had moved on. The player is its challenger.
    Rungs,
    /// The player lost on time, and their board bounced afterwards.
    LateBounce,
}

pub struct Case {
    pub id: CaseId,
    pub kind: CaseKind,
    pub at: Timestamp,
    pub player: PlayerId,
    pub game: Option<GameId>,
    /// The words of a report. It is empty for the other kinds.
    pub text: String,
}
