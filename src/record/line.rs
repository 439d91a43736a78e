//! A record as a line of play: cutting it short, adding to it, and starting a game from its end.

use super::{Record, RecordPosition, RecordStep};
use crate::hex::{Cell, Color, Game, IllegalMove, Move, Opening, Rules};

impl Record {
    /// The record as it stood after this many moves, without its result.
    pub fn after(&self, moves: usize) -> Record {
        let mut record = Record::new(self.end.board.size());
        let mut played = 0;
        for &step in &self.steps {
            if step.is_move() && played == moves {
                // In a record, the colours need not alternate.
                if let RecordStep::Place(color, _) = step
                    && color != record.end.to_move
                {
                    record.play(RecordStep::Turn(color));
                }
                break;
            }
            played += usize::from(step.is_move());
            record.play(step);
        }
        record
    }

    /// The opening rule that the record's swap shows, if it has one.
    pub fn swap_rule(&self) -> Option<Opening> {
        self.moves().find_map(|(_, step)| match step {
            RecordStep::SwapSides => Some(Opening::SwapSides),
            RecordStep::SwapPieces => Some(Opening::SwapPieces),
            _ => None,
        })
    }

    /// Adds a move for the side to move, if the rules of a game allow it.
    pub fn try_move(&mut self, mv: Move, opening: Opening) -> Result<(), IllegalMove> {
        let board = &self.end.board;
        let step = match mv {
            _ if board.winner().is_some() => return Err(IllegalMove::GameOver),
            Move::Place(cell) if !board.size().contains(cell) => {
                return Err(IllegalMove::OffBoard(cell));
            }
            Move::Place(cell) if !board.is_free(cell) => return Err(IllegalMove::Taken(cell)),
            Move::Place(cell) => RecordStep::Place(self.end.to_move, cell),
            Move::Swap if !opening.allows_swap() => return Err(IllegalMove::NoSwap),
            Move::Swap if self.moves().count() != 1 || self.end.only_stone().is_err() => {
                return Err(IllegalMove::NotSecondMove);
            }
            Move::Swap if opening == Opening::SwapPieces => RecordStep::SwapPieces,
            Move::Swap => RecordStep::SwapSides,
        };
        // Only a record with as many steps as it may have refuses a legal move.
        self.push(step).map_err(|_| IllegalMove::GameOver)
    }

    /// A game that has reached the record's last position, with the same side to move. It has the
    /// record's own moves if they are legal. `None` if no game can lead there.
    pub fn as_game(&self, opening: Option<Opening>) -> Option<Game> {
        let mut recorded = Vec::new();
        for (_, step) in self.moves() {
            match step {
                RecordStep::Place(_, cell) => recorded.push(cell.to_string()),
                RecordStep::SwapSides => recorded.push(Opening::SwapSides.name().to_owned()),
                RecordStep::SwapPieces => recorded.push(Opening::SwapPieces.name().to_owned()),
                _ => {}
            }
        }
        let opening = self.swap_rule().or(opening).unwrap_or(Opening::NoSwap);
        let replay = |(opening, names): (Opening, Vec<String>)| {
            let rules = Rules::new(self.end.board.size(), opening);
            let game = Game::from_notation(rules, names.iter().map(String::as_str))?;
            let to_move = game.color_of(game.to_move()?);
            (*game.board() == self.end.board && to_move == self.end.to_move).then_some(game)
        };
        replay((opening, recorded)).or_else(|| replay(made_up_moves(&self.end)))
    }
}

/// An order of moves for a position that was set up, and the opening rule that it needs.
fn made_up_moves(position: &RecordPosition) -> (Opening, Vec<String>) {
    let stones = |color| Vec::from_iter(position.board.stones_of(color));
    let (black, mut white) = (stones(Color::Black), stones(Color::White));
    let mut names = Vec::new();
    let mut opening = Opening::NoSwap;
    // Only a swap of pieces puts White a move ahead.
    if white.len() + usize::from(position.to_move == Color::White) > black.len()
        && let Some(first) = white.pop()
    {
        opening = Opening::SwapPieces;
        names.extend([first.transposed().to_string(), opening.name().to_owned()]);
    }
    names.extend(in_turn(&black, &white).map(|(_, cell)| cell.to_string()));
    (opening, names)
}

/// Black's stones and White's, one of each in turn, and then those that are left over.
pub(super) fn in_turn<'a>(
    black: &'a [Cell],
    white: &'a [Cell],
) -> impl Iterator<Item = (Color, Cell)> + 'a {
    (0..black.len().max(white.len())).flat_map(move |at| {
        let stone = |color, cells: &[Cell]| Some((color, *cells.get(at)?));
        stone(Color::Black, black)
            .into_iter()
            .chain(stone(Color::White, white))
    })
}

#[cfg(test)]
mod tests {
    use crate::record::read;

    #[test]
    fn a_position_that_was_set_up_becomes_a_game_and_a_link_if_it_can() {
        for (setup, is_reachable) in [
            ("AB[a1][b2]AW[c3][d4]PL[B]", true),
            ("AB[a1][b2]AW[c3]PL[W]", true),
            ("AB[a1]AW[c2][d4]PL[B]", true),
            ("AB[a1]AW[c2]PL[W]", true),
            ("AB[a1];W[c2];B[e5]", true),
            ("AB[a1][b2]AW[c3]PL[B]", false),
            ("AW[a1][b2][c4]PL[B]", false),
        ] {
            let record = read(format!("(;SZ[5]{setup})").as_bytes()).unwrap();
            let game = record.as_game(None);
            assert_eq!(game.is_some(), is_reachable, "{setup}");
            let linked = read(record.link().as_bytes()).unwrap();
            assert_eq!(linked.end().board, record.end().board, "{setup}");
            assert_eq!(linked.end().to_move, record.end().to_move, "{setup}");
        }
    }

    #[test]
    fn a_link_can_show_an_earlier_position_and_keep_the_later_moves() {
        let record = read(b"hexworld.org/board/#5,b2:sc3d4:rb").unwrap();
        assert!(record.link_after(2).ends_with("#5c1,b2:s,c3d4:rb"));
        assert!(record.after(3).link().ends_with("#5c1,b2:sc3"));
        let game = record.as_game(None).unwrap();
        assert_eq!(game.notation(), ["b2", "swap-pieces", "c3", "d4"]);
    }
}
