//! Commands from a mail without proof, which wait for a reply with `confirm`.

use anyhow::Result;

use super::desk::{Desk, Outdated, Request, Step};
use super::password;
use super::post::position_of;
use crate::clock::DAY;
use crate::command::{self, Command, Order, Reading};
use crate::hex::Cell;
use crate::render::{Notice, Refusal};
use crate::store::{Held, Shown};

pub(super) const HELD_FOR: i64 = 7 * DAY;

impl Desk<'_> {
    pub fn ask_to_confirm(
        &mut self,
        request: &Request,
        orders: &[&Order],
        rivals: &[Cell],
    ) -> Result<()> {
        let mut orders: Vec<Order> = orders.iter().map(|&order| order.clone()).collect();
        // Only one password can wait, so only the first `signup` does.
        let mut password = None;
        orders.retain(|order| match &order.command {
            Command::Signup {
                password: typed, ..
            } => password.get_or_insert_with(|| typed.clone()) == typed,
            _ => true,
        });
        let named = orders.iter().map(|order| order.line.clone()).collect();
        let held = Held {
            lines: Reading {
                orders,
                rivals: rivals.to_vec(),
                ..Reading::default()
            }
            .to_lines(),
            positions: self.positions(request)?,
            password_hash: password.as_ref().map(password::hash).transpose()?,
            adopter: None,
            record: request.record.as_deref().map(Vec::from),
        };
        let held = self.db.hold(request.contact.id, &held, self.now)?;
        self.answer(request, "Hex by mail: was this you?")
            .say(Notice::AskToConfirm(named));
        self.draft(request.contact.id, None).held = Some(held);
        Ok(())
    }

    pub fn confirm(&mut self, request: &mut Request) -> Step {
        let id = request.held.take().ok_or(Refusal::NothingToConfirm)?;
        let held = self
            .db
            .take_held(id, request.contact.id, self.now - HELD_FOR)?
            .ok_or(Refusal::NothingToConfirm)?;
        if let Some(player) = held.adopter {
            return self.adopt_address(request, player);
        }
        let changed = self
            .positions(request)?
            .into_iter()
            .filter(|shown| !held.positions.contains(shown));
        request.outdated.extend(changed.map(|(game, _)| Outdated {
            game,
            by_one_move: false,
        }));
        request.password_hash = held.password_hash;
        request.record = held.record.map(Into::into);
        let reading = command::read(command::Text {
            body: &held.lines,
            ..command::Text::default()
        });
        self.carry_out(
            request,
            &Reading {
                chat: Vec::new(),
                ..reading
            },
            usize::MAX,
        )?;
        request.password_hash = None;
        Ok(())
    }

    fn positions(&self, request: &Request) -> Result<Vec<Shown>> {
        let games = request
            .contact
            .player
            .map_or(Ok(Vec::new()), |player| self.db.open_games_of(player))?;
        Ok(games
            .iter()
            .map(|record| (record.id, position_of(&record.game)))
            .collect())
    }
}
