//! How a game was won and lost, for one of its players.

use super::analysed_game::{AnalysedGame, Stone};
use super::critique::{Comparison, Critique};
use super::first_stone::FirstStone;
use super::idea::Effort;
use crate::coach::Explanation;
use crate::hex::{Color, Opening};
use crate::record::Record;

/// The first look at all the moves gets this part of a review's work.
const FIRST_LOOK_DIVISOR: u64 = 3;
/// A deeper look at one position gets this part, which in a game of 60 moves is 11 times as much.
const DEEPER_LOOK_DIVISOR: u64 = 16;
/// How many suspected mistakes get a deeper look, and how many moves that seem good.
const MOST_SUSPECTS: usize = 5;
const MOST_HOPEFULS: usize = 3;
const MOST_TURNING_POINTS: usize = 3;
/// The least fall in the mover's winning chance that makes a turning point.
const LEAST_FALL: f32 = 0.15;
/// The largest fall that a good move may seem to bring.
const NEGLIGIBLE_FALL: f32 = 0.06;

#[derive(Clone, Debug)]
pub struct Review {
    /// Black's winning chance after each move.
    pub chances: Vec<f32>,
    /// Under a swap rule, a strong first stone that the reader let the opponent have.
    pub lost_opening: Option<FirstStone>,
    /// The largest, in the order of the game.
    pub turning_points: Vec<Highlight>,
    pub good_move: Option<Highlight>,
    /// The number of the move after which every position is a proved win for one colour, and that
    /// colour. 0 is the start.
    pub proved: Option<(usize, Color)>,
}

/// A move that the review talks about.
#[derive(Clone, Debug)]
pub struct Highlight {
    pub number: usize,
    pub critique: Critique,
}

impl Review {
    /// About the moves of `reader`, or without one, about both sides'.
    pub fn of(
        record: &Record,
        opening: Option<Opening>,
        reader: Option<Color>,
        effort: Effort,
    ) -> Review {
        let game = AnalysedGame::of(record, effort.divided_by(FIRST_LOOK_DIVISOR));
        let deeper = effort.divided_by(DEEPER_LOOK_DIVISOR);
        let is_readers = |stone: &Stone| reader.is_none_or(|it| it == stone.position.to_move);
        // Under a swap rule the first move is weak on purpose, and a handicap stone is not chosen.
        let is_free_choice =
            |stone: &Stone| opening == Some(Opening::NoSwap) || !stone.position.is_start();
        let stones = || game.stones().filter(is_readers).filter(is_free_choice);
        let swapper = reader.filter(|_| opening.is_some_and(Opening::allows_swap));
        Review {
            chances: game.chances(),
            lost_opening: swapper.and_then(|color| FirstStone::given_away_by(record, color)),
            turning_points: turning_points(stones(), deeper),
            good_move: reader.and_then(|_| good_move(stones(), deeper)),
            proved: game.proved_from(),
        }
    }
}

fn turning_points<'a>(stones: impl Iterator<Item = Stone<'a>>, effort: Effort) -> Vec<Highlight> {
    let mut suspects = Vec::from_iter(stones.filter(|stone| stone.fall >= LEAST_FALL));
    suspects.sort_by(|a, b| b.fall.total_cmp(&a.fall));
    let confirmed = suspects.iter().take(MOST_SUSPECTS);
    let confirmed =
        confirmed.filter_map(|stone| confirm(stone, effort, |it| it.fall() >= LEAST_FALL));
    let mut points = Vec::from_iter(confirmed.take(MOST_TURNING_POINTS));
    points.sort_by_key(|point| point.number);
    points
}

/// A move that lost nothing and had a point, while as much as possible was still at stake.
fn good_move<'a>(stones: impl Iterator<Item = Stone<'a>>, effort: Effort) -> Option<Highlight> {
    let merit = |stone: &Stone| {
        let position = stone.position;
        let reason = Explanation::of(&position.board, position.to_move, stone.cell).main_reason();
        let weight = match reason {
            Some(reason) if reason.is_obvious() => 0.5,
            Some(_) => 1.0,
            None => 0.3,
        };
        // Keeping a lead counts for a little, and a move in a lost game for nothing.
        weight * stone.chance * (1.1 - stone.chance)
    };
    let sound = stones.filter(|stone| stone.fall <= NEGLIGIBLE_FALL);
    let mut hopefuls = Vec::from_iter(sound.map(|stone| (merit(&stone), stone)));
    hopefuls.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = hopefuls.iter().take(MOST_HOPEFULS);
    best.find_map(|(_, stone)| {
        confirm(stone, effort, |it| {
            it.fall() <= NEGLIGIBLE_FALL && it.stubbornest().is_none()
        })
    })
}

/// The move, if it still fits after a deeper look.
fn confirm(stone: &Stone, effort: Effort, fits: impl Fn(&Comparison) -> bool) -> Option<Highlight> {
    let comparison = Comparison::of(stone.position, stone.cell, effort);
    fits(&comparison).then(|| Highlight {
        number: stone.number,
        critique: comparison.explained(effort),
    })
}
