//! `hexpost arena`: its options, its progress bar and its report.

use std::fs::{self, File};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use serde_json::json;

use super::progress_bar;
use crate::arena::{self, Entrant, Finish, Match, Score};
use crate::gtp_client::Program;
use crate::hex::Size;

#[derive(Args)]
pub struct Options {
    /// The command that starts engine A, in quotes: "hexpost gtp --level expert"
    #[arg(value_name = "COMMAND_A")]
    a: String,
    /// The same for engine B
    #[arg(value_name = "COMMAND_B")]
    b: String,
    /// A GTP command that A gets when it starts; may be repeated
    #[arg(long, value_name = "GTP")]
    setup_a: Vec<String>,
    /// The same for B
    #[arg(long, value_name = "GTP")]
    setup_b: Vec<String>,
    /// An even number, since each opening is played with both colours
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// The side of the board
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// How many games run at once
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    jobs: u8,
    /// Openings, one a line, such as "c2 f6" [default: single stones in an order that --seed picks]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Picks the order of the default openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Add each game to this SGF collection as it ends
    #[arg(long, value_name = "FILE")]
    sgf: Option<PathBuf>,
    /// An engine that takes longer over one command forfeits the game
    #[arg(long, default_value_t = 120_000, value_name = "MS")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    timeout_ms: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn arena(options: &Options) -> Result<()> {
    let contest = match_from(options)?;
    let open = |path: &PathBuf| {
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .with_context(|| format!("cannot write {}", path.display()))
    };
    let mut records = options.sgf.as_ref().map(open).transpose()?;
    let mut score = Score::default();
    let bar = progress_bar(contest.games);
    contest.play(|game| {
        score.add(game);
        if let Finish::Forfeit(why) = &game.finish {
            let loser = &contest.entrants[1 - game.winner].name;
            bar.suspend(|| eprintln!("Game {}: {loser} forfeits, because {why}", game.number + 1));
        }
        bar.set_message(format!("A {}, B {}", score.wins[0], score.wins[1]));
        bar.inc(1);
        if let Some(file) = &mut records {
            writeln!(file, "{}", game.record(&contest))
                .context("cannot add a game to the SGF file")?;
        }
        Ok(())
    })?;
    bar.finish_and_clear();
    let report = if options.json {
        as_json(options, &score)
    } else {
        as_text(&contest, &score)
    };
    Ok(writeln!(stdout(), "{report}")?)
}

fn match_from(options: &Options) -> Result<Match> {
    let size = Size::new(options.size).context("--size is wrong")?;
    ensure!(
        options.games.is_multiple_of(2),
        "--games must be even, since each opening is played with both colours"
    );
    let entrant = |letter: char, command: &str, setup: &[String]| -> Result<Entrant> {
        let words = shlex::split(command)
            .with_context(|| format!("the command of {letter} has an unclosed quote"))?;
        ensure!(
            setup.iter().all(|line| line.trim().lines().count() == 1),
            "each set-up command of {letter} must be one line"
        );
        Ok(Entrant {
            name: format!("{letter} ({command})"),
            program: Program {
                words,
                setup: setup.to_vec(),
                folder: None,
            },
        })
    };
    let openings = match &options.openings {
        None => arena::shuffled_openings(size, options.seed),
        Some(path) => (fs::read_to_string(path).map_err(Into::into))
            .and_then(|text| arena::read_openings(&text, size))
            .with_context(|| format!("cannot use the openings in {}", path.display()))?,
    };
    Ok(Match {
        entrants: [
            entrant('A', &options.a, &options.setup_a)?,
            entrant('B', &options.b, &options.setup_b)?,
        ],
        size,
        games: options.games as usize,
        openings,
        jobs: options.jobs.into(),
        timeout: Duration::from_millis(options.timeout_ms.into()),
    })
}

fn as_text(contest: &Match, score: &Score) -> String {
    let line = |entrant: usize| {
        format!(
            "{}\n  won {} of {} ({} as Black), forfeited {}; {:.3} s a move, {:.3} s at most\n",
            contest.entrants[entrant].name,
            score.wins[entrant],
            contest.games,
            score.wins_as_black[entrant],
            score.forfeits[entrant],
            score.mean_time(entrant).as_secs_f64(),
            score.longest_time[entrant].as_secs_f64(),
        )
    };
    let [low, rate, high] = score.win_rate().map(|rate| rate * 100.0);
    let [least, elo, most] = score.elo();
    format!(
        "{}{}A's win rate on {}: {rate:.1}% (95% interval {low:.1}% to {high:.1}%)\n\
         A's lead in Elo: {elo:+.0} (95% interval {least:+.0} to {most:+.0})",
        line(0),
        line(1),
        contest.size
    )
}

fn as_json(options: &Options, score: &Score) -> String {
    let entrant = |entrant: usize, command: &str| {
        json!({
            "command": command,
            "wins": score.wins[entrant],
            "wins_as_black": score.wins_as_black[entrant],
            "forfeits": score.forfeits[entrant],
            "mean_move_seconds": score.mean_time(entrant).as_secs_f64(),
            "longest_move_seconds": score.longest_time[entrant].as_secs_f64(),
        })
    };
    let interval =
        |[low, estimate, high]: [f64; 3]| json!({"estimate": estimate, "low": low, "high": high});
    json!({
        "size": options.size,
        "games": options.games,
        "a": entrant(0, &options.a),
        "b": entrant(1, &options.b),
        "win_rate": interval(score.win_rate()),
        "elo": interval(score.elo()),
    })
    .to_string()
}
