//! `hexpost bench`: the engine's speed on fixed work.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use sha2::{Digest, Sha256};

use crate::engine::bench::{self, Lap};
use crate::hex::Size;

#[derive(Args)]
pub(super) struct Options {
    /// How many threads search; only one gives a signature
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
    /// About how many simulations to make in all
    #[arg(long, default_value_t = 20_000, value_parser = value_parser!(u32).range(100..))]
    simulations: u32,
    /// Instead, solve every first move on a board of this size, up to 8
    #[arg(long, value_name = "SIZE", value_parser = value_parser!(u8).range(2..=8))]
    #[arg(conflicts_with_all = ["threads", "simulations"])]
    openings: Option<u8>,
}

pub(super) fn bench(options: &Options) -> Result<()> {
    match options.openings {
        Some(side) => {
            report(bench::openings(Size::new(side.into()).context("--openings")?), "positions", true)
        }
        None => {
            let laps = bench::searches(options.simulations.into(), options.threads.into());
            report(laps, "simulations", options.threads == 1)
        }
    }
}

fn report(laps: impl Iterator<Item = Lap>, unit: &str, repeatable: bool) -> Result<()> {
    let (mut count, mut total, mut signature) = (0, Duration::ZERO, Sha256::new());
    for Lap { size, moves, answer, positions, time, value_bits } in laps {
        writeln!(stdout(), "{size} {moves}: {answer}, {positions} {unit} in {:.3} s", time.as_secs_f64())?;
        signature.update(format!("{answer} {positions} {value_bits}\n"));
        count += positions;
        total += time;
    }
    let signature = match repeatable {
        true => signature.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect(),
        false => "none with several threads".to_owned(),
    };
    let seconds = total.as_secs_f64();
    let rate = count as f64 / seconds;
    Ok(writeln!(
        stdout(),
        "total: {count} {unit} in {seconds:.2} s\nsignature: {signature}\nrate: {rate:.0} {unit}/s"
    )?)
}
