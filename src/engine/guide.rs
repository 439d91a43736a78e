//! What estimates a position that is not proved.

use std::fmt;

use anyhow::{Context, Result};

use super::network::{self, Network};

#[derive(Clone, Copy)]
pub enum Guide {
    Network(&'static Network),
    /// The log-linear model, whose games a new network starts from.
    Plain,
}

impl Guide {
    /// `none` for the plain model, or else a file. A network stays in memory until the program ends.
    pub fn named(name: &str) -> Result<Guide> {
        Ok(match name {
            "none" => Guide::Plain,
            path => {
                let read = || Ok::<_, anyhow::Error>(network::read(&std::fs::read(path)?)?);
                let network = read().with_context(|| format!("cannot use the network {path}"))?;
                Guide::Network(Box::leak(Box::new(network)))
            }
        })
    }
}

impl Default for Guide {
    fn default() -> Guide {
        Guide::Network(Network::built_in())
    }
}

impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if matches!(self, Guide::Plain) {
            "Plain"
        } else {
            "Network"
        })
    }
}
