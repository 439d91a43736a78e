//! What estimates a position that is not proved.

use std::fmt;
use std::sync::mpsc::Sender;

use anyhow::{Context, Result};

use super::network::{self, Network};
use super::remote::Question;

#[derive(Clone, Copy)]
pub enum Evaluator {
    Network(&'static Network),
    /// The log-linear model, whose games a new network starts from.
    Plain,
    /// The trainer's network, in self-play.
    Remote(&'static Sender<Question>),
}

impl Evaluator {
    /// `none` for the plain model, or else a file. A network stays in memory until the program
    /// ends.
    pub fn named(name: &str) -> Result<Evaluator> {
        Ok(match name {
            "none" => Evaluator::Plain,
            path => {
                let network =
                    load(path).with_context(|| format!("cannot use the network {path}"))?;
                Evaluator::Network(Box::leak(Box::new(network)))
            }
        })
    }
}

fn load(path: &str) -> Result<Network> {
    Ok(network::read(&std::fs::read(path)?)?)
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator::Network(network::built_in())
    }
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Evaluator::Network(_) => "Network",
            Evaluator::Plain => "Plain",
            Evaluator::Remote(_) => "Remote",
        })
    }
}
