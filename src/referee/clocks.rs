//! Reminders, losses on time, and vacation.

use anyhow::Result;

use super::desk::{Desk, Request, Step, require};
use crate::clock::{self, Alarm, Clock, DAY, HOUR};
use crate::hex::{Ending, Seat};
use crate::render::{Notice, Refusal};
use crate::store::{GameRecord, Player, Status, Vacation};

const SUBJECT: &str = "Hex by mail: your vacation";
/// An automatic vacation is taken a piece at a time, each with a mail, so that reminders do not stop.
const AUTOMATIC_VACATION: i64 = 7 * DAY;

impl Desk<'_> {
    /// Does what is due in a game between people.
    pub fn wake(&mut self, game: i64) -> Result<()> {
        let mut record = self.db.game(game)?;
        let mover = record.person_to_move();
        let Some(contest) = &mut record.contest else {
            return Ok(());
        };
        if record.status == Status::Invited {
            let challenger = contest.challenger;
            return self.expire_invitation(&mut record, challenger);
        }
        // A vacation that another game has just started may have stopped this clock.
        let Some((seat, player)) = mover.filter(|_| contest.clock.rings_at() <= self.now) else {
            return Ok(());
        };
        let player = self.db.player(player)?;
        if contest.clock.ring(self.now) == Alarm::Expired {
            return self.run_out(&mut record, seat, &player);
        }
        let (left, deadline) = (
            contest.clock.left(seat as usize, self.now),
            player.local_time(contest.clock.deadline()),
        );
        self.db.save_game(&mut record)?;
        self.tell(player.id, game, Notice::Reminder { left, deadline })
    }

    fn run_out(&mut self, record: &mut GameRecord, seat: Seat, player: &Player) -> Result<()> {
        let stillborn = record.game.moves().len() < 2;
        // Nothing is at stake in a friendly game that never got going.
        if stillborn && !record.is_for_ladder() {
            return self.void(record, Notice::DiedEarly);
        }
        let allowance = self.vacation_left(player);
        if allowance >= HOUR {
            let player = self.start_vacation(player.id, allowance.min(AUTOMATIC_VACATION), true)?;
            let (until, left) = (
                player.local_time(player.vacation.until),
                self.vacation_left(&player),
            );
            return self.tell(
                player.id,
                record.id,
                Notice::AutomaticVacation { until, left },
            );
        }

        let timeouts = self
            .db
            .update_player(player.id, |it| it.timeouts += 1)?
            .timeouts;
        if stillborn {
            self.void(record, Notice::DiedEarly)?;
        } else {
            if let Some(contest) = record
                .contest
                .as_mut()
                .filter(|contest| contest.rated && timeouts > 1)
            {
                contest.rated = false;
                record.players().try_for_each(|reader| {
                    self.tell_consequence(reader, record.id, Notice::NotRated)
                })?;
            }
            record.game.forfeit(seat, Ending::Timeout)?;
            self.conclude(record)?;
        }
        if timeouts >= self.referee.ladder.timeouts_before_removal
            && self.db.rung_of(player.id)?.is_some()
        {
            self.remove_from_ladder(player.id)?;
            self.tell_consequence(player.id, record.id, Notice::RemovedForTimeouts(timeouts))?;
        }
        Ok(())
    }

    pub fn vacation(&mut self, request: &mut Request, days: u16) -> Step {
        let player = self.enrol(&mut request.contact)?;
        require(
            days > 0 || player.vacation.until > self.now,
            Refusal::NotOnVacation,
        )?;
        let player = self.end_vacation(&player)?;
        let left = self.vacation_left(&player);
        let wanted = i64::from(days) * DAY;
        require(wanted <= left, Refusal::VacationTooLong(left / DAY))?;
        let notice = match days {
            0 => Notice::VacationEnded { left },
            _ => {
                let until = player.local_time(
                    self.start_vacation(player.id, wanted, false)?
                        .vacation
                        .until,
                );
                Notice::VacationBegan {
                    until,
                    left: left - wanted,
                }
            }
        };
        self.answer(request, SUBJECT).say(notice);
        Ok(())
    }

    /// A player who moves has ended a run of timeouts, and any vacation that they did not ask for.
    pub fn note_presence(&mut self, player: i64) -> Result<()> {
        let player = self.db.update_player(player, |it| it.timeouts = 0)?;
        if player.vacation.automatic {
            self.end_vacation(&player)?;
        }
        Ok(())
    }

    /// Seconds of this year's allowance.
    pub fn vacation_left(&self, player: &Player) -> i64 {
        let used = if player.vacation.year == clock::year(self.now) {
            player.vacation.used
        } else {
            0
        };
        (i64::from(self.referee.games.vacation_days_per_year) * DAY - used).max(0)
    }

    fn start_vacation(&mut self, player: i64, seconds: i64, automatic: bool) -> Result<Player> {
        let (now, until, year) = (self.now, self.now + seconds, clock::year(self.now));
        self.adjust_clocks(player, |clock| clock.pause(now, until))?;
        self.db.update_player(player, |it| {
            let used = if it.vacation.year == year {
                it.vacation.used
            } else {
                0
            };
            it.vacation = Vacation {
                until,
                automatic,
                year,
                used: used + seconds,
            };
        })
    }

    /// Starts the clocks, and refunds what is unused.
    fn end_vacation(&mut self, player: &Player) -> Result<Player> {
        let (
            now,
            Vacation {
                until, automatic, ..
            },
        ) = (self.now, player.vacation);
        self.adjust_clocks(player.id, |clock| {
            if automatic {
                clock.revive(now)
            } else {
                clock.pause(now, now)
            }
        })?;
        self.db.update_player(player.id, |it| {
            it.vacation = Vacation {
                until: until.min(now),
                automatic: false,
                used: it.vacation.used - (until - now).max(0),
                ..it.vacation
            };
        })
    }

    /// Changes the clock of each game in which it is this player's move.
    fn adjust_clocks(&self, player: i64, change: impl Fn(&mut Clock)) -> Result<()> {
        for mut record in self.db.open_games_of(player)? {
            if record.to_move() == record.seat_of(player)
                && let Some(contest) = &mut record.contest
            {
                change(&mut contest.clock);
                self.db.save_game(&mut record)?;
            }
        }
        Ok(())
    }
}
