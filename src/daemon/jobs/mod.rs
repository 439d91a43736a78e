//! Finding in the database the moves and the coaching that wait for the engine, and handing them to
//! a pool of threads.

mod bot_move;
mod engines;
mod pool;

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;

use self::bot_move::MoveJob;
use self::engines::Engines;
use self::pool::{Job, JobClass, Pool};
use crate::club::{CoachJobId, GameId, PlayerId};
use crate::coach::DEEPER_FACTOR;
use crate::config::Config;
use crate::engine;
use crate::hex::Level;
use crate::referee::{BotMove, StartedCoachJob};
use crate::store::{self, BotTurn, CoachQueue, Store};
use crate::wording::Languages;

pub use pool::{Coaching, JobResult};

/// How many quick moves the pool is given ahead, so that it never waits for the referee.
const QUICK_MOVES_AHEAD: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum JobId {
    Move(GameId),
    Coaching(CoachJobId),
}

pub struct Scheduler {
    pool: Pool,
    engines: Engines,
    move_time: Duration,
    languages: Languages,
    coach_positions: u64,
    coach_time: Duration,
    /// The players who have had a slow move since the bot last caught up, with the latest at the
    /// end.
    served: Vec<PlayerId>,
    /// Jobs whose results have not been stored yet, and which must not be started again.
    assigned: HashMap<JobId, JobClass>,
    /// Games whose row in the database cannot be read. Each is logged once, and then skipped.
    damaged: Vec<GameId>,
}

impl Scheduler {
    /// `deliver` is called on the thread that did the job.
    pub fn new(config: &Config, deliver: impl Fn(JobResult) + Send + Sync + 'static) -> Scheduler {
        let coach = &config.settings.coach;
        Scheduler {
            pool: Pool::new(config.bot.threads, coach.threads.into(), deliver),
            engines: Engines::new(config),
            move_time: config.bot.move_time,
            languages: config.settings.languages.clone(),
            coach_positions: coach.positions.into(),
            coach_time: Duration::from_secs(coach.timeout_seconds.into()),
            served: Vec::new(),
            assigned: HashMap::new(),
            damaged: Vec::new(),
        }
    }

    /// Starts the bot's next moves, and returns whether any move is still being worked on.
    pub fn assign_moves(&mut self, store: &Store) -> Result<bool> {
        for class in [JobClass::QuickMove, JobClass::SlowMove] {
            for BotTurn { game, level, .. } in self.next_turns(store, class)? {
                if let Some(turn) = self.move_job(store, game, level)? {
                    let time_limit = turn.time_limit();
                    self.pool
                        .submit(Job::Move(Box::new(turn)), class, time_limit)?;
                    self.assigned.insert(JobId::Move(game), class);
                }
            }
        }
        Ok(self.assigned.keys().any(|id| matches!(id, JobId::Move(_))))
    }

    /// The games that have waited longest. At the slow levels the players take turns, so that
    /// nobody waits behind all of somebody else's games.
    fn next_turns(&mut self, store: &Store, class: JobClass) -> Result<Vec<BotTurn>> {
        let free_slots = self.free_slots(class);
        let is_waiting = |turn: &BotTurn| {
            class_of(turn.level) == class
                && !self.assigned.contains_key(&JobId::Move(turn.game))
                && !self.damaged.contains(&turn.game)
        };
        if class == JobClass::QuickMove || free_slots == 0 {
            return store.read().games_for_bot(is_waiting, free_slots);
        }
        let waiting = store.read().games_for_bot(is_waiting, usize::MAX)?;
        if waiting.is_empty() {
            self.served.clear();
        }
        Ok(take_turns(waiting, &mut self.served, free_slots))
    }

