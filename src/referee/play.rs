//! Starting a game against the bot, and playing again.

use super::desk::{Desk, Request, Step, require};
use super::table::Table;
use crate::command::Options;
use crate::hex::{Level, Opening, Rules, Seat, Size};
use crate::render::{Notice, Refusal};
use crate::store::{Side, Terms};

impl Desk<'_> {
    pub fn play(&mut self, request: &mut Request, options: &Options) -> Step {
        self.start_bot_game(
            request,
            options.rules(),
            options.level.unwrap_or(Level::Club),
            options.seat.unwrap_or(Seat::First),
        )
    }

    /// Against a person, this is an invitation.
    pub fn rematch(&mut self, request: &mut Request, table: Table) -> Step {
        let Table {
            record,
            seat,
            player,
        } = &table;
        require(record.is_over(), Refusal::NotOver)?;
        let rules = record.game.rules();
        // A handicap stays with the weaker player.
        let seat = if rules.opening == Opening::Handicap {
            *seat
        } else {
            seat.other()
        };
        let Some((opponent, contest)) = table.opponent().zip(record.contest) else {
            return self.start_bot_game(
                request,
                rules,
                record.level().unwrap_or(Level::Club),
                seat,
            );
        };
        let terms = Terms {
            rules,
            control: contest.clock.control,
            rated: contest.rated,
        };
        self.invite(
            &self.db.player(*player)?,
            &self.db.player(opponent)?,
            seat,
            terms,
        )
    }

    fn check_level(&self, level: Level, size: Size) -> Step {
        let extras = &self.referee.extra_levels;
        match extras.iter().find(|extra| extra.0 == level) {
            Some(&(_, largest)) => require(
                size.side() <= largest.side(),
                Refusal::TooLargeFor { level, largest },
            ),
            None => {
                let levels: Vec<Level> = Level::BUILT_IN
                    .into_iter()
                    .chain(extras.iter().map(|it| it.0))
                    .collect();
                require(
                    levels.contains(&level),
                    Refusal::NoSuchLevel { level, levels },
                )
            }
        }
    }

    fn start_bot_game(
        &mut self,
        request: &mut Request,
        rules: Rules,
        level: Level,
        seat: Seat,
    ) -> Step {
        self.check_level(level, rules.size)?;
        let player = self.enrol(&mut request.contact)?;
        let limit = self.referee.limits.games_per_player;
        let playing = self
            .db
            .open_games_of(player.id)?
            .iter()
            .filter(|game| game.level().is_some())
            .count();
        require(playing < limit as usize, Refusal::TooManyGames(limit))?;

        let (person, bot) = (
            Side::Person {
                id: player.id,
                name: player.name,
            },
            Side::Bot(level),
        );
        let notice = Notice::NewGame {
            opponent: bot.name(),
        };
        let record = self.db.add_game(
            rules,
            if seat == Seat::First {
                [person, bot]
            } else {
                [bot, person]
            },
            self.now,
        )?;
        self.receipt(request.contact.id, Some(record.id))
            .letter
            .say(notice);
        Ok(())
    }
}
