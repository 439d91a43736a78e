//! A game as one reader sees it.

use chrono_tz::Tz;

use super::{Block, Diagram, Letter, counted, duration};
use crate::clock::{self, Clock, TimeControl, Timestamp};
use crate::hex::{Color, Ending, Game, Move, Opening, Rules, Seat};
use crate::record;

const MOVES_A_LINE: usize = 10;

pub struct GameView<'a> {
    pub id: i64,
    pub game: &'a Game,
    /// By seat.
    pub names: [String; 2],
    /// `None` for someone who only looks on.
    pub reader: Option<Seat>,
    pub stage: Stage,
    /// `None` against the bot.
    pub between: Option<Between>,
    pub now: Timestamp,
    pub zone: Tz,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Invited {
        by: Seat,
        until: Timestamp,
    },
    /// In progress, or finished with a result.
    Begun,
    Void,
}

/// What a game between people adds.
pub struct Between {
    pub clock: Clock,
    pub rated: bool,
    pub ladder: bool,
    /// Who awaits consent, and to what.
    pub offer: Option<(Seat, &'static str)>,
}

/// The terms of a game, in the words that ask for them.
pub fn terms(rules: Rules, control: Option<TimeControl>, rated: bool) -> String {
    let opening = match rules.opening {
        Opening::SwapSides => "swap",
        Opening::SwapPieces => "swap pieces",
        Opening::NoSwap => "no swap",
        Opening::Handicap => "handicap",
    };
    let clock = control.map_or("no clock".to_owned(), |control| format!("clock {control}"));
    format!(
        "{}, {opening}, {clock}, {}",
        rules.size,
        if rated { "rated" } else { "unrated" }
    )
}

impl GameView<'_> {
    pub fn subject(&self) -> String {
        format!(
            "Hex game {}: {} vs {}",
            self.id, self.names[0], self.names[1]
        )
    }

    /// Adds the state of the game to a letter. `first_mail` adds what a newcomer needs.
    pub fn write(&self, letter: &mut Letter, first_mail: bool) {
        if first_mail && self.reader.is_some() && !self.is_over() {
            letter.say(self.primer());
        }
        letter.blocks.push(Block::Headline(self.headline()));
        letter.blocks.extend(self.offer().map(Block::Headline));
        letter
            .blocks
            .extend(letter.consequences.drain(..).map(Block::Paragraph));
        letter.blocks.push(Block::Board(Diagram::of(self.game)));
        letter.say(self.prompt());
        letter.blocks.push(Block::Details(self.details()));
        letter.blocks.push(Block::Link(
            "Try out moves on HexWorld",
            record::link(self.game),
        ));
    }

    /// A row for a list of games.
    pub fn summary(&self) -> (String, String) {
        let state = match (self.stage, self.game.outcome(), self.game.to_move()) {
            (Stage::Void, ..) => "no result".to_owned(),
            (Stage::Invited { by, .. }, ..) => format!("invitation from {}", self.who(by)),
            (_, Some(outcome), _) => format!(
                "{} won by {}",
                self.who(outcome.winner),
                outcome.ending.name()
            ),
            (_, _, Some(seat)) if Some(seat) != self.reader => {
                format!("{} to move", self.name(seat))
            }
            _ => {
                let left = self.between.as_ref().map(|it| {
                    format!(
                        ", {} left",
                        duration(it.clock.left(it.clock.mover, self.now))
                    )
                });
                format!("your move{}", left.unwrap_or_default())
            }
        };
        let players = match self.reader {
            Some(reader) => format!("against {}", self.name(reader.other())),
            None => format!("{} vs {}", self.names[0], self.names[1]),
        };
        let (size, moves) = (
            self.game.rules().size,
            counted(self.game.moves().len() as i64, "move"),
        );
        (
            format!("Game {}", self.id),
            format!("{players}, {size}, {moves}: {state}"),
        )
    }

    fn name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    fn who(&self, seat: Seat) -> &str {
        if Some(seat) == self.reader {
            "you"
        } else {
            self.name(seat)
        }
    }