    /// Starts the coach's next jobs, and returns whether any is still being worked on.
    pub fn assign_coaching(&mut self, store: &Store) -> Result<bool> {
        for (class, queue, factor) in [
            (JobClass::Exercise, CoachQueue::Exercises, 1),
            (JobClass::Study, CoachQueue::Questions, 1),
            (
                JobClass::DeepStudy,
                CoachQueue::DeepQuestions,
                DEEPER_FACTOR,
            ),
        ] {
            for (id, stored) in store.read().coach_jobs(queue, self.pool.threads(class))? {
                if self.free_slots(class) == 0 || self.assigned.contains_key(&JobId::Coaching(id)) {
                    continue;
                }
                let (job, task) =
                    StartedCoachJob::start(store.read(), id, stored, self.engines.judge());
                let task = unless_damaged(task, "the coach cannot start")?;
                let job = Job::Coaching {
                    job: Box::new(job),
                    task,
                    positions: self.coach_positions * u64::from(factor),
                };
                self.pool.submit(job, class, self.coach_time * factor)?;
                self.assigned.insert(JobId::Coaching(id), class);
            }
        }
        Ok(self
            .assigned
            .keys()
            .any(|id| matches!(id, JobId::Coaching(_))))
    }

    /// Ends the external engines that have not been used for a while.
    pub fn stop_idle_engines(&self) {
        self.engines.stop_idle();
    }

    /// Marks these jobs as finished. If a move then cannot be stored, its game is assigned again.
    pub fn release_moves(&mut self, moves: &[BotMove]) {
        for bot_move in moves {
            self.assigned.remove(&JobId::Move(bot_move.game));
        }
    }

    pub fn release_coaching(&mut self, coaching: &Coaching) {
        self.assigned.remove(&JobId::Coaching(coaching.job.id));
    }

    fn free_slots(&self, class: JobClass) -> usize {
        let places = match class {
            JobClass::QuickMove => QUICK_MOVES_AHEAD,
            _ => self.pool.threads(class),
        };
        places
            - self
                .assigned
                .values()
                .filter(|&&other| other == class)
                .count()
    }

    fn move_job(&mut self, store: &Store, game: GameId, level: Level) -> Result<Option<MoveJob>> {
        let Some(stored) = unless_damaged(store.read().game(game), "the bot cannot play")? else {
            self.damaged.push(game);
            return Ok(None);
        };
        // If the player cannot be read, only the drawing that is done ahead is wasted.
        let opponent = stored.players().find_map(|it| store.read().player(it).ok());
        let contact = opponent
            .as_ref()
            .and_then(|it| store.read().contact(it.contact?).ok());
        let tag = contact.and_then(|it| it.language);
        let language = self.languages.find_or_club(tag.as_deref()).clone();
        let settings = opponent.map(|it| it.settings).unwrap_or_default();
        let extra = self.engines.levels.get(&level).cloned();
        Ok(MoveJob::of(
            stored,
            level,
            self.move_time,
            extra,
            settings,
            language,
        ))
    }
}

/// Chooses up to `most` games, each time from the player who was `served` longest ago or not at
/// all.
fn take_turns(mut waiting: Vec<BotTurn>, served: &mut Vec<PlayerId>, most: usize) -> Vec<BotTurn> {
    let mut chosen = Vec::new();
    while chosen.len() < most {
        let order: HashMap<PlayerId, usize> = served.iter().copied().zip(0..).collect();
        let next = (0..waiting.len()).min_by_key(|&at| order.get(&waiting[at].opponent));
        let Some(turn) = next.map(|at| waiting.remove(at)) else {
            break;
        };
        served.retain(|&player| player != turn.opponent);
        served.push(turn.opponent);
        chosen.push(turn);
    }
    chosen
}

fn class_of(level: Level) -> JobClass {
    if engine::is_quick(level.step()) {
        JobClass::QuickMove
    } else {
        JobClass::SlowMove
    }
}

/// Logs the error of a damaged row and returns `None`, so that one row does not stop the rest. An
/// error of the machine, such as a full disk, is passed on.
fn unless_damaged<T>(read: Result<T>, consequence: &str) -> Result<Option<T>> {
    match read {
        Err(error) if store::machine_fault_advice(&error).is_none() => {
            tracing::error!("{consequence}: {error:#}");
            Ok(None)
        }
        read => read.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_players_many_games_do_not_hold_up_anothers() {
        let turn = |(game, player)| BotTurn {
            game: GameId(game),
            level: Level::EXPERT,
            opponent: PlayerId(player),
        };
        let waiting = (1..).zip([1, 1, 1, 1, 2, 3, 2]).map(turn).collect();
        let chosen = take_turns(waiting, &mut vec![PlayerId(1)], 6);
        let games: Vec<i64> = chosen.iter().map(|turn| turn.game.0).collect();
        assert_eq!(games, [5, 6, 1, 7, 2, 3]);
    }
}
