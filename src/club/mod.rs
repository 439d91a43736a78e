//! The club's nouns. They know nothing of SQL or of wording.

mod concern;
mod contact;
mod digest;
mod game;
mod ids;
mod player;
mod rung;
mod summary;
mod terms;

pub use concern::{Concern, Raised};
pub use contact::{AddressState, Contact, Habit};
pub use digest::{position_of, short_digest};
pub use game::{GameRecord, Side, Status};
pub use ids::{CoachJobId, ContactId, GameId, HeldId, LetterId, MailId, PlayerId, SeekId};
pub use player::{Player, Vacation};
pub use rung::{Rung, RungChange};
pub use summary::{GameSummary, RungSummary, tenths};
pub use terms::{Offer, Proposal, Seek, Terms};
