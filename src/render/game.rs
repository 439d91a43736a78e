//! A game as one reader sees it.

use super::{Block, Diagram, Letter, counted};
use crate::hex::{Color, Ending, Game, Move, Opening, Seat};

const MOVES_A_LINE: usize = 10;

pub struct GameView<'a> {
    pub id: i64,
    pub game: &'a Game,
    /// By seat.
    pub names: [String; 2],
    pub reader: Seat,
    /// Over without a result.
    pub void: bool,
}

impl GameView<'_> {
    pub fn subject(&self) -> String {
        format!("Hex game {}: {} vs {}", self.id, self.names[0], self.names[1])
    }

    /// Adds the state of the game to a letter. `first_mail` adds what a newcomer needs.
    pub fn write(&self, letter: &mut Letter, first_mail: bool) {
        if first_mail && !self.is_over() {
            letter.say(self.primer());
        }
        letter.blocks.push(Block::Headline(self.headline()));
        letter.blocks.push(Block::Board(Diagram::of(self.game)));
        letter.say(self.prompt());
        letter.blocks.push(Block::Details(self.details()));
    }

    /// A row for a list of games.
    pub fn summary(&self) -> (String, String) {
        let state = match (self.game.outcome(), self.game.to_move()) {
            _ if self.void => "no result".to_owned(),
            (Some(outcome), _) => format!(
                "{} by {}",
                if outcome.winner == self.reader { "won" } else { "lost" },
                outcome.ending.name()
            ),
            (_, Some(seat)) if seat == self.reader => "your move".to_owned(),
            _ => "their move".to_owned(),
        };
        let (size, moves) = (self.game.rules().size, counted(self.game.moves().len() as i64, "move"));
        (
            format!("Game {}", self.id),
            format!("against {}, {size}, {moves}: {state}", self.name(self.reader.other())),
        )
    }

    fn name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    fn is_over(&self) -> bool {
        self.void || self.game.outcome().is_some()
    }

    fn primer(&self) -> String {
        let swap = match self.game.rules().opening {
            Opening::SwapSides | Opening::SwapPieces if self.reader == Seat::First => {
                " Your opponent may take over your first stone (the swap rule), so open modestly, near an edge."
            }
            _ => "",
        };
        format!(
            "In Hex, two players take turns to put one stone on any empty cell. Stones never move. Whoever first links \
             their two edges of the board with an unbroken chain wins.{swap}"
        )
    }

    fn headline(&self) -> String {
        let opponent = self.name(self.reader.other());
        let count = self.game.moves().len();
        let theirs = self.game.last_choice_of(self.reader.other()).is_some_and(|index| index + 1 == count);
        let news = match (self.game.moves().last(), self.game.last_stone()) {
            _ if !theirs => String::new(),
            (Some(Move::Swap), Some(cell)) => {
                format!("{opponent} swapped, so the stone on {cell} is now theirs. ")
            }
            (_, Some(cell)) => format!("{opponent} played {cell}. "),
            _ => String::new(),
        };
        match self.game.outcome().map(|outcome| (outcome.winner == self.reader, outcome.ending)) {
            _ if self.void => "The game is over, with no result.".to_owned(),
            Some((true, Ending::Connection)) => "You win! Your chain is complete.".to_owned(),
            Some((true, Ending::Resignation)) => format!("You win! {opponent} resigned."),
            Some((true, Ending::Timeout)) => format!("You win! {opponent} ran out of time."),
            Some((false, Ending::Connection)) => {
                format!("{news}That completes the chain, and {opponent} wins.")
            }
            Some((false, Ending::Resignation)) => format!("You resigned, so {opponent} wins."),
            Some((false, Ending::Timeout)) => format!("You ran out of time, so {opponent} wins."),
            None if self.game.to_move() == Some(self.reader) => format!("{news}It is your move."),
            None => format!("{opponent} is to move."),
        }
    }

    fn prompt(&self) -> String {
        if self.is_over() {
            return "Reply `rematch` for another game like this one, or `help` for other things to try."
                .to_owned();
        }
        let color = self.game.color_of(self.reader);
        let role = format!("You are {color} ({}) and link {}.", color.symbol(), edges(color));
        if self.game.to_move() != Some(self.reader) {
            return format!("{role} You will get a mail when it is your move.");
        }
        let (board, centre) = (self.game.board(), self.game.rules().size.centre());
        let free = board
            .free_cells()
            .min_by_key(|cell| cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column()));
        let swappable = self.game.moves().is_empty() && self.game.rules().opening.allows_swap();
        let example = "a2".parse().ok().filter(|_| swappable).or(free).unwrap_or(centre);
        let swap = match self.game.check(Move::Swap) {
            Ok(()) => " Or, this once, reply `swap` to make the opening stone your own.",
            Err(_) => "",
        };
        format!(
            "{role} To move, reply with a column letter and a row number, such as `{example}`.{swap} You can also reply `undo`, `resign`, `rules` or `help`."
        )
    }

    fn details(&self) -> Vec<String> {
        let rules = self.game.rules();
        let opening = match rules.opening {
            Opening::SwapSides => "swap allowed",
            Opening::SwapPieces => "swap pieces",
            Opening::NoSwap => "no swap",
            Opening::Handicap => "handicap",
        };
        let mut lines = vec![format!("Game {} is {}, {opening}, unrated, no clock", self.id, rules.size)];
        let mut seats = Seat::BOTH;
        seats.sort_by_key(|&seat| self.game.color_of(seat) as u8);
        lines.extend(seats.map(|seat| {
            let color = self.game.color_of(seat);
            format!("{color} ({}), {}: {}", color.symbol(), edges(color), self.name(seat))
        }));
        // Each line has its label, so that none starts with a cell.
        for (line, moves) in self.game.notation().chunks(MOVES_A_LINE).enumerate() {
            let (from, to) = (line * MOVES_A_LINE + 1, line * MOVES_A_LINE + moves.len());
            lines.push(format!("Moves {from}-{to}: {}", moves.join(" ")));
        }
        let chain: Vec<String> = Diagram::of(self.game).chain().iter().map(ToString::to_string).collect();
        lines.extend(chain.chunks(MOVES_A_LINE).map(|cells| format!("Winning chain: {}", cells.join(" "))));
        lines
    }
}

fn edges(color: Color) -> &'static str {
    match color {
        Color::Black => "top to bottom",
        Color::White => "left to right",
    }
}