    fn is_over(&self) -> bool {
        self.stage == Stage::Void || self.game.outcome().is_some()
    }

    fn primer(&self) -> String {
        let swap = match self.game.rules().opening.allows_swap()
            && self.game.moves().is_empty()
            && self.reader == Some(Seat::First)
        {
            true => {
                " Your opponent may take over your first stone (the swap rule), so open modestly, near an edge."
            }
            false => "",
        };
        format!(
            "In Hex, two players take turns to put one stone on any empty cell. Stones never move. Whoever first links \
             their two edges of the board with an unbroken chain wins.{swap}"
        )
    }

    /// The last move, unless it was the reader's own.
    fn news(&self) -> String {
        let count = self.game.moves().len();
        let mover = Seat::of_move(count + 1);
        let chosen = self.game.last_choice_of(mover).is_some() && Some(mover) != self.reader;
        match (
            self.game.moves().last(),
            self.game.last_stone().filter(|_| chosen),
        ) {
            (Some(Move::Swap), Some(cell)) => {
                format!(
                    "{} swapped, so the stone on {cell} is now theirs. ",
                    self.name(mover)
                )
            }
            (_, Some(cell)) => format!("{} played {cell}. ", self.name(mover)),
            _ => String::new(),
        }
    }

    fn headline(&self) -> String {
        let news = self.news();
        let Some(outcome) = self.game.outcome() else {
            return match (self.stage, self.game.to_move()) {
                (Stage::Void, _) => "The game is over, with no result.".to_owned(),
                (Stage::Invited { by, .. }, _) if Some(by) == self.reader => {
                    format!("Waiting for {} to accept.", self.name(by.other()))
                }
                (Stage::Invited { .. }, _) => "Reply `accept` to play, or `decline`.".to_owned(),
                (_, Some(seat)) if Some(seat) != self.reader => {
                    format!("{news}{} is to move.", self.name(seat))
                }
                _ => format!("{news}It is your move."),
            };
        };
        let (winner, loser) = (self.name(outcome.winner), self.name(outcome.winner.other()));
        let loser = if self.reader == Some(outcome.winner.other()) {
            "You"
        } else {
            loser
        };
        match (self.reader == Some(outcome.winner), outcome.ending) {
            (true, Ending::Connection) => "You win! Your chain is complete.".to_owned(),
            (true, Ending::Resignation) => format!("You win! {loser} resigned."),
            (true, Ending::Timeout) => format!("You win! {loser} ran out of time."),
            (true, Ending::Adjudication) => {
                "You win! The organiser has given you the game.".to_owned()
            }
            (false, Ending::Adjudication) => {
                format!("The organiser has decided the game, and {winner} wins.")
            }
            (false, Ending::Connection) => {
                format!("{news}That completes the chain, and {winner} wins.")
            }
            (false, Ending::Resignation) => format!("{loser} resigned, so {winner} wins."),
            (false, Ending::Timeout) => format!("{loser} ran out of time, so {winner} wins."),
        }
    }

    fn offer(&self) -> Option<String> {
        let (by, what) = self.between.as_ref()?.offer?;
        let undone = self
            .game
            .last_choice_of(by)
            .filter(|_| what == "undo")
            .map(|kept| self.game.notation().split_off(kept));
        let what = undone.map_or(what.to_owned(), |moves| {
            format!("{what} of {}", moves.join(" and "))
        });
        Some(if by == self.reader? {
            format!(
                "I have asked {} to agree to your {what}.",
                self.name(by.other())
            )
        } else {
            format!(
                "{} asks for an {what}. Reply `accept` or `decline`. The request ends with the next move.",
                self.name(by)
            )
        })
    }

