//! How a game was won and lost, for one of its players.

use super::analysed_game::{AnalysedGame, PlayedMove};
use super::critique::{Comparison, Critique};
use super::opinion::HINDSIGHT_RATIO;
use super::reason::AttackedBridge;
use super::{Doubt, Effort, Explanation, FirstStone};
use crate::hex::{Color, Opening};
use crate::record::{Record, RecordStep};

/// The first look at the whole game gets the review's effort divided by this.
const FIRST_LOOK_DIVISOR: u64 = 3;
/// A closer look at one position gets the effort divided by this. In a game of 60 moves, that is
/// about 8 times as much as the position got at first.
const CLOSER_LOOK_DIVISOR: u64 = 24;
/// How many of one side's suspected mistakes get a closer look, and how many moves that seem good.
const MAX_SUSPECTS: usize = 5;
const MAX_GOOD_MOVE_CANDIDATES: usize = 3;
/// For each side.
const MAX_TURNING_POINTS: usize = 3;
/// The smallest loss of winning chance that earns a move a closer look, and the smallest that makes
/// it a turning point.
const SUSPICIOUS_LOSS: f32 = 0.1;
const MIN_LOSS: f32 = 0.15;
/// The largest loss of winning chance that a move may show and still be praised.
const NEGLIGIBLE_LOSS: f32 = 0.06;

#[derive(Clone, Debug)]
pub struct Review {
    /// Black's winning chance after each move.
    pub chances: Vec<f32>,
    /// For each of those, whether it is 0 or 1 by proof.
    pub are_chances_proved: Vec<bool>,
    /// The side whose moves are reviewed, unless both are.
    pub side: Option<Color>,
    /// Whether the players exchanged their colours after the first move.
    swapped_sides: bool,
    /// What makes all of its estimates rough.
    pub doubt: Option<Doubt>,
    /// Under a swap rule, a strong first stone that the asker let the opponent have.
    pub lost_opening: Option<FirstStone>,
    /// The largest mistakes, in the order in which they were played.
    pub turning_points: Vec<Highlight>,
    pub good_move: Option<Highlight>,
    /// The number of the move after which every position is a proved win for one colour, and that
    /// colour. 0 is the start.
    pub proved: Option<(usize, Color)>,
    /// Whether the reader has had other figures for this game.
    pub is_revised: bool,
    /// The numbers of the moves that were large mistakes by those figures, and are not now.
    pub cleared: Vec<usize>,
}

/// A move that the review talks about.
#[derive(Clone, Debug)]
pub struct Highlight {
    pub number: usize,
    pub critique: Critique,
    /// The name of a lesson that would have helped.
    pub lesson: Option<&'static str>,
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
        // In a long game it is less, so that the first look at the next position still counts.
        let first = game.effort.work;
        let work = (effort.work / CLOSER_LOOK_DIVISOR).clamp(first, first * HINDSIGHT_RATIO / 2);
        let closer = effort.with_work(work);

        let is_askers = |played: &PlayedMove| asker.is_none_or(|it| it == played.position.to_move);
        // Under a swap rule the first move is weak on purpose, and a handicap stone is not chosen.
        let is_free_choice =
            |played: &PlayedMove| opening == Some(Opening::NoSwap) || !played.position.is_start();
        let moves = Vec::from_iter(game.played_moves().filter(is_askers).filter(is_free_choice));
        let by = |color| {
            Vec::from_iter(
                moves
                    .iter()
                    .copied()
                    .filter(|it| it.position.to_move == color),
            )
        };
        let sides = [Color::Black, Color::White].map(by);
        let mut cleared = moves.clone();
        cleared.retain(|&played| was_told_as_mistake(played, closer));

        let good_move = asker.and_then(|_| good_move(&moves, closer));
        // A closer look changes its neighbours' figures, so the sides take turns.
        for side in sides.iter().cycle().take(sides.len() * MAX_SUSPECTS) {
            if let Some(suspect) = next_suspect(side, closer) {
                Comparison::of(suspect.position, suspect.cell, closer);
            }
        }
        game.follow_moves();

