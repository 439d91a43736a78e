//! `hexpost bench`: the engine's speed on fixed work.

use std::io::{Write, stdout};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, value_parser};
use sha2::{Digest, Sha256};

use super::NetworkOption;
use crate::engine::Evaluator;
use crate::engine::bench::{self, Timing};
use crate::hex::Size;

#[derive(Args)]
pub struct Options {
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
    /// Instead, time the network alone
    #[arg(long, conflicts_with_all = ["threads", "simulations", "openings"])]
    evaluations: bool,
    #[command(flatten)]
    network: NetworkOption,
}

pub fn bench(options: &Options) -> Result<()> {
    let evaluator = options.network.evaluator()?;
    match options.openings {
        Some(side) => report(
            bench::openings(Size::new(side.into()).context("--openings")?, evaluator),
            "positions",
            true,
        ),
        None if options.evaluations => evaluations(evaluator),
        None => {
            let timings = bench::searches(
                options.simulations.into(),
                options.threads.into(),
                evaluator,
            );
            report(timings, "simulations", options.threads == 1)
        }
    }
}

fn evaluations(evaluator: Evaluator) -> Result<()> {
    let Evaluator::Local(network) = evaluator else {
        bail!("--evaluations needs a network that runs in this process")
    };
    for side in [7, 11, 19] {
        let size = Size::new(side)?;
        let times = bench::evaluation(network, size).into_iter();
        let times: Vec<_> = times
            .map(|(kernel, time)| format!("{kernel} {} µs", time.as_micros()))
            .collect();
        writeln!(stdout(), "{size}: {}", times.join(", "))?;
    }
    Ok(())
}

fn report(timings: impl Iterator<Item = Timing>, unit: &str, repeatable: bool) -> Result<()> {
    let mut count = 0;
    let mut total = Duration::ZERO;
    let mut signature = Sha256::new();
    for timing in timings {
        let Timing {
            size,
            moves,
            answer,
            positions,
            time,
            value_bits,
        } = timing;
        writeln!(
            stdout(),
            "{size} {moves}: {answer}, {positions} {unit} in {:.3} s",
            time.as_secs_f64()
        )?;
        signature.update(format!("{answer} {positions} {value_bits}\n"));
        count += positions;
        total += time;
    }
    let signature = match repeatable {
        true => signature.finalize()[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect(),
        false => "none with several threads".to_owned(),
    };
    let seconds = total.as_secs_f64();
    let rate = count as f64 / seconds;
    Ok(writeln!(
        stdout(),
        "total: {count} {unit} in {seconds:.2} s\nsignature: {signature}\nrate: {rate:.0} {unit}/s"
    )?)
}
