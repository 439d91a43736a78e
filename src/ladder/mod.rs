//! The rules of the ladder and of ratings.
//!
//! A ladder is a ranking of players, in which each place is a rung and rung 1 is the top. A player
//! climbs by challenging someone above them and winning.

mod name;
mod rating;

use serde::Deserialize;

pub use name::LadderName;
pub use rating::Rating;

/// One of the club's ladders.
#[derive(Clone, Copy)]
pub struct Ladder<'a> {
    pub name: LadderName,
    pub rules: &'a LadderRules,
}

/// The rules of one ladder, from the config's `[ladder]` or `[ladders.NAME]` table.
/// `config.example.toml` explains each key.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LadderRules {
    pub size: u8,
    pub reach_rungs: u32,
    pub reach_percent: u8,
    pub games_out: u32,
    pub games_in: u32,
    pub rematch_wait_days: u16,
    pub timeouts_before_removal: u32,
    pub idle_days: u16,
    pub idle_warning_days: u16,
    pub rung_notice_hours: u16,
    pub provisional_deviation: u16,
}

impl Default for LadderRules {
    fn default() -> LadderRules {
        LadderRules {
            size: 11,
            reach_rungs: 5,
            reach_percent: 50,
            games_out: 2,
            games_in: 2,
            rematch_wait_days: 7,
            timeouts_before_removal: 3,
            idle_days: 180,
            idle_warning_days: 14,
            rung_notice_hours: 0,
            provisional_deviation: 110,
        }
    }
}

impl LadderRules {
    /// The highest rung that the player on `rung` may challenge.
    pub fn highest_target(&self, rung: u32) -> u32 {
        let share = u64::from(rung) * u64::from(self.reach_percent) / 100;
        let reach = self.reach_rungs.max(share as u32);
        rung.saturating_sub(reach).max(1)
    }
}

/// Moves a challenger who has won up to `rung`, and everyone whom they pass down by one. A winner
/// who is already higher stays where they are.
pub fn promote<Player: PartialEq>(order: &mut [Player], winner: Player, rung: u32) {
    let target = rung.saturating_sub(1) as usize;
    if let Some(from) = order.iter().position(|player| *player == winner)
        && from > target
    {
        order[target..=from].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reach_is_five_rungs_or_half_the_rank() {
        let reach = [1, 2, 6, 7, 10, 12, 20, 21, 200]
            .map(|rung| LadderRules::default().highest_target(rung));
        assert_eq!(reach, [1, 1, 1, 2, 5, 6, 10, 11, 100]);
    }

    #[test]
    fn a_winner_takes_the_rung_and_those_between_drop_one() {
        let after = |winner, rung| {
            let mut order = [10, 20, 30, 40, 50];
            promote(&mut order, winner, rung);
            order
        };
        assert_eq!(after(40, 2), [10, 40, 20, 30, 50]);
        assert_eq!(after(20, 4), [10, 20, 30, 40, 50]);
        assert_eq!(after(99, 1), [10, 20, 30, 40, 50]);
    }
}
