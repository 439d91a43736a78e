//! Starting a game against the bot.

use super::desk::{Desk, Request, Step, require};
use super::orders::Table;
use crate::command::Options;
use crate::hex::{Level, Opening, Rules, Seat, Size};
use crate::render::{Notice, Refusal};
use crate::store::{Side, Status};

impl Desk<'_> {
    pub fn play(&mut self, request: &mut Request, options: &Options) -> Step {
        let rules =
            Rules::new(options.size.unwrap_or(Size::STANDARD), options.opening.unwrap_or(Opening::SwapSides));
        self.start_bot_game(
            request,
            rules,
            options.level.unwrap_or(Level::Club),
            options.seat.unwrap_or(Seat::First),
        )
    }

    pub fn rematch(&mut self, request: &mut Request, Table { record, seat }: Table) -> Step {
        require(matches!(record.status, Status::Finished | Status::Void), Refusal::NotOver)?;
        let rules = record.game.rules();
        // A handicap stays with the weaker player.
        let seat = if rules.opening == Opening::Handicap { seat } else { seat.other() };
        self.start_bot_game(request, rules, record.level().unwrap_or(Level::Club), seat)
    }

    fn start_bot_game(&mut self, request: &mut Request, rules: Rules, level: Level, seat: Seat) -> Step {
        let player = self.enrol(&mut request.contact)?;
        let limit = self.referee.limits.games_per_player;
        let playing = self.db.open_games_of(player.id)?.iter().filter(|game| game.level().is_some()).count();
        require(playing < limit as usize, Refusal::TooManyGames(limit))?;

        let (person, bot) = (Side::Person { id: player.id, name: player.name }, Side::Bot(level));
        let notice = Notice::NewGame { opponent: bot.name() };
        let record = self.db.add_game(
            rules,
            if seat == Seat::First { [person, bot] } else { [bot, person] },
            self.now,
        )?;
        self.receipt(request.contact.id, Some(record.id)).letter.say(notice);
        Ok(())
    }
}
