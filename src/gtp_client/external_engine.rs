//! An engine from the config. Its processes are kept between requests, because an engine with a
//! large network takes longer to start than to answer.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::RatedMove;
use super::client::{Client, KillSwitch, Program};
use crate::engine::Position;
use crate::hex::{Cell, Level, Size};

/// One table of `[bot.levels]`.
#[derive(Clone, Debug)]
pub struct EngineSettings {
    pub level: Level,
    pub program: Program,
    /// How long the program may take to start and to answer.
    pub timeout: Duration,
    /// How long an unused process is kept.
    pub idle_time: Duration,
    pub largest_size: Size,
}

/// Threads may share it. Requests that are made at the same time get a process each.
pub struct ExternalEngine {
    /// The name of its level.
    pub name: String,
    settings: EngineSettings,
    /// The processes that wait for a request, each with the time of its last answer.
    idle: Mutex<Vec<(Client, Instant)>>,
    switch: KillSwitch,
}

impl fmt::Debug for ExternalEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings.fmt(f)
    }
}

impl ExternalEngine {
    /// No process is started until the first request.
    pub fn new(settings: EngineSettings) -> ExternalEngine {
        ExternalEngine {
            name: settings.level.name(),
            settings,
            idle: Mutex::default(),
            switch: KillSwitch::default(),
        }
    }

    /// The engine's move, or `None` if it resigns.
    pub fn choose(&self, position: &Position) -> Result<Option<Cell>> {
        self.request(|client, answer_by| {
            client.set_position(position, answer_by)?;
            client.generate(&position.board, position.to_move, answer_by)
        })
    }

    /// The moves that the engine considers, with the best first. See [`Client::analyse`].
    pub fn analyse(
        &self,
        position: &Position,
        visits: u64,
        deadline: Instant,
    ) -> Result<Vec<RatedMove>> {
        let Position { board, to_move, .. } = position;
        let largest = self.settings.largest_size;
        ensure!(
            board.size().side() <= largest.side(),
            "its `largest_size` is {largest}"
        );
        self.request(|client, answer_by| {
            client.set_position(position, answer_by)?;
            client.analyse(board, *to_move, visits, deadline, self.settings.timeout)
        })
    }

    /// Fails unless the engine accepts a board of this size.
    pub fn try_size(&self, size: Size) -> Result<()> {
        self.request(|client, answer_by| client.new_game(size, answer_by))
    }

    /// The longest that a move can take: one process hangs, and its replacement needs all its time.
    pub fn longest_wait(&self) -> Duration {
        2 * self.settings.timeout
    }

    /// Ends the processes that have been unused for too long, which frees their memory.
    pub fn stop_idle(&self) {
        self.idle()
            .retain(|(_, since)| since.elapsed() < self.settings.idle_time);
    }

    /// Kills all its processes, also those that are searching, and starts no more.
    pub fn shut_down(&self) {
        self.switch.pull();
    }

    pub fn is_shut_down(&self) -> bool {
        self.switch.is_pulled()
    }

    /// Runs `talk` with a process that was kept, or with a new one if there is none or that one
    /// fails. A process that fails is killed, since we no longer know its state.
    fn request<T>(&self, talk: impl Fn(&mut Client, Instant) -> Result<T>) -> Result<T> {
        let (name, timeout) = (&self.name, self.settings.timeout);
        let talk_and_keep = |mut client: Client, answer_by| -> Result<T> {
            let answer = talk(&mut client, answer_by)?;
            self.idle().push((client, Instant::now()));
            Ok(answer)
        };
        let kept = self.idle().pop();
        match kept.map(|(client, _)| talk_and_keep(client, Instant::now() + timeout)) {
            Some(Err(error)) if !self.is_shut_down() => {
                tracing::warn!("{name} is restarted, because {error:#}");
            }
            Some(outcome) => return outcome,
            None => {}
        }
        let answer_by = Instant::now() + timeout;
        let client = Client::start_under(&self.switch, name, &self.settings.program, answer_by)?;
        talk_and_keep(client, answer_by)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<(Client, Instant)>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
