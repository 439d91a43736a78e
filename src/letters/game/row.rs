//! A game in one line, for lists of games and for the headings of an overview.

use super::{GameView, WithTimeLeft};
use crate::clock::Timestamp;
use crate::club::{GameId, Player, Status, StoredGame};
use crate::hex::{Outcome, Seat, Size};
use crate::letters::letter::Block;
use crate::wording::{Duration, Message, messages};

messages! {
    SectionTitle { game: GameId, players: Message },
    RowTitle { game: GameId },
    RowSummary { players: Message, size: Size, moves: usize, state: Message },
    RowElsewhere { players: Message, size: Size, state: Message },
    RowAgainst { name: Message },
    pub RowVersus { first: Message, second: Message },
    RowNoResult,
    RowInvitation { name: Message, you: bool },
    RowWon { name: Message, you: bool, ending: &'static str },
    RowWonElsewhere { name: Message, you: bool },
    RowTheirMove { name: Message },
    RowYourMove,
}

impl GameView<'_> {
    pub(in crate::letters) fn title(&self) -> Message {
        SectionTitle {
            game: self.stored.id,
            players: self.players(),
        }
        .into()
    }

    fn players(&self) -> Message {
        let [first, second] = Seat::BOTH.map(|seat| self.name(seat));
        match self.reader {
            Some(reader) => RowAgainst {
                name: self.name(reader.other()),
            }
            .into(),
            None => RowVersus { first, second }.into(),
        }
    }

    /// A table of games that says who plays each, and for what.
    pub fn table(games: &[StoredGame], reader: Option<&Player>, now: Timestamp) -> Block {
        let rows = games
            .iter()
            .map(|it| GameView::new(it, reader, now).heading());
        Block::Table(rows.collect())
    }

    fn heading(&self) -> (Message, Message) {
        let title = RowTitle {
            game: self.stored.id,
        };
        (title.into(), self.with_purpose(self.players()))
    }

    /// A row for a list of games.
    pub fn row(&self) -> (Message, Message) {
        let (players, size, state) = (self.players(), self.game.rules().size, self.state());
        let summary = match self.stored.is_played_elsewhere() {
            true => Message::from(RowElsewhere {
                players,
                size,
                state,
            }),
            false => Message::from(RowSummary {
                players,
                size,
                moves: self.game.moves().len(),
                state,
            }),
        };
        let game = self.stored.id;
        (RowTitle { game }.into(), summary)
    }

    /// Whose turn it is or how the game ended, such as `ann to move` or `bob won by timeout`.
    pub fn state(&self) -> Message {
        if self.stored.status == Status::Void {
            return RowNoResult.into();
        }
        if let Some(seat) = self.stored.inviter() {
            return RowInvitation {
                name: self.name(seat),
                you: self.is_reader(seat),
            }
            .into();
        }
        if let Some(Outcome { winner, ending, .. }) = self.game.outcome() {
            let (name, you) = (self.name(winner), self.is_reader(winner));
            let ending = match self.stored.is_forfeit() {
                true => "forfeit",
                false => ending.name(),
            };
            return match self.stored.is_played_elsewhere() {
                true => RowWonElsewhere { name, you }.into(),
                false => RowWon { name, you, ending }.into(),
            };
        }
        match (self.game.to_move(), self.stored.terms) {
            (Some(seat), _) if !self.is_reader(seat) => RowTheirMove {
                name: self.name(seat),
            }
            .into(),
            (_, Some(terms)) => {
                let left = Duration(terms.clock.left(terms.clock.mover, self.now));
                WithTimeLeft {
                    text: RowYourMove.into(),
                    left,
                }
                .into()
            }
            (_, None) => RowYourMove.into(),
        }
    }
}
