//! What the club knows that affects the meaning of a mail.

use crate::club::GameId;
use crate::command::{MailCommand, Vocabulary, Written};
use crate::hex::{Board, Cell, Move};

#[derive(Clone, Default)]
pub struct Scene<'a> {
    /// The words of the commands in the writer's language.
    pub vocabulary: Vocabulary<'a>,
    /// The game of the mail that is answered.
    pub answered: Option<GameId>,
    /// What a move without a game's number would be made in: that game, an exercise, or the
    /// writer's only game.
    pub position: Option<Position>,
    /// What a cell means, if the mail that is answered is the coach's.
    pub cells: Option<CellMeaning>,
    /// The writer's open games.
    pub games: Vec<(GameId, Position)>,
    /// The games of the mail that is answered, if it was about several.
    pub shown: Vec<GameId>,
    /// The mail that is answered asked a question.
    pub has_question: bool,
    /// The mail that is answered was an organiser's announcement, or told of their decision.
    pub is_from_organisers: bool,
    /// The mail that is answered asked for the address of a friend to invite.
    pub asks_for_invitee: bool,
    /// The writer is one of the club's organisers.
    pub is_organiser: bool,
    /// The reply has signs of being automatic.
    pub looks_automatic: bool,
    /// Whether the club lacks the player, ladder or event that a command names.
    pub lacks_name: Option<&'a dyn Fn(&MailCommand) -> bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CellMeaning {
    /// A move in the writer's game, as in reply to a hint.
    Move,
    Variation,
}

/// A game or an exercise, as it stands for the writer.
#[derive(Clone)]
pub struct Position {
    pub board: Board,
    pub against_person: bool,
    pub may_move: bool,
    pub may_swap: bool,
    /// How many moves have been made.
    pub moves: usize,
    /// The invitation, undo or abort that waits for the writer's answer.
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    /// The mail that is answered told of the offer.
    Shown,
    /// Only another mail told of the offer.
    Unseen,
}

impl<'a> Scene<'a> {
    /// The scene of a line that starts with a game's number.
    pub fn in_game(&self, game: GameId) -> Scene<'a> {
        Scene {
            answered: Some(game),
            position: self.position_in(game).cloned(),
            cells: None,
            has_question: false,
            is_from_organisers: false,
            ..self.clone()
        }
    }

    pub fn position_in(&self, game: GameId) -> Option<&Position> {
        let found = self.games.iter().find(|(id, _)| *id == game);
        found.map(|(_, position)| position)
    }

    pub fn has_game(&self) -> bool {
        self.position.is_some() || !self.games.is_empty()
    }

    /// Whether the writer could make this move now. Without a position, they may.
    pub fn allows(&self, mv: Move) -> bool {
        self.position.as_ref().is_none_or(|position| match mv {
            Move::Place(cell) => position.may_move && self.is_free(cell),
            Move::Swap => position.may_swap,
        })
    }

    pub fn lacks_name_in(&self, written: &Written) -> bool {
        self.lacks_name.is_some_and(|lacks| lacks(&written.command))
    }

    /// Whether the command names a player, ladder, event or language that the club has.
    pub fn has_name_in(&self, written: &Written) -> bool {
        written.command.name_in_club().is_some()
            && self.lacks_name.is_some()
            && !self.lacks_name_in(written)
    }

    /// Whether the cell is empty. Without a position, any cell may be.
    pub fn is_free(&self, cell: Cell) -> bool {
        let board = self.position.as_ref().map(|it| &it.board);
        board.is_none_or(|it| it.size().contains(cell) && it.get(cell).is_none())
    }

    pub fn is_against_person(&self) -> bool {
        self.position.as_ref().is_some_and(|it| it.against_person)
    }

    /// Whether there is an opponent whom plain talk is meant for.
    pub fn takes_talk(&self) -> bool {
        self.answered.is_some()
            && self.is_against_person()
            && !self.has_question
            && !self.is_from_organisers
            && !self.looks_automatic
    }

    pub fn offer(&self) -> Option<Offer> {
        self.position.as_ref()?.offer
    }
}

impl Position {
    /// Whether the next move could go by this number, counting single moves or pairs.
    pub fn has_move_number(&self, number: GameId) -> bool {
        let next = self.moves as i64 + 1;
        [next, (next + 1) / 2].contains(&number.0)
    }
}
