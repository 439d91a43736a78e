//! Handing the coach's engine its work, and sending what it found.

use anyhow::{Context, Result};

use super::Referee;
use super::desk::{Aside, Desk};
use super::post::Cause;
use crate::clock::Timestamp;
use crate::coach::{Attempt, Question, Report, Task};
use crate::engine::Position;
use crate::record::{self, Record};
use crate::render::{self, Notice};
use crate::store::{Db, Errand, Store};

/// An errand that a thread has taken on.
#[derive(Debug)]
pub struct Job {
    pub id: i64,
    pub errand: Errand,
    /// Of its game, when the work began.
    revision: Option<i64>,
}

impl Job {
    /// With the work to do, unless what is stored cannot be read.
    pub fn start(db: Db, id: i64, errand: Errand) -> (Job, Result<Task>) {
        let mut revision = None;
        let mut task = || {
            let subject = errand.subject.as_deref().unwrap_or_default();
            Ok(match (errand.question, errand.game) {
                (None, _) => {
                    Task::Exercise(Attempt::named(subject).context("the exercise is unknown")?)
                }
                (Some(question), None) => Task::Study {
                    question,
                    record: record::read(subject.as_bytes())?,
                    swap: false,
                },
                (Some(question), Some(game)) => {
                    let stored = db.game(game)?;
                    revision = Some(stored.revision);
                    Task::Study {
                        question: if stored.is_over() {
                            Question::Review
                        } else {
                            question
                        },
                        record: Record::of(&stored.game, [None, None]),
                        swap: Position::of(&stored.game).is_some_and(|position| position.swap),
                    }
                }
            })
        };
        let task = task();
        (
            Job {
                id,
                errand,
                revision,
            },
            task,
        )
    }
}

impl Referee {
    /// Sends the report, or an apology for the lack of one. If the game has moved on, the errand stays for another go.
    pub fn deliver_report(
        &self,
        store: &mut Store,
        job: &Job,
        report: Option<&Report>,
        now: Timestamp,
    ) -> Result<()> {
        let Errand {
            player,
            answering,
            commands,
            ..
        } = &job.errand;
        store.write(|db| {
            let game = job
                .errand
                .game
                .filter(|_| report.is_some())
                .map(|game| db.game(game))
                .transpose()?;
            if game
                .as_ref()
                .is_some_and(|game| Some(game.revision) != job.revision)
                || !db.drop_errand(job.id)?
            {
                return Ok(());
            }
            let Some(contact) = db.player(*player)?.contact else {
                return Ok(());
            };
            let reader = game
                .as_ref()
                .and_then(|it| Some(it.game.color_of(it.seat_of(*player)?)));
            let (mut desk, game) = (
                Desk {
                    mail: job.errand.mail,
                    ..Desk::new(self, db, now)
                },
                game.map(|game| game.id),
            );
            if let Some(Report::Exercise(attempt, ruling)) = report {
                desk.pass_ruling(contact, *player, attempt.clone(), *ruling)?;
            } else {
                let draft = desk.draft(contact, game);
                (draft.subject, draft.aside) = (Some("Hex by mail: the coach"), Some(Aside::Other));
                match report {
                    Some(Report::Advice(advice)) => {
                        render::advice(&mut draft.letter, advice, reader)
                    }
                    Some(Report::Openings(map)) => render::openings(&mut draft.letter, map),
                    Some(Report::Review(review)) => {
                        render::review(&mut draft.letter, review, reader)
                    }
                    _ => draft.letter.say(Notice::CoachFailed),
                }
            }
            let cause = Cause {
                contact,
                game,
                is_fresh: false,
                message_id: answering.clone(),
                commands: *commands,
            };
            desk.post(Some(&cause))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn send(store: &mut Store, from: &str, text: &str) {
        let raw = format!(
            "Authentication-Results: mx.club.test; dmarc=pass header.from=example.org\nFrom: {from}@example.org\n\n{text}\n"
        );
        store
            .write(|db| db.accept(raw.as_bytes(), raw.len(), raw.len(), 0))
            .unwrap();
        assert!(Referee::for_tests().apply_next(store, 0).unwrap());
    }

    #[test]
    fn players_take_turns_however_many_questions_one_has_asked() {
        let mut store = Store::in_memory();
        for (from, cell) in [
            ("ann", "a1"),
            ("ann", "a2"),
            ("ann", "a3"),
            ("bob", "b1"),
            ("bob", "b2"),
            ("cat", "c1"),
        ] {
            send(
                &mut store,
                from,
                &format!("analyze https://hexworld.org/board/#5,{cell}"),
            );
        }
        let players: Vec<i64> = store
            .read()
            .errands(false, 9)
            .unwrap()
            .iter()
            .map(|it| it.1.player)
            .collect();
        assert_eq!(players, [1, 2, 3, 1, 2, 1]);
    }

    #[test]
    fn advice_on_a_position_that_has_passed_is_not_sent_and_waits_for_the_bot() {
        let mut store = Store::in_memory();
        send(&mut store, "ann", "play size 5 no swap\nhint");
        let (id, errand) = store.read().errands(false, 1).unwrap().remove(0);
        let (job, task) = Job::start(store.read(), id, errand);
        send(&mut store, "ann", "c3");
        let queued = store.read().troubles().unwrap().len();
        Referee::for_tests()
            .deliver_report(&mut store, &job, Some(&task.unwrap().carry_out(10)), 0)
            .unwrap();
        assert_eq!(store.read().troubles().unwrap().len(), queued);
        assert!(store.read().errands(false, 1).unwrap().is_empty());
        assert!(store.write(|db| db.drop_errand(id)).unwrap());
    }
}
