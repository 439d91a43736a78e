//! The answer to `review` after a game against a weak bot: the last moment at which the player
//! could plainly have done better.

use super::{Purpose, WeakBot, winning_cells};
use crate::coach::reason::AttackedBridge;
use crate::coach::{Effort, Highlight, Review};
use crate::engine;
use crate::hex::{Cell, Color, Opening};
use crate::record::{Record, RecordPosition, RecordStep};

/// Each check of one moment gets the review's effort divided by this.
const CHECK_DIVISOR: u64 = 16;
/// Saving a bridge is not called better if it leaves a winning chance that is lower by more than
/// this.
const NOISE: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct SimpleReview {
    pub has_won: bool,
    pub end: RecordPosition,
    /// The last slip, if there was any.
    pub last: Option<Moment>,
    /// If it was too late by then to save the game, the last slip at which it was not.
    pub earlier: Option<Moment>,
}

/// One of the player's moves, and a better one.
#[derive(Clone, Debug)]
pub struct Moment {
    pub number: usize,
    /// The position before the move.
    pub position: RecordPosition,
    pub played: Cell,
    pub better: Cell,
    pub slip: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    /// The better move would have completed the player's chain.
    MissedWin,
    /// It was the only cell on which the bot could complete its chain.
    MissedBlock,
    /// It would have saved this bridge, which the bot went on to cut.
    LostBridge(AttackedBridge),
    /// Only the engine's search shows why it is better.
    Weaker(Purpose),
}

impl Slip {
    /// The name of the lesson that teaches what was missed.
    pub fn lesson(self) -> &'static str {
        match self {
            Slip::MissedWin => "goal",
            Slip::LostBridge(AttackedBridge {
                to: engine::End::Edge(_),
                ..
            }) => "row2",
            Slip::LostBridge(_) => "bridges",
            Slip::Weaker(Purpose::Shape(reason)) => reason.lesson().unwrap_or("defence"),
            Slip::MissedBlock | Slip::Weaker(_) => "defence",
        }
    }
}

impl SimpleReview {
    pub fn of(
        record: &Record,
        opening: Option<Opening>,
        color: Color,
        bot: WeakBot,
        effort: Effort,
    ) -> SimpleReview {
        let check = effort.divided_by(CHECK_DIVISOR);
        let has_won = record.winner() == Some(color);
        let mut moments = plain_slips(record, color, check);
        let is_in_time =
            |it: &Moment| has_won || !bot.always_wins_after(&it.position, it.better, check);
        let mut last = moments.pop();
        let mut earlier = None;
        if !has_won && !last.as_ref().is_some_and(is_in_time) {
            earlier = moments.into_iter().rfind(is_in_time).or_else(|| {
                let before = last.as_ref().map_or(usize::MAX, |it| it.number);
                let points = Review::of(record, opening, Some(color), effort).turning_points;
                weaker_move(points.into_iter().rfind(|it| it.number < before)?)
            });
            last = last.or_else(|| earlier.take());
        }
        SimpleReview {
            has_won,
            end: record.end().clone(),
            last,
            earlier,
        }
    }
}

/// The slips that can be seen on the board, in the order in which they were made.
fn plain_slips(record: &Record, color: Color, effort: Effort) -> Vec<Moment> {
    let moment = |((position, step), number): ((RecordPosition, RecordStep), usize)| {
        let played = match step {
            RecordStep::Place(mover, cell) if mover == color => cell,
            _ => return None,
        };
        let (better, slip) = plain_slip(&position, played, record.end(), effort)?;
        Some(Moment {
            number,
            position,
            played,
            better,
            slip,
        })
    };
    record.moves().zip(1..).filter_map(moment).collect()
}

/// A plainly better move than the one that was played, and what was missed.
fn plain_slip(
    position: &RecordPosition,
    played: Cell,
    end: &RecordPosition,
    effort: Effort,
) -> Option<(Cell, Slip)> {
    let (board, color) = (&position.board, position.to_move);
    let wins = winning_cells(board, color);
    if let Some(&win) = wins.first() {
        return (!wins.contains(&played)).then_some((win, Slip::MissedWin));
    }
    match winning_cells(board, color.other())[..] {
        [] => {}
        [block] if block != played => return Some((block, Slip::MissedBlock)),
        _ => return None,
    }
    let after = board.with_stone(played, color);
    // A bridge matters if the cut made the player's shortest way longer.
    let was_cut = |bridge: &AttackedBridge| {
        let cut = after.with_stone(bridge.save, color.other());
        end.board.get(bridge.save) == Some(color.other())
            && engine::stones_needed(&cut, color) > engine::stones_needed(&after, color)
    };
    let bridge = AttackedBridge::all_in(position).into_iter().find(was_cut)?;
    let [saved, left] = [bridge.save, played].map(|cell| effort.chance_after(position, cell));
    (saved >= left - NOISE).then_some((bridge.save, Slip::LostBridge(bridge)))
}

fn weaker_move(
    Highlight {
        number, critique, ..
    }: Highlight,
) -> Option<Moment> {
    let better = critique.better?.cell;
    Some(Moment {
        number,
        played: critique.played.cell,
        better,
        slip: Slip::Weaker(Purpose::of(&critique.position, better)),
        position: critique.position,
    })
}
