//! A record as SGF.

use super::syntax::tag;
use crate::hex::Color;
use crate::record::{Moment, Record, Step, Victory};

impl Record {
    /// The record on one line. `facts` are further properties of the whole game, such as `GN`.
    pub fn sgf(&self, facts: &[(&str, &str)]) -> String {
        let side = self.end.board.size().side();
        let mut text = format!("(;FF[4]GM[11]CA[UTF-8]SZ[{side}]");
        for (name, value) in facts {
            text += &property(name, value);
        }
        for (name, player) in ["PB", "PW"].into_iter().zip(&self.names) {
            if let Some(player) = player {
                text += &property(name, player);
            }
        }
        if let Some((winner, victory)) = self.result {
            text += &property("RE", &result(winner, victory));
        }
        for (index, (before, step)) in self.history().enumerate() {
            text += &node(step, &before, &self.steps[index + 1..]);
        }
        text + ")"
    }
}

fn property(name: &str, value: &str) -> String {
    let escaped = value.replace('\\', "\\\\").replace(']', "\\]");
    format!("{name}[{escaped}]")
}

fn result(winner: Color, victory: Victory) -> String {
    let how = match victory {
        Victory::Plain => "",
        Victory::Resignation => "Resign",
        Victory::Time => "Time",
        Victory::Forfeit => "Forfeit",
    };
    format!("{}+{how}", tag(winner))
}

fn node(step: Step, before: &Moment, later: &[Step]) -> String {
    match step {
        Step::Place(color, cell) => format!(";{}[{cell}]", tag(color)),
        Step::Pass(color) => format!(";{}[pass]", tag(color)),
        Step::SwapSides => format!(";{}[swap-sides]", tag(swapper(before))),
        Step::SwapPieces => {
            // The tag must differ from the next move's, or this reads back as a swap of sides.
            let color = match later.iter().find(|step| step.is_move()) {
                Some(Step::Place(next, _) | Step::Pass(next)) => next.other(),
                _ => swapper(before),
            };
            format!(";{}[swap-pieces]", tag(color))
        }
        Step::Set(cell, stone) => format!(";A{}[{cell}]", stone.map_or("E", tag)),
        Step::Turn(color) => format!(";PL[{}]", tag(color)),
    }
}

/// The colour that swaps: the one that does not own the stone.
fn swapper(before: &Moment) -> Color {
    before
        .only_stone()
        .map_or(Color::White, |(_, owner)| owner.other())
}
