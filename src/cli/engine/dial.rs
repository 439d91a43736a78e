//! `hexpost learn dial`: plays each step of the level dial against the one below, and suggests
//! values of `DIAL_SHARES` that would space the steps evenly.

use std::fmt::Write;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};

use super::progress_bar;
use crate::arena::{self, Entrant, Match, Score};
use crate::engine::dial_share;
use crate::gtp_client::Program;
use crate::hex::{DialStep, Size};

#[derive(Args)]
pub struct Options {
    /// Games for each step; an even number
    #[arg(long, default_value_t = 200, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The side of the board
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// The time that master takes for a move
    #[arg(long, default_value_t = 300, value_name = "MS")]
    move_ms: u32,
    /// Only these steps, each against the one below it
    #[arg(long, value_delimiter = ',', value_parser = upper_step)]
    steps: Vec<DialStep>,
    /// A weights file from the trainer
    #[arg(long, value_name = "FILE")]
    network: Option<String>,
}

fn upper_step(word: &str) -> Result<DialStep, String> {
    let step = DialStep::read(word).filter(|&step| step > DialStep::LOWEST);
    step.ok_or_else(|| format!("give steps from 2 to {}", DialStep::MASTER.number()))
}

pub fn calibrate(options: &Options, jobs: usize) -> Result<String> {
    ensure!(
        options.games.is_multiple_of(2),
        "--games must be even, since each opening is played with both colours"
    );
    let is_whole_dial = options.steps.is_empty();
    let steps = match is_whole_dial {
        true => DialStep::all().skip(1).collect(),
        false => options.steps.clone(),
    };
    let bar = progress_bar(steps.len() * options.games as usize);
    let mut table = "step  name       won    of    Elo   in all\n".to_owned();
    let mut ratings = vec![0.0];
    let mut rating = 0.0;
    for step in steps {
        let mut score = Score::default();
        against_step_below(step, options, jobs)?.play(|game| {
            score.add(game);
            bar.inc(1);
            Ok(())
        })?;
        let [_, lead, _] = score.elo();
        rating += lead;
        ratings.push(rating);
        let (number, name) = (step.number(), step.name().unwrap_or_default());
        let (won, games) = (score.wins[0], options.games);
        writeln!(
            table,
            "{number:4}  {name:8} {won:5} {games:5} {lead:+6.0} {rating:+8.0}"
        )?;
    }
    if is_whole_dial && rating.is_finite() {
        writeln!(
            table,
            "\nDIAL_SHARES for even steps: {:.2?}",
            even_shares(&ratings)
        )?;
    }
    Ok(table)
}

fn against_step_below(step: DialStep, options: &Options, jobs: usize) -> Result<Match> {
    let size = Size::new(options.size).context("--size is wrong")?;
    let program = std::env::current_exe()?.to_string_lossy().into_owned();
    let entrant = |step: DialStep| {
        let mut words = vec![
            program.clone(),
            "gtp".to_owned(),
            format!("--level={}", step.number()),
            format!("--move-ms={}", options.move_ms),
        ];
        words.extend(
            options
                .network
                .iter()
                .map(|file| format!("--network={file}")),
        );
        Entrant {
            name: format!("step {}", step.number()),
            program: Program {
                words,
                setup: Vec::new(),
                folder: None,
            },
        }
    };
    Ok(Match {
        entrants: [step, step.moved(-1)].map(entrant),
        size,
        games: options.games as usize,
        openings: arena::shuffled_openings(size, 1),
        jobs,
        timeout: Duration::from_millis(u64::from(options.move_ms) + 120_000),
    })
}

/// The shares that would space the mixed steps evenly in Elo between the pure steps, whose share is
/// 0. `ratings` has the measured Elo of every step.
fn even_shares(ratings: &[f64]) -> Vec<f64> {
    let mut shares = Vec::from_iter(DialStep::all().map(dial_share));
    let pure = Vec::from_iter((0..shares.len()).filter(|&at| shares[at] == 0.0));
    for (&low, &high) in pure.iter().zip(&pure[1..]) {
        let known = shares[low..high].iter().copied().chain([1.0]);
        let curve = Vec::from_iter(ratings[low..].iter().copied().zip(known));
        let stride = (ratings[high] - ratings[low]) / (high - low) as f64;
        for (steps, share) in (1..).zip(&mut shares[low + 1..high]) {
            *share = share_at(&curve, ratings[low] + stride * f64::from(steps)).unwrap_or(*share);
        }
    }
    shares
}

/// Interpolates between measured pairs of a rating and a share.
fn share_at(curve: &[(f64, f64)], rating: f64) -> Option<f64> {
    let mut pieces = curve.iter().zip(&curve[1..]);
    let (from, to) = pieces.find(|(from, to)| from.0 <= rating && rating < to.0)?;
    Some(from.1 + (to.1 - from.1) * (rating - from.0) / (to.0 - from.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_that_is_too_strong_gets_a_smaller_share_and_the_others_keep_theirs() {
        let mut ratings = Vec::from_iter(DialStep::all().map(|it| 100.0 * f64::from(it.number())));
        ratings[1] += 60.0;
        let shares = even_shares(&ratings);
        for (step, share) in DialStep::all().zip(shares) {
            let factor = if step.number() == 2 {
                100.0 / 160.0
            } else {
                1.0
            };
            assert!((share - factor * dial_share(step)).abs() < 1e-9, "{step:?}");
        }
    }
}
