//! Taking the coach's reports.

use anyhow::Result;

use super::single::execute_and_queue;
use crate::clock::Timestamp;
use crate::coach::Report;
use crate::referee::actor::Actor;
use crate::referee::coach::StartedCoachJob;
use crate::referee::command::Command;
use crate::referee::outbox::Cause;
use crate::referee::settings::Referee;
use crate::referee::tx::Tx;
use crate::store::Store;

impl Referee {
    /// `report` is `None` after a fault.
    pub fn deliver_report(
        &self,
        store: &mut Store,
        started: &StartedCoachJob,
        report: Option<&Report>,
        now: Timestamp,
    ) -> Result<()> {
        let job = &started.job;
        store.write(|db| {
            // The report answers the mail that asked for it.
            let cause = db.player(job.player)?.contact.map(|contact| Cause {
                mail: job.mail,
                contact,
                game: job.game,
                is_fresh: false,
                message_id: job.answering.clone(),
                commands: job.commands,
            });
            let command = Command::CoachReport(started, report);
            execute_and_queue(
                Tx::new(db, self, now),
                Actor::Coach,
                command,
                cause.as_ref(),
            )?;
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn send(store: &mut Store, from: &str, text: &str) {
        let raw = format!(
            "Authentication-Results: mx.club.test; dmarc=pass header.from=example.org\n\
             From: {from}@example.org\n\n{text}\n"
        );
        store
            .write(|db| db.accept(raw.as_bytes(), raw.len(), raw.len(), 0))
            .unwrap();
        assert!(Referee::for_tests().apply_next(store, 0).unwrap());
    }

    #[test]
    fn players_take_turns_however_many_questions_one_has_asked() {
        let mut store = Store::in_memory();
        for (column, from) in ["a", "b", "c", "d", "e"]
            .iter()
            .zip(["ann", "ann", "ann", "bob", "bob"])
        {
            send(
                &mut store,
                from,
                &format!("analyze https://hexworld.org/board/#5,{column}1"),
            );
        }
        send(
            &mut store,
            "cat",
            "analyze https://hexworld.org/board/#5,c3",
        );
        let jobs = store.read().coach_jobs(false, 9).unwrap();
        let players: Vec<i64> = jobs.iter().map(|(_, job)| job.player.0).collect();
        assert_eq!(players, [1, 2, 3, 1, 2, 1]);
    }

    #[test]
    fn advice_on_a_position_that_has_passed_is_not_sent_and_waits_for_the_bot() {
        let mut store = Store::in_memory();
        send(&mut store, "ann", "play size 5 no swap\nhint");
        let (id, job) = store.read().coach_jobs(false, 1).unwrap().remove(0);
        let (started, task) = StartedCoachJob::start(store.read(), id, job);
        send(&mut store, "ann", "c3");
        let queued = store.read().troubles().unwrap().len();
        let report = task.unwrap().carry_out(10, std::time::Instant::now());
        Referee::for_tests()
            .deliver_report(&mut store, &started, Some(&report), 0)
            .unwrap();
        assert_eq!(store.read().troubles().unwrap().len(), queued);
        assert!(store.read().coach_jobs(false, 1).unwrap().is_empty());
        assert!(store.write(|db| db.drop_coach_job(id)).unwrap());
    }
}
