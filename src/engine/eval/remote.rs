//! A network that another program evaluates, for many threads at once.

use std::panic::resume_unwind;
use std::sync::mpsc::{Sender, SyncSender, sync_channel};

use super::network::Prediction;
use super::network::inputs::Planes;

/// A position, and the way back to the thread that waits for its answer.
pub struct Question {
    pub board: Vec<Planes>,
    pub reply: SyncSender<Answer>,
}

pub struct Answer {
    /// The log-odds that the side to move wins.
    pub odds: f32,
    /// By place.
    pub priors: Vec<f32>,
}

/// `moves` are places on `board`. Once nobody answers, the thread ends without a message, since
/// whoever took the questions reports the cause.
pub fn evaluate(questions: &Sender<Question>, board: &[Planes], moves: &[usize]) -> Prediction {
    let (reply, replies) = sync_channel(1);
    let board = board.to_vec();
    let asked = questions.send(Question { board, reply }).ok();
    let Some(Answer { odds, priors }) = asked.and_then(|()| replies.recv().ok()) else {
        resume_unwind(Box::new(()))
    };
    // Self-play takes the logarithm of each prior.
    let prior = |&place: &usize| priors[place].max(1e-13);
    Prediction {
        odds,
        priors: moves.iter().map(prior).collect(),
    }
}
