//! The learned weights that turn features into move priors and winning chances.

use std::fmt;
use std::sync::LazyLock;

use super::features::{MOVE_TABLES, MoveFeatures, POSITION_FEATURES, PositionFeatures};
use crate::engine::eval::evidence::Evidence;

/// A log-linear model. As text, it is the name of each table followed by its weights in
/// thousandths.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub moves: Vec<f32>,
    pub position: PositionFeatures,
}

impl Weights {
    pub fn built_in() -> &'static Weights {
        static WEIGHTS: LazyLock<Weights> =
            LazyLock::new(|| Weights::read(include_str!("weights.txt")));
        &WEIGHTS
    }

    pub fn zero() -> Weights {
        Weights {
            moves: vec![0.0; MOVE_TABLES.iter().map(|table| table.1).sum()],
            position: [0.0; _],
        }
    }

    pub fn read(text: &str) -> Weights {
        let mut numbers = text
            .split_whitespace()
            .filter_map(|word| word.parse().ok())
            .map(|it: i16| f32::from(it) / 1e3);
        Weights {
            position: std::array::from_fn(|_| numbers.next().unwrap_or_default()),
            moves: numbers.collect(),
        }
    }

    /// The log-odds that the side to move wins.
    pub fn odds(&self, features: &PositionFeatures) -> f32 {
        features
            .iter()
            .zip(self.position)
            .map(|(feature, weight)| feature * weight)
            .sum()
    }

    /// The odds, and each move with its prior.
    pub fn estimate<const W: usize>(&self, evidence: &Evidence<W>) -> (f32, Vec<(usize, f32)>) {
        let moves = self.rated(&evidence.moves());
        (self.odds(&evidence.position(&moves)), moves)
    }

    /// The cells with their priors.
    pub fn rated(&self, moves: &[(usize, MoveFeatures)]) -> Vec<(usize, f32)> {
        moves
            .iter()
            .map(|it| it.0)
            .zip(self.priors(moves.iter().map(|it| &it.1)))
            .collect()
    }

    /// For each move, the chance that it is the best.
    pub fn priors<'a>(&self, moves: impl Iterator<Item = &'a MoveFeatures>) -> Vec<f32> {
        let score = |features: &MoveFeatures| {
            features
                .iter()
                .map(|&at| self.moves[usize::from(at)])
                .sum::<f32>()
        };
        let mut priors: Vec<f32> = moves.map(|features| score(features).exp()).collect();
        let total: f32 = priors.iter().sum();
        for prior in priors.iter_mut() {
            *prior /= total;
        }
        priors
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut weights = self
            .position
            .iter()
            .chain(&self.moves)
            .map(|weight| ((weight * 1e3).round() as i16).to_string());
        for (name, length) in [("position", POSITION_FEATURES)]
            .into_iter()
            .chain(MOVE_TABLES)
        {
            let table: Vec<String> = weights.by_ref().take(length).collect();
            writeln!(f, "{name}")?;
            for row in table.chunks(18) {
                writeln!(f, "{}", row.join(" "))?;
            }
        }
        Ok(())
    }
}

/// The probability that has these log-odds.
pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}
