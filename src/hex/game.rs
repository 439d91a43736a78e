//! A game: its moves, whose turn it is, which moves are legal, and the notation that it is stored
//! in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Color, Ending, Opening, Outcome, Rules, Seat};

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Move {
    /// Puts a stone on a cell.
    Place(Cell),
    /// Takes over the opening move, as the game's [`Opening`] says.
    Swap,
}

impl Move {
    /// Parses the `Display` form: a cell, or `swap`.
    pub(crate) fn named(name: &str) -> Option<Move> {
        if name == "swap" {
            Some(Move::Swap)
        } else {
            name.parse().ok().map(Move::Place)
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(cell) => cell.fmt(f),
            Move::Swap => f.write_str("swap"),
        }
    }
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such cell.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// The cell has a stone.
    #[error("{0} is already taken")]
    Taken(Cell),
    /// The rules of this game have no swap.
    #[error("this game has no swap")]
    NoSwap,
    /// It is not the second move.
    #[error("a swap is only allowed as the second move of a game")]
    NotSecondMove,
}

/// A game from its first move. Every move in it was legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A new game. With a handicap, the centre stone is already its first move.
    ///
    /// ```
    /// use hexpost::hex::{Game, Move, Opening, Rules, Seat, Size};
    ///
    /// let game = Game::new(Rules::new(Size::STANDARD, Opening::Handicap));
    /// assert_eq!(game.moves(), [Move::Place("f6".parse()?)]);
    /// assert_eq!(game.to_move(), Some(Seat::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules) -> Game {
        let mut game = Game {
            rules,
            board: Board::new(rules.size),
            moves: Vec::new(),
            outcome: None,
        };
        if rules.opening == Opening::Handicap {
            game.push(Move::Place(rules.size.centre()));
        }
        game
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every move so far, a handicap stone included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose turn it is; `None` once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome
            .is_none()
            .then(|| Seat::of_move(self.moves.len()))
    }

    /// The colour that a seat plays now.
    ///
    /// ```
    /// use hexpost::hex::{Color, Game, Move, Rules, Seat, Size};
    ///
    /// let mut game = Game::new(Rules::standard(Size::STANDARD));
    /// game.play(Move::Place("f6".parse()?))?;
    /// assert_eq!(game.color_of(Seat::First), Color::Black);
    ///
    /// game.play(Move::Swap)?;
    /// assert_eq!(game.color_of(Seat::First), Color::White);
    /// assert_eq!(game.to_move(), Some(Seat::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn color_of(&self, seat: Seat) -> Color {
        let exchanged =
            self.rules.opening == Opening::SwapSides && self.moves.get(1) == Some(&Move::Swap);
        if (seat == Seat::First) != exchanged {
            Color::Black
        } else {
            Color::White
        }
    }

    /// Whether the player to move may play this.
    ///
    /// ```
    /// use hexpost::hex::{Game, IllegalMove, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Rules::standard(Size::STANDARD));
    /// assert_eq!(game.check(Move::Swap), Err(IllegalMove::NotSecondMove));
    ///
    /// game.play(Move::Place("c2".parse()?))?;
    /// assert_eq!(game.check(Move::Swap), Ok(()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            _ if self.outcome.is_some() => Err(IllegalMove::GameOver),
            Move::Place(cell) if !self.rules.size.contains(cell) => {
                Err(IllegalMove::OffBoard(cell))
            }
            Move::Place(cell) if self.board.get(cell).is_some() => Err(IllegalMove::Taken(cell)),
            Move::Swap if !self.rules.opening.allows_swap() => Err(IllegalMove::NoSwap),
            Move::Swap if self.moves.len() != 1 => Err(IllegalMove::NotSecondMove),
            _ => Ok(()),
        }
    }

    /// Plays for the player to move. An illegal move changes nothing.
    ///
    /// ```
    /// use hexpost::hex::{Game, IllegalMove, Move, Rules, Size};
    ///
    /// let mut game = Game::new(Rules::standard(Size::STANDARD));
    /// let f6 = "f6".parse()?;
    /// game.play(Move::Place(f6))?;
    ///
    /// assert_eq!(game.play(Move::Place(f6)), Err(IllegalMove::Taken(f6)));
    /// assert_eq!(game.moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        let mover = Seat::of_move(self.moves.len());
        self.push(mv);
        if self.board.winning_chain(self.color_of(mover)).is_some() {
            self.outcome = Some(Outcome {
                winner: mover,
                ending: Ending::Connection,
            });
        }
        Ok(())
    }

    /// Resigns for a seat. It need not be that seat's turn.
    ///
    /// ```
    /// use hexpost::hex::{Ending, Game, Rules, Seat, Size};
    ///
    /// let mut game = Game::new(Rules::standard(Size::STANDARD));
    /// game.resign(Seat::Second)?;
    ///
    /// let outcome = game.outcome().ok_or("the game goes on")?;
    /// assert_eq!(outcome.winner, Seat::First);
    /// assert_eq!(outcome.ending, Ending::Resignation);
    /// assert_eq!(game.to_move(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        self.forfeit(seat, Ending::Resignation)
    }

    pub(crate) fn forfeit(&mut self, loser: Seat, ending: Ending) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.outcome = Some(Outcome {
            winner: loser.other(),
            ending,
        });
        Ok(())
    }

    /// Sets the result, whatever the board says.
    pub(crate) fn overrule(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
    }

    /// The game as it stood after `count` moves. A handicap stone always stays.
    pub(crate) fn after(&self, count: usize) -> Game {
        if count >= self.moves.len() {
            return self.clone();
        }
        let mut game = Game::new(self.rules);
        let handicap_stones = game.moves.len();
        for &mv in self.moves.iter().take(count).skip(handicap_stones) {
            game.push(mv);
        }
        game
    }

    /// The index of the last move that `seat` chose. A handicap stone does not count.
    pub(crate) fn last_choice_of(&self, seat: Seat) -> Option<usize> {
        let handicap_stones = usize::from(self.rules.opening == Opening::Handicap);
        (handicap_stones..self.moves.len()).rfind(|&index| Seat::of_move(index) == seat)
    }

    /// The stone that the last move placed or took over.
    pub(crate) fn last_stone(&self) -> Option<Cell> {
        match self.moves[..] {
            [.., Move::Place(cell)] => Some(cell),
            [Move::Place(cell), Move::Swap] if self.rules.opening == Opening::SwapPieces => {
                Some(cell.transposed())
            }
            [Move::Place(cell), Move::Swap] => Some(cell),
            _ => None,
        }
    }

    fn push(&mut self, mv: Move) {
        match (mv, self.last_stone()) {
            (Move::Place(cell), _) => {
                let mover = Seat::of_move(self.moves.len());
                self.board.set(cell, Some(self.color_of(mover)));
            }
            (Move::Swap, Some(cell)) if self.rules.opening == Opening::SwapPieces => {
                self.board.set(cell, None);
                self.board.set(cell.transposed(), Some(Color::White));
            }
            (Move::Swap, _) => {}
        }
        self.moves.push(mv);
    }
}

