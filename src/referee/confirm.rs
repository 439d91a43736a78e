//! Commands from a mail without proof, which wait for a reply with `confirm`.

use anyhow::Result;

use super::desk::{Desk, Request, Step};
use super::post::position_of;
use crate::clock::DAY;
use crate::command::{self, Order, Reading};
use crate::hex::Cell;
use crate::render::{Notice, Refusal};
use crate::store::{Held, Shown};

pub(super) const HELD_FOR: i64 = 7 * DAY;

impl Desk<'_> {
    pub fn ask_to_confirm(&mut self, request: &Request, orders: &[&Order], rivals: &[Cell]) -> Result<()> {
        let orders: Vec<Order> = orders.iter().map(|&order| order.clone()).collect();
        let named = orders.iter().map(|order| order.line.clone()).collect();
        let lines = Reading { orders, rivals: rivals.to_vec(), ..Reading::default() }.to_lines();
        let held = self.db.hold(
            request.contact.id,
            &Held { lines, positions: self.positions(request)? },
            self.now,
        )?;
        self.answer(request, "Hex by mail: was this you?").say(Notice::AskToConfirm(named));
        self.draft(request.contact.id, None).held = Some(held);
        Ok(())
    }

    pub fn confirm(&mut self, request: &mut Request) -> Step {
        let id = request.held.take().ok_or(Refusal::NothingToConfirm)?;
        let held = self.db.take_held(id, self.now - HELD_FOR)?.ok_or(Refusal::NothingToConfirm)?;
        let changed = self.positions(request)?.into_iter().filter(|shown| !held.positions.contains(shown));
        request.outdated.extend(changed.map(|(game, _)| game));
        let reading = command::read(command::Text { body: &held.lines, ..command::Text::default() });
        Ok(self.carry_out(request, &reading, usize::MAX)?)
    }

    fn positions(&self, request: &Request) -> Result<Vec<Shown>> {
        let games = request.contact.player.map_or(Ok(Vec::new()), |player| self.db.open_games_of(player))?;
        Ok(games.iter().map(|record| (record.id, position_of(&record.game))).collect())
    }
}
