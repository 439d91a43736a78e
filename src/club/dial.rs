//! The dial, which sets the bot's strength for each player at `level auto`. It moves up a step
//! after a win and down after a loss, so that the player wins about half of their games.

use super::ids::GameId;
use crate::hex::DialStep;

/// Until a player's first loss, a win moves them this many steps, so that five games can cross the
/// whole dial.
const FIRST_STRIDE: i8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dial {
    pub step: DialStep,
    /// The player has lost a game, so their strength is roughly known.
    pub is_settled: bool,
    /// The club's newest game when the player last said `easier` or `harder`.
    pub set_after_game: Option<GameId>,
}

impl Dial {
    pub const NEW: Dial = Dial {
        step: DialStep::LOWEST,
        is_settled: false,
        set_after_game: None,
    };

    /// The dial after a game that was played at the step `played`. The change counts from that step
    /// and not from the current one, so that three games won side by side are one move up, not
    /// three.
    pub fn after_game(self, played: DialStep, won: bool) -> Dial {
        let step = match (won, self.is_settled) {
            (true, false) => self.step.max(played.moved(FIRST_STRIDE)),
            (true, true) => self.step.max(played.moved(1)),
            (false, false) => self.step.min(played.moved(-FIRST_STRIDE / 2)),
            (false, true) => self.step.min(played.moved(-1)),
        };
        Dial {
            step,
            is_settled: self.is_settled || !won,
            ..self
        }
    }

    /// Whether the player has said `easier` or `harder` since this game began, in which case its
    /// result does not move the dial.
    pub fn overrules(self, game: GameId) -> bool {
        self.set_after_game.is_some_and(|newest| game <= newest)
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    /// What one step is worth, as in docs/engine.md.
    const ELO_A_STEP: f64 = 130.0;

    /// The step and the result of each of 30 games, for a player as strong as `strength`.
    fn career(strength: DialStep, rng: &mut SmallRng) -> Vec<(DialStep, bool)> {
        let mut dial = Dial::NEW;
        let mut play = || {
            let step = dial.step;
            let lead = f64::from(strength.number()) - f64::from(step.number());
            let won = rng.random_bool(1.0 / (1.0 + 10f64.powf(-lead * ELO_A_STEP / 400.0)));
            dial = dial.after_game(step, won);
            (step, won)
        };
        (0..30).map(|_| play()).collect()
    }

    #[test]
    fn players_of_every_strength_are_found_in_five_games_and_then_win_about_half() {
        let mut rng = SmallRng::seed_from_u64(20);
        for strength in DialStep::all() {
            let careers: Vec<_> = (0..400).map(|_| career(strength, &mut rng)).collect();
            let later = careers.iter().flat_map(|games| &games[5..]);
            let share = later.filter(|(_, won)| *won).count() as f64 / (400.0 * 25.0);
            let is_near = |step: DialStep| step.number().abs_diff(strength.number()) <= 3;
            let found = careers.iter().filter(|games| is_near(games[5].0)).count();
            println!("{strength:?}: wins {share:.3}, {found} of 400 within three steps by game 6");
            // At either end the dial has no room to go beyond the player.
            let is_end = [DialStep::LOWEST, DialStep::MASTER].contains(&strength);
            let margin = if is_end { 0.16 } else { 0.1 };
            assert!((share - 0.5).abs() <= margin, "{strength:?}: {share}");
            assert!(found > 300, "{strength:?}: {found}");
        }
    }

    #[test]
    fn games_that_were_played_side_by_side_move_the_step_once() {
        let won_one = Dial::NEW.after_game(DialStep::LOWEST, true);
        assert_eq!(won_one.step.number(), 5);
        assert_eq!(won_one.after_game(DialStep::LOWEST, true), won_one);
    }
}