    fn prompt(&self) -> String {
        let Some(reader) = self.reader else {
            return format!(
                "You are not playing in this game. To follow it, or to stop, reply `watch {0}` or `unwatch {0}`.",
                self.id
            );
        };
        if self.is_over() {
            let review = if self.game.outcome().is_some() {
                "`review` to see where it was decided, "
            } else {
                ""
            };
            return format!(
                "Reply `rematch` for another game like this one, {review}or `help` for other things to try."
            );
        }
        let color = self.game.color_of(reader);
        let role = format!(
            "You are {color} ({}) and link {}.",
            color.symbol(),
            edges(color)
        );
        if let Stage::Invited { by, until } = self.stage {
            let withdraw = if by == reader {
                " Reply `abort` to withdraw it."
            } else {
                ""
            };
            let opens = if Seat::of_move(self.game.moves().len()) == reader {
                "first"
            } else {
                "second"
            };
            return format!(
                "{role} You will move {opens}. The invitation is open until {}.{withdraw}",
                clock::in_zone(until, self.zone)
            );
        }
        if self.game.to_move() != Some(reader) {
            return format!("{role} You will get a mail when it is your move.");
        }
        let hint = if self.between.is_none() {
            "`hint`, "
        } else {
            ""
        };
        let swap = match self.game.check(Move::Swap) {
            Ok(()) => " Or, this once, reply `swap` to make the opening stone your own.",
            Err(_) => "",
        };
        format!(
            "{role} To move, reply with a column letter and a row number, such as `{}`.{swap} You can also reply {hint}`undo`, `resign`, `rules` or `help`.",
            self.example_move()
        )
    }

    /// A legal move that is not silly.
    fn example_move(&self) -> String {
        let rules = self.game.rules();
        if self.game.moves().is_empty() && rules.opening.allows_swap() {
            return "a2".to_owned();
        }
        let centre = rules.size.centre();
        let nearest = self.game.board().free_cells().min_by_key(|cell| {
            cell.row().abs_diff(centre.row()) + cell.column().abs_diff(centre.column())
        });
        nearest.unwrap_or(centre).to_string()
    }

    fn details(&self) -> Vec<String> {
        let between = self.between.as_ref();
        let terms = terms(
            self.game.rules(),
            between.map(|it| it.clock.control),
            between.is_some_and(|it| it.rated),
        );
        let ladder = if between.is_some_and(|it| it.ladder) {
            ", for the ladder"
        } else {
            ""
        };
        let mut lines = vec![format!("Game {} is {terms}{ladder}", self.id)];
        let clock = between
            .map(|it| it.clock)
            .filter(|_| self.stage == Stage::Begun && !self.is_over());
        let mut seats = Seat::BOTH;
        seats.sort_by_key(|&seat| self.game.color_of(seat) as u8);
        lines.extend(seats.map(|seat| {
            let color = self.game.color_of(seat);
            let left = clock
                .map(|clock| format!(", {} left", duration(clock.left(seat as usize, self.now))))
                .unwrap_or_default();
            format!(
                "{color} ({}), {}: {}{left}",
                color.symbol(),
                edges(color),
                self.name(seat)
            )
        }));
        if let Some(clock) = clock {
            if clock.running_since > self.now {
                lines.push(format!(
                    "Clock stopped for vacation until {}",
                    clock::in_zone(clock.running_since, self.zone)
                ));
            }
            lines.push(format!(
                "Next move due by {}",
                clock::in_zone(clock.deadline(), self.zone)
            ));
        }
        // Each line has its label, so that none starts with a cell.
        for (line, moves) in self.game.notation().chunks(MOVES_A_LINE).enumerate() {
            let (from, to) = (line * MOVES_A_LINE + 1, line * MOVES_A_LINE + moves.len());
            let label = if from == to {
                format!("Move {from}")
            } else {
                format!("Moves {from}-{to}")
            };
            lines.push(format!("{label}: {}", moves.join(" ")));
        }
        let chain: Vec<String> = Diagram::of(self.game)
            .chain()
            .iter()
            .map(ToString::to_string)
            .collect();
        lines.extend(
            chain
                .chunks(MOVES_A_LINE)
                .map(|cells| format!("Winning chain: {}", cells.join(" "))),
        );
        lines
    }
}

pub(super) fn edges(color: Color) -> &'static str {
    match color {
        Color::Black => "top to bottom",
        Color::White => "left to right",
    }
}
