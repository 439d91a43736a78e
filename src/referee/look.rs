//! Looking at games, which anyone may do: showing, previewing, watching, saving, asking about and listing.

use anyhow::Result;

use super::aside::attach_printout;
use super::desk::{Desk, Request, Step, require};
use super::plans::play_through;
use crate::command::Action;
use crate::draw::Diagram;
use crate::hex::Game;
use crate::render::{Block, Notice, Refusal};
use crate::store::{GameRecord, Status};

const RECENT_GAMES: u32 = 5;

impl Desk<'_> {
    pub fn look(&mut self, request: &mut Request, record: GameRecord, action: &Action) -> Step {
        let played = record.game.moves().len();
        match action {
            Action::ShowAfter(count) => {
                require(*count <= played, Refusal::NoSuchMove(played))?;
                self.show_other_position(
                    request,
                    &record,
                    Notice::Earlier(*count),
                    &record.game.after(*count),
                );
            }
            Action::Preview(moves) => {
                let game = play_through(&record.game, moves)?;
                self.show_other_position(
                    request,
                    &record,
                    Notice::Previewing(moves.clone()),
                    &game,
                );
            }
            Action::Ask(question) => self.ask_about_game(request, &record, *question)?,
            Action::Sgf => {
                let draft = self.draft(request.contact.id, Some(record.id));
                draft.letter.say(Notice::RecordAttached);
                draft.with_record = true;
            }
            Action::Print(paper) => {
                let letter = &mut self.draft(request.contact.id, Some(record.id)).letter;
                attach_printout(letter, record.game.board(), *paper);
            }
            Action::Watch => self.watch(request, &record)?,
            Action::Unwatch => {
                let player = request.contact.player.ok_or(Refusal::NotWatching)?;
                require(
                    self.db.drop_watcher(record.id, player)?,
                    Refusal::NotWatching,
                )?;
                self.answer(request, "Hex by mail: no longer watching")
                    .say(Notice::NotWatching);
            }
            _ => {
                let plan = request
                    .contact
                    .player
                    .map(|player| self.db.plan(record.id, player))
                    .transpose()?;
                let draft = self.draft(request.contact.id, Some(record.id));
                draft.letter.say(Notice::Showing);
                draft.plan = draft
                    .plan
                    .take()
                    .or(plan.filter(|plan| !plan.paths().is_empty()));
            }
        }
        Ok(())
    }

    fn show_other_position(
        &mut self,
        request: &Request,
        record: &GameRecord,
        notice: Notice,
        game: &Game,
    ) {
        let letter = &mut self.draft(request.contact.id, Some(record.id)).letter;
        letter.say(notice);
        letter.blocks.push(Block::Board(Diagram::of(game)));
        letter.say(Notice::RealBoard);
    }

    fn watch(&mut self, request: &mut Request, record: &GameRecord) -> Step {
        let player = self.enrol(&mut request.contact)?.id;
        let limit = self.referee.limits.games_per_player;
        require(record.status == Status::Active, Refusal::GameOver)?;
        require(record.seat_of(player).is_none(), Refusal::OwnGame)?;
        require(
            self.db.watched_by(player)?.len() < limit as usize,
            Refusal::WatchingTooMany(limit),
        )?;
        self.db.add_watcher(record.id, player)?;
        self.draft(request.contact.id, Some(record.id))
            .letter
            .say(Notice::Watching);
        Ok(())
    }

    /// The games of `player`, who may be the sender or anyone else. Invitations are private.
    pub fn list_games(&mut self, request: &Request, player: Option<i64>) -> Result<()> {
        let reader = request
            .contact
            .player
            .map(|reader| self.db.player(reader))
            .transpose()?;
        let mut games = Vec::new();
        if let Some(player) = player {
            games = [
                self.db.open_games_of(player)?,
                self.db.past_games_of(player, RECENT_GAMES)?,
            ]
            .concat();
            games.retain(|record| {
                record.status != Status::Invited || Some(player) == request.contact.player
            });
        }
        let rows: Vec<_> = games
            .iter()
            .map(|record| self.view_of(record, reader.as_ref()).summary())
            .collect();
        let letter = self.answer(request, "Hex by mail: the games");
        if rows.is_empty() {
            letter.say(Notice::NoGames);
        } else {
            letter.blocks.push(Block::Table(rows));
            letter.say(Notice::GamesHint);
        }
        Ok(())
    }
}