impl Game {
    /// The moves in record notation: `f6`, `swap-sides` or `swap-pieces`.
    pub(crate) fn notation(&self) -> Vec<String> {
        let name = |mv: &Move| match mv {
            Move::Place(cell) => cell.to_string(),
            Move::Swap => self.rules.opening.name().to_owned(),
        };
        self.moves.iter().map(name).collect()
    }

    /// Replays [`Game::notation`]; `None` unless it is a legal game.
    pub(crate) fn from_notation<'a>(
        rules: Rules,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Option<Game> {
        let mut game = Game::new(rules);
        let mut names = names.into_iter();
        if rules.opening == Opening::Handicap && names.next()? != rules.size.centre().to_string() {
            return None;
        }
        for name in names {
            let mv = if name == rules.opening.name() {
                Move::Swap
            } else {
                Move::Place(name.parse().ok()?)
            };
            game.check(mv).ok()?;
            game.push(mv);
        }
        // Chains only grow, so it is enough to look for a winner in the last two positions.
        if game.board.winner().is_some() {
            let last = game.moves.len() - 1;
            if game.after(last).board.winner().is_some() {
                return None;
            }
            game.outcome = Some(Outcome {
                winner: Seat::of_move(last),
                ending: Ending::Connection,
            });
        }
        Some(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hex::Size;

    fn game(opening: Opening, moves: &str) -> Game {
        Game::from_notation(
            Rules::new(Size::new(5).unwrap(), opening),
            moves.split_whitespace(),
        )
        .unwrap()
    }

    #[test]
    fn swapping_sides_leaves_the_stone_and_makes_the_opener_white() {
        let game = game(Opening::SwapSides, "a4 swap-sides c3");
        assert_eq!(game.board(), &Board::with(5, "a4", "c3"));
        assert_eq!(game.color_of(Seat::First), Color::White);
        assert_eq!(game.to_move(), Some(Seat::Second));
    }

    #[test]
    fn swapping_pieces_mirrors_the_stone_and_keeps_the_colours() {
        let game = game(Opening::SwapPieces, "a4 swap-pieces a4");
        assert_eq!(game.board(), &Board::with(5, "a4", "d1"));
        assert_eq!(game.color_of(Seat::First), Color::Black);
    }

    #[test]
    fn swap_is_offered_once() {
        assert_eq!(
            game(Opening::SwapSides, "").check(Move::Swap),
            Err(IllegalMove::NotSecondMove)
        );
        assert_eq!(
            game(Opening::SwapSides, "a1 swap-sides").check(Move::Swap),
            Err(IllegalMove::NotSecondMove)
        );
        assert_eq!(
            game(Opening::NoSwap, "a1").check(Move::Swap),
            Err(IllegalMove::NoSwap)
        );
    }

    #[test]
    fn a_handicap_stone_is_the_first_move_and_stays() {
        let game = game(Opening::Handicap, "c3");
        assert_eq!(game.board(), &Board::with(5, "c3", ""));
        assert_eq!(game.to_move(), Some(Seat::Second));
        assert_eq!(game.check(Move::Swap), Err(IllegalMove::NoSwap));
        assert_eq!(game.after(0), game);
        assert_eq!(game.last_choice_of(Seat::First), None);
    }

    #[test]
    fn either_player_may_resign_once() {
        let mut game = game(Opening::NoSwap, "a1");
        game.resign(Seat::First).unwrap();
        assert_eq!(
            game.outcome(),
            Some(Outcome {
                winner: Seat::Second,
                ending: Ending::Resignation
            })
        );
        assert_eq!(game.resign(Seat::Second), Err(IllegalMove::GameOver));
    }

    #[test]
    fn an_illegal_record_is_no_game() {
        let rules = Rules::standard(Size::new(2).unwrap());
        for moves in ["a1 a1", "c1", "a1 swap-pieces", "b1 a1 a2 b2"] {
            assert_eq!(
                Game::from_notation(rules, moves.split(' ')),
                None,
                "{moves}"
            );
        }
    }
}
