//! The network that estimates positions, which runs either in this process or in the trainer.

use std::panic::resume_unwind;
use std::path::Path;
use std::sync::mpsc::{Sender, SyncSender, sync_channel};

use anyhow::{Context, Result};

use crate::engine::kernel::Kernel;
use crate::engine::network::{self, Activations, Network, Planes, Prediction};

/// Where positions are evaluated. The default is the built-in network.
#[derive(Clone, Copy)]
pub enum Evaluator {
    Local(&'static Network),
    /// The trainer evaluates the positions of many self-play threads in batches, to suit a GPU.
    Trainer(&'static Sender<EvaluationRequest>),
}

/// A position for the trainer to evaluate, and the channel on which its thread waits.
pub struct EvaluationRequest {
    pub board: Vec<Planes>,
    /// Takes a prediction that has a prior for every cell of `board`.
    pub reply: SyncSender<Prediction>,
}

impl Evaluator {
    /// Loads a weights file. The network stays in memory until the program ends.
    pub fn from_file(path: &Path) -> Result<Evaluator> {
        let load = || anyhow::Ok(network::read(&std::fs::read(path)?)?);
        let network =
            load().with_context(|| format!("cannot use the network {}", path.display()))?;
        Ok(Evaluator::Local(Box::leak(Box::new(network))))
    }

    /// Predicts the winner, and a prior for each of the `moves`, which are indices into `board`.
    pub(super) fn evaluate(
        self,
        board: &[Planes],
        moves: &[usize],
        memory: &mut Activations,
    ) -> Prediction {
        match self {
            Evaluator::Local(network) => network.evaluate(Kernel::fastest(), board, moves, memory),
            Evaluator::Trainer(requests) => ask_trainer(requests, board, moves),
        }
    }
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::Local(network::built_in())
    }
}

/// Waits for the trainer's prediction. If the trainer has gone, the thread unwinds without a panic
/// message, because the thread that talks to the trainer reports the cause.
fn ask_trainer(
    requests: &Sender<EvaluationRequest>,
    board: &[Planes],
    moves: &[usize],
) -> Prediction {
    let (reply, replies) = sync_channel(1);
    let board = board.to_vec();
    let asked = requests.send(EvaluationRequest { board, reply }).ok();
    let Some(Prediction { odds, priors }) = asked.and_then(|()| replies.recv().ok()) else {
        resume_unwind(Box::new(()))
    };
    // Self-play takes the logarithm of each prior, so none may be zero.
    let priors = moves.iter().map(|&at| priors[at].max(1e-13)).collect();
    Prediction { odds, priors }
}
