//! How a game was won and lost, for one of its players.

use super::analysed_game::{AnalysedGame, PlayedMove};
use super::critique::{Comparison, Critique};
use super::{Effort, Explanation, FirstStone};
use crate::hex::{Color, Opening};
use crate::record::Record;

/// The shallow analysis of the whole game gets the review's effort divided by this.
const FIRST_LOOK_DIVISOR: u64 = 3;
/// A deeper look at one position gets the effort divided by this. In a game of 60 moves, that is 11
/// times as much as the position got in the shallow analysis.
const DEEPER_LOOK_DIVISOR: u64 = 16;
/// How many suspected mistakes get a deeper look, and how many moves that seem good.
const MAX_SUSPECTED_MISTAKES: usize = 5;
const MAX_GOOD_MOVE_CANDIDATES: usize = 3;
const MAX_TURNING_POINTS: usize = 3;
/// The smallest loss of winning chance that makes a move a turning point.
const MIN_LOSS: f32 = 0.15;
/// The largest loss of winning chance that a move may show and still be praised.
const NEGLIGIBLE_LOSS: f32 = 0.06;

#[derive(Clone, Debug)]
pub struct Review {
    /// Black's winning chance after each move.
    pub chances: Vec<f32>,
    /// Under a swap rule, a strong first stone that the asker let the opponent have.
    pub lost_opening: Option<FirstStone>,
    /// The largest mistakes, in the order in which they were played.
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
    /// Reviews the moves of the `asker`'s colour, or those of both sides if the asker did not play.
    pub fn of(
        record: &Record,
        opening: Option<Opening>,
        asker: Option<Color>,
        effort: Effort,
    ) -> Review {
        let game = AnalysedGame::of(record, effort.divided_by(FIRST_LOOK_DIVISOR));
        let deeper = effort.divided_by(DEEPER_LOOK_DIVISOR);
        let is_askers = |played: &PlayedMove| asker.is_none_or(|it| it == played.position.to_move);
        // Under a swap rule the first move is weak on purpose, and a handicap stone is not chosen.
        let is_free_choice =
            |played: &PlayedMove| opening == Some(Opening::NoSwap) || !played.position.is_start();
        let played_moves = || game.played_moves().filter(is_askers).filter(is_free_choice);
        let swapper = asker.filter(|_| opening.is_some_and(Opening::allows_swap));
        Review {
            chances: game.chances(),
            lost_opening: swapper.and_then(|color| FirstStone::given_away_by(record, color)),
            turning_points: turning_points(played_moves(), deeper),
            good_move: asker.and_then(|_| good_move(played_moves(), deeper)),
            proved: game.proved_from(),
        }
    }
}

fn turning_points<'a>(
    played_moves: impl Iterator<Item = PlayedMove<'a>>,
    effort: Effort,
) -> Vec<Highlight> {
    let mut suspects = Vec::from_iter(played_moves.filter(|played| played.loss >= MIN_LOSS));
    suspects.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let confirmed = suspects.iter().take(MAX_SUSPECTED_MISTAKES);
    let confirmed =
        confirmed.filter_map(|played| confirm(played, effort, |it| it.loss() >= MIN_LOSS));
    let mut points = Vec::from_iter(confirmed.take(MAX_TURNING_POINTS));
    points.sort_by_key(|point| point.number);
    points
}

/// Picks a move to praise. It must lose almost nothing, and it scores higher if it has a reason
/// that is not obvious and the game was still open.
fn good_move<'a>(
    played_moves: impl Iterator<Item = PlayedMove<'a>>,
    effort: Effort,
) -> Option<Highlight> {
    let merit = |played: &PlayedMove| {
        let position = played.position;
        let reason = Explanation::of(&position.board, position.to_move, played.cell).main_reason();
        let weight = match reason {
            Some(reason) if reason.is_obvious() => 0.5,
            Some(_) => 1.0,
            None => 0.3,
        };
        // Keeping a lead counts for a little, and a move in a lost game for nothing.
        weight * played.chance * (1.1 - played.chance)
    };
    let sound = played_moves.filter(|played| played.loss <= NEGLIGIBLE_LOSS);
    let mut candidates = Vec::from_iter(sound.map(|played| (merit(&played), played)));
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best = candidates.iter().take(MAX_GOOD_MOVE_CANDIDATES);
    best.find_map(|(_, played)| {
        confirm(played, effort, |it| {
            it.loss() <= NEGLIGIBLE_LOSS && it.stubbornest().is_none()
        })
    })
}

/// Searches the move more deeply, and keeps it if it still passes the test `fits`.
fn confirm(
    played: &PlayedMove,
    effort: Effort,
    fits: impl Fn(&Comparison) -> bool,
) -> Option<Highlight> {
    let comparison = Comparison::of(played.position, played.cell, effort);
    fits(&comparison).then(|| Highlight {
        number: played.number,
        critique: comparison.explained(effort),
    })
}
