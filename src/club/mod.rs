//! The plain data types of the club: players, addresses, games and so on. They contain no SQL and
//! no wording.

mod about;
mod case;
mod concern;
mod contact;
mod dial;
mod failing;
mod game;
mod hash;
mod ids;
mod member;
mod name;
mod player;
mod rung;
mod settings;
mod summary;
mod terms;

pub use about::{About, SHORTEST_FULL_LINE, paragraphs_of};
pub use case::{Case, CaseKind};
pub use concern::Concern;
pub use contact::{AddressState, Contact, Habit, LanguageState};
pub use dial::Dial;
pub use failing::{FailingAddress, FailureKind};
pub use game::{PastResult, Side, Status, StoredGame, VoidCause};
pub use hash::{position_hash, short_hash};
pub use ids::{
    CaseId, CoachJobId, ContactId, EventId, GameId, HeldId, MailId, OutboxId, PlayerId, SeekId,
    StudyId,
};
pub use member::{Application, ImportedRating, LastImport, Member, MemberState, RosterRow};
pub use name::{
    ANONYMOUS, APOSTROPHES, DELETED, MAX_NAME_LENGTH, NEWCOMER, PLAIN_LETTERS, all_fits, best_fits,
    is_reserved, likeness, only_near, plain_name, tidy_name,
};
pub use player::{Booking, Player, Vacation};
pub use rung::{Rung, RungChange};
pub use settings::{
    Circular, ColorScheme, DigestTime, FIRST_RECEIPTS, MOVES_WITH_INSTRUCTIONS, PlayerSettings,
    ReceiptChoice, Receipts,
};
pub use summary::{GameSummary, RungSummary, round_to_tenths};
pub use terms::{BotTerms, GameProposal, Offer, Seek, Terms, WinClaim};
