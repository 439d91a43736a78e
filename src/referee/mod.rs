//! Who may do what. The referee owns the transactions, and is told the time.
//!
//! A player's mistake is a reply, and commits. A failure of the machine is an `Err`, and rolls back.

mod account;
mod apply;
mod bot;
mod bounces;
mod confirm;
mod desk;
mod gate;
mod orders;
mod play;
mod post;
mod timers;
mod turn;

use serde::Deserialize;

use crate::mail::Sender;

pub use bot::BotTurn;
pub use bounces::count_bounce;

#[derive(Clone, Debug)]
pub struct Referee {
    pub sender: Sender,
    /// Whose Authentication-Results to believe.
    pub authserv_id: Option<String>,
    pub limits: Limits,
}

/// The `[limits]` table of the config.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub mails_per_sender_per_hour: u32,
    pub unproven_mails_per_hour: u32,
    pub games_per_player: u32,
    pub mail_megabytes: u16,
    pub bot_game_idle_days: u16,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            mails_per_sender_per_hour: 120,
            unproven_mails_per_hour: 1_000,
            games_per_player: 20,
            mail_megabytes: 40,
            bot_game_idle_days: 90,
        }
    }
}

impl Limits {
    pub fn mail_bytes(&self) -> usize {
        usize::from(self.mail_megabytes) << 20
    }
}

#[cfg(test)]
impl Referee {
    pub fn for_tests() -> Referee {
        let sender =
            Sender { name: "Hex".into(), address: "hex@club.test".parse().unwrap(), plus_addressing: true };
        Referee { sender, authserv_id: Some("mx.club.test".into()), limits: Limits::default() }
    }
}
