//! The external engines that jobs use, for as long as the server runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::coach::Judge;
use crate::config::Config;
use crate::gtp_client::{EngineSettings, ExternalEngine};
use crate::hex::Level;

/// Dropping it kills the engines, also those that a job is waiting for.
pub struct Engines {
    pub levels: BTreeMap<Level, Arc<ExternalEngine>>,
    /// The coach's engine shares no process with its level. A process has the priority of the
    /// thread that started it, and the coach's is low.
    coach: Option<Arc<ExternalEngine>>,
}

impl Engines {
    pub fn new(config: &Config) -> Engines {
        let engine = |settings: &EngineSettings| Arc::new(ExternalEngine::new(settings.clone()));
        let levels = config.bot.extra_levels.iter();
        Engines {
            levels: levels.map(|(&level, it)| (level, engine(it))).collect(),
            coach: config.coach_engine.as_ref().map(engine),
        }
    }

    pub fn judge(&self) -> Option<Arc<dyn Judge>> {
        Some(self.coach.clone()?)
    }

    pub fn stop_idle(&self) {
        self.all().for_each(|engine| engine.stop_idle());
    }

    fn all(&self) -> impl Iterator<Item = &Arc<ExternalEngine>> {
        self.levels.values().chain(&self.coach)
    }
}

impl Drop for Engines {
    fn drop(&mut self) {
        self.all().for_each(|engine| engine.shut_down());
    }
}