        // The searching is over, so all that follows rests on the same figures.
        let highlight = |played: PlayedMove| {
            let critique = played.rated(closer).explained(closer);
            Highlight {
                number: played.number,
                lesson: critique.lesson(may_be_newcomer(&moves, played.position.to_move)),
                critique,
            }
        };
        let points = sides.iter().flat_map(|side| turning_points(side, closer));
        let mut turning_points = Vec::from_iter(points.map(highlight));
        turning_points.sort_by_key(|point| point.number);
        cleared.retain(|played| played.rated(closer).loss() < MIN_LOSS);
        let swapper = asker.filter(|_| opening.is_some_and(Opening::allows_swap));
        Review {
            chances: game.chances(),
            are_chances_proved: game.are_chances_proved(),
            side: asker,
            swapped_sides: matches!(record.moves().nth(1), Some((_, RecordStep::SwapSides))),
            doubt: Doubt::about_size(record.end().board.size()),
            lost_opening: swapper.and_then(|color| FirstStone::given_away_by(record, color)),
            turning_points,
            good_move: good_move
                .filter(|it| is_sound(&it.rated(closer)))
                .map(highlight),
            proved: game.proved_from(),
            cleared: cleared.iter().map(|played| played.number).collect(),
            is_revised: game.tell(),
        }
    }

    /// This colour's winning chance after each move.
    pub fn chances_of_color(&self, color: Color) -> Vec<f32> {
        let for_color = |&chance: &f32| match color {
            Color::Black => chance,
            Color::White => 1.0 - chance,
        };
        self.chances.iter().map(for_color).collect()
    }

    /// The winning chance after each move, of the player who ended the game with this colour.
    pub fn chances_of(&self, color: Color) -> Vec<f32> {
        let mut chances = self.chances_of_color(color);
        if let Some(first) = chances.first_mut().filter(|_| self.swapped_sides) {
            *first = 1.0 - *first;
        }
        chances
    }
}

/// Whether this side may not know bridges, because it never saves one.
fn may_be_newcomer(moves: &[PlayedMove], color: Color) -> bool {
    let saves_bridge = |played: &PlayedMove| {
        let bridges = AttackedBridge::all_in(played.position);
        played.position.to_move == color && bridges.iter().any(|it| it.save == played.cell)
    };
    !moves.iter().any(saves_bridge)
}

fn was_told_as_mistake(PlayedMove { position, cell, .. }: PlayedMove, effort: Effort) -> bool {
    let opinion = effort.opinion;
    let told = opinion
        .told(position)
        .zip(opinion.told_after(position, cell));
    opinion.has_compared(position, cell)
        && told.is_some_and(|(before, after)| before.chance - after >= MIN_LOSS)
}

/// The moves that lose at least this much, the worst first.
fn mistakes<'a>(moves: &[PlayedMove<'a>], least: f32, effort: Effort) -> Vec<PlayedMove<'a>> {
    let mut losses = Vec::from_iter(moves.iter().map(|&it| (it.rated(effort).loss(), it)));
    losses.retain(|&(loss, _)| loss >= least);
    losses.sort_by(|a, b| b.0.total_cmp(&a.0));
    losses.into_iter().map(|(_, played)| played).collect()
}

/// The worst of the moves that have had no closer look, if it is among the few worst of all.
fn next_suspect<'a>(moves: &[PlayedMove<'a>], effort: Effort) -> Option<PlayedMove<'a>> {
    let mut worst = mistakes(moves, SUSPICIOUS_LOSS, effort);
    worst.truncate(MAX_TURNING_POINTS);
    worst
        .into_iter()
        .find(|it| !effort.has_verdict_on(it.position, it.cell))
}

/// The largest of the mistakes that a closer look has confirmed.
fn turning_points<'a>(moves: &[PlayedMove<'a>], effort: Effort) -> Vec<PlayedMove<'a>> {
    let mut points = mistakes(moves, MIN_LOSS, effort);
    points.retain(|it| effort.opinion.has_compared(it.position, it.cell));
    points.truncate(MAX_TURNING_POINTS);
    points
}

fn is_sound(comparison: &Comparison) -> bool {
    comparison.loss() <= NEGLIGIBLE_LOSS && comparison.stubbornest().is_none()
}

/// Picks a move to praise. It must lose almost nothing, and it scores higher if it has a reason
/// that is not obvious and the game was still open.
fn good_move<'a>(moves: &[PlayedMove<'a>], effort: Effort) -> Option<PlayedMove<'a>> {
    let merit = |played: PlayedMove| {
        let position = played.position;
        let reason = Explanation::of(&position.board, position.to_move, played.cell).main_reason();
        let weight = match reason {
            Some(reason) if reason.is_obvious() => 0.5,
            Some(_) => 1.0,
            None => 0.3,
        };
        // Keeping a lead counts for a little, and a move in a lost game for nothing.
        let chance = played.rated(effort).chance();
        weight * chance * (1.1 - chance)
    };
    let sound = moves
        .iter()
        .filter(|it| it.rated(effort).loss() <= NEGLIGIBLE_LOSS);
    let mut candidates = Vec::from_iter(sound.map(|&played| (merit(played), played)));
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = candidates.into_iter().take(MAX_GOOD_MOVE_CANDIDATES);
    best.map(|(_, played)| played)
        .find(|played| is_sound(&Comparison::of(played.position, played.cell, effort)))
}
