//! The club's rules. The referee owns the database transactions, and is told the time.
//!
//! `intake` (for mail) and `transactions` (for everything else) open a transaction and call
//! [`dispatch::execute`]. That asks `permissions` and runs one rule, which changes the database and
//! writes drafts to the outbox. `sending` then turns the drafts into queued mail.
//!
//! A player's mistake gets a reply, and the transaction commits. A failure of the machine is an
//! `Err`, and the transaction rolls back.

mod accounts;
mod actor;
mod coach;
mod command;
mod delivery;
mod dispatch;
mod events;
mod games;
mod help;
mod intake;
mod ladder;
mod membership;
mod organiser;
mod outbox;
mod people;
mod permissions;
mod players;
mod refusal;
mod sending;
mod settings;
#[cfg(test)]
mod simulation;
mod transactions;
mod tx;

pub use coach::StartedCoachJob;
pub use delivery::{Reach, record_rejection};
pub use games::BotMove;
pub use intake::apply_next;
pub use organiser::Import;
pub use settings::{ClubRules, CoachRules, GameRules, Limits, Membership, Settings};
pub use transactions::{
    administer, alert_operator, apply_bot_moves, deliver_report, fire_timers, heartbeat, import,
    resume_from_backup, status, write_letters,
};
