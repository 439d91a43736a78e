//! Endless self-play with a network that the trainer evaluates, in batches that suit a GPU.
//! docs/training.md has the messages.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::{Context, Result, ensure};

use super::game_rng;
use super::self_play::{self, SelfPlaySettings};
use crate::engine::eval::{EvaluationRequest, Evaluator};
use crate::engine::network::Prediction;
use crate::hex::Size;

/// The first byte of a message that holds a game. Any other first byte is a board's side, and
/// starts a batch of positions.
const GAME: u8 = 0;
/// Games are played for one batch of each size, and for this many more. The spare ones keep the
/// threads busy while batches wait to fill.
const SPARE_BATCHES: usize = 3;

pub struct Stream {
    /// The board sizes, which are used in turn.
    pub sizes: Vec<Size>,
    pub simulations: u32,
    pub seed: u32,
    /// How many positions of one size are sent for evaluation at once.
    pub batch: usize,
    pub settings: SelfPlaySettings,
}

impl Stream {
    /// Plays until `answers` ends. The threads that it starts run until the program exits.
    pub fn play(self, mut answers: impl BufRead, out: impl Write + Send + 'static) -> Result<()> {
        let (ask, requests) = channel();
        let (finish, games) = channel();
        let (send, batches) = channel();
        let batch = self.batch;
        let trainer = Evaluator::Trainer(Box::leak(Box::new(ask)));
        self.start_games(trainer, &finish)
            .context("cannot start a thread for each game; try a smaller batch")?;
        thread::spawn(move || write_messages(batch, &requests, &games, &send, out));
        for batch in batches {
            if answers.fill_buf()?.is_empty() {
                break;
            }
            for EvaluationRequest { board, reply } in batch {
                reply.send(read_answer(&mut answers, board.len())?).ok();
            }
        }
        Ok(())
    }

    /// Starts a thread for each game in progress, because a game blocks while it waits for an
    /// evaluation.
    fn start_games(self, trainer: Evaluator, finish: &Sender<String>) -> io::Result<()> {
        let sides: HashSet<usize> = self.sizes.iter().map(|size| size.side()).collect();
        let threads = (sides.len() + SPARE_BATCHES) * self.batch;
        let shared = Arc::new((self, AtomicUsize::new(0)));
        for _ in 0..threads {
            let (shared, finish) = (Arc::clone(&shared), finish.clone());
            thread::Builder::new().spawn(move || {
                let (stream, next) = &*shared;
                let play = || stream.game(next.fetch_add(1, Relaxed), trainer);
                while finish.send(play()).is_ok() {}
            })?;
        }
        Ok(())
    }

    fn game(&self, number: usize, trainer: Evaluator) -> String {
        let size = self.sizes[number % self.sizes.len()];
        let rng = game_rng(self.seed, number);
        self_play::line(size, self.simulations, trainer, self.settings, rng)
    }
}

/// Writes each batch once it is full, with the games that have ended since the last one.
fn write_messages(
    batch: usize,
    requests: &Receiver<EvaluationRequest>,
    games: &Receiver<String>,
    sent: &Sender<Vec<EvaluationRequest>>,
    mut out: impl Write,
) -> Result<()> {
    let mut by_side: HashMap<usize, Vec<EvaluationRequest>> = HashMap::new();
    let mut bytes = Vec::new();
    for request in requests {
        let side = request.board.len().isqrt();
        let waiting = by_side.entry(side).or_default();
        waiting.push(request);
        if waiting.len() < batch {
            continue;
        }
        bytes.clear();
        for game in games.try_iter() {
            bytes.push(GAME);
            bytes.extend(game.as_bytes());
        }
        bytes.push(side as u8);
        for request in waiting.iter() {
            bytes.extend(request.board.as_flattened());
        }
        sent.send(std::mem::take(waiting))?;
        out.write_all(&bytes)?;
        out.flush()?;
    }
    Ok(())
}

fn read_answer(answers: &mut impl BufRead, area: usize) -> Result<Prediction> {
    let mut bytes = vec![[0; size_of::<f32>()]; area + 1];
    answers
        .read_exact(bytes.as_flattened_mut())
        .context("an answer is cut short")?;
    let odds = f32::from_le_bytes(bytes[0]);
    let priors = Vec::from_iter(bytes[1..].iter().copied().map(f32::from_le_bytes));
    ensure!(
        odds.is_finite() && priors.iter().all(|prior| (0.0..=1.0).contains(prior)),
        "an answer's odds are not a number, or a prior does not fit 0 to 1"
    );
    Ok(Prediction { odds, priors })
}
