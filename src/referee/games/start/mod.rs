//! The ways in which a game begins.

mod against_bot;
mod between_people;
mod event_game;
mod invitations;
mod ladder_challenge;
mod pairing;
mod rematch;
mod retry;
mod seeks;

pub use against_bot::play;
pub use event_game::event_game;
pub use invitations::{
    accept_invitation, call_off_invitation, challenge, expire_invitation, invitation_between,
    spare_stranger,
};
pub use ladder_challenge::challenge_for_rung;
pub use pairing::pair;
pub use rematch::rematch;
pub use retry::retry;
pub use seeks::{expire_seek, seek, withdraw_seeks};
