//! KataHex's analysis command. After `kata-analyze`, the engine searches until it gets another
//! command, and meanwhile prints a report like this one at intervals, each on one line:
//!
//! ```text
//! info move f6 visits 90 winrate 0.61 order 0 pv f6 e7 info move e7 visits 9 winrate 0.48 ...
//! ```

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::client::{Client, color_word, free_cell};
use crate::hex::{Board, Cell, Color};

const CENTISECONDS_BETWEEN_REPORTS: u32 = 5;
/// A report on every cell of a large board would be longer than the longest line that we read.
const MOST_MOVES_IN_A_REPORT: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatedMove {
    pub cell: Cell,
    /// The winning chance of the side that makes the move.
    pub chance: f32,
    /// How many of the search's simulations began with the move.
    pub visits: u32,
}

impl RatedMove {
    pub fn total_visits(moves: &[RatedMove]) -> u64 {
        moves.iter().map(|it| u64::from(it.visits)).sum()
    }
}

impl Client {
    /// Has the engine search the position that it was last told, until it has made this many visits
    /// or the `deadline` has passed. Returns at least one move, with the best first. The engine has
    /// `patience` for each report, even after the deadline.
    pub fn analyse(
        &mut self,
        board: &Board,
        to_move: Color,
        visits: u64,
        deadline: Instant,
        patience: Duration,
    ) -> Result<Vec<RatedMove>> {
        let command = format!(
            "kata-analyze {} interval {CENTISECONDS_BETWEEN_REPORTS} maxmoves {MOST_MOVES_IN_A_REPORT}",
            color_word(to_move)
        );
        let mut next_report_by = Instant::now() + patience;
        let mut line = self.send(&command, next_report_by)?;
        let mut moves = Vec::new();
        loop {
            let report = read_report(&line, board)?;
            if !report.is_empty() {
                moves = report;
                next_report_by = Instant::now() + patience;
                if RatedMove::total_visits(&moves) >= visits || Instant::now() >= deadline {
                    // Any command ends the search, and every engine knows this one.
                    self.ask("name", next_report_by)?;
                    return Ok(moves);
                }
            }
            line = self.next_line(&command, next_report_by)?;
            // An empty line ends the answer, so the engine has stopped by itself.
            if line.is_empty() {
                ensure!(!moves.is_empty(), "its analysis has no move");
                return Ok(moves);
            }
        }
    }
}

/// The moves of one report, in the engine's order. A line that is no report has none.
fn read_report(line: &str, board: &Board) -> Result<Vec<RatedMove>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let mut moves = Vec::new();
    for entry in words.split(|&word| word == "info").skip(1) {
        let value = |key: &str| {
            let pair = entry.windows(2).find(|pair| pair[0] == key);
            pair.map(|pair| pair[1])
                .with_context(|| format!("its analysis has a move without `{key}`"))
        };
        // KataHex also tries passing, which loses at once.
        if value("move")? == "pass" {
            continue;
        }
        let chance = value("winrate")?.parse().ok();
        moves.push(RatedMove {
            cell: free_cell(value("move")?, board)?,
            chance: chance
                .filter(|chance: &f32| (-0.001..=1.001).contains(chance))
                .context("its analysis has a `winrate` that is not between 0 and 1")?
                .clamp(0.0, 1.0),
            visits: value("visits")?
                .parse()
                .context("its analysis has `visits` that are no number")?,
        });
    }
    Ok(moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Size;

    fn read(line: &str) -> Result<Vec<(String, f32, u32)>> {
        let board = Board::new(Size::STANDARD).with_stone("a1".parse()?, Color::Black);
        let moves = read_report(line, &board)?.into_iter();
        Ok(Vec::from_iter(
            moves.map(|it| (it.cell.to_string(), it.chance, it.visits)),
        ))
    }

    #[test]
    fn a_report_gives_its_moves_without_the_pass() {
        let report = "info move i10 visits 90 utility 0.2 winrate 0.625 order 0 pv i10 e7 \
            info move pass visits 1 winrate 0 order 1 pv pass \
            info move E7 visits 9 winrate -1.1e-16 isSymmetryOf g5 order 2 pv e7";
        let moves = [("i10".to_owned(), 0.625, 90), ("e7".to_owned(), 0.0, 9)];
        assert_eq!(read(report).unwrap(), moves);
        assert_eq!(read("=").unwrap(), []);
    }

    #[test]
    fn a_report_that_cannot_be_true_is_an_error() {
        for (report, cause) in [
            ("info move a1 visits 1 winrate 0.5", "a1 is taken"),
            ("info move m22 visits 1 winrate 0.5", "off the board"),
            ("info move b1 visits 1 winrate 6250", "between 0 and 1"),
            ("info move b1 visits 1 winrate nan", "between 0 and 1"),
            ("info move b1 visits -1 winrate 0.5", "no number"),
            ("info move b1 visits 1", "without `winrate`"),
        ] {
            let error = read(report).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
