//! What a move does, in words and on a board.

use super::letter::{Block, Letter};
use crate::coach::{Doubt, Explanation, Idea, Reason, as_percent};
use crate::draw::{Diagram, Mark, Tint};
use crate::engine::End;
use crate::hex::{Cell, Color};
use crate::record::RecordPosition;
use crate::wording::{Argument, Message, listed, messages};

messages! {
    /// The words for a cell that [`Mark::best`] marks.
    pub(super) GreenCell,
    Percent { number: String },
    Mover { color: Color, you: bool },
    Movers { color: Color, you: bool },
    TheEdge { edge: &'static str },

    ReasonCompletes { own: Message },
    ReasonBlocks { their: Message },
    ReasonSavesBridge { own: Message, from: Cell, to: Message },
    ReasonSecures { own: Message },
    ReasonConnects { own: Message },
    ReasonLadder { own: Message, escape: Cell },
    ReasonStopsThreat { their: Message, key: Cell },
    ReasonTakesKey { their: Message },
    ReasonBreaksLadder { their: Message, from: Cell, escape: Cell },
    ReasonCuts { their: Message, from: Cell, to: Message },
    ReasonEscape { own: Message, from: Cell },
    ReasonThreatens { own: Message, key: Cell },
    ReasonJoins { own: Message, one: Cell, other: Cell },
    ReasonLinks { own: Message, from: Cell, to: Message },
    ReasonTemplate { row: usize, edge: Message },
    ReasonBridges { own: Message, stone: Cell },
    ReasonDenies { their: Message, from: Cell, to: Message },
    ReasonResists { their: Message },
    ReasonIntrudes { their: Message, from: Cell, to: Message },

    MoveDoes { reason: Message },
    NamedMoveDoes { cell: Cell, reason: Message },
    MoveAlsoDoes { reason: Message },
    MoveForestalls { is_same_cell: bool, reply: Cell, who: Message, moves: Message },
    ExpectedLine { moves: Message },
    ShadedRoom { own: Message },
    OnlyAnEstimate { doubt: &'static str },
}

pub(super) fn percent(chance: f32) -> Message {
    Percent {
        number: as_percent(chance).to_string(),
    }
    .into()
}

/// Says that the figures are not proved, and why they may be rough.
pub(super) fn only_an_estimate(doubt: Option<Doubt>) -> Message {
    let doubt = doubt.map_or("none", Into::into);
    OnlyAnEstimate { doubt }.into()
}

/// Words the moves of one colour for a reader. It says "you" if the reader plays that colour, and
/// otherwise names the colour.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    color: Color,
    reader: Option<Color>,
}

impl Voice {
    pub fn new(color: Color, reader: Option<Color>) -> Voice {
        Voice { color, reader }
    }

    pub fn opponent(self) -> Voice {
        Voice::new(self.color.other(), self.reader)
    }

    pub fn is_reader(self) -> bool {
        self.reader == Some(self.color)
    }

    /// `you` or `Black`.
    pub fn mover(self) -> Message {
        Mover {
            color: self.color,
            you: self.is_reader(),
        }
        .into()
    }

    /// `your` or `Black's`.
    pub fn possessive(self) -> Message {
        Movers {
            color: self.color,
            you: self.is_reader(),
        }
        .into()
    }

    /// A stone, or one of this colour's edges.
    pub fn end(self, end: End) -> Message {
        let edges = match self.color {
            Color::Black => ["top", "bottom"],
            Color::White => ["left", "right"],
        };
        match end {
            End::Stone(cell) => cell.into_message(),
            End::Edge(edge) => TheEdge { edge: edges[edge] }.into(),
        }
    }

    /// What a move does, as the end of a sentence, such as "completes your chain".
    pub fn reason(self, reason: Reason) -> Message {
        let (own, their) = (self.possessive(), self.opponent().possessive());
        let end = |end| match reason.hinders() {
            true => self.opponent().end(end),
            false => self.end(end),
        };
        match reason {
            Reason::Completes => ReasonCompletes { own }.into(),
            Reason::Blocks => ReasonBlocks { their }.into(),
            Reason::SavesBridge(from, to) => ReasonSavesBridge {
                own,
                from,
                to: end(to),
            }
            .into(),
            Reason::Secures => ReasonSecures { own }.into(),
            Reason::Connects => ReasonConnects { own }.into(),
            Reason::Ladder(escape) => ReasonLadder { own, escape }.into(),
            Reason::StopsThreat(key) => ReasonStopsThreat { their, key }.into(),
            Reason::TakesKey => ReasonTakesKey { their }.into(),
            Reason::BreaksLadder { from, escape } => ReasonBreaksLadder {
                their,
                from,
                escape,
            }
            .into(),
            Reason::Cuts(from, to) => ReasonCuts {
                their,
                from,
                to: end(to),
            }
            .into(),
            Reason::Escape(from) => ReasonEscape { own, from }.into(),
            Reason::Threatens(key) => ReasonThreatens { own, key }.into(),
            Reason::Joins(one, other) => ReasonJoins { own, one, other }.into(),
            Reason::Links(from, to) => ReasonLinks {
                own,
                from,
                to: end(to),
            }
            .into(),
            Reason::Template { row, edge } => ReasonTemplate {
                row,
                edge: end(End::Edge(edge)),
            }
            .into(),
            Reason::Bridges(stone) => ReasonBridges { own, stone }.into(),
            Reason::Denies(from, to) => ReasonDenies {
                their,
                from,
                to: end(to),
            }
            .into(),
            Reason::Resists => ReasonResists { their }.into(),
            Reason::Intrudes(from, to) => ReasonIntrudes {
                their,
                from,
                to: end(to),
            }
            .into(),
        }
    }

    /// Whole sentences about a move that has just been named, if there is any reason for it.
    pub fn explain(self, explanation: &Explanation) -> Option<Message> {
        self.explain_naming(None, explanation)
    }

    /// The same, but with the move's `cell` in place of "that move" if one is given.
    pub fn explain_naming(self, cell: Option<Cell>, explanation: &Explanation) -> Option<Message> {
        let mut reasons = explanation.reasons.iter().map(|&it| self.reason(it));
        let reason = reasons.next()?;
        let first: Message = match cell {
            Some(cell) => NamedMoveDoes { cell, reason }.into(),
            None => MoveDoes { reason }.into(),
        };
        Some(first.then(reasons.next().map(|reason| MoveAlsoDoes { reason })))
    }

    /// What a move that has just been named does, or else what it forestalls, if anything.
    pub fn purpose(self, idea: &Idea) -> Option<Message> {
        self.explain(&idea.explanation).or_else(|| {
            let &reply = idea.forestalled.first()?;
            Some(Message::from(MoveForestalls {
                is_same_cell: reply == idea.cell,
                reply,
                who: self.opponent().mover(),
                moves: listed(idea.forestalled.iter().copied()),
            }))
        })
    }

    pub fn say_purpose(self, letter: &mut Letter, idea: &Idea) {
        if let Some(purpose) = self.purpose(idea) {
            letter.say(purpose);
        }
    }

    /// Adds what a move does, and a board that shows it with the expected line. The letter must
    /// have named the move already.
    pub fn show_idea(self, letter: &mut Letter, position: &RecordPosition, idea: &Idea) {
        let Idea {
            explanation, line, ..
        } = idea;
        self.say_purpose(letter, idea);
        self.show_line(
            letter,
            line_diagram(position, line, explanation),
            line,
            explanation,
        );
    }

    /// Adds a board from [`line_diagram`] and its legend. `explanation` must be about a move of
    /// this voice's colour.
    pub fn show_line(
        self,
        letter: &mut Letter,
        diagram: Diagram,
        line: &[Cell],
        explanation: &Explanation,
    ) {
        letter.add(Block::Board(diagram));
        if line.is_empty() {
            return;
        }
        let reason = explanation
            .main_reason()
            .filter(|_| !explanation.cells.is_empty());
        let owner = reason.map(|it| if it.hinders() { self.opponent() } else { self });
        let moves = listed(line.iter().copied());
        let room = owner.map(|it| ShadedRoom {
            own: it.possessive(),
        });
        letter.say(Message::from(ExpectedLine { moves }).then(room));
    }
}

/// The moves as numbered stones, over the cells that the explanation is about.
pub(super) fn line_diagram(
    position: &RecordPosition,
    line: &[Cell],
    explanation: &Explanation,
) -> Diagram {
    let colors = [position.to_move, position.to_move.other()]
        .into_iter()
        .cycle();
    let stones = line.iter().zip(colors).zip('1'..='9');
    let stones = stones.map(|((&cell, color), symbol)| Mark {
        cell,
        tint: Tint::Stone(color),
        symbol,
    });
    let room = explanation.cells.iter().copied().map(Mark::room);
    Diagram {
        marks: stones.chain(room).collect(),
        ..Diagram::at(position)
    }
}
